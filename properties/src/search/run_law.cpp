// One law to a result: its search, each finding confirmed alone, and the known failures.
#include <algorithm>
#include <stdexcept>

#include "cases/cases.h"
#include "kinds/kind.h"
#include "search/search.h"

namespace arcwalk::properties::detail {
namespace {

// Gives each case a process of its own, and holds the way it ends against that case.
class Alone final : public Executor {
public:
    Alone(const Subject& subject, Executor& executor) : subject_(subject), inner_(executor) {}

    Observation run(const Law& law, const Case& input, milliseconds limit) override {
        inner_.takeOutput();
        Observation seen = inner_.run(law, input, limit);
        if (std::optional<Failure> failure = inner_.finish()) {
            failure->focus.edgeCases = edgeCasesOf(subject_, input);
            seen.addFirst(*failure);
        }
        return seen;
    }

private:
    const Subject& subject_;
    Executor& inner_;
};

void checkSetUp(const Subject& subject) {
    if (const auto problem = problemWithTraits(subject)) throw std::runtime_error(*problem);
    for (const Waiver& waiver : subject.traits.waivers) {
        if (findLaw(waiver.law) == nullptr)
            throw std::runtime_error("the adapter waives '" + waiver.law + "', which is no law");
        if (waiver.reason.empty())
            throw std::runtime_error("the adapter waives " + waiver.law + " without a reason");
    }
    if (std::ranges::all_of(laws(),
                            [&](const Law& law) { return whySkipped(law, subject).has_value(); }))
        throw std::runtime_error("the adapter's waivers and traits leave no law to check");
}

class Run {
public:
    Run(const Law& law, const Subject& subject, const Settings& settings, Executor& executor,
        Hangs& hangs, LawResult& result)
        : law_(law),
          subject_(subject),
          settings_(settings),
          executor_(executor),
          hangs_(hangs),
          result_(result) {
        if (law.definition->runsToTheLastTick && !takesHugeTicks(subject.traits))
            settings_.cases = (settings.cases + 4) / 5;
    }

    void checkOnly(const Case& input) {
        if (!admits(subject_, input))
            throw std::runtime_error("the case is outside the adapter's traits");
        const Observation seen = hangs_.run(alone_, law_, input, Hangs::Purpose::Confirm);
        if (!seen.applicable) return skip("the case does not meet the law's preconditions");
        result_.cases = 1;
        const std::string output = executor_.takeOutput();
        if (seen.failures.empty()) result_.output = output;
        for (const Failure& failure : seen.failures)
            result_.findings.push_back({input, failure, output});
    }

    void searchAll() {
        if (settings_.cases < 1) throw std::runtime_error("no case was asked for");
        SearchResult found;
        try {
            search(law_, subject_, settings_, executor_, hangs_, found);
        } catch (...) {
            for (const Counterexample& example : found.counterexamples)
                result_.findings.push_back(example.shrunk);
            throw;
        }
        result_.cases = found.cases;
        const std::optional<Failure> badExit = executor_.finish();
        const std::string output = executor_.takeOutput();
        if (badExit) found.counterexamples.push_back(blameOneCase(*badExit, output));
        for (const Counterexample& example : found.counterexamples) {
            Finding finding = confirmed(example);
            if (finding.repeats || example.wasWaitedOut)
                result_.findings.push_back(std::move(finding));
        }
        if (!result_.findings.empty()) return;

        result_.output = output;
        if (found.gaveUp && law_.definition->excuse != nullptr)
            return skip(law_.definition->excuse);
        if (found.gaveUp) {
            throw std::runtime_error(
                "the search gave up: only " + std::to_string(found.cases) +
                " cases met the law's preconditions within the adapter's traits");
        }
        for (const auto& [value, text, canOccur] : coverageTable) {
            if (!law_.definition->mustCover.has(value) || !canOccur(subject_) ||
                found.covered.has(value))
                continue;
            if (isFull_)
                throw std::runtime_error("the generator starved: no case had " + std::string(text));
            // A shorter run may miss a coincidence by chance.
            result_.reason +=
                (result_.reason.empty() ? "no case had " : ", or ") + std::string(text);
        }
    }

    void compareWith(std::span<const Finding> known) {
        for (const Finding& old : known) {
            // A hang may have been recorded with what another law's needed.
            Failure onItsCase = old.failure;
            if (old.failure.symptom == Symptom::Hang)
                onItsCase.focus.edgeCases = edgeCasesOf(subject_, old.input);
            bool isLeft = false;
            for (Finding& finding : result_.findings) {
                if (covers(old.failure, finding.failure) || covers(onItsCase, finding.failure))
                    isLeft = finding.known = true;
            }
            if (isLeft || settings_.onlyCase) continue;
            std::optional<Finding> again =
                result_.status == Status::Skipped ? std::nullopt : retried(old.input, old.failure);
            if (again) again->known = true;
            again ? result_.findings.push_back(*again) : result_.fixed.push_back(old);
        }
    }

private:
    void skip(const char* reason) {
        result_.status = Status::Skipped;
        result_.reason = reason;
    }

    Counterexample blameOneCase(const Failure& badExit, const std::string& output) {
        Settings few = settings_;
        few.cases = std::min(few.cases, 40);
        few.stopAtFirst = true;
        SearchResult found;
        search(law_, subject_, few, alone_, hangs_, found);
        if (!found.counterexamples.empty() &&
            found.counterexamples[0].first.failure.symptom == Symptom::BadExit)
            return found.counterexamples[0];
        Finding unblamed;
        unblamed.failure = badExit;
        unblamed.output = output;
        unblamed.hasInput = false;
        return {unblamed, unblamed};
    }

    // The same failure, from a case alone in a new process.
    std::optional<Finding> retried(const Case& input, const Failure& failure) {
        Observation seen = hangs_.run(alone_, law_, input, Hangs::Purpose::Confirm);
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

    const Law& law_;
    const Subject& subject_;
    Settings settings_;
    bool isFull_ = settings_.cases >= Settings::defaultCases;  // As asked, before any cut.
    Executor& executor_;
    Alone alone_{subject_, executor_};
    Hangs& hangs_;
    LawResult& result_;
};

}  // namespace

LawResult runLaw(const Law& law, const Subject& subject, const Settings& settings,
                 Executor& executor, std::span<const Finding> known, Hangs* hangs) {
    LawResult result{&law};
    Hangs ownHangs(settings.timeout);
    try {
        checkSetUp(subject);
        Run run(law, subject, settings, executor, hangs != nullptr ? *hangs : ownHangs, result);
        if (const std::optional<std::string> reason = whySkipped(law, subject)) {
            result = {&law, Status::Skipped, *reason};
        } else {
            settings.onlyCase ? run.checkOnly(*settings.onlyCase) : run.searchAll();
        }
        run.compareWith(known);
        if (!result.findings.empty()) result.status = Status::Known;
        if (!result.fixed.empty()) result.status = Status::Outdated;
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
    return result;
}

}  // namespace arcwalk::properties::detail
