#include "kinds/own_laws.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <ostream>
#include <stdexcept>

#include "kinds/kind.h"
#include "trial/trial.h"

namespace arcwalk {

void showValue(const Vec2& point, std::ostream& out) { showValue(Vec3{point.x, point.y}, out); }

void showValue(const Vec3& point, std::ostream& out) {
    out << properties::detail::describe(properties::oracle::Point(point));
}

namespace properties::detail {
namespace {

struct Written : OwnLaw {
    const void* adapter;
    std::string clash{};  // The place of another law with the same adapter and name.
};

std::vector<Written>& written() {
    static std::vector<Written> all;
    return all;
}

auto find(const Subject& subject, std::string_view name) {
    return std::ranges::find_if(written(), [&](const Written& law) {
        return law.adapter == subject.calls.adapter && law.name == name;
    });
}

std::string placeOf(const OwnLaw& law) {
    return std::filesystem::path(law.file).filename().string() + ':' + word(law.line);
}

void check(Trial& t, const Written& law) {
    if (!law.clash.empty())
        throw std::runtime_error("its name is used at " + placeOf(law) + " and at " + law.clash);
    const auto suffices = infoOf(t.subject.kind).suffices;
    t.require(suffices == nullptr || suffices(t.subject, t.input));
    const auto destroy = [&](std::shared_ptr<void>* held) { t.destroy(*held); };
    std::shared_ptr<void> made = t.ask("the constructor", law.build, t.subject.kind, t.input);
    const std::unique_ptr<std::shared_ptr<void>, decltype(destroy)> watched(&made, destroy);
    if (made == nullptr) throw std::runtime_error("its adapter needs a default constructor");
    t.ask("your law", law.check, t.input, made.get());
    t.noteChecked();
}

Case caseOfItsKind(Entropy& entropy, const Subject& subject) {
    return infoOf(subject.kind).generate(entropy, subject);
}

}  // namespace

const Law& ownLawNamed(std::string_view name) {
    static std::map<std::string, std::pair<Definition, Law>, std::less<>> all;
    if (const auto old = all.find(name); old != all.end()) return old->second.second;
    const Body body([kept = std::string(name)](const Setting& setting) {
        Trial t(setting);
        return t.run([&] { check(t, *find(t.subject, kept)); });
    });
    auto& [key, both] =
        *all.try_emplace(std::string(name), Definition{"", "", nullptr, body}, Law{}).first;
    return both.second = {key, "It is a law of your own.", Kind{}, caseOfItsKind, &both.first};
}

std::vector<const Law*> ownLawsOf(const Subject& subject) {
    std::vector<const Law*> own;
    for (const Written& law : written()) {
        if (law.adapter == subject.calls.adapter) own.push_back(&ownLawNamed(law.name));
    }
    return own;
}

const Law* addOwnLaw(const Subject& subject, OwnLaw law) {
    if (const auto old = find(subject, law.name); old != written().end()) {
        if (placeOf(*old) != placeOf(law)) old->clash = placeOf(law);
        return nullptr;
    }
    written().push_back({std::move(law), subject.calls.adapter});
    return &ownLawNamed(written().back().name);
}

}  // namespace properties::detail
}  // namespace arcwalk
