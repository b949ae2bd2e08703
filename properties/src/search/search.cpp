#include "search/search.h"

#include <algorithm>

#include <rapidcheck/Random.h>

#include "cases/cases.h"
#include "cases/ranges.h"
#include "kinds/kind.h"
#include "search/deaths.h"

namespace arcwalk::properties::detail {
namespace {

// What to spend on shrinking one failure. Counts, unlike a clock, end it in the same place each
// time.
constexpr int mostRestarts = 40;
constexpr int mostRestartsAgain = 6;  // For a crash that another law has shrunk.
constexpr std::size_t mostSegmentsBuilt = 2'000'000;

// After so many that fail the run, a stage of the search leaves out all input of that sort. After
// so many known ones that need odd input, the search leaves out such input.
constexpr int mostHangs = 3;

enum class Judgement : std::uint8_t { Passes, Fails, Discarded };

// Takes a simpler case in place of a finding's, if it fails alike and on nothing odder.
bool adopt(Finding& finding, const Case& input, const Observation& seen, bool keepsPlace = false) {
    const auto same = std::ranges::find_if(seen.failures, [&](const Failure& failure) {
        return failure.isSameAs(finding.failure) &&
               (!keepsPlace || failure.diagnosis.place == finding.failure.diagnosis.place) &&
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
    Search(const Checker& checker, const Settings& settings, Excuses& excuses, SearchResult& result)
        : checker_(checker), settings_(settings), excuses_(excuses), result_(result) {
        usual_.traits = narrowed(subject_.traits);
    }

    void run() {
        // A short run must not give up by bad luck.
        const long long mostDiscards = std::max(20LL, 2000LL / settings_.cases) * settings_.cases;
        rc::Random random(seedFor(law_, settings_.seed));
        for (std::size_t turn = 0; passed_ < settings_.cases && !result_.gaveUp; ++turn) {
            Entropy entropy(random.split().split().next());
            const bool isASample = turn < settings_.samples.size();
            const Case input = settings_.lead ? *settings_.lead
                               : isASample    ? settings_.samples[turn]
                                              : draw(entropy);
            // It is judged again after each new failure, since it may have several.
            Judgement judgement{};
            while ((judgement = judge(input)) == Judgement::Fails) {
                if (settings_.shrink)
                    shrink(subject_, input,
                           [this](const Case& simpler) { return stillFails(simpler); });
                keep();
                if (settings_.stopAtFirst) return;
            }
            if (settings_.lead) return;
            if (isASample) continue;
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
        if (const std::vector<Case>& samples = settings_.samples;
            !samples.empty() && entropy.oneIn(2))
            return infoOf(subject_.kind).mutate(entropy, samples[entropy.upTo(samples.size() - 1)]);
        if (stage() == InputClass::Extreme) return drawCase(law_, entropy, subject_);
        for (int tries = 1;; ++tries) {
            Case input = drawCase(law_, entropy, usual_);
            if (tries == 8 || classOf(edgeCasesOf(subject_, input)) == stage()) return input;
        }
    }

    Judgement judge(const Case& input) {
        int& hangs = hangsInStage_.at(static_cast<std::size_t>(stage()));
        const EdgeCases edgeCases = edgeCasesOf(subject_, input);
        const Deaths::Features features = Deaths::featuresOf(input, edgeCases, stage());
        const bool mayHang = excuses_.expectsHang(edgeCases);
        if ((mayHang && knownHangs_ >= mostHangs) ||
            (hangs >= (hangs_.isFirstToHang(law_) ? mostHangs : 1) &&
             hangs_.isLikely(law_, edgeCases)) ||
            deaths_.spares(features)) {
            ++result_.unchecked;
            result_.isWhole = false;
            return Judgement::Passes;
        }
        const Observation seen = checker_.run(input, Hangs::Purpose::Search);
        if (seen.isDiscarded) result_.isWhole = false;
        if (!seen.applicable) {
            ++(seen.isDiscarded ? result_.discarded : result_.unsuited);
            return Judgement::Discarded;
        }
        bool isExcused = false;
        for (const Failure& failure : seen.failures) {
            if (excuses_.excuses(input, failure)) {
                isExcused = true;
                if (!result_.firstExcused)
                    result_.firstExcused = {.input = input, .failure = failure, .known = true};
                continue;
            }
            if (!excuses_.isRecording() &&
                isExplained(failure, failure.isFatal() && deaths_.isExpected(features))) {
                if (failure.symptom == Symptom::Hang) ++hangs;
                continue;
            }
            current_ = {{input, failure},
                        {input, failure},
                        failure.symptom != Symptom::Hang ||
                            !(hangsOnEverydayInput() || hangs_.isRepeat(law_, failure))};
            restarts_ = 0;
            segmentsBuilt_ = 0;
            return Judgement::Fails;
        }
        deaths_.note(features, std::ranges::any_of(seen.failures, &Failure::isFatal));
        if (mayHang && std::ranges::count(seen.failures, Symptom::Hang, &Failure::symptom) > 0)
            ++knownHangs_;
        if (isExcused) ++result_.excused;
        // A known bug may keep a case from counting as a hard one, without cutting it short.
        if (isExcused && (!seen.isWhole || seen.covered.empty())) result_.isWhole = false;
        ++result_.cases;
        result_.covered |= seen.covered;
        return Judgement::Passes;
    }

    bool stillFails(const Case& input) {
        const Failure& first = current_.first.failure;
        const bool isRepeat = hangs_.isRepeat(law_, first);
        if (restarts_ > (isRepeat ? mostRestartsAgain : mostRestarts) ||
            segmentsBuilt_ > mostSegmentsBuilt || covering(current_.shrunk.failure) != nullptr ||
            (isRepeat && first.symptom == Symptom::Hang))
            return false;
        const Observation seen = checker_.run(input, Hangs::Purpose::Shrink);
        if (first.symptom == Symptom::BadExit || !seen.harnessFault.empty() ||
            std::ranges::any_of(seen.failures, &Failure::isFatal))
            ++restarts_;
        segmentsBuilt_ += segmentsOf(input);
        return adopt(current_.shrunk, input, seen, excuses_.isRecording());
    }

    bool hangsOnEverydayInput() { return covering(callFailure(Symptom::Hang, "")) != nullptr; }

    Counterexample* covering(const Failure& failure) {
        const auto found = std::ranges::find_if(
            result_.counterexamples,
            [&](const Counterexample& each) { return covers(each.shrunk.failure, failure); });
        return found != result_.counterexamples.end() ? &*found : nullptr;
    }

    // Whether a failure is not worth shrinking: an earlier one covers it, or all that is odd about
    // it has been tried, and each time came down to a failure on everyday input. Nor is a death
    // that was expected, if everyday input has caused one.
    bool isExplained(const Failure& failure, bool isExpected) {
        Counterexample* found = covering(failure);
        const auto wasTried = [&](const Failure& tried) {
            return isAlike(tried, failure) &&
                   isWithin(failure.focus.edgeCases, tried.focus.edgeCases);
        };
        if (found == nullptr && (isExpected || std::ranges::any_of(harmless_, wasTried)))
            found = covering({.symptom = failure.symptom,
                              .check = failure.check,
                              .diagnosis = failure.diagnosis});
        if (found != nullptr) found->shrunk.failure.worst.add(failure.worst);
        return found != nullptr;
    }

    void keep() {
        const Failure& failure = current_.shrunk.failure;
        if (excuses_.isRecording()) excuses_.add(current_.first.failure, current_.shrunk);
        if (failure.isFatal()) hangs_.add(law_, failure);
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

    const Checker& checker_;
    const Law& law_ = checker_.law;
    const Subject& subject_ = checker_.subject;
    Hangs& hangs_ = checker_.hangs;
    const Settings& settings_;
    Excuses& excuses_;
    SearchResult& result_;
    Subject usual_ = subject_;

    long long passed_ = 0;
    long long discarded_ = 0;
    Counterexample current_;  // The one being shrunk,
    int restarts_ = 0;        // and what has been spent on it.
    std::size_t segmentsBuilt_ = 0;
    std::vector<Failure> harmless_;  // For each check, the edge cases that proved beside the point.
    std::array<int, 3> hangsInStage_{};
    int knownHangs_ = 0;
    Deaths deaths_;
};

}  // namespace

std::uint64_t seedFor(const Law& law, std::uint64_t seed) {
    for (const char c : law.name)
        seed = Entropy(seed + static_cast<unsigned char>(c)).upTo(UINT64_MAX);
    return seed;
}

void search(const Checker& checker, const Settings& settings, Excuses& excuses,
            SearchResult& result) {
    Search(checker, settings, excuses, result).run();
}

Finding shrunk(const Law& law, const Subject& subject, Executor& executor, const Finding& finding) {
    Finding smallest = finding;
    shrink(subject, finding.input, [&](const Case& input) {
        return adopt(smallest, input, executor.run(law, input, {}, Settings{}.timeout));
    });
    return smallest;
}

}  // namespace arcwalk::properties::detail
