// A trial's course, and what is kept of its failures.
#include "trial/trial.h"

#include <algorithm>
#include <cmath>

#include "cases/cases.h"

namespace arcwalk::properties::detail {

Observation Trial::run(const std::function<void()>& body) {
    const auto runsToItsEnd = [&](const std::function<void()>& part) {
        try {
            part();
            return true;
        } catch (const Stop& stop) {
            looked_ = stop.applicable;
            return false;
        }
    };
    try {
        const bool isWhole = runsToItsEnd([&] {
            lookAt({});
            requireSetting();
            body();
        });
        if (!looked_ && failures_.empty()) runsToItsEnd([&] { checkDiscard(); });
        std::ranges::stable_sort(failures_, {}, &Failure::symptom);
        return {.applicable = looked_ || !failures_.empty(),
                .covered = covered,
                .failures = std::move(failures_),
                .answers = std::move(answers_),
                .isWhole = isWhole};
    } catch (const std::exception& error) {
        return {.harnessFault = std::string("the law threw: ") + error.what()};
    }
}

void Trial::addAnswer(const char* name, std::string value, double allowed) {
    auto found = std::ranges::find(answers_, name, &Answer::name);
    if (found == answers_.end()) found = answers_.insert(found, {name});
    found->values.push_back(std::move(value));
    found->allowed = std::max(found->allowed, allowed);
}

void Trial::expectFinite(const char* what, Real value) {
    looked_ = true;
    if (!std::isfinite(value)) note({Symptom::NotFinite, what, "a finite one", describe(value)});
}

void Trial::expectFinite(const char* what, Point value) {
    looked_ = true;
    if (!std::isfinite(value.x + value.y + value.z))
        note({Symptom::NotFinite, what, "a finite one", describe(value)});
}

// Seven standard deviations: in hundreds of fair draws, that is seen once in 10^10 times.
void Trial::expectChance(const char* what, double chance, std::size_t times, std::size_t draws) {
    const double mean = chance * static_cast<double>(draws);
    expect(std::abs(static_cast<double>(times) - mean) <= 7 * std::sqrt(mean * (1 - chance)), what,
           "about " + describe(std::round(mean)) + " of " + describe(draws), times);
}

void Trial::require(bool condition) const {
    if (!condition) throw Stop{.applicable = false};
}

void Trial::stopIfBroken() const {
    if (!failures_.empty()) throw Stop{};
}

void Trial::lookAt(Spot spot) {
    spot_ = spot;
    if (tracer_ != nullptr) tracer_->focusOn(focus());
}

void Trial::lookAtMade(Case made) {
    made_ = std::move(made);
    lookAt(spot_);
}

Focus Trial::focus() const {
    Focus now{.tick = spot_.tick};
    if (spot_.label != nullptr)
        now.where = spot_.label + (now.tick ? describe(*now.tick) : describe(spot_.value));
    Case asked = input;
    if (now.tick) asked.ticks = {*now.tick};
    now.edgeCases = edgeCasesOf(subject, asked);
    if (made_) {
        now.madePath = bodyOf(*made_);
        now.edgeCases |= edgeCasesOf(subject, *made_);
    }
    return now;
}

void Trial::blame(const char* call) {
    Failure failure;
    try {
        throw;
    } catch (const Failure& told) {  // By a subject that lives in another process.
        failure = told;
    } catch (const std::exception& error) {
        failure = callFailure(Symptom::Exception, std::string("threw: ") + error.what());
    } catch (...) {
        failure = callFailure(Symptom::Exception, "threw something that is no std::exception");
    }
    Focus now = focus();
    now.call = failure.focus.call;
    failure.focus = within(call, now);
    failures_.push_back(std::move(failure));
    throw Stop{};
}

// Of the failures of one check with one symptom, the first is kept, with the worst error of all.
void Trial::note(Failure failure) {
    if (annotate) annotate(failure);
    const auto earlier = std::ranges::find_if(
        failures_, [&](const Failure& other) { return other.isSameAs(failure); });
    if (earlier != failures_.end()) {
        earlier->worst.add(failure.worst);
        return;
    }
    failure.focus = focus();
    failures_.push_back(std::move(failure));
    if (failures_.back().symptom == Symptom::NotFinite) throw Stop{};
}

}  // namespace arcwalk::properties::detail
