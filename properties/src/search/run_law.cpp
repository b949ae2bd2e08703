// One law to a result: its search, each finding confirmed alone, and the known failures.
#include <algorithm>
#include <stdexcept>
#include <utility>

#include "cases/cases.h"
#include "kinds/kind.h"
#include "search/search.h"

namespace arcwalk::properties::detail {
namespace {

// Only shrinking can show this bug's pattern, so no law names it. A hang is hardly shrunk, a
// subject may take no short case, and small errors may just add up.
void nameIfStillLong(Finding& finding, const Traits& traits) {
    Diagnosis& diagnosis = finding.failure.diagnosis;
    const Symptom symptom = finding.failure.symptom;
    if (!diagnosis.id.empty() || !finding.repeats || symptom == Symptom::Hang ||
        symptom == Symptom::Inexact || !isLong(finding.input) || fewestWaypoints(traits, true) > 16)
        return;
    diagnosis.id = "fails-when-long";
    diagnosis.headline = "It fails on long input, and on no short case that was tried.";
    diagnosis.reason = "An array has a fixed size, or an index is too narrow.";
    diagnosis.mend = "Size it by the input. If the limit is meant, declare it as maxSegments.";
}

class Run {
public:
    Run(const Checker& checker, const Settings& settings, const Known& known, LawResult& result)
        : checker_(checker), settings_(settings), known_(known), result_(result) {}

    void checkOnly(const Case& input) {
        if (!admits(subject_, input))
            throw std::runtime_error("the case is outside the adapter's traits");
        replay(0, {"", input});
        if (result_.cases == 0)
            skip("the case does not meet the law's preconditions." + whatItLacks(subject_, input));
    }

    void checkAll() {
        excuses_.replay(result_);
        if (const std::optional<std::string> reason = whySkipped(law_, subject_)) {
            skip(*reason);
        } else if (settings_.corpus.empty()) {
            searchAll();
        } else {
            for (std::size_t i = 0; i < settings_.corpus.size(); ++i)
                replay(i, settings_.corpus[i]);
            if (result_.cases == 0) skip("no case meets the law's preconditions");
        }
        if (known_.isRecording) result_.entries = excuses_.pinned();
    }

private:
    void skip(std::string reason) {
        result_.status = Status::Skipped;
        result_.reason = std::move(reason);
    }

    void replay(std::size_t index, const SavedCase& saved) {
        if (!admits(subject_, saved.input)) return;
        const Observation seen = checker_.alone().run(saved.input, Hangs::Purpose::Confirm);
        if (!seen.applicable) return void(result_.discarded += seen.isDiscarded ? 1 : 0);
        ++result_.cases;
        result_.replayed.push_back(index);
        const std::string output = executor_.takeOutput();
        if (seen.failures.empty()) result_.output = output;
        bool isExcused = false;
        for (const Failure& failure : seen.failures) {
            Finding finding{.input = saved.input, .failure = failure, .output = output};
            finding.file = saved.file.string();
            finding.known = excuses_.excuses(saved.input, failure);
            isExcused = isExcused || finding.known;
            if (!finding.known && known_.isRecording) excuses_.add(failure, finding);
            result_.findings.push_back(std::move(finding));
        }
        if (isExcused) ++result_.excused;
    }

    void searchAll() {
        if (settings_.cases < 1) throw std::runtime_error("no case was asked for");
        executor_.takeOutput();
        SearchResult found;
        try {
            searchOnce(checker_, settings_, found);
            if (known_.isRecording && !found.gaveUp)
                searchLong(checker_, roundsFor(settings_), settings_, found);
        } catch (...) {
            for (const Counterexample& example : found.counterexamples)
                result_.findings.push_back(example.shrunk);
            throw;
        }
        result_.cases = found.cases;
        result_.excused = known_.isRecording ? 0 : found.excused;
        result_.unchecked = found.unchecked;
        result_.discarded = found.discarded;
        const std::optional<Failure> badExit = executor_.finish();
        const std::string output = executor_.takeOutput();
        if (badExit) blame(*badExit, output, found);

        std::vector<Finding> fresh;
        for (const Counterexample& example : found.counterexamples) {
            Finding finding = confirmed(example);
            if (finding.repeats || example.wasWaitedOut) fresh.push_back(std::move(finding));
        }
        const bool isNews = !fresh.empty() && !areRareSideEffects(fresh);
        for (Finding& finding : fresh) {
            finding.known = finding.isRare = !isNews;
            if (isNews && settings_.shrink) nameIfStillLong(finding, subject_.traits);
            result_.findings.push_back(std::move(finding));
        }
        if (result_.findings.empty() && found.firstExcused)
            result_.findings.push_back(*found.firstExcused);
        if (result_.findings.empty()) result_.output = output;
        if (!isNews && !settings_.lead) checkReach(found);
    }

