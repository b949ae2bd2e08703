#include "running/run_law.h"

#include <algorithm>
#include <stdexcept>

#include "cases/cases.h"
#include "cases/ranges.h"

namespace arcwalk::properties::detail {
namespace {

using Status = LawResult::Status;

// Gives each case a process of its own, and holds the way it ends against that case.
class Alone final : public Examiner {
public:
    explicit Alone(Examiner& examiner) : inner_(examiner) {}

    Observation examine(const Law& law, const Case& input,
                        std::chrono::milliseconds patience) override {
        inner_.takeOutput();
        Observation seen = inner_.examine(law, input, patience);
        if (std::optional<Flaw> flaw = inner_.finish()) {
            flaw->focus.oddities = odditiesOf(input);
            seen.flaws.insert(seen.flaws.begin(), *flaw);
            seen.applicable = true;
        }
        return seen;
    }

private:
    Examiner& inner_;
};

void checkSetUp(const Subject& subject) {
    if (const auto problem = problemWithRanges(subject)) throw std::runtime_error(*problem);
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

// The name of a hard class that the law needs, the subject allows, and the cases never met.
std::optional<std::string_view> starvedClass(const Law& law, const Subject& subject,
                                             Flags<Hard> met) {
    const Traits& traits = subject.traits;
    const Words<Hard> classes{
        {Hard::Cusp, "a cusp"},
        {Hard::ZeroLength, "a zero length"},
        {Hard::LapEnd, "a lap's end"},
        {Hard::HugeTicks, "a huge tick count"},
        {Hard::HeldFacing, "a held facing"},
        {Hard::ClosedLink, "a closed link"},
        {Hard::Seam, "a closed path's seam"},
        {Hard::Motion, "any motion beyond the tolerance"},
        {Hard::LongestPath, "a path near maxSegments"},
    };
    Flags<Hard> needed = law.definition->mustMeet;
    if (subject.takesWaypoints && traits.alpha > 0) needed.set(Hard::ZeroLength, false);
    if (traits.maxDegree == CurveDegree::Linear || subject.takesWaypoints)
        needed.set(Hard::Cusp, false);
    if (!takesHugeTicks(traits)) needed.set(Hard::HugeTicks, false);
    if (traits.minSpeed > 0) needed.set(Hard::LapEnd, false);
    if (traits.maxSegments < 2 || !traits.closedPaths) needed.set(Hard::Seam, false);
    for (const auto& [hard, words] : classes) {
        if (needed.has(hard) && !met.has(hard)) return words;
    }
    return std::nullopt;
}

class Run {
public:
    Run(const Law& law, const Subject& subject, const Settings& settings, Examiner& examiner,
        LawResult& result)
        : law_(law), subject_(subject), settings_(settings), examiner_(examiner), result_(result) {
        if (law.definition->runsToTheLastTick && !takesHugeTicks(subject.traits))
            settings_.cases = (settings.cases + 4) / 5;
    }

    void checkOnly(const Case& input) {
        if (!admits(subject_, input))
            throw std::runtime_error("the case is outside the adapter's traits");
        const Observation seen = examine(alone_, law_, input, settings_.timeout);
        if (!seen.applicable) return skip("the case does not meet the law's preconditions");
        result_.cases = 1;
        const std::string output = examiner_.takeOutput();
        if (seen.flaws.empty()) result_.output = output;
        for (const Flaw& flaw : seen.flaws) result_.findings.push_back({input, flaw, output});
    }

    void searchAll() {
        if (settings_.cases < 1) throw std::runtime_error("no case was asked for");
        SearchResult found;
        try {
            search(law_, subject_, settings_, examiner_, found);
        } catch (...) {
            for (const Lead& lead : found.leads) result_.findings.push_back(lead.shrunk);
            throw;
        }
        result_.cases = found.cases;
        const std::optional<Flaw> badExit = examiner_.finish();
        const std::string output = examiner_.takeOutput();
        if (badExit) found.leads.push_back(blameOneCase(*badExit, output));
        for (const Lead& lead : found.leads) {
            Finding finding = confirmed(lead);
            if (finding.repeats || !lead.hasty) result_.findings.push_back(std::move(finding));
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
        // A shorter run may miss a class by chance.
        const auto starved = starvedClass(law_, subject_, found.met);
        if (starved && isFull_)
            throw std::runtime_error("the generator starved: no case had " + std::string(*starved));
    }

    void compareWith(std::span<const Finding> known) {
        for (const Finding& old : known) {
            bool isLeft = false;
            for (Finding& finding : result_.findings) {
                if (covers(old.flaw, finding.flaw)) isLeft = finding.known = true;
            }
            if (isLeft || settings_.onlyCase) continue;
            std::optional<Finding> again =
                result_.status == Status::Skipped ? std::nullopt : retried(old.input, old.flaw);
            if (again) again->known = true;
            again ? result_.findings.push_back(*again) : result_.fixed.push_back(old);
        }
    }

private:
    void skip(const char* reason) {
        result_.status = Status::Skipped;
        result_.reason = reason;
    }

    Lead blameOneCase(const Flaw& badExit, const std::string& output) {
        Settings few = settings_;
        few.cases = std::min(few.cases, 40);
        few.stopAtFirst = true;
        SearchResult found;
        search(law_, subject_, few, alone_, found);
        if (!found.leads.empty() && found.leads[0].first.flaw.symptom == Symptom::BadExit)
            return found.leads[0];
        Finding unblamed;
        unblamed.flaw = badExit;
        unblamed.output = output;
        unblamed.hasInput = false;
        return {unblamed, unblamed};
    }

    // The same failure, from a case alone in a new process.
    std::optional<Finding> retried(const Case& input, const Flaw& flaw) {
        Observation seen = examine(alone_, law_, input, settings_.timeout);
        for (Flaw& again : seen.flaws) {
            if (again.symptom != flaw.symptom || again.check != flaw.check) continue;
            again.worst.add(flaw.worst);
            return Finding{input, again, examiner_.takeOutput()};
        }
        return std::nullopt;
    }

    // The simplest case that shows a lead's failure by itself. It names the tick that fails, which
    // the law may have worked out from the others.
    Finding confirmed(const Lead& lead) {
        if (!lead.first.hasInput || !settings_.shrink) return lead.shrunk;
        std::vector<Case> inputs{lead.shrunk.input, lead.first.input};
        if (const std::optional<std::uint64_t> tick = lead.shrunk.flaw.focus.tick) {
            inputs.insert(inputs.begin(), 2, lead.shrunk.input);
            inputs[0].ticks = {*tick};
            inputs[1].ticks.push_back(*tick);
        }
        for (const Case& input : inputs) {
            std::optional<Finding> again = retried(input, lead.shrunk.flaw);
            if (!again) continue;
            const std::optional<std::uint64_t> tick = again->flaw.focus.tick;
            if (tick && std::ranges::count(input.ticks, *tick) == 0)
                again->input.ticks.push_back(*tick);
            return *again;
        }
        Finding once = lead.first;
        once.repeats = false;
        return once;
    }

    const Law& law_;
    const Subject& subject_;
    Settings settings_;
    bool isFull_ = settings_.cases >= Settings::defaultCases;  // As asked, before any cut.
    Examiner& examiner_;
    Alone alone_{examiner_};
    LawResult& result_;
};

}  // namespace

LawResult runLaw(const Law& law, const Subject& subject, const Settings& settings,
                 Examiner& examiner, std::span<const Finding> known) {
    LawResult result{&law};
    try {
        checkSetUp(subject);
        Run run(law, subject, settings, examiner, result);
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
    std::ranges::stable_sort(result.findings, {}, [](const Finding& f) { return f.flaw.symptom; });
    return result;
}

}  // namespace arcwalk::properties::detail
