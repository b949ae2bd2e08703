#include "search/search.h"

#include <algorithm>

#include <rapidcheck/Random.h>

#include "cases/cases.h"
#include "cases/ranges.h"
#include "kinds/kind.h"

namespace arcwalk::properties::detail {
namespace {

// What to spend on shrinking one failure. Counts, unlike a clock, end it in the same place each
// time.
constexpr int mostRestarts = 40;
constexpr std::size_t mostSegmentsBuilt = 2'000'000;

// After so many, a stage of the search leaves out the input that is likely to fail in the same way.
constexpr int mostDeathsInARow = 8;
constexpr int mostHangs = 3;

enum class Judgement : std::uint8_t { Passes, Fails, Discarded };

// Takes a simpler case in place of a finding's, if it fails alike and on nothing odder.
bool adopt(Finding& finding, const Case& input, const Observation& seen) {
    const auto same = std::ranges::find_if(seen.failures, [&](const Failure& failure) {
        return failure.isSameAs(finding.failure) &&
               isWithin(failure.focus.edgeCases, finding.failure.focus.edgeCases);
    });
    if (same == seen.failures.end()) return false;
    const Worst worst = finding.failure.worst;
    finding = {input, *same};
    finding.failure.worst.add(worst);
    return true;
}

class Search {
public:
    Search(const Law& law, const Subject& subject, const Settings& settings, Executor& executor,
           Hangs& hangs, SearchResult& result)
        : law_(law),
          subject_(subject),
          settings_(settings),
          executor_(executor),
          hangs_(hangs),
          result_(result) {
        usual_.traits = narrowed(subject.traits);
    }

    void run() {
        // A short run must not give up by bad luck.
        const long long mostDiscards = std::max(20LL, 2000LL / settings_.cases) * settings_.cases;
        rc::Random random(seedFor(law_, settings_.seed));
        while (passed_ < settings_.cases && !result_.gaveUp) {
            Entropy entropy(random.split().split().next());
            const Case input = draw(entropy);
            // It is judged again after each new failure, since it may have several.
            Judgement judgement{};
            while ((judgement = judge(input)) == Judgement::Fails) {
                shrink(subject_, input,
                       [this](const Case& simpler) { return stillFails(simpler); });
                keep();
                if (settings_.stopAtFirst) return;
            }
            ++(judgement == Judgement::Passes ? passed_ : discarded_);
            result_.gaveUp = discarded_ > mostDiscards;
        }
    }

private:
    // A quarter, a quarter and a half of the cases; and in the same shares to make up for discards.
    InputClass stage() const {
        const long long drawn = passed_ + discarded_;
        const long long quarter = drawn < settings_.cases ? 4 * drawn / settings_.cases : drawn % 4;
        return static_cast<InputClass>(std::min(quarter, 2LL));
    }

    // Some laws have no case of a class, so it is only preferred.
    Case draw(Entropy& entropy) const {
        if (stage() == InputClass::Extreme) return drawCase(law_, entropy, subject_);
        for (int tries = 1;; ++tries) {
            Case input = drawCase(law_, entropy, usual_);
            if (tries == 8 || classOf(edgeCasesOf(subject_, input)) == stage()) return input;
        }
    }

    Judgement judge(const Case& input) {
        auto& [deathsInARow, hangs] = spent_.at(static_cast<std::size_t>(stage()));
        const bool isSpared = hangs >= (hangs_.isFirstToHang(law_) ? mostHangs : 1) &&
                              !settings_.isThorough &&
                              hangs_.isLikely(law_, edgeCasesOf(subject_, input));
        if (deathsInARow >= mostDeathsInARow || isSpared) return Judgement::Passes;
        Observation seen = hangs_.run(executor_, law_, input, Hangs::Purpose::Search);
        if (!seen.applicable) return Judgement::Discarded;
        for (const Failure& failure : seen.failures) {
            if (isExplained(failure)) continue;
            current_ = {{input, failure},
                        {input, failure},
                        failure.symptom != Symptom::Hang ||
                            !(hangsOnEverydayInput() || hangs_.isRepeat(law_, failure))};
            restarts_ = 0;
            segmentsBuilt_ = 0;
            return Judgement::Fails;
        }
        deathsInARow = std::ranges::any_of(seen.failures, &Failure::isFatal) ? deathsInARow + 1 : 0;
        if (seen.find(Symptom::Hang) != nullptr) ++hangs;
        ++result_.cases;
        result_.covered |= seen.covered;
        return Judgement::Passes;
    }

