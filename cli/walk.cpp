#include <algorithm>
#include <iostream>

#include <arcwalk/rom/network_walker.h>

#include "commands.h"
#include "files.h"

namespace arcwalk::cli {
namespace {

using formats::floatText;

/// About ten million arrivals. Without a limit, an absurd speed on a loop would never print a row.
constexpr int maxCallsPerRow = 10'000;

bool advanceFully(rom::NetworkWalker& walker, std::uint64_t ticks) {
    for (int call = 0; call < maxCallsPerRow; ++call) {
        if (walker.advance(call == 0 ? ticks : 0).done) return true;
    }
    return false;
}

void printRow(std::uint64_t tick, const rom::NetworkSample& sample) {
    std::cout << tick << ',' << rom::idText(sample.from) << ','
              << (rom::isLink(sample.to) ? rom::idText(sample.to) : "");
    for (const Vec3 v : {sample.position, sample.facing}) {
        // Adding zero turns -0 into 0.
        for (const float part : {v.x, v.y, v.z}) std::cout << ',' << floatText(part + 0.0f);
    }
    std::cout << ',' << floatText(sample.distance) << ',' << (sample.stop ? 1 : 0) << '\n';
}

}  // namespace

Status walk(const Paths& paths, const WalkOptions& options) {
    const Maps maps = readMaps(paths);
    if (!maps.complete) return Status::Failed;
    auto walker = rom::NetworkWalker::start(rom::Network(maps.romlists), options.itinerary,
                                            options.speed, TimingProfile::Hz60);
    if (!walker) return fail(walker.error().message);

    std::cout << "tick,from,to,x,y,z,facing_x,facing_y,facing_z,distance,finished\n";
    for (std::uint64_t tick = 0, step = 0; std::cout; tick += step) {
        if (!advanceFully(*walker, step)) {
            return fail(
                "the walker passes over ten million points between two rows: lower "
                "--speed or --every");
        }
        printRow(tick, walker->sample());
        if (tick == options.ticks) break;
        step = std::min(options.every, options.ticks - tick);
    }
    if (const rom::NetworkSample& last = walker->sample(); last.stop) {
        tell("the walk stopped at " + rom::idText(last.from) + ": " +
             std::string(formats::stopText(*last.stop)));
    }
    return Status::Fine;
}

}  // namespace arcwalk::cli
