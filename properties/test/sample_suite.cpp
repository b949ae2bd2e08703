// A user's test program, full of trouble. reporting_test.cpp runs it and reads what it says.
#include <csignal>
#include <cstdlib>
#include <stdexcept>

#include <gtest/gtest.h>

#include <arcwalk/properties.h>

using namespace arcwalk;
using namespace arcwalk::properties;

namespace {

// The least that an adapter can be. `Trouble` gets each distance first.
template <float (*Trouble)(float)>
struct Minimal {
    using Point = Vec2;
    static Traits traits() { return {}; }
    ArcLengthTable table;
    explicit Minimal(const Curve& curve) : table(curve.arcTable()) {}
    float length() const { return table.length(); }
    Vec2 atDistance(float s) const { return table.atDistance(s > 2 ? Trouble(s) : s); }
};

float none(float s) { return s; }
float drift(float s) { return s * 0.9f; }
float crash(float s) { return s + static_cast<float>(std::raise(SIGKILL)); }
float quit(float /*s*/) { std::_Exit(0); }
float complain(float /*s*/) { throw std::out_of_range("too far"); }
float spin(float s) {
    for (volatile bool forever = true; forever;) {
    }
    return s;
}

using Sound = Minimal<none>;
using Drifts = Minimal<drift>;
using Crashes = Minimal<crash>;
using Quits = Minimal<quit>;
using Throws = Minimal<complain>;
using Hangs = Minimal<spin>;

struct Waives : Drifts {
    using Drifts::Drifts;
    static Traits traits() {
        return {.waivers = {{"arc_length/point_is_true", "it is meant to drift"}}};
    }
};

struct Mistypes : Sound {
    using Sound::Sound;
    static Traits traits() { return {.waivers = {{"arc_length/pont_is_true", "a typo"}}}; }
};

struct GivesNoReason : Sound {
    using Sound::Sound;
    static Traits traits() { return {.waivers = {{"arc_length/point_is_true"}}}; }
};

static_assert(!pathCapabilities<Sound>.has(Capability::Facing));
static_assert(PathAdapter<Sound> && !WalkerAdapter<Sound> && !PathAdapter<int>);

}  // namespace

ARCWALK_VERIFY_PATH(Sound);
ARCWALK_VERIFY_PATH(Drifts);
ARCWALK_VERIFY_PATH(Crashes);
ARCWALK_VERIFY_PATH(Quits);
ARCWALK_VERIFY_PATH(Throws);
ARCWALK_VERIFY_PATH(Hangs);
ARCWALK_VERIFY_PATH(Waives);
ARCWALK_VERIFY_PATH(Mistypes);
ARCWALK_VERIFY_PATH(GivesNoReason);

TEST(Replay, SaysWhatStoodInTheWay) {
    const auto says = [](const char* subject, const char* law, const std::string& lines,
                         const char* part) {
        const std::string text = replay(subject, law, "arcwalk-case 1\n" + lines);
        EXPECT_NE(text.find(part), std::string::npos) << text;
    };
    const char* law = "arc_length/point_is_true";
    EXPECT_EQ(replay("Sound", law, "arcwalk-case 1\nline 10,0"), "");
    says("Drifts", law, "line 10,0", "actual    (9, 0)");
    says("Sound", law, "line 6000,0", "preconditions");
    says("Sound", law, "lime", "line 2");
    says("Nobody", law, "", "no subject");
    says("Sound", "nothing", "", "no law");
    says("Waives", law, "", "waived");
}