    bool stillFails(const Case& input) {
        if (!settings_.shrink || restarts_ > mostRestarts || segmentsBuilt_ > mostSegmentsBuilt ||
            covering(current_.shrunk.failure) != nullptr ||
            hangs_.isRepeat(law_, current_.first.failure))
            return false;
        const Observation seen = hangs_.run(executor_, law_, input, Hangs::Purpose::Shrink);
        if (current_.first.failure.symptom == Symptom::BadExit || !seen.harnessFault.empty() ||
            std::ranges::any_of(seen.failures, &Failure::isFatal))
            ++restarts_;
        segmentsBuilt_ += segmentsOf(input);
        return adopt(current_.shrunk, input, seen);
    }

    bool hangsOnEverydayInput() { return covering(callFailure(Symptom::Hang, "")) != nullptr; }

    Counterexample* covering(const Failure& failure) {
        const auto found = std::ranges::find_if(
            result_.counterexamples,
            [&](const Counterexample& each) { return covers(each.shrunk.failure, failure); });
        return found != result_.counterexamples.end() ? &*found : nullptr;
    }

    // Whether a failure is not worth shrinking: an earlier one covers it, or all that is odd about
    // it has been tried, and each time came down to a failure on everyday input.
    bool isExplained(const Failure& failure) {
        Counterexample* found = covering(failure);
        const auto wasTried = [&](const Failure& tried) {
            return isAlike(tried, failure) &&
                   isWithin(failure.focus.edgeCases, tried.focus.edgeCases);
        };
        if (found == nullptr && std::ranges::any_of(harmless_, wasTried))
            found = covering({.symptom = failure.symptom,
                              .check = failure.check,
                              .diagnosis = failure.diagnosis});
        if (found != nullptr) found->shrunk.failure.worst.add(failure.worst);
        return found != nullptr;
    }

    void keep() {
        const Failure& failure = current_.shrunk.failure;
        if (failure.symptom == Symptom::Hang) hangs_.add(law_, failure);
        if (failure.focus.edgeCases.none()) {
            auto tried = std::ranges::find_if(
                harmless_, [&](const Failure& f) { return f.isSameAs(failure); });
            if (tried == harmless_.end()) tried = harmless_.insert(tried, failure);
            tried->focus.edgeCases |= current_.first.failure.focus.edgeCases;
        }
        if (covering(failure) != nullptr) return;
        std::erase_if(result_.counterexamples, [&](const Counterexample& old) {
            return covers(failure, old.shrunk.failure);
        });
        result_.counterexamples.push_back(current_);
    }

    const Law& law_;
    const Subject& subject_;
    const Settings& settings_;
    Executor& executor_;
    Hangs& hangs_;
    SearchResult& result_;
    Subject usual_ = subject_;

    long long passed_ = 0;
    long long discarded_ = 0;
    Counterexample current_;  // The one being shrunk,
    int restarts_ = 0;        // and what has been spent on it.
    std::size_t segmentsBuilt_ = 0;
    std::vector<Failure> harmless_;  // For each check, the edge cases that proved beside the point.
    struct Spent {
        int deathsInARow = 0;
        int hangs = 0;
    };
    std::array<Spent, 3> spent_{};  // For each stage.
};

}  // namespace

std::uint64_t seedFor(const Law& law, std::uint64_t seed) {
    for (const char c : law.name)
        seed = Entropy(seed + static_cast<unsigned char>(c)).upTo(UINT64_MAX);
    return seed;
}

void search(const Law& law, const Subject& subject, const Settings& settings, Executor& executor,
            Hangs& hangs, SearchResult& result) {
    Search(law, subject, settings, executor, hangs, result).run();
}

Finding shrunk(const Law& law, const Subject& subject, Executor& executor, const Finding& finding) {
    Finding smallest = finding;
    shrink(subject, finding.input, [&](const Case& input) {
        return adopt(smallest, input, executor.run(law, input, Settings{}.timeout));
    });
    return smallest;
}

}  // namespace arcwalk::properties::detail
