#include "cases/trait_table.h"

#include <algorithm>

namespace arcwalk::properties::detail {
namespace {

using namespace std::chrono_literals;

// What a value must be, if it is not that. Any set of enumerators will do.
template <class T, class Valid>
std::string unmetBy(const T& value, const Valid& valid) {
    if constexpr (std::is_same_v<T, std::chrono::nanoseconds>) {
        return unmetBy(value.count(), valid);
    } else if constexpr (std::is_same_v<Valid, Range>) {
        const auto number = static_cast<double>(value);
        return number >= valid.least && number <= valid.most ? "" : valid.text;
    } else if constexpr (std::is_enum_v<T>) {
        return std::ranges::count(valid, value, &Word<T>::value) > 0 ? ""
                                                                     : "one of its enumerators";
    }
    return "";
}

// Each word has a space before it.
template <class T, class Valid>
std::string spelt(const T& value, const Valid& valid) {
    std::string words;
    if constexpr (std::is_same_v<T, bool>) {
        words = value ? " true" : " false";
    } else if constexpr (std::is_enum_v<T>) {
        words = ' ' + std::string(wordFor(valid, value));
    } else if constexpr (std::is_same_v<T, Waiver>) {
        words = ' ' + value.law;
    } else if constexpr (requires { word(value); }) {
        words = ' ' + word(value);
    } else if constexpr (requires { value.begin(); }) {
        words = ' ' + word(value.size());
        for (const auto& item : value) words += spelt(item, valid);
    } else {
        for (const auto& [flag, name] : valid) words += value.has(flag) ? ' ' + word(name) : "";
    }
    return words;
}

}  // namespace

std::vector<std::string> declaredTraits(const Traits& traits) {
    const Traits usual = everyday();
    std::vector<std::string> lines;
    forEachTrait([&](std::string_view name, auto member, const auto& valid) {
        const std::string words = spelt(traits.*member, valid);
        if (words != spelt(usual.*member, valid)) lines.push_back(std::string(name) + words);
    });
    return lines;
}

std::optional<std::string> problemWith(const Traits& traits) {
    std::optional<std::string> problem;
    forEachTrait([&](std::string_view name, auto member, const auto& valid) {
        const std::string unmet = unmetBy(traits.*member, valid);
        if (!problem && !unmet.empty()) problem = std::string(name) + " must be " + unmet;
    });
    if (problem) return problem;
    if (traits.minSpeed > traits.maxSpeed) return "minSpeed must be from 0 to maxSpeed";
    if (traits.minPeriod > traits.maxPeriod) return "minPeriod must be from 1 ns to maxPeriod";
    if (traits.maxTime < std::min(traits.maxPeriod, std::max(traits.minPeriod, {1s})))
        return "maxTime must be at least a tick, or a second";
    return std::nullopt;
}

}  // namespace arcwalk::properties::detail
