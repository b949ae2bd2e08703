// The laws for callers that bring their own cases, such as a fuzzer.
#include <cstdio>
#include <cstdlib>
#include <set>
#include <stdexcept>

#include <arcwalk/properties/fuzz.h>

#include "cases/cases.h"
#include "fronts/suite.h"
#include "reports/report.h"
#include "trial/describe.h"

namespace arcwalk::properties {
namespace {

using namespace detail;

// Each law draws a lot from the number and its own name, and the highest wins. So a new law takes
// its share of a corpus and leaves every other input with the law that it had.
const Law* lawFor(const Subject& subject, std::uint64_t number) {
    const Law* winner = nullptr;
    std::uint64_t highest = 0;
    for (const Law* law : lawsOf(subject)) {
        const std::uint64_t lot = seedFor(*law, number);
        if (lot < highest || whySkipped(*law, subject)) continue;
        highest = lot;
        winner = law;
    }
    return winner;
}

std::pair<const Law&, Case> pickedBy(std::span<const std::uint8_t> bytes, const Subject& subject) {
    Entropy entropy(bytes);
    const Law& law = *lawFor(subject, entropy.upTo(UINT16_MAX));
    return {law, drawCase(law, entropy, subject)};
}

// In this process: a report, with the case shrunk, on the gravest failure that is not known.
std::optional<std::string> newsOf(const Law& law, const Subject& subject, const Case& input,
                                  const Known& known = {}, const Supervisor& supervisor = {}) {
    const std::unique_ptr<Executor> here = inThisProcess(subject, supervisor);
    Hangs hangs({});
    const Checker checker{law, subject, *here, hangs};
    Excuses excuses(checker, known);
    LawResult unused;
    excuses.replay(unused);
    if (!known.entries.empty() && excuses.expectsHang(edgeCasesOf(subject, input)))
        return std::nullopt;
    const Observation seen = here->run(law, input, {}, {});
    if (!seen.harnessFault.empty())
        return "the harness failed: " + seen.harnessFault + '\n' + toText(input);
    for (const Failure& failure : seen.failures) {
        if (!excuses.excuses(input, failure))
            return report(law, subject, shrunk(law, subject, *here, {input, failure}));
    }
    return std::nullopt;
}

// What a fuzzer can go on past. It replays no pin, since that might end it: the suite does that.
std::vector<Entry> passable(const fs::path& file, const Subject& subject) {
    std::vector<Entry> entries;
    for (const Entry& entry : KnownFile{file, subject, identifier(subject.name)}.read().entries) {
        if (entry.key && entry.key->symptom != Symptom::Crash &&
            entry.key->symptom != Symptom::BadExit)
            entries.push_back({entry.law, entry.key});
    }
    return entries;
}

std::set<fs::path> knownFilesBeside(const fs::path& sourceFile) {
    std::set<fs::path> files;
    std::error_code gone;  // A fuzzer may be run far from its sources.
    for (const auto& entry : fs::directory_iterator(fs::absolute(sourceFile).parent_path(), gone)) {
        if (entry.path().extension() == ".known" && entry.path().filename().string()[0] != '.')
            files.insert(entry.path());
    }
    return files;
}

void say(const std::string& lines) {
    std::fputs(text::byLine(lines, text::printable).c_str(), stderr);
}

// libFuzzer would take a call of exit() for a finding.
[[noreturn]] void leave(int status, const std::string& lines) {
    say(lines);
    std::fflush(nullptr);
    std::_Exit(status);
}

}  // namespace

struct FuzzTarget::State {
    Subject subject;
    Environment environment{};
    Known known{};
    bool hasServed = false;

    void check(const Law& law, const Case& input) {
        if (const std::optional<std::string> key = workerKey()) {
            if (*key == subject.name && !std::exchange(hasServed, true))
                serve(subject, interceptAssertions);
        } else if (environment.shrinks) {
            shrinkAndSave(law, input);
        } else if (const auto news = newsOf(law, subject, input, known, interceptAssertions)) {
            say("ERROR: " + *news);
            std::abort();
        }
    }

    void shrinkAndSave(const Law& law, const Case& input) const {
        // A worker is this fuzzer, on the same files. It must end, and die without ado.
        Launch launch = thisProgram();
        launch.command.insert(launch.command.end(), {"-runs=0", "-timeout=0", "-handle_abrt=0"});
        const Settings settings{.timeout = environment.settings.timeout, .lead = input};
        Suite suite({settings, environment.reportDir}, {{}, subject, identifier(subject.name)},
                    testCommand("YOUR_TESTS", subject, settings));
        const LawResult& result = suite.keep(
            runLaw(law, subject, settings, *inWorker(subject, launch, subject.name), known));
        if (result.isFailure())
            leave(result.status == Status::Faulted ? 2 : 1, '\n' + suite.tell());
        say("arcwalk: the input shows nothing new under " + std::string(law.name) + '\n' +
            suite.tell());
    }
};

FuzzTarget::FuzzTarget(const char* sourceFile, Subject subject) try
    : state_(std::make_shared<State>(State{std::move(subject)})) {
    auto& [kept, environment, known, hasServed] = *state_;
    if (workerKey()) return;
    if (const auto problem = problemWithSetUp(kept)) throw std::runtime_error(*problem);
    environment = readEnvironment();
    for (const fs::path& file :
         environment.knownFile ? std::set{*environment.knownFile} : knownFilesBeside(sourceFile)) {
        const std::vector<Entry> entries = passable(file, kept);
        known.entries.insert(known.entries.end(), entries.begin(), entries.end());
        if (!entries.empty())
            say("arcwalk: going on past " + text::counted(entries.size(), "known failure") +
                " in " + file.string() + '\n');
    }
    const std::vector<std::string> words = thisProgram().command;
    if (!environment.shrinks && !words.empty())
        say("arcwalk: to make a case of what " + kept.name + " fails on, run: ARCWALK_SHRINK=1 " +
            text::shellWord(words[0]) + " FILE\n");
} catch (const std::runtime_error& error) {
    leave(2, "arcwalk: " + std::string(error.what()) + '\n');
}

void FuzzTarget::check(std::span<const std::uint8_t> bytes) const {
    const auto [law, input] = pickedBy(bytes, subject());
    state_->check(law, input);
}

void FuzzTarget::check(const Case& input) const {
    for (const Law* law : lawsOf(subject())) {
        if (!whySkipped(*law, subject())) state_->check(*law, input);
    }
}

const Subject& FuzzTarget::subject() const { return state_->subject; }

Verdict check(const Law& law, const Subject& subject, const Case& input) {
    const Observation seen =
        observe(law, subject, input, nullptr, {.tries = Manner::triesToReplay});
    if (!seen.harnessFault.empty()) throw std::runtime_error(seen.harnessFault);
    if (!seen.applicable) return {Verdict::Status::NotApplicable};
    if (seen.failures.empty()) return {};
    return {Verdict::Status::Broken, describe(seen.failures[0])};
}

std::optional<std::string> checkBytes(const Subject& subject, std::span<const std::uint8_t> bytes) {
    if (auto problem = problemWithSetUp(subject)) return problem;
    const auto [law, input] = pickedBy(bytes, subject);
    return newsOf(law, subject, input);
}

}  // namespace arcwalk::properties
