// A user's test program, full of trouble. The tests run it, and read what it says.
#include <cmath>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <semaphore>
#include <stdexcept>
#include <thread>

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
#ifdef _WIN32
const float* volatile nowhere = nullptr;
float crash(float s) { return s + *nowhere; }
#else
float crash(float s) { return s + static_cast<float>(std::raise(SIGKILL)); }
#endif
float quit(float /*s*/) { std::_Exit(0); }
float complain(float /*s*/) { throw std::out_of_range("too far"); }
float spin(float s) {
    for (const volatile bool forever = true; forever;) {
    }
    return s;
}

float expect(float s) {
    EXPECT_LT(s, 2) << "my own invariant";
    return s;
}
float leak(float s) { return *new float(s); }
float ramble(float /*s*/) {
    std::puts("small talk\n==1==ERROR: AddressSanitizer: heap-buffer-overflow");
    for (int frame = 0; frame < 100; ++frame) std::printf("#%d %0900d walker.cpp:7\n", frame, 0);
    std::_Exit(1);
}

struct Counter {
    int calls = 0;
    ~Counter() {
        if (calls > 0) std::ofstream("calls") << calls;
    }
} counter;
float count(float s) {
    if (counter.calls++ == 0) std::puts("a word from the subject");
    return s;
}

std::counting_semaphore<> asked{0}, answered{0};
float handOver(float s) {
    asked.release();
    answered.acquire();
    return s;
}

// What the program sets up before its tests.
struct SetUpOnce : ::testing::Environment {
    void SetUp() override {
        if (std::getenv("START_ONCE") != nullptr && !std::filesystem::create_directory("started"))
            std::exit(3);
        std::thread([] {
            for (;; answered.release()) asked.acquire();
        }).detach();
    }
};
const auto* const setUp = ::testing::AddGlobalTestEnvironment(new SetUpOnce);

// A plain walker of polylines. Each variable of the environment puts one bug into it.
struct Polyline {
    using Point = Vec2;
    static Traits traits() {
        return {.tolerance = 0.01, .maxDegree = CurveDegree::Linear, .exact = false};
    }
    Curve curve;
    bool divides = std::getenv("DIVIDE") != nullptr;
    bool runsOn = std::getenv("RUN_ON") != nullptr;
    bool skipsLongOnes = std::getenv("SKIP_LONG") != nullptr;

    explicit Polyline(Curve given) : curve(std::move(given)) {}
    static double sizeOf(const CurveSegment& s) {
        return std::hypot(double{s.p1.x} - s.p0.x, double{s.p1.y} - s.p0.y);
    }
    float length() const {
        double sum = 0;
        for (const CurveSegment& segment : curve.segments) sum += sizeOf(segment);
        return static_cast<float>(sum);
    }
    Vec2 atDistance(float distance) const {
        double s = distance;
        for (const CurveSegment& segment : curve.segments) {
            const double size = sizeOf(segment);
            if (s <= size && (size > 0 || divides)) {
                const double t = skipsLongOnes && size > 100 ? 1 : std::max(s, 0.0) / size;
                return segment.p0 + (segment.p1 - segment.p0) * static_cast<float>(t);
            }
            s -= size;
        }
        return curve.segments.back().p1 + Vec2{runsOn && s > 0.1 ? static_cast<float>(s) : 0, 0};
    }
};

struct Divides : Polyline {
    explicit Divides(const Curve& given) : Polyline(given) { divides = true; }
};

using Sound = Minimal<none>;
using Drifts = Minimal<drift>;
using Crashes = Minimal<crash>;
using Quits = Minimal<quit>;
using Throws = Minimal<complain>;
using Hangs = Minimal<spin>;
using Expects = Minimal<expect>;
using Leaks = Minimal<leak>;
using Rambles = Minimal<ramble>;
using Counts = Minimal<count>;
using UsesAThread = Minimal<handOver>;

struct HasNoCases : Drifts {
    using Drifts::Drifts;
    static Traits traits() { return {.maxSegments = 0}; }
};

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
ARCWALK_VERIFY_PATH(Expects);
ARCWALK_VERIFY_PATH(Leaks);
ARCWALK_VERIFY_PATH(Rambles);
ARCWALK_VERIFY_PATH(Counts);
ARCWALK_VERIFY_PATH(UsesAThread);
ARCWALK_VERIFY_PATH(HasNoCases);
ARCWALK_VERIFY_PATH(Polyline);
ARCWALK_VERIFY_PATH(Divides);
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
    says("Sound", law, "line 6000,0", "outside the adapter's traits");
    says("Sound", law, "line 0,0", "preconditions");
    says("Crashes", law, "line 10,0", "crashed");
    says("Sound", law, "lime", "line 2");
    says("Nobody", law, "", "no subject");
    says("Sound", "nothing", "", "no law");
    says("Waives", law, "", "waived");
}
