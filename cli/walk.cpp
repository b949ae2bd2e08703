#include <algorithm>
#include <iostream>

#include <arcwalk/rom/network_walker.h>

#include "commands.h"

namespace arcwalk::cli {
namespace {

using formats::shortest;

/// About ten million arrivals. Without a limit, an absurd speed on a loop would never print a row.
constexpr int maxCallsPerRow = 10'000;

/// Spends the ticks. It is an error if the walk takes a link whose shape is not known.
std::optional<Error> advanceFully(rom::NetworkWalker& walker, std::uint64_t ticks,
                                  const formats::Atlas& network) {
    const rom::CurvePoint* start = network.find(walker.sample().from);
    const auto isBeyond = [&](rom::ObjectId id) {
        return !network.shareAnOrigin(start, network.find(id));
    };
    const auto crossing = [](rom::ObjectId id) {
        return Error{.message = "the walk " + formats::Atlas::crossingText(id)};
    };
    for (int call = 0; call < maxCallsPerRow; ++call) {
        const rom::Progress progress = walker.advance(call == 0 ? ticks : 0);
        for (const rom::Arrival& arrival : progress.arrivals) {
            if (isBeyond(arrival.id)) return crossing(arrival.id);
        }
        const rom::NetworkSample& now = walker.sample();
        if (!now.stop && isBeyond(now.to)) return crossing(now.to);
        if (progress.done) return std::nullopt;
    }
    return Error{.message =
                     "the walker passes over ten million points between two rows: lower --speed or "
                     "--every"};
}

void printRow(std::uint64_t tick, const rom::NetworkSample& sample) {
    std::cout << tick << ',' << rom::idText(sample.from) << ','
              << (rom::isLink(sample.to) ? rom::idText(sample.to) : "");
    for (const Vec3 v : {sample.position, sample.facing}) {
        // Adding zero turns -0 into 0.
        for (const float part : {v.x, v.y, v.z}) std::cout << ',' << shortest(part + 0.0f);
    }
    std::cout << ',' << shortest(sample.distance) << ',' << (sample.stop ? 1 : 0) << '\n';
}

}  // namespace

Status walk(const Maps& maps, const WalkOptions& options) {
    if (!maps.complete) return Status::Failed;
    const formats::Atlas network(maps.romlists, maps.placed);
    auto walker =
        rom::NetworkWalker::start(network, options.itinerary, options.speed, TimingProfile::Hz60);
    if (!walker) return fail(walker.error().message);

    std::cout << "tick,from,to,x,y,z,facing_x,facing_y,facing_z,distance,finished\n";
    for (std::uint64_t tick = 0, step = 0; std::cout; tick += step) {
        if (const auto error = advanceFully(*walker, step, network)) return fail(error->message);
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
