// The ARCWALK_... variables, and the files that they name.
#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdlib>

#include "fronts/suite.h"

namespace arcwalk::properties::detail {
namespace {

// What lets a command begin with NAME=value, in any of the system's shells.
#ifdef _WIN32
constexpr const char* withVariables = "cmake -E env ";
#else
constexpr const char* withVariables = "";
#endif

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

// An editor may add an ending of its own, or keep a hidden file beside it.
bool isNamedAsACase(const fs::path& path) {
    std::string name = path.filename().string();
    for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return !name.starts_with('.') && name.find(".case") != std::string::npos;
}

}  // namespace

std::optional<Error> Environment::readCases(const fs::path& path) try {
    casePath = path;
    std::error_code unknown;  // Reading it will say why.
    const bool isFolder = fs::is_directory(path, unknown);
    std::vector<fs::path> files(isFolder ? 0 : 1, path);
    if (isFolder) {
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
            if (!entry.is_directory() && isNamedAsACase(entry.path()))
                files.push_back(entry.path());
        }
    }
    if (files.empty()) return Error{ErrorCode::Io, path.string() + " has no *.case file"};
    std::ranges::sort(files);
    for (const fs::path& file : files) {
        const Result<std::string> text = readText(file);
        if (!text) return text.error();
        Result<Case> saved = parseCase(*text);
        if (!saved) return Error{saved.error().code, file.string() + ": " + saved.error().message};
        if (isFolder || record) {
            settings.corpus.push_back({file, *std::move(saved)});
        } else {
            settings.onlyCase = *std::move(saved);
        }
    }
    return std::nullopt;
} catch (const fs::filesystem_error& error) {
    return Error{ErrorCode::Io, "cannot read " + path.string() + ": " + error.code().message()};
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
    environment.shrinks = number("ARCWALK_SHRINK", 0, 0, 1) == 1;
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
        if (const std::optional<Error> error = environment.readCases(path))
            return Error{error->code, "ARCWALK_CASE: " + error->message};
    }
    return environment;
}

Suite::ReplayCommand testCommand(const std::string& program, const Subject& subject,
                                 const Settings& settings) {
    return [=, name = identifier(subject.name), seed = settings.seed, cases = settings.cases](
               const Law& law, const fs::path& savedCase) {
        return withVariables +
               (savedCase.empty() ? "ARCWALK_SEED=" + word(seed) + " ARCWALK_CASES=" + word(cases)
                                  : "ARCWALK_CASE=" + text::shellWord(savedCase.string())) +
               ' ' + program + " --gtest_filter=" + name + '.' + std::string(law.name);
    };
}

}  // namespace arcwalk::properties::detail
