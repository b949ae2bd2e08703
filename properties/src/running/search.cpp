#include "running/search.h"

#include <algorithm>
#include <stdexcept>

#include "cases/cases.h"
#include "cases/ranges.h"
#include "running/engine.h"
#include "running/patience.h"

namespace arcwalk::properties::detail {
namespace {

// What to spend on shrinking one failure. Counts, unlike a clock, end it in the same place each
// time.
constexpr int mostRestarts = 40;
constexpr std::size_t mostSegmentsBuilt = 2'000'000;

std::size_t segmentsOf(const Case& c) { return c.curve.count() * (2 * std::size_t{c.repeats} + 1); }

// Takes a simpler case in place of a finding's, if it fails alike and on nothing odder.
bool adopt(Finding& finding, const Case& input, const Observation& seen) {
    const auto same = std::ranges::find_if(seen.flaws, [&](const Flaw& flaw) {
        return flaw.symptom == finding.flaw.symptom && flaw.check == finding.flaw.check &&
               isWithin(flaw.focus.oddities, finding.flaw.focus.oddities);
    });
    if (same == seen.flaws.end()) return false;
    const Worst worst = finding.flaw.worst;
    finding = {input, *same};
    finding.flaw.worst.add(worst);
    return true;
}

class Search {
public:
    Search(const Law& law, const Subject& subject, const Settings& settings, Examiner& examiner,
           SearchResult& result)
        : law_(law), subject_(subject), settings_(settings), examiner_(examiner), result_(result) {
        usual_.traits = narrowed(subject.traits);
    }

    void run() {
        Hunt::End end{};
        while ((end = hunt_.resume()) == Hunt::End::Failed) {
            keep();
            if (settings_.stopAtFirst) break;
        }
        result_.gaveUp = end == Hunt::End::GaveUp;
    }

private:
    // A quarter, a quarter and a half of the cases; and in the same shares to make up for discards.
    InputClass stage() const {
        const long long drawn = hunt_.passed + hunt_.discarded;
        const long long quarter = drawn < hunt_.cases ? 4 * drawn / hunt_.cases : drawn % 4;
        return static_cast<InputClass>(std::min(quarter, 2LL));
    }

    // Some laws have no case of a class, so it is only preferred.
    Case draw(Entropy& entropy) const {
        if (stage() == InputClass::Extreme) return drawCase(law_, entropy, subject_);
        for (int tries = 1;; ++tries) {
            Case input = drawCase(law_, entropy, usual_);
            if (tries == 8 || classOf(odditiesOf(input)) == stage()) return input;
        }
    }

    // Once the subject has hung, only a hang of a new kind is waited out.
    Observation look(const Case& input) {
        if (hasHung_) {
            Observation seen = examiner_.examine(law_, input, hasty(settings_.timeout));
            const auto isNewHang = [&](const Flaw& f) {
                return f.symptom == Symptom::Hang && !isExplained(f) && !hangsOnEverydayInput();
            };
            if (seen.harnessFault.empty() && std::ranges::none_of(seen.flaws, isNewHang))
                return seen;
        }
        return examine(examiner_, law_, input, settings_.timeout);
    }

    Judgement judge(const Case& input) {
        // A subject that dies on case after case has shown all that it will on such input.
        int& deaths = deathsInARow_.at(static_cast<std::size_t>(stage()));
        if (deaths >= 8) return Judgement::Passes;
        const Observation seen = look(input);
        if (!seen.applicable) return Judgement::Discarded;
        for (const Flaw& flaw : seen.flaws) {
            if (isExplained(flaw)) continue;
            lead_ = {{input, flaw},
                     {input, flaw},
                     flaw.symptom == Symptom::Hang && hangsOnEverydayInput()};
            hasHung_ = hasHung_ || flaw.symptom == Symptom::Hang;
            restarts_ = 0;
            segmentsBuilt_ = 0;
            return Judgement::Fails;
        }
        deaths = std::ranges::any_of(seen.flaws, &Flaw::isFatal) ? deaths + 1 : 0;
        ++result_.cases;
        for (int i = 0; i <= static_cast<int>(Hard::LongestPath); ++i) {
            if (seen.met.has(static_cast<Hard>(i))) result_.met.set(static_cast<Hard>(i));
        }
        return Judgement::Passes;
    }

