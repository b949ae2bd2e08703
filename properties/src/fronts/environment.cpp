// The ARCWALK_... variables.
#include <cerrno>
#include <charconv>
#include <cstdlib>
#include <fstream>

#include "fronts/suite.h"

namespace arcwalk::properties::detail {
namespace {

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

std::string cannotRead(const fs::path& path) {
    return "cannot read " + path.string() + ": " + std::generic_category().message(errno);
}

Result<Case> readCase(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    std::string text;
    for (char c = 0; text.size() < Process::longestLine && file.get(c);) text += c;
    if (!file && !file.eof()) return Error{ErrorCode::Io, cannotRead(path)};
    Result<Case> saved = parseCase(text);
    if (!saved) return Error{saved.error().code, path.string() + ": " + saved.error().message};
    return saved;
}

Result<Environment> readEnvironment() {
    std::string problem;
    const auto number = [&](const char* name, std::uint64_t usual, std::uint64_t least,
                            std::uint64_t most) {
        const std::string text = variable(name);
        std::uint64_t value = usual;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (!text.empty() &&
            (error != std::errc{} || *end != '\0' || value < least || value > most)) {
            problem = std::string(name) + " must be a whole number from " + std::to_string(least) +
                      " to " + std::to_string(most) + ", not '" + text + "'";
        }
        return value;
    };

    Environment environment;
    Settings& settings = environment.settings;
    settings.seed = number("ARCWALK_SEED", settings.seed, 0, UINT64_MAX);
    settings.cases = static_cast<int>(number("ARCWALK_CASES", settings.cases, 1, 100'000'000));
    environment.isolate = number("ARCWALK_ISOLATE", 1, 0, 1) == 1;
    environment.record = number("ARCWALK_RECORD", 0, 0, 1) == 1;
    settings.timeout = std::chrono::milliseconds(
        number("ARCWALK_TIMEOUT_MS", settings.timeout.count(), 1, 86'400'000));
    if (!problem.empty()) return Error{ErrorCode::InvalidArgument, problem};
    if (const fs::path dir = pathInVariable("ARCWALK_REPORT_DIR"); !dir.empty())
        environment.reportDir = dir;
    if (const fs::path path = pathInVariable("ARCWALK_KNOWN"); !path.empty()) {
        if (!environment.record && !std::ifstream(path))
            return Error{ErrorCode::Io, "ARCWALK_KNOWN: " + cannotRead(path)};
        environment.knownFile = path;
    }

    if (const fs::path path = pathInVariable("ARCWALK_CASE"); !path.empty()) {
        Result<Case> saved = readCase(path);
        if (!saved) return Error{saved.error().code, "ARCWALK_CASE: " + saved.error().message};
        settings.onlyCase = *std::move(saved);
        environment.casePath = path.string();
    }
    return environment;
}

}  // namespace arcwalk::properties::detail
