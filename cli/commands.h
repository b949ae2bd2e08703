// The things that the command does, once its arguments are read. Each gives the exit status.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <arcwalk/rom/route.h>

#include "formats/plot.h"
#include "maps.h"
#include "status.h"

namespace arcwalk::cli {

struct CheckOptions {
    bool json = false;
    bool strict = false;
    bool notes = false;
    Paths baseline{};
};

struct PathsOptions {
    std::optional<Vec3> near{};
    std::vector<std::uint8_t> types{};
};

struct WalkOptions {
    rom::Itinerary itinerary{};
    float speed = 0.0f;
    std::uint64_t ticks = 0;
    std::uint64_t every = 1;
};

struct VerifyOptions {
    Paths command{};
    std::uint64_t seed = 1;
    int cases = 500;
    int timeout = 5000;  ///< In milliseconds.
    std::vector<std::string> filters{};
    std::size_t jobs = 1;
    std::size_t shard = 1;  ///< From 1 to `shards`.
    std::size_t shards = 1;
    std::string savedCase{}, known{}, json{}, junit{}, html{};
    std::string reportDir = "arcwalk-reports";
    bool record = false;
    bool listen = false;
    bool isJob = false;
};

Status check(const Paths& paths, const CheckOptions& options);
Status dump(const std::string& path);
Status build(const std::string& input, const std::string& output, bool raw);
Status patch(const std::string& folder, bool dryRun);
Status listPaths(const Maps& maps, const PathsOptions& options);
Status walk(const Maps& maps, const WalkOptions& options);
Status plot(const Maps& maps, const std::string& output, formats::PlotOptions options);

// Only in a build that has the harness.
Status verifySubject(const VerifyOptions& options);
Status initClient(const std::string& language, const std::string& folder);

}  // namespace arcwalk::cli
