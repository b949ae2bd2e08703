// The five things that the command does, once its arguments are read. Each gives the exit status.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <arcwalk/rom/route.h>

#include "formats/plot.h"
#include "status.h"

namespace arcwalk::cli {

using Paths = std::vector<std::string>;

struct CheckOptions {
    bool json = false;
    bool strict = false;
    bool notes = false;
};

struct WalkOptions {
    rom::Itinerary itinerary{};
    float speed = 0.0f;
    std::uint64_t ticks = 0;
    std::uint64_t every = 1;
};

Status check(const Paths& paths, const CheckOptions& options);
Status dump(const std::string& path);
Status build(const std::string& input, const std::string& output, bool raw);
Status walk(const Paths& paths, const WalkOptions& options);
Status plot(const Paths& paths, const std::string& output, formats::PlotOptions options);

}  // namespace arcwalk::cli
