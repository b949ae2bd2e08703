#include <algorithm>
#include <deque>
#include <filesystem>
#include <fstream>

#include <gtest/gtest.h>

#include <arcwalk/properties.h>

#include "environment.h"
#include "runner.h"

namespace arcwalk::properties {
namespace {

using namespace detail;
namespace fs = std::filesystem;

std::deque<Subject>& registered() {
    static std::deque<Subject> subjects;
    return subjects;
}

std::string shellWord(const std::string& text) {
    const auto isPlain = [](unsigned char c) {
        return std::isalnum(c) != 0 ||
               std::string_view("/._-").find(static_cast<char>(c)) != std::string_view::npos;
    };
    if (std::ranges::all_of(text, isPlain)) return text;
    std::string word = "'";
    for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return word + "'";
}

std::string thisProgram() {
    std::error_code unavailable;
    const fs::path self = fs::read_symlink("/proc/self/exe", unavailable);
    return unavailable ? ::testing::internal::GetArgvs().at(0) : self.string();
}

// Saves the case and its picture, and says how to use them.
std::string replayHelp(const Law& law, const Subject& subject, const Failure& failure,
                       const Environment& environment) {
    const std::string test = identifier(subject.name) + '.' + std::string(law.name);
    const std::string stem = fs::absolute(environment.reportDir / identifier(test)).string();
    std::error_code ignored;  // Writing will fail too.
    fs::create_directories(environment.reportDir, ignored);
    const auto save = [&](const char* ending, const std::string& text) {
        return static_cast<bool>(std::ofstream(stem + ending) << text << std::flush);
    };

    const Settings& settings = environment.settings;
    const std::string command = ' ' + shellWord(thisProgram()) + " --gtest_filter=" + test + '\n';
    std::string help = "\nReplay\n";
    help += save(".case", toText(failure.input))
                ? "  ARCWALK_CASE=" + shellWord(stem + ".case") + command
                : "  (the case could not be saved as " + stem + ".case)\n";
    if (!environment.savedCase) {
        help += "  or the whole search: ARCWALK_SEED=" + std::to_string(settings.seed) +
                " ARCWALK_CASES=" + std::to_string(settings.cases) + command;
    }
    if (!failure.verdict.svg.empty() && save(".svg", failure.verdict.svg))
        help += "\nPicture\n  " + stem + ".svg\n";
    return help;
}

class LawTest : public ::testing::Test {
public:
    LawTest(const Law& law, const Subject& subject) : law_(law), subject_(subject) {}

    void TestBody() override {
        for (const Waiver& waiver : subject_.traits.waivers) {
            if (findLaw(waiver.law) == nullptr)
                return fail("the adapter waives '" + waiver.law + "', which is no law");
            if (waiver.reason.empty())
                return fail("the adapter waives " + waiver.law + " without a reason");
        }
        if (const auto reason = whySkipped(law_, subject_)) GTEST_SKIP() << *reason;
        const Result<Environment> environment = readEnvironment();
        if (!environment) return fail(environment.error().message);

        const Settings& settings = environment->settings;
        const std::optional<Case>& saved = environment->savedCase;
        const Outcome outcome = saved ? runOne(law_, subject_, settings.isolation, *saved)
                                      : run(law_, subject_, settings);
        RecordProperty("cases", outcome.tally.cases);
        RecordProperty("seed", std::to_string(settings.seed));
        if (outcome.failure) {
            return fail(report(law_, subject_, *outcome.failure,
                               replayHelp(law_, subject_, *outcome.failure, *environment)));
        }
        if (outcome.tally.cases == 0)
            GTEST_SKIP()
                << "no case was run: none met the law's preconditions within the adapter's traits";
        // A shorter run may miss a class by chance.
        const auto starved = !saved && settings.cases >= Settings::defaultCases
                                 ? starvedClass(law_, subject_, outcome.tally)
                                 : std::nullopt;
        if (starved) fail("the generator starved: no case had " + *starved);
    }

private:
    void fail(const std::string& message) const {
        ADD_FAILURE_AT(std::string(law_.name).c_str(), -1) << message;
    }

    const Law& law_;
    const Subject& subject_;
};

}  // namespace

bool registerLaws(Subject subject) {
    const Subject& kept = registered().emplace_back(std::move(subject));
    for (const Law& law : laws()) {
        if (!appliesTo(law, kept)) continue;
        ::testing::RegisterTest(
            identifier(kept.name).c_str(), std::string(law.name).c_str(), nullptr, nullptr,
            __FILE__, __LINE__,
            [&law, &kept]() -> ::testing::Test* { return new LawTest(law, kept); });
    }
    return true;
}

std::string replay(std::string_view subject, std::string_view law, std::string_view savedCase) {
    const Law* found = findLaw(law);
    if (found == nullptr) return "there is no law " + std::string(law);
    const auto tested = std::ranges::find_if(
        registered(), [&](const Subject& s) { return s.name == subject && appliesTo(*found, s); });
    if (tested == registered().end())
        return "no subject " + std::string(subject) + " is registered for that law";
    if (const auto reason = whySkipped(*found, *tested)) return *reason;
    const Result<Case> input = parseCase(savedCase);
    if (!input) return input.error().message;
    const Result<Environment> environment = readEnvironment();
    if (!environment) return environment.error().message;

    const Outcome outcome = runOne(*found, *tested, environment->settings.isolation, *input);
    if (outcome.failure) return outcome.failure->verdict.failure;
    return outcome.tally.cases == 1
               ? ""
               : "the case does not meet the law's preconditions within the adapter's traits";
}

}  // namespace arcwalk::properties
