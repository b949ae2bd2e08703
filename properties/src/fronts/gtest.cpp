// The laws as GoogleTest cases. It only presents what search/ decides.
#include <algorithm>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <mutex>

#include <gtest/gtest-spi.h>
#include <gtest/gtest.h>

#include <arcwalk/properties.h>

#include "fronts/suite.h"
#include "reports/report.h"
#include "subjects/executor.h"
#include "trial/describe.h"

namespace arcwalk::properties {
namespace {

using namespace detail;

// What lets a command begin with NAME=value, in any of the system's shells.
#ifdef _WIN32
constexpr const char* withVariables = "cmake -E env ";
#else
constexpr const char* withVariables = "";
#endif

struct Registered {
    Subject subject;
    fs::path knownFile;
    std::size_t index = 0;  ///< By which a worker finds it.
    std::vector<const ::testing::TestInfo*> tests{};
    std::optional<Suite> suite{};
};

std::deque<Registered>& registered() {
    static std::deque<Registered> subjects;
    return subjects;
}

// Takes the failures of an adapter's EXPECT and ASSERT, on any thread, away from GoogleTest.
class Interceptor : public ::testing::ScopedFakeTestPartResultReporter {
public:
    Interceptor() : ScopedFakeTestPartResultReporter(INTERCEPT_ALL_THREADS, nullptr) {}

    static std::string supervise(const std::function<void()>& check) {
        Interceptor interceptor;
        check();
        const std::scoped_lock lock(interceptor.mutex_);
        return interceptor.first_;
    }

    void ReportTestPartResult(const ::testing::TestPartResult& part) override {
        const std::scoped_lock lock(mutex_);
        if (!part.failed() || !first_.empty()) return;
        first_ =
            fs::path(part.file_name() != nullptr ? part.file_name() : "?").filename().string() +
            ':' + std::to_string(part.line_number()) + '\n' + part.message();
    }

private:
    std::mutex mutex_;
    std::string first_;
};

// Before any test can change it. On Windows, GoogleTest's own copy is cut down to a code page.
const fs::path firstDirectory = [] {
    std::error_code unknown;
    return fs::current_path(unknown);
}();

// This program, told to run the current test alone and to leave no report of its own.
Launch currentTestAgain() {
    const ::testing::UnitTest& all = *::testing::UnitTest::GetInstance();
    Launch launch = thisProgram();
    std::erase_if(launch.command, [](const std::string& word) {
        return word.starts_with("--gtest_") || word.starts_with("-gtest_");
    });
    std::erase_if(launch.environment, [](const std::string& entry) {
        return std::ranges::any_of(
            std::array{"GTEST_", "TEST_PREMATURE_EXIT_FILE=", "XML_OUTPUT_FILE="},
            [&](const char* start) { return entry.starts_with(start); });
    });
    if (const ::testing::TestInfo* test = all.current_test_info()) {
        launch.environment.push_back(std::string("GTEST_FILTER=") + test->test_suite_name() + '.' +
                                     test->name());
        launch.environment.emplace_back("GTEST_ALSO_RUN_DISABLED_TESTS=1");
    }
#ifdef _MSC_VER  // Here GoogleTest would catch a crash, and go on.
    launch.environment.emplace_back("GTEST_CATCH_EXCEPTIONS=0");
#endif
    launch.directory = firstDirectory;
    return launch;
}

std::unique_ptr<Executor> executorFor(const Registered& entry, const Environment& environment) {
    return environment.isolate
               ? inWorker(entry.subject, currentTestAgain(), std::to_string(entry.index))
               : inThisProcess(entry.subject, Interceptor::supervise);
}

// In a worker, checks the cases that it was started for, once their subject has been registered.
bool served() {
    static bool done = false;
    const std::size_t index = std::stoul(*workerKey());
    if (index >= registered().size() || std::exchange(done, true)) return false;
    ::testing::TestEventListeners& listeners = ::testing::UnitTest::GetInstance()->listeners();
    delete listeners.Release(listeners.default_result_printer());
    serve(registered()[index].subject, Interceptor::supervise);
    return true;
}

Suite::ReplayCommand replayCommand(const Subject& subject, const Settings& settings) {
    return [&subject, settings](const Law& law, const fs::path& savedCase) {
        const std::vector<std::string> program = thisProgram().command;
        return withVariables +
               (savedCase.empty() ? "ARCWALK_SEED=" + std::to_string(settings.seed) +
                                        " ARCWALK_CASES=" + std::to_string(settings.cases)
                                  : "ARCWALK_CASE=" + text::shellWord(savedCase.string())) +
               ' ' + (program.empty() ? "PROGRAM" : text::shellWord(program[0])) +
               " --gtest_filter=" + identifier(subject.name) + '.' + std::string(law.name);
    };
}

// Whether the last of the laws to be run has been, with not one case checked by any.
bool endsWithNothingChecked() {
    std::ptrdiff_t left = 0;
    for (const Registered& entry : registered()) {
        left += std::ranges::count_if(entry.tests, &::testing::TestInfo::should_run);
        if (!entry.suite) continue;
        left -= std::ssize(entry.suite->results());
        if (std::ranges::any_of(entry.suite->results(),
                                [](const LawResult& r) { return r.cases > 0 || r.isFailure(); }))
            return false;
    }
    return left == 0;
}

class LawTest : public ::testing::Test {
public:
    LawTest(const Law& law, Registered& entry) : law_(law), entry_(entry) {}

private:
    void TestBody() override {
        if (workerKey()) return void(served());
        const Result<Environment> environment = readEnvironment();
        if (!environment) return fail(environment.error().message);
        const Settings& settings = environment->settings;
        if (!entry_.suite)
            entry_.suite.emplace(
                *environment,
                KnownFile{entry_.knownFile, entry_.subject, identifier(entry_.subject.name)},
                replayCommand(entry_.subject, settings));

        const std::unique_ptr<Executor> executor = executorFor(entry_, *environment);
        const LawResult& result = entry_.suite->run(law_, *executor);
        entry_.suite->seekDeclaration(*executor);
        RecordProperty("cases", result.cases);
        RecordProperty("seed", std::to_string(settings.seed));
        const std::string text = text::byLine(entry_.suite->tell(), text::printable);
        if (result.isFailure()) return fail(text);
        if (settings.onlyCase && endsWithNothingChecked())
            return fail("ARCWALK_CASE: no law that was run could check " +
                        environment->casePath.string() + ": " + text);
        if (result.status != Status::Holds) GTEST_SKIP() << text;
        std::cout << text;
    }