    void searchOnce(const Checker& checker, Settings settings, SearchResult& found) {
        const bool steps = definition_.runsToTheLastTick && !takesHugeTicks(subject_.traits);
        settings.cases = (settings.cases - 1) / (steps ? 5 : definition_.cost) + 1;
        search(checker, settings, excuses_, found);
    }

    // Its cases are the same whatever the seed, so it can be done again.
    void searchLong(const Checker& checker, int rounds, Settings settings, SearchResult& found) {
        settings.cases = Settings::defaultCases;
        for (int round = 0; round < rounds && !found.gaveUp; ++round) {
            settings.seed = UINT64_MAX - round;
            searchOnce(checker, settings, found);
            if (settings.stopAtFirst && !found.counterexamples.empty()) return;
        }
    }

    // One bug shows in many ways, of which recording misses the rarest. A new bug is seldom so
    // rare: it would show in the search that recording made, where the old ones have all had their
    // say.
    bool areRareSideEffects(std::span<const Finding> findings) {
        const auto mayBe = [&](const Finding& f) {
            return f.hasInput && f.failure.symptom != Symptom::BadExit &&
                   excuses_.mayCause(f.failure);
        };
        if (known_.isRecording || known_.rounds < 1 || !result_.outdated.empty() ||
            !std::ranges::all_of(findings, mayBe))
            return false;
        // A case that recording found merely slow must not be taken for a hang now, neither for
        // one that this run has met, nor because the machine is busier.
        Hangs hangs(2 * settings_.timeout);
        SearchResult again;
        searchLong({law_, subject_, executor_, hangs, checker_.manner}, known_.rounds,
                   {.shrink = false, .stopAtFirst = true, .samples = settings_.samples}, again);
        return again.counterexamples.empty() && !again.gaveUp;
    }

    // That the search had enough cases, and the hard ones.
    void checkReach(const SearchResult& found) {
        if (found.gaveUp && found.discarded > found.unsuited) {
            throw std::runtime_error("RC_PRE left " + std::string(law_.name) + " only " +
                                     text::counted(found.cases, "case") + ", and discarded " +
                                     word(found.discarded) +
                                     ". Narrow the traits, or waive the law.");
        }
        if (found.gaveUp && definition_.excuse != nullptr) return skip(definition_.excuse);
        if (found.gaveUp) {
            throw std::runtime_error(
                "the search gave up: only " + std::to_string(found.cases) +
                " cases met the law's preconditions within the adapter's traits");
        }
        for (const auto& [value, text, canOccur] : coverageTable) {
            if (!definition_.mustCover.has(value) || !canOccur(subject_) ||
                found.covered.has(value))
                continue;
            // A shorter run may miss a coincidence by chance, and a known failure may be in its
            // way.
            if (settings_.cases >= Settings::defaultCases && found.isWhole)
                throw std::runtime_error("the generator starved: no case had " + std::string(text));
            result_.reason +=
                (result_.reason.empty() ? "no case had " : ", or ") + std::string(text);
        }
    }

