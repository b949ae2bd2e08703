// The ARCWALK_... variables.
#include <charconv>
#include <cstdlib>

#include "fronts/suite.h"

namespace arcwalk::properties::detail {
namespace {

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

Result<Case> readCase(const fs::path& path) {
    const Result<std::string> text = readText(path);
    if (!text) return text.error();
    Result<Case> saved = parseCase(*text);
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
        if (const auto missing = environment.record ? std::nullopt : whyMissing(path))
            return Error{ErrorCode::Io, "ARCWALK_KNOWN: " + *missing};
        environment.knownFile = path;
    }

    if (const fs::path path = pathInVariable("ARCWALK_CASE"); !path.empty()) {
        Result<Case> saved = readCase(path);
        if (!saved) return Error{saved.error().code, "ARCWALK_CASE: " + saved.error().message};
        settings.onlyCase = *std::move(saved);
        environment.casePath = path;
    }
    return environment;
}

}  // namespace arcwalk::properties::detail
