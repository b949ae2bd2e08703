// known_table pairs|seeds COUNT CASES: how well a file of known failures tells old bugs from new.
// Each recording is of CASES cases.
//
//   pairs   records a planted fault and adds another. At least 97% must then fail.
//   seeds   records a fault, and runs it unchanged on ten other seeds. At least 99% must pass.
#include <array>
#include <iostream>
#include <string>

#include <arcwalk/properties.h>

#include "known/file.h"
#include "mistaken_walker.h"
#include "plain_follower.h"
#include "reports/report.h"

namespace {

using namespace arcwalk::faults;
using namespace arcwalk::properties;
using namespace arcwalk::properties::detail;

constexpr std::chrono::milliseconds timeout{500};

// Through the file, as a user's would go.
Known recorded(const Subject& subject, Executor& executor, int cases) {
    const KnownFile file{fs::temp_directory_path() / ("arcwalk-known-" + word(thisProcessId())),
                         subject, ""};
    const Settings settings{.cases = cases, .timeout = timeout};
    for (const Law& law : laws()) {
        if (!appliesTo(law, subject)) continue;
        const LawResult result = runLaw(law, subject, settings, executor, {.isRecording = true});
        file.record(law, result.entries, roundsFor(settings));
    }
    Known known = file.read();
    fs::remove(file.path);
    return known;
}

// What the first law that fails has to say, or "".
std::string failureOf(const Subject& subject, Executor& executor, Settings settings,
                      const Known& known = {}) {
    settings.timeout = timeout;
    for (const Law& law : laws()) {
        if (!appliesTo(law, subject)) continue;
        const LawResult result = runLaw(law, subject, settings, executor, known);
        if (result.isFailure()) return summary(subject, {&result, 1});
    }
    return "";
}

bool fails(const Subject& subject, const Known& known = {}) {
    const Settings brief{.shrink = false, .stopAtFirst = true};
    return !failureOf(subject, *inThisProcess(subject), brief, known).empty();
}

// One slip can leave another no occasion, and then the two are one program.
bool answersAlike(const Subject& a, const Subject& b) {
    for (const Law& law : laws()) {
        for (std::uint64_t seed = 0; seed < 500 && !whySkipped(law, a); ++seed) {
            Entropy entropy(seed);
            const Case input = drawCase(law, entropy, a);
            const auto shown = [&](const Subject& subject) {
                std::string text;
                for (const Failure& failure : observe(law, subject, input).failures)
                    text += resultInBrief(failure);
                return text;
            };
            if (shown(a) != shown(b)) return false;
        }
    }
    return true;
}

std::vector<Fault> addableFollowers() {
    std::vector<Fault> faults = followerFaults();
    std::erase_if(faults, [](const Fault& fault) { return !fault.addTo; });
    return faults;
}

std::vector<Fault> addablePaths(const Subject& sound) {
    std::vector<Fault> faults;
    for (Fault fault : allFaults()) {
        const Subject& subject = fault.subject;
        if (subject.kind != Kind::Walker || findLaw(fault.caughtBy)->kind != Kind::Path ||
            fault.fatal || subject.dimensions != sound.dimensions ||
            !subject.capabilities.has(Capability::Facing))
            continue;
        fault.subject.kind = Kind::Path;
        fault.addTo = [subject](const Subject& first) { return summedPath(first, subject); };
        faults.push_back(fault);
    }
    return faults;
}

// Each first fault gets two others. Half are followers, and half the paths are under everyday().
bool checkPairs(int count, int cases) {
    const Subject soundPath = walkerFault("", "", {}).subject;
    const std::array groups{addableFollowers(), addablePaths(soundPath)};
    const std::array sound{followerSubject<PlainFollower<double>>("").calls, soundPath.calls};
    Entropy entropy(1);
    int tried = 0;
    int caught = 0;
    for (std::size_t turn = 0; tried < count; ++turn) {
        const std::vector<Fault>& group = groups.at(turn % 2);
        const auto any = [&]() -> const Fault& { return group[entropy.upTo(group.size() - 1)]; };
        const Subject first = any().tested(turn % 4 == 3);
        const Known known = recorded(first, *inThisProcess(first), cases);
        for (int left = 2; left > 0 && tried < count && !known.entries.empty();) {
            const Fault& second = any();
            Subject mended = first;
            mended.calls = sound.at(turn % 2);
            if (second.subject.name == first.name || !fails(second.addTo(mended))) continue;
            const Subject both = second.addTo(first);
            const bool isCaught = fails(both, known);
            if (!isCaught && answersAlike(first, both)) continue;
            std::cout << (isCaught ? "fails   " : "HIDDEN  ") << first.name << " + "
                      << second.subject.name << std::endl;
            --left;
            ++tried;
            caught += isCaught ? 1 : 0;
        }
    }
    std::cout << "Of " << tried << " pairs, " << caught << " fail.\n";
    return 100 * caught >= 97 * tried;
}

// The faults are evenly spaced through the list. Every other one is under everyday(), if that
// catches it.
bool checkSeeds(int count, int cases) {
    constexpr std::array percentages{100, 4, 200, 20, 50, 10, 100, 6, 30, 14};
    int runs = 0;
    int passed = 0;
    for (int i = 0; i < count; ++i) {
        const Fault& fault = allFaults()[(i + 1) * allFaults().size() / count - 1];
        const bool everyday =
            i % 2 == 0 && fault.run(*findLaw(fault.caughtBy), {.cases = cases}, true).isFailure();
        const Subject subject = fault.tested(everyday);
        const std::unique_ptr<Executor> executor = fault.executorFor(subject, everyday);
        const Known known = recorded(subject, *executor, cases);
        for (std::uint64_t seed = 1; const int percent : percentages) {
            const std::string failure =
                failureOf(subject, *executor, {++seed, (cases * percent + 99) / 100}, known);
            std::cout << (failure.empty() ? "passes  " : "FAILS   ") << subject.name << ", on seed "
                      << seed << '\n'
                      << indented(failure, "    ") << std::flush;
            ++runs;
            passed += failure.empty() ? 1 : 0;
        }
    }
    std::cout << "Of " << runs << " runs, " << passed << " pass.\n";
    return 100 * passed >= 99 * runs;
}

}  // namespace

int main(int argc, char** argv) {
    if (servedAsWorker()) return 0;
    const std::vector<std::string> words(argv, argv + argc);
    const auto number = [&](std::size_t i) {
        return argc == 4 ? arcwalk::text::parseInteger<int>(words[i]).value_or(0) : 0;
    };
    if (number(2) > 0 && number(3) > 0 && (words[1] == "pairs" || words[1] == "seeds"))
        return (words[1] == "pairs" ? checkPairs : checkSeeds)(number(2), number(3)) ? 0 : 1;
    std::cerr << "usage: known_table pairs|seeds COUNT CASES\n";
    return 2;
}