    // Finds one case that leaves the process unable to end well, if it can.
    void blame(const Failure& badExit, const std::string& output, SearchResult& found) {
        Finding unblamed{.failure = badExit, .output = output, .hasInput = false};
        Failure onAnyInput = badExit;
        onAnyInput.focus.edgeCases.set();
        if (excuses_.excuses({}, onAnyInput)) {
            unblamed.known = true;
            if (!found.firstExcused) found.firstExcused = unblamed;
            return;
        }
        SearchResult alone;
        Settings few = settings_;
        few.cases = std::min(few.cases, 40);
        few.stopAtFirst = true;
        if (!executor_.endsBadlyAnyway) search(checker_.alone(), few, excuses_, alone);
        if (!alone.counterexamples.empty() &&
            alone.counterexamples[0].first.failure.symptom == Symptom::BadExit)
            return found.counterexamples.push_back(alone.counterexamples[0]);
        if (known_.isRecording) excuses_.add(badExit, unblamed);
        found.counterexamples.push_back({unblamed, unblamed});
    }

    // The same failure, from a case alone in a new process.
    std::optional<Finding> retried(const Case& input, const Failure& failure) {
        Observation seen = checker_.alone().run(input, Hangs::Purpose::Confirm);
        for (Failure& again : seen.failures) {
            if (again.symptom != failure.symptom || !isAlike(failure, again)) continue;
            again.worst.add(failure.worst);
            return Finding{input, again, executor_.takeOutput()};
        }
        return std::nullopt;
    }

    // The simplest case that shows a counterexample's failure by itself. It names the tick that
    // fails, which the law may have worked out from the others.
    Finding confirmed(const Counterexample& example) {
        if (!example.first.hasInput || !settings_.shrink) return example.shrunk;
        std::vector<Case> inputs{example.shrunk.input, example.first.input};
        if (const std::optional<std::uint64_t> tick = example.shrunk.failure.focus.tick) {
            inputs.insert(inputs.begin(), 2, example.shrunk.input);
            inputs[0].ticks = {*tick};
            inputs[1].ticks.push_back(*tick);
        }
        for (const Case& input : inputs) {
            std::optional<Finding> again = retried(input, example.shrunk.failure);
            if (!again) continue;
            const std::optional<std::uint64_t> tick = again->failure.focus.tick;
            if (tick && std::ranges::count(input.ticks, *tick) == 0)
                again->input.ticks.push_back(*tick);
            return *again;
        }
        Finding once = example.first;
        once.repeats = false;
        return once;
    }

    const Checker& checker_;
    const Law& law_ = checker_.law;
    const Subject& subject_ = checker_.subject;
    const Definition& definition_ = definitionOf(law_, subject_);
    Executor& executor_ = checker_.executor;
    const Settings& settings_;
    const Known& known_;
    Excuses excuses_{checker_, known_};
    LawResult& result_;
};

}  // namespace

LawResult runLaw(const Law& law, const Subject& subject, const Settings& settings,
                 Executor& executor, const Known& known, Hangs* hangs) {
    const auto start = std::chrono::steady_clock::now();
    LawResult result{&law};
    Hangs ownHangs(settings.timeout);
    try {
        if (const auto problem = problemWithSetUp(subject)) throw std::runtime_error(*problem);
        const Checker checker{law, subject, executor, hangs != nullptr ? *hangs : ownHangs,
                              settings.manner};
        Run run(checker, settings, known, result);
        if (settings.onlyCase && !whySkipped(law, subject)) {
            run.checkOnly(*settings.onlyCase);
        } else {
            run.checkAll();
        }
        if (!result.findings.empty()) result.status = Status::Known;
        if (!result.outdated.empty()) result.status = Status::Outdated;
        if (!std::ranges::all_of(result.findings, &Finding::known)) result.status = Status::Broken;
    } catch (const std::exception& fault) {
        result.status = Status::Faulted;
        result.reason = fault.what();
    } catch (...) {
        result.status = Status::Faulted;
        result.reason = "a generator threw something that is no std::exception";
    }
    std::ranges::stable_sort(result.findings, {},
                             [](const Finding& f) { return f.failure.symptom; });
    result.badEnding = std::exchange(executor.badEnding, "");
    result.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return result;
}

}  // namespace arcwalk::properties::detail
