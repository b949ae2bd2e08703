// A follower that moves through a network at a speed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include <arcwalk/arc_length_table.h>
#include <arcwalk/result.h>
#include <arcwalk/rom/network.h>
#include <arcwalk/rom/route.h>
#include <arcwalk/timing.h>

namespace arcwalk::rom {

/// Where a NetworkWalker is.
struct NetworkSample {
    ObjectId from = noLink;  ///< The point last reached.
    ObjectId to = noLink;    ///< The point ahead. Once stopped, the link not taken, or noLink.
    Vec3 position{};
    /// A unit vector. On a point it is the incoming heading, held over links of no length and after
    /// a stop. It is zero only if the walk has met no link with any length.
    Vec3 facing{};
    double distance = 0.0;             ///< Travelled since the start.
    std::optional<StopReason> stop{};  ///< Why the walk is over, for good; nothing while it is not.

    bool operator==(const NetworkSample&) const noexcept = default;
};

/// The end of a link was reached. The start of a walk is no arrival.
struct Arrival {
    ObjectId id = noLink;
    std::uint64_t tick = 0;   ///< The least total of ticks that gets the walker there.
    std::uint8_t action = 0;  ///< This and the rotation that follows are the point's.
    std::int8_t yaw = 0;
    std::int8_t pitch = 0;
    std::uint8_t magnitude = 0;

    bool operator==(const Arrival&) const noexcept = default;
};

/// What one call of NetworkWalker::advance did.
struct Progress {
    std::vector<Arrival> arrivals{};  ///< In order. Each is reported once.
    /// False if the call met its limit of work. The walker then waits on its last arrival and keeps
    /// the unspent ticks: advance again, by 0 if need be.
    bool done = true;

    bool operator==(const Progress&) const = default;
};

/// Walks an itinerary. Once a call is done, the sample and the arrivals so far depend only on the
/// total of ticks between changes, bit for bit. It shares ownership of its network, and a copy
/// walks on by itself.
class NetworkWalker {
public:
    /// The limit of work: one call reports no more arrivals than this.
    static constexpr std::size_t maxArrivals = 1024;

    /// A walker at tick 0. The errors are those of route(), a negative or non-finite speed, and a
    /// tick period that is not between 1 ns and 1,000 s.
    static Result<NetworkWalker> start(Network network, const Itinerary& itinerary,
                                       float unitsPerSecond, TimingProfile timing);

    /// Moves on by some ticks. Their total saturates at 2^64 - 1.
    Progress advance(arcwalk::detail::WholeTicks ticks = 1);

    /// Goes on from where it is at another speed, which also takes any ticks still unspent. A
    /// negative or non-finite one is an error, and changes nothing.
    std::optional<Error> setSpeed(float unitsPerSecond);

    /// Chooses by another index from the next point on; the link to sample().to is chosen already.
    /// One below randomPath is an error, and changes nothing.
    std::optional<Error> setPathIndex(int pathIndex);

    /// Where it is now.
    const NetworkSample& sample() const noexcept { return sample_; }

private:
    using Link = std::pair<ObjectId, ObjectId>;

    NetworkWalker() = default;
    bool catchUp();
    void spendTicks();
    int rescale(double nanopixels);
    void arrive();
    void leave(const CurvePoint& point);

    Network network_;
    Itinerary itinerary_;
    Random random_;
    float speed_ = 0.0f;
    std::uint64_t periodNs_ = 0;
    std::uint64_t ticks_ = 0;
    std::uint64_t spentTicks_ = 0;

    ArcLengthTable3 link_;
    arcwalk::detail::Words along_{};  // From the link's start, on a ruler of this exponent.
    int exponent_ = 0;
    double distanceBeforeLink_ = 0.0;
    std::set<Link> takenWithoutMoving_;
    std::map<Link, ArcLengthTable3> baked_;  // Every link taken, so that later laps bake nothing.

    NetworkSample sample_;
    std::vector<Arrival> unreported_;
};

}  // namespace arcwalk::rom
