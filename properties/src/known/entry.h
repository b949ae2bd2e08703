// What is recorded of a subject's failures.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "trial/failure.h"

namespace arcwalk::properties::detail {

/// What a known failure is told apart by, beside its law. It holds no word of any message.
struct Key {
    Symptom symptom = Symptom::Wrong;
    std::string aspect{};  ///< The name of the bug or the quantity, or the words of a user's claim.
    Site place = Site::Unclear;
    EdgeCases needs{};
};

inline constexpr Words<Quantity> aspectWords{
    {Quantity::Position, "position"},      {Quantity::Length, "length"},
    {Quantity::Distance, "distance"},      {Quantity::Facing, "facing"},
    {Quantity::FacingSize, "facing-size"}, {Quantity::Other, "answer"},
};

inline constexpr Words<Site> placeWords{
    {Site::Unclear, "anywhere"}, {Site::Leg, "on-a-leg"},   {Site::Waypoint, "at-a-waypoint"},
    {Site::End, "at-the-end"},   {Site::Wrap, "at-a-wrap"}, {Site::Bounce, "at-a-bounce"},
};

inline Key keyOf(const Failure& failure) {
    const std::string id =
        failure.quantity == Quantity::Claim ? identifier(failure.check) : failure.diagnosis.id;
    return {failure.symptom, id.empty() ? std::string(wordFor(aspectWords, failure.quantity)) : id,
            failure.diagnosis.place, failure.focus.edgeCases};
}

/// As in "wrong drops-the-rest at-a-waypoint".
inline std::string word(const Key& key) {
    return std::string(wordFor(symptomWords, key.symptom)) + ' ' + key.aspect +
           (key.place == Site::Unclear ? "" : ' ' + std::string(wordFor(placeWords, key.place)));
}

/// Whether `other` is the same failure, no larger, on input that has all that `key` needs.
inline bool covers(const Key& key, const Key& other) {
    return covers(key.symptom, other.symptom) && key.aspect == other.aspect &&
           key.place == other.place && isWithin(key.needs, other.needs);
}

/// A case that fails, and what the subject answered to its kind's probe, unless it died.
struct Pin {
    Case input{};
    std::vector<Answer> answers{};
};

struct Entry {
    const Law* law = nullptr;
    std::optional<Key> key{};  ///< Version 1 of the file has none.
    std::vector<Pin> pins{};   ///< None if the subject's answers vary.
    /// To the probe of a case that is too long to pin. One entry of a law has them, if any has.
    std::vector<Answer> longAnswers{};
};

struct Known {
    std::vector<Entry> entries{};                      ///< Under all of the subject's laws.
    std::optional<std::vector<std::string>> traits{};  ///< As declaredTraits() gave them.
    int rounds = 0;  ///< Of the long search. Each failure that it met has an entry.
    bool isRecording = false;
};

}  // namespace arcwalk::properties::detail
