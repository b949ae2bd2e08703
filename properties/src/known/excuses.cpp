#include "known/excuses.h"

#include <algorithm>
#include <utility>

#include "cases/trait_table.h"
#include "kinds/own_laws.h"
#include "known/pins.h"

namespace arcwalk::properties::detail {
namespace {

// An entry pins its shrunk case, and then cases as they were met, which show more of a subject.
constexpr std::size_t mostPins = 3;
constexpr std::ptrdiff_t mostLinesInAPin = 24;

bool isOfFacing(const Key& key) { return key.aspect.find("facing") != std::string::npos; }

// As in "it had tolerance 2; it has tolerance 50".
std::string changesIn(const std::vector<std::string>& before, const std::vector<std::string>& now) {
    std::string list;
    const auto addMissing = [&](const auto& from, const auto& in, const char* prefix) {
        for (const std::string& line : from) {
            if (std::ranges::count(in, line) == 0)
                list += (list.empty() ? "" : "; ") + (prefix + line.substr(0, 60));
        }
    };
    addMissing(before, now, "it had ");
    addMissing(now, before, "it has ");
    return list;
}

}  // namespace

Excuses::Excuses(const Checker& checker, const Known& known) : checker_(checker), known_(known) {
    // Each law records all that it meets, so that the order of the laws does not matter. A user's
    // law runs code that no other does, so its failures excuse none of theirs.
    for (const Entry& entry : known.entries) {
        if (!known.isRecording && entry.law != &checker.law && !isOwn(entry.law->name) &&
            entry.key && entry.key->needs.any())
            keys_.push_back(*entry.key);
    }
}

void Excuses::replay(LawResult& result) {
    if (known_.traits) {
        const std::string list = changesIn(*known_.traits, declaredTraits(checker_.subject.traits));
        if (!list.empty())
            result.outdated.push_back("The subject's traits are not as recorded: " + list);
    }
    for (const Entry& entry : known_.entries) {
        if (entry.law != &checker_.law) continue;
        if (stands(entry, result) && entry.key && !(isRecording() && entry.pins.empty())) {
            kept_.push_back(entry);
            keys_.push_back(*entry.key);
        }
    }
    for (Entry& entry : kept_) {
        if (entry.longAnswers.empty()) continue;
        const std::optional change = changeIn(entry.longAnswers, answersOnLongInput(checker_));
        if (!change) continue;
        entry.longAnswers.clear();
        if (result.outdated.empty())  // Or else that is the likely cause.
            result.outdated.push_back("The answers on long input have changed\n  Among its " +
                                      *change);
    }
    if (!isRecording()) return;

    // The cases of the others may still show a failure that no search would meet again.
    for (const Entry& entry : known_.entries) {
        for (const Pin& pin : entry.law == &checker_.law ? entry.pins : std::vector<Pin>{}) {
            const auto isKept = [&](const Entry& kept) {
                return entry.key && covers(*kept.key, *entry.key);
            };
            if (std::ranges::any_of(kept_, isKept)) break;
            for (const Failure& failure : replayed(checker_, {}, pin.input).failures) {
                if (!excuses(pin.input, failure)) add(failure, {pin.input, failure});
            }
        }
    }
}

bool Excuses::stands(const Entry& entry, LawResult& result) {
    std::vector<Finding> shown;
    for (const Pin& pin : entry.pins) {
        const Replay replay = replayed(checker_, entry.key, pin.input);
        if (std::optional<std::string> why = whyOutdated(checker_, entry, pin, replay)) {
            result.outdated.push_back(*std::move(why));
            return false;
        }
        for (const Failure& failure : replay.failures) {
            if (!entry.key && !isRecording()) keys_.push_back(keyOf(failure));
            if (!entry.key || shown.empty())
                shown.push_back({.input = pin.input, .failure = failure, .known = true});
        }
    }
    result.findings.insert(result.findings.end(), shown.begin(), shown.end());
    return true;
}

bool Excuses::excuses(const Case& input, const Failure& failure) {
    const Key key = keyOf(failure);
    if (std::ranges::any_of(keys_, [&](const Key& known) { return covers(known, key); }))
        return true;
    const auto entry =
        std::ranges::find_if(added_, [&](const Entry& added) { return covers(*added.key, key); });
    if (entry == added_.end()) return false;

    // The last pin is on other input than the one before, if any such fails.
    std::vector<Pin>& pins = entry->pins;
    const std::string text = toText(input);
    const auto isThis = [&](const Pin& pin) { return toText(pin.input) == text; };
    const auto oddities = [&](const Case& c) { return edgeCasesOf(checker_.subject, c); };
    if (failure.isFatal() || failure.symptom == Symptom::BadExit ||
        std::ranges::count(text, '\n') > mostLinesInAPin)
        return true;
    if (pins.size() == mostPins && oddities(pins.back().input) == oddities(pins[1].input) &&
        oddities(input) != oddities(pins[1].input))
        pins.pop_back();
    if (pins.size() < mostPins && std::ranges::none_of(pins, isThis)) pins.push_back({input});
    return true;
}

bool Excuses::expectsHang(EdgeCases edgeCases) const {
    const auto isMet = [&](const Key& key) {
        return key.symptom == Symptom::Hang && key.needs.any() && isWithin(key.needs, edgeCases);
    };
    return std::ranges::any_of(keys_, isMet) ||
           std::ranges::any_of(added_, [&](const Entry& added) { return isMet(*added.key); });
}

// A wrong answer or NaN may bring other wrong answers, but a wrong facing moves nothing.
bool Excuses::mayCause(const Failure& failure) const {
    const Key key = keyOf(failure);
    return std::ranges::any_of(known_.entries, [&](const Entry& entry) {
        if (!entry.key) return false;
        if (key.symptom < Symptom::Wrong) return entry.key->symptom == key.symptom;
        return entry.key->symptom >= Symptom::NotFinite &&
               (!isOfFacing(*entry.key) || isOfFacing(key));
    });
}

void Excuses::add(const Failure& failure, const Finding& simplest) {
    Key key = keyOf(failure);
    key.needs &= simplest.failure.focus.edgeCases;
    std::erase_if(added_, [&](const Entry& added) { return covers(key, *added.key); });
    added_.push_back({&checker_.law, key});
    if (simplest.hasInput) added_.back().pins.push_back({simplest.input});
}

// Each question is asked twice: in another order, and in another process.
std::vector<Entry> Excuses::pinned() {
    for (Entry& entry : added_) {
        for (Pin& pin : std::exchange(entry.pins, {})) {
            Replay replay = replayed(checker_, entry.key, pin.input);
            if (!replay.failures.empty())
                entry.pins.push_back({std::move(pin.input), std::move(replay.answers)});
        }
    }
    checker_.executor.finish();
    for (auto entry = added_.rbegin(); entry != added_.rend(); ++entry) {
        const auto varies = [&](const Pin& pin) {
            const Replay replay = replayed(checker_, entry->key, pin.input);
            return replay.failures.empty() || changeIn(pin.answers, replay.answers);
        };
        if (std::any_of(entry->pins.rbegin(), entry->pins.rend(), varies)) entry->pins.clear();
    }
    std::vector<Entry> entries = kept_;
    entries.insert(entries.end(), added_.begin(), added_.end());

    const auto first = std::ranges::find_if(entries, [](const Entry& entry) {
        return !entry.pins.empty() && !entry.pins[0].answers.empty();
    });
    if (first != entries.end() && first->longAnswers.empty()) {
        std::vector<Answer> answers = answersOnLongInput(checker_);
        checker_.executor.finish();
        if (!answers.empty() && !changeIn(answers, answersOnLongInput(checker_)))
            first->longAnswers = std::move(answers);
    }
    checker_.executor.finish();
    return entries;
}

}  // namespace arcwalk::properties::detail
