// The ARCWALK_... variables, and the files that they name.
#include <charconv>
#include <cstdlib>
#include <set>

#include "fronts/suite.h"

namespace arcwalk::properties::detail {
namespace {

// What lets a command begin with NAME=value, in any of the system's shells.
#ifdef _WIN32
constexpr const char* withVariables = "cmake -E env ";
#else
constexpr const char* withVariables = "";
#endif

std::uint64_t numberIn(const char* name, std::uint64_t usual, std::uint64_t least,
                       std::uint64_t most) {
    const char* given = std::getenv(name);
    const std::string text = given != nullptr ? given : "";
    if (text.empty()) return usual;
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc{} && *end == '\0' && value >= least && value <= most) return value;
    throw std::runtime_error(std::string(name) + " must be a whole number from " + word(least) +
                             " to " + word(most) + ", not '" + text + "'");
}

void usePathIn(const char* name, const std::function<void(const fs::path&)>& use) try {
    if (const fs::path path = pathInVariable(name); !path.empty()) use(path);
} catch (const std::runtime_error& error) {
    throw std::runtime_error(std::string(name) + ": " + error.what());
}

// An editor may add an ending of its own, or keep a hidden file beside it.
bool isNamedAsACase(const fs::path& path) {
    const std::string name = text::lowerCase(path.filename().string());
    return !name.starts_with('.') && name.find(".case") != std::string::npos;
}

std::set<fs::path> casesIn(const fs::path& folder) try {
    std::set<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_directory() && isNamedAsACase(entry.path())) files.insert(entry.path());
    }
    if (files.empty()) throw std::runtime_error(folder.string() + " has no *.case file");
    return files;
} catch (const fs::filesystem_error& error) {
    throw cannotRead(folder, error.code());
}

}  // namespace

void Environment::useCases(const fs::path& path) {
    casePath = path;
    std::error_code unknown;  // Reading it will say why.
    const bool isFolder = fs::is_directory(path, unknown);
    for (const fs::path& file : isFolder ? casesIn(path) : std::set{path}) {
        Result<Case> saved = parseCase(readText(file));
        if (!saved) throw std::runtime_error(file.string() + ": " + saved.error().message);
        if (isFolder || record) {
            settings.corpus.push_back({file, *std::move(saved)});
        } else {
            settings.onlyCase = *std::move(saved);
        }
    }
}

void Environment::useKnownFile(const fs::path& path) {
    std::error_code error;
    if (!record && !fs::exists(fs::status(path, error))) throw cannotRead(path, error);
    knownFile = path;
}

Environment readEnvironment() {
    Environment environment;
    Settings& settings = environment.settings;
    settings.seed = numberIn("ARCWALK_SEED", settings.seed, 0, UINT64_MAX);
    settings.cases = static_cast<int>(numberIn("ARCWALK_CASES", settings.cases, 1, 100'000'000));
    environment.isolate = numberIn("ARCWALK_ISOLATE", 1, 0, 1) == 1;
    environment.record = numberIn("ARCWALK_RECORD", 0, 0, 1) == 1;
    environment.shrinks = numberIn("ARCWALK_SHRINK", 0, 0, 1) == 1;
    settings.timeout =
        milliseconds(numberIn("ARCWALK_TIMEOUT_MS", settings.timeout.count(), 1, 86'400'000));
    usePathIn("ARCWALK_REPORT_DIR", [&](const fs::path& path) { environment.reportDir = path; });
    usePathIn("ARCWALK_KNOWN", [&](const fs::path& path) { environment.useKnownFile(path); });
    usePathIn("ARCWALK_CASE", [&](const fs::path& path) { environment.useCases(path); });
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
