// arcwalk_profile PACING CALLS: calls sampleWalk and little else, for ./run profile to watch.
#include <cstdio>
#include <cstdlib>
#include <map>
#include <random>
#include <string>
#include <vector>

#include <arcwalk/curve.h>
#include <arcwalk/sample_walk.h>

// sampleWalk is inlined, so the profilers are given this to look for.
extern "C" [[gnu::noinline]] void walkOnce(const arcwalk::ArcLengthTable& table,
                                           const arcwalk::PathPacing& pacing, std::uint64_t ticks,
                                           arcwalk::WalkSample& sample) {
    sample = sampleWalk(table, pacing, ticks, {}, {});
}

int main(int argc, char** argv) {
    using namespace arcwalk;
    using namespace std::chrono_literals;

    const auto tween = Tween<float>::of(0, 30'000, 500s).then(5000, 400s, Easing::OutCubic);
    const std::map<std::string, PathPacing> pacings{{"speed", PathPacing::speed(40)},
                                                    {"eased", PathPacing::eased(900s)},
                                                    {"tween", PathPacing::distanceTween(tween)}};
    if (argc != 3 || !pacings.contains(argv[1])) {
        std::fputs("usage: arcwalk_profile speed|eased|tween CALLS\n", stderr);
        return 2;
    }
    const PathPacing pacing = pacings.at(argv[1]);
    const std::uint64_t calls = std::strtoull(argv[2], nullptr, 10);

    std::mt19937 random(1);
    std::vector<Vec2> points(65);
    for (Vec2& point : points)
        point = {static_cast<float>(random() % 1000), static_cast<float>(random() % 1000)};
    const ArcLengthTable table = Curve::throughPoints(points).arcTable();

    // So many ticks that a branch predictor cannot learn them.
    constexpr std::size_t tickCount = 32'768;
    std::vector<std::uint64_t> ticks(tickCount);
    for (std::uint64_t& tick : ticks) tick = random() % 200'000;

    std::vector<WalkSample> samples(1024);
    for (std::uint64_t i = 0; i < calls; ++i)
        walkOnce(table, pacing, ticks[i % tickCount], samples[i % 1024]);
    std::printf("%.0f\n", double{samples[0].distance});  // So that the calls cannot be left out.
}
