#include <algorithm>
#include <iostream>

#include <arcwalk/rom/network_walker.h>

#include "commands.h"

namespace arcwalk::cli {
namespace {

using formats::floatText;

/// About ten million arrivals. Without a limit, an absurd speed on a loop would never print a row.
constexpr int maxCallsPerRow = 10'000;

/// Warns, once, when a walk takes a link between two maps that have different origins.
class BorderWatch {
public:
    BorderWatch(const Maps& maps, const rom::Network& network, rom::ObjectId start)
        : maps_(maps), network_(network), owners_(maps.mapOfEachPoint()), home_(mapOf(start)) {}

    void headFor(rom::ObjectId id) {
        if (warned_ || maps_.shareOrigin(home_, mapOf(id))) return;
        warnOfOrigins("the walk crosses maps at " + rom::idText(id));
        warned_ = true;
    }

private:
    std::size_t mapOf(rom::ObjectId id) const {
        return owners_[network_.find(id) - network_.points().data()];
    }

    const Maps& maps_;
    const rom::Network& network_;
    std::vector<std::size_t> owners_;
    std::size_t home_;
    bool warned_ = false;
};

bool advanceFully(rom::NetworkWalker& walker, std::uint64_t ticks, BorderWatch& watch) {
    for (int call = 0; call < maxCallsPerRow; ++call) {
        const rom::Progress progress = walker.advance(call == 0 ? ticks : 0);
        for (const rom::Arrival& arrival : progress.arrivals) watch.headFor(arrival.id);
        if (!progress.done) continue;
        if (!walker.sample().stop) watch.headFor(walker.sample().to);
        return true;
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

Status walk(const Maps& maps, const WalkOptions& options) {
    if (!maps.complete) return Status::Failed;
    const rom::Network network(maps.romlists);
    auto walker =
        rom::NetworkWalker::start(network, options.itinerary, options.speed, TimingProfile::Hz60);
    if (!walker) return fail(walker.error().message);
    BorderWatch watch(maps, network, options.itinerary.start);

    std::cout << "tick,from,to,x,y,z,facing_x,facing_y,facing_z,distance,finished\n";
    for (std::uint64_t tick = 0, step = 0; std::cout; tick += step) {
        if (!advanceFully(*walker, step, watch)) {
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
