// verify: the laws, on a subject in any language.
#include <algorithm>
#include <array>
#include <filesystem>

#include "cases/text.h"
#include "commands.h"
#include "reporting/report.h"
#include "reporting/suite.h"
#include "system.h"
#include "verify/jobs.h"
#include "verify/remote.h"
#include "verify/remote_examiner.h"
#include "verify/reports.h"

namespace arcwalk::cli {
namespace {

using namespace arcwalk::verify;
namespace fs = std::filesystem;
using Verdict = LawResult::Status;

template <class T>
T orThrow(Result<T> result, const std::string& file = "") {
    if (!result)
        throw std::runtime_error((file.empty() ? "" : file + ": ") + result.error().message);
    return *std::move(result);
}

Environment environmentOf(const VerifyOptions& options) {
    Environment environment{
        .settings = {options.seed, options.cases, milliseconds(options.timeout)},
        .reportDir = pathOf(options.reportDir),
        .casePath = options.savedCase,
        .record = options.record,
        .isCommand = true};
    if (!options.known.empty() && !options.record) orThrow(readFile(options.known, 0));
    if (!options.savedCase.empty()) {
        const std::string text = orThrow(readFile(options.savedCase, Process::longestLine));
        environment.settings.onlyCase = orThrow(parseCase(text), options.savedCase);
    }
    return environment;
}

Launch launchOf(const VerifyOptions& options) {
    return {.command = options.command,
            .environment = thisProgram().environment,
            .isGroup = true,
            .portVariable = options.listen ? "ARCWALK_PORT" : ""};
}

// Files are named after the subject, so its name needs a letter or a digit.
std::string nameOf(const std::string& given, const Paths& command) {
    if (!identifier(given).empty()) return given;
    std::error_code unknown;
    const auto script = std::find_if(command.rbegin(), command.rend(), [&](const auto& word) {
        return fs::is_regular_file(pathOf(word), unknown);
    });
    const std::string stem =
        pathOf(script != command.rend() ? *script : command[0]).stem().string();
    return (identifier(stem).empty() ? "subject" : formats::printable(stem)) +
           (given.empty() ? "" : ' ' + given);
}

// A law's name matches that law alone. Any other filter is a part of a name, with * for any text.
bool matches(std::string_view name, const std::string& filter) {
    if (findLaw(filter) != nullptr) return name == filter;
    for (const std::string_view part : split(filter, "*")) {
        const std::size_t at = name.find(part);
        if (at == std::string_view::npos) return false;
        name.remove_prefix(at + part.size());
    }
    return true;
}

std::vector<const Law*> chosenLaws(const Subject& subject, const VerifyOptions& options) {
    for (const std::string& filter : options.filters) {
        const auto isMatch = [&](const Law& law) {
            return appliesTo(law, subject) && matches(law.name, filter);
        };
        if (std::ranges::none_of(laws(), isMatch))
            throw std::runtime_error("--filter: no law of this subject matches " + filter);
    }
    std::vector<const Law*> chosen;
    std::array<std::size_t, 2> dealt{};  // Skipped laws are dealt apart, so that shards are even.
    for (const Law& law : laws()) {
        const auto isMatch = [&](const std::string& filter) { return matches(law.name, filter); };
        const bool isWanted =
            options.filters.empty() || std::ranges::any_of(options.filters, isMatch);
        if (!appliesTo(law, subject) || !isWanted) continue;
        if (dealt.at(whySkipped(law, subject) ? 1 : 0)++ % options.shards + 1 == options.shard)
            chosen.push_back(&law);
    }
    return chosen;
}

Suite::ReplayCommand replayCommand(const VerifyOptions& options) {
    return [&options](const Law& law, const fs::path& savedCase) {
        std::string line = "arcwalk verify --filter " + std::string(law.name);
        line += savedCase.empty()
                    ? " --seed " + word(options.seed) + " --cases " + word(options.cases)
                    : " --case " + shellWord(savedCase.string());
        if (options.timeout != VerifyOptions{}.timeout)
            line += " --timeout " + word(options.timeout);
        line += options.listen ? " --listen --" : " --";
        for (const std::string& part : options.command) line += ' ' + shellWord(part);
        return line;
    };
}

void showProgress(const LawResult& result, std::size_t number, std::size_t count) {
    std::string status(statusWord(result.status));
    status.resize(9, ' ');
    const std::string total = word(count);
    std::cerr << '[' + std::string(total.size() - word(number).size(), ' ') + word(number) + '/' +
                     total + "] " + status + std::string(result.law->name) +
                     (result.status == Verdict::Skipped ? ": " + formats::printable(result.reason)
                                                        : "") +
                     '\n';
}

// Tries each, so that one that cannot be written costs no other.
bool writeReports(const Outcome& outcome, const VerifyOptions& options) {
    Paths taken = options.command;
    taken.insert(taken.end(), {options.savedCase, options.known});
    bool written = true;
    for (const auto& [path, make] : {std::pair(options.json, &jsonReport),
                                     {options.junit, &junitReport},
                                     {options.html, &htmlReport}}) {
        if (path.empty()) continue;
        if (const auto error = writeFile(path, make(outcome), Content::Text, taken)) {
            tell(error->message);
            written = false;
        }
        taken.push_back(path);
    }
    return written;
}

// Where the findings and the summary go. A report on standard output has it to itself.
std::ostream& summaryStream(const VerifyOptions& options) {
    const auto reports = std::ranges::count_if(
        std::array{options.json, options.junit, options.html}, isStandardOutput);
    if (reports > 1) throw std::runtime_error("only one report can go to standard output");
    return reports > 0 ? std::cerr : std::cout;
}

Status statusOf(std::span<const LawResult> results) {
    const auto any = [&](Verdict verdict) {
        return std::ranges::count(results, verdict, &LawResult::status) > 0;
    };
    if (any(Verdict::Broken) || any(Verdict::Outdated)) return Status::ErrorsFound;
    if (any(Verdict::Faulted)) return fail("not every law could be checked");
    if (!any(Verdict::Holds) && !any(Verdict::Known)) return fail("no law was checked");
    return Status::Fine;
}

Status run(const VerifyOptions& options) {
    std::ostream& summary = summaryStream(options);
    const Environment environment = environmentOf(options);
    const Settings& settings = environment.settings;
    Link link(launchOf(options),
              std::max<milliseconds>(6 * settings.timeout, std::chrono::seconds{30}));
    Subject subject = remoteSubject(link);
    subject.name = nameOf(subject.name, options.command);
    RemoteExaminer examiner(link, subject, settings.timeout);
    Suite suite(subject, environment, pathOf(options.known), replayCommand(options));
    const auto check = [&](const Law& law) {
        LawResult result = suite.check(law, examiner);
        link.throwIfBreached();
        return result;
    };
    if (options.isJob) {
        serveAsJob(check);
        return Status::Fine;
    }

    const std::vector<const Law*> chosen = chosenLaws(subject, options);
    std::string details;
    const auto take = [&](LawResult checked) {
        const LawResult& result = suite.keep(std::move(checked));
        showProgress(result, suite.results().size(), chosen.size());
        const bool isNews = result.isFailure() || (settings.onlyCase && !result.output.empty());
        if (isNews) details += '\n' + suite.tell();
    };
    if (options.jobs > 1 && !settings.onlyCase) {
        link.end();
        shareOut(chosen, options.jobs, take);
    } else {
        for (const Law* law : chosen) take(check(*law));
    }
    summary << byLine(details + '\n' + suite.summarise(), formats::printable) << std::flush;

    const bool written =
        writeReports({subject, link.hello().version, settings, suite.results()}, options);
    const Status status = statusOf(suite.results());
    return written ? status : Status::Failed;
}

}  // namespace

Status verifySubject(const VerifyOptions& options) {
    try {
        return run(options);
    } catch (const std::exception& error) {
        const std::string text = byLine(error.what(), formats::printable);
        std::cerr << "arcwalk: " << text << (text.ends_with('\n') ? "" : "\n");
        return Status::Failed;
    }
}

}  // namespace arcwalk::cli
