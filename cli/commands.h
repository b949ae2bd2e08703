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

#ifdef ARCWALK_HAS_VERIFY
#include <arcwalk/properties/verify.h>
#endif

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

Status check(const Paths& paths, const CheckOptions& options);
Status dump(const std::string& path, const std::string& output);
Status build(const std::string& input, const std::string& output, bool raw);
Status patch(const std::string& folder, bool dryRun);
Status listPaths(const Maps& maps, const PathsOptions& options);
Status walk(const Maps& maps, const WalkOptions& options);
Status plot(const Maps& maps, const std::string& output, formats::PlotOptions options);

#ifdef ARCWALK_HAS_VERIFY
/// The files that the options name, as they were typed.
struct VerifyFiles {
    std::string savedCase{}, known{}, reportDir{}, json{}, junit{}, html{};
    Paths maps{};
};

/// A file of clients/, which the build puts into the command.
struct ClientFile {
    std::string_view language;
    std::string_view name;  ///< Within its language's folder.
    std::string_view text;
};

std::vector<ClientFile> clientFiles();

Status verifySubject(properties::VerifyOptions options, const VerifyFiles& files);
Status initClient(const std::string& language, const std::string& folder,
                  const std::string& program);
#endif

}  // namespace arcwalk::cli