    bool stillFails(const Case& input) {
        if (!settings_.shrink || restarts_ > mostRestarts || segmentsBuilt_ > mostSegmentsBuilt ||
            coveringLead(lead_.shrunk.flaw) != nullptr)
            return false;
        const Observation seen =
            examiner_.examine(law_, input, hasHung_ ? hasty(settings_.timeout) : settings_.timeout);
        if (lead_.first.flaw.symptom == Symptom::BadExit || !seen.harnessFault.empty() ||
            std::ranges::any_of(seen.flaws, &Flaw::isFatal))
            ++restarts_;
        segmentsBuilt_ += segmentsOf(input);
        return adopt(lead_.shrunk, input, seen);
    }

    bool hangsOnEverydayInput() { return coveringLead(hang({})) != nullptr; }

    Lead* coveringLead(const Flaw& flaw) {
        const auto found = std::ranges::find_if(
            result_.leads, [&](const Lead& lead) { return covers(lead.shrunk.flaw, flaw); });
        return found != result_.leads.end() ? &*found : nullptr;
    }

    // Whether a failure is not worth shrinking: a lead covers it, or all that is odd about it has
    // been tried, and each time came down to a failure on everyday input.
    bool isExplained(const Flaw& flaw) {
        Lead* lead = coveringLead(flaw);
        const auto wasTried = [&](const Flaw& tried) {
            return isAlike(tried, flaw) && isWithin(flaw.focus.oddities, tried.focus.oddities);
        };
        if (lead == nullptr && std::ranges::any_of(harmless_, wasTried))
            lead = coveringLead({flaw.symptom, flaw.check});
        if (lead != nullptr) lead->shrunk.flaw.worst.add(flaw.worst);
        return lead != nullptr;
    }

    void keep() {
        const Flaw& flaw = lead_.shrunk.flaw;
        if (flaw.focus.oddities.none()) {
            auto tried = std::ranges::find_if(harmless_, [&](const Flaw& f) {
                return f.symptom == flaw.symptom && f.check == flaw.check;
            });
            if (tried == harmless_.end()) tried = harmless_.insert(tried, flaw);
            tried->focus.oddities |= lead_.first.flaw.focus.oddities;
        }
        if (coveringLead(flaw) != nullptr) return;
        std::erase_if(result_.leads,
                      [&](const Lead& old) { return covers(flaw, old.shrunk.flaw); });
        result_.leads.push_back(lead_);
    }

    const Law& law_;
    const Subject& subject_;
    const Settings& settings_;
    Examiner& examiner_;
    SearchResult& result_;
    Subject usual_ = subject_;

    Hunt hunt_{.subject = subject_,
               .seed = seedFor(law_, settings_.seed),
               .cases = settings_.cases,
               .draw = [this](Entropy& entropy) { return draw(entropy); },
               .judge = [this](const Case& input) { return judge(input); },
               .stillFails = [this](const Case& input) { return stillFails(input); }};
    Lead lead_;         // The one being shrunk,
    int restarts_ = 0;  // and what has been spent on it.
    std::size_t segmentsBuilt_ = 0;
    std::vector<Flaw> harmless_;  // For each check, the oddities that proved beside the point.
    std::array<int, 3> deathsInARow_{};
    bool hasHung_ = false;
};

}  // namespace

std::uint64_t seedFor(const Law& law, std::uint64_t seed) {
    for (const char c : law.name)
        seed = Entropy(seed + static_cast<unsigned char>(c)).upTo(UINT64_MAX);
    return seed;
}

void search(const Law& law, const Subject& subject, const Settings& settings, Examiner& examiner,
            SearchResult& result) {
    Search(law, subject, settings, examiner, result).run();
}

Finding shrunk(const Law& law, const Subject& subject, Examiner& examiner, const Finding& finding) {
    Finding smallest = finding;
    Hunt{.subject = subject,
         .draw = [&](Entropy& /*entropy*/) { return finding.input; },
         .judge = [](const Case& /*input*/) { return Judgement::Fails; },
         .stillFails =
             [&](const Case& input) {
                 return adopt(smallest, input, examiner.examine(law, input, Settings{}.timeout));
             }}
        .resume();
    return smallest;
}

Observation examine(Examiner& examiner, const Law& law, const Case& input,
                    std::chrono::milliseconds timeout) {
    Observation seen = examiner.examine(
        law, input, timeout * (1 + std::min<std::size_t>(segmentsOf(input) / 10'000, 100)));
    if (!seen.harnessFault.empty())
        throw std::runtime_error(seen.harnessFault + ". The case:\n" + toText(input));
    return seen;
}

}  // namespace arcwalk::properties::detail