    void fail(const std::string& message) const {
        ADD_FAILURE_AT(std::string(law_.name).c_str(), -1) << message;
    }

    const Law& law_;
    Registered& entry_;
};

class SummaryPrinter : public ::testing::EmptyTestEventListener {
public:
    void OnTestIterationStart(const ::testing::UnitTest& /*all*/, int /*iteration*/) override {
        for (Registered& entry : registered()) entry.suite.reset();
    }

    void OnTestProgramEnd(const ::testing::UnitTest& /*all*/) override {
        for (const Registered& entry : registered()) {
            if (entry.suite)
                std::cout << '\n'
                          << text::byLine(entry.suite->summarise(), text::printable) << std::flush;
        }
    }
};

}  // namespace

bool detail::registerLaws(const char* sourceFile, Subject subject) {
    if (registered().empty())
        ::testing::UnitTest::GetInstance()->listeners().Append(new SummaryPrinter);
    const std::size_t index = registered().size();
    registered().push_back(
        {std::move(subject), fs::path(sourceFile).replace_extension(".known"), index});
    Registered& entry = registered().back();
    for (const Law& law : laws()) {
        if (!appliesTo(law, entry.subject)) continue;
        entry.tests.push_back(::testing::RegisterTest(
            identifier(entry.subject.name).c_str(), std::string(law.name).c_str(), nullptr, nullptr,
            __FILE__, __LINE__,
            [&law, &entry]() -> ::testing::Test* { return new LawTest(law, entry); }));
    }
    return true;
}

std::string replay(std::string_view subject, std::string_view law, std::string_view savedCase) {
    if (workerKey()) {  // The rest of the caller's test is not for a worker to run.
        if (served()) std::exit(0);
        return "";
    }
    const Law* found = findLaw(law);
    if (found == nullptr) return "there is no law " + std::string(law);
    const auto entry = std::ranges::find_if(registered(), [&](const Registered& r) {
        return r.subject.name == subject && appliesTo(*found, r.subject);
    });
    if (entry == registered().end())
        return "no subject " + std::string(subject) + " is registered for that law";
    const Result<Case> input = parseCase(savedCase);
    if (!input) return input.error().message;
    Result<Environment> environment = readEnvironment();
    if (!environment) return environment.error().message;

    environment->settings.onlyCase = *input;
    const LawResult result =
        runLaw(*found, entry->subject, environment->settings, *executorFor(*entry, *environment));
    return result.findings.empty() ? result.reason : describe(result.findings[0].failure);
}

}  // namespace arcwalk::properties
