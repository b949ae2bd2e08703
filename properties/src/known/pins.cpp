#include "known/pins.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "kinds/kind.h"
#include "reports/report.h"

namespace arcwalk::properties::detail {
namespace {

bool isSameValue(std::string_view a, std::string_view b, double allowed) {
    if (a == b) return true;
    std::array<std::vector<std::string_view>, 2> axes{split(a, ","), split(b, ",")};
    double apart = 0;
    for (auto& point : axes) point.resize(3, "0");
    for (std::size_t i = 0; i < 3; ++i) {
        const std::optional<double> x = decimal::read<double>(axes[0][i]);
        const std::optional<double> y = decimal::read<double>(axes[1][i]);
        if (!x || !y) return false;
        if (*x != *y && !(std::isnan(*x) && std::isnan(*y))) apart = std::hypot(apart, *x - *y);
    }
    return apart <= allowed;
}

}  // namespace

Replay replayed(const Checker& checker, const std::optional<Key>& key, const Case& input) {
    const auto has = [&](Symptom symptom) { return key && key->symptom == symptom; };
    const Checker suited = !key || has(Symptom::BadExit) ? checker.alone() : checker;
    Observation seen =
        suited.run(input, has(Symptom::Hang) ? Hangs::Purpose::Recall : Hangs::Purpose::Search);
    const bool hasDied = std::ranges::any_of(seen.failures, &Failure::isFatal);
    std::erase_if(seen.failures, [&](const Failure& f) { return key && !covers(*key, keyOf(f)); });
    if (hasDied || !key) return {std::move(seen.failures), {}};

    Observation probe = checker.probing().run(input, Hangs::Purpose::Search);
    if (!probe.failures.empty())
        probe.answers.push_back(
            {"then", {std::string(wordFor(symptomWords, probe.failures[0].symptom))}});
    return {std::move(seen.failures), std::move(probe.answers)};
}

std::vector<Answer> answersOnLongInput(const Checker& checker) {
    const std::optional<Case> input = longCaseToProbe(checker.law, checker.subject);
    if (!input) return {};
    Observation probe = checker.probing().run(*input, Hangs::Purpose::Search);
    if (!probe.failures.empty()) return {};
    return std::move(probe.answers);
}

std::optional<std::string> changeIn(const std::vector<Answer>& before,
                                    const std::vector<Answer>& now) {
    for (const Answer& old : before) {
        const auto found = std::ranges::find(now, old.name, &Answer::name);
        const Answer& answer = found != now.end() ? *found : Answer{};
        const auto isSame = [&](const std::string& a, const std::string& b) {
            return isSameValue(a, b, answer.allowed);
        };
        const auto [was, is] = std::ranges::mismatch(old.values, answer.values, isSame);
        if (was == old.values.end() && is == answer.values.end()) continue;
        return old.name + ": " + (was != old.values.end() ? *was : "nothing") + " is now " +
               (is != answer.values.end() ? *is : "nothing");
    }
    return std::nullopt;
}

std::optional<std::string> whyOutdated(const Checker& checker, const Entry& entry, const Pin& pin,
                                       const Replay& replay) {
    const std::optional<std::string> change = changeIn(pin.answers, replay.answers);
    if (!replay.failures.empty() && !change) return std::nullopt;
    const std::string which =
        (entry.key ? " (" + word(*entry.key) + ")" : "") + ", given " + inputInBrief({pin.input});
    std::string still;  // How the case fails now, if under any law.
    for (const Law* each : lawsOf(checker.subject)) {
        const Law& law = *each;
        if (!replay.failures.empty() || !still.empty() || whySkipped(law, checker.subject))
            continue;
        const Observation seen =
            checker.hangs.run(checker.executor, law, pin.input, Hangs::Purpose::Search);
        if (!seen.failures.empty())
            still = "It breaks " + std::string(law.name) + ": " + resultInBrief(seen.failures[0]);
    }
    if (!replay.failures.empty() || !still.empty())
        return "A known failure has changed" + which + "\n  " +
               (still.empty() ? "Among its " + *change : still);
    return "A known failure no longer fails" + which;
}

}  // namespace arcwalk::properties::detail
