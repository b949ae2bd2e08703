// The laws as GoogleTest cases. It only presents what search/ decides.
#include <algorithm>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <map>

#include <gtest/gtest.h>

#include <arcwalk/properties.h>

#include "fronts/suite.h"
#include "kinds/own_laws.h"
#include "subjects/executor.h"
#include "trial/describe.h"

namespace arcwalk::properties {
namespace {

using namespace detail;

struct Registered {
    Subject subject;
    fs::path knownFile;
    std::size_t index = 0;  ///< By which a worker finds it.
    bool hasOnlyOwnLaws = true;
    std::vector<const ::testing::TestInfo*> tests{};
    std::optional<Suite> suite{};
};

std::deque<Registered>& registered() {
    static std::deque<Registered> subjects;
    return subjects;
}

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
               : inThisProcess(entry.subject, interceptAssertions);
}

// In a worker, checks the cases that it was started for, once their subject has been registered.
bool served() {
    static bool done = false;
    const std::size_t index = std::stoul(*workerKey());
    if (index >= registered().size() || std::exchange(done, true)) return false;
    ::testing::TestEventListeners& listeners = ::testing::UnitTest::GetInstance()->listeners();
    delete listeners.Release(listeners.default_result_printer());
    serve(registered()[index].subject, interceptAssertions);
    return true;
}

// Once the last law to be run has been: the saved cases that none checked, a line each. A filter
// may leave some of a corpus unchecked, so long as it checks one.
std::string uncheckedAtTheEnd() {
    std::ptrdiff_t left = 0;
    bool isFiltered = false;
    bool hasChecked = false;
    std::optional<std::map<std::size_t, std::string>> lines;
    for (const Registered& entry : registered()) {
        const auto toRun = std::ranges::count_if(entry.tests, &::testing::TestInfo::should_run);
        isFiltered = isFiltered || toRun < std::ssize(entry.tests);
        left += toRun;
        if (!entry.suite) continue;
        left -= std::ssize(entry.suite->results());
        for (const LawResult& result : entry.suite->results())
            hasChecked = hasChecked || result.cases > 0 || result.isFailure();
        const auto own = entry.suite->unchecked();
        if (!lines) lines = own;
        std::erase_if(*lines, [&](const auto& line) { return !own.contains(line.first); });
    }
    std::string text;
    for (const auto& line : *lines) text += line.second;
    return left > 0 || (isFiltered && hasChecked) ? "" : text;
}

class LawTest : public ::testing::Test {
public:
    LawTest(const Law& law, Registered& entry) : law_(law), entry_(entry) {}

private:
    void TestBody() override {
        if (workerKey()) return void(served());
        Environment environment;
        try {
            environment = readEnvironment();
        } catch (const std::runtime_error& error) {
            return fail(error.what());
        }
        const Settings& settings = environment.settings;
        if (!entry_.suite) {
            const std::vector<std::string> words = thisProgram().command;
            const std::string program = words.empty() ? "PROGRAM" : text::shellWord(words[0]);
            entry_.suite.emplace(
                environment,
                KnownFile{entry_.knownFile, entry_.subject, identifier(entry_.subject.name)},
                testCommand(program, entry_.subject, settings));
        }

        const std::unique_ptr<Executor> executor = executorFor(entry_, environment);
        const LawResult& result = entry_.suite->run(law_, *executor);
        entry_.suite->seekDeclaration(*executor);
        RecordProperty("cases", result.cases);
        RecordProperty("seed", std::to_string(settings.seed));
        const std::string text = text::byLine(entry_.suite->tell(), text::printable);
        if (result.isFailure()) return fail(text);
        if (const std::string unchecked = uncheckedAtTheEnd(); !unchecked.empty())
            return fail("ARCWALK_CASE: no law that was run could check\n" +
                        text::byLine(unchecked, text::printable) + text);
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

// An adapter's own laws may be registered before or after the rest, and all share one entry.
Registered& entryFor(const char* sourceFile, Subject subject, bool isForOwnLaw) {
    if (registered().empty())
        ::testing::UnitTest::GetInstance()->listeners().Append(new SummaryPrinter);
    const auto old = std::ranges::find_if(registered(), [&](const Registered& entry) {
        return entry.subject.calls.adapter == subject.calls.adapter &&
               entry.subject.name == subject.name && (isForOwnLaw || entry.hasOnlyOwnLaws);
    });
    const bool isNew = old == registered().end();
    const std::size_t index = isNew ? registered().size() : old->index;
    Registered& entry = isNew ? registered().emplace_back() : *old;
    if (isForOwnLaw && !isNew) return entry;
    entry.subject = std::move(subject);
    entry.knownFile = fs::path(sourceFile).replace_extension(".known");
    entry.index = index;
    entry.hasOnlyOwnLaws = isForOwnLaw;
    return entry;
}

void addTest(const Law& law, Registered& entry) {
    entry.tests.push_back(::testing::RegisterTest(
        identifier(entry.subject.name).c_str(), std::string(law.name).c_str(), nullptr, nullptr,
        __FILE__, __LINE__,
        [&law, &entry]() -> ::testing::Test* { return new LawTest(law, entry); }));
}

}  // namespace

bool detail::registerLaws(const char* sourceFile, Subject subject) {
    Registered& entry = entryFor(sourceFile, std::move(subject), false);
    for (const Law& law : laws()) {
        if (appliesTo(law, entry.subject)) addTest(law, entry);
    }
    return true;
}

bool detail::registerOwnLaw(Subject subject, OwnLaw law) {
    const char* sourceFile = law.file;
    if (const Law* added = addOwnLaw(subject, std::move(law)))
        addTest(*added, entryFor(sourceFile, std::move(subject), true));
    return true;
}

std::string replay(std::string_view subject, std::string_view law, std::string_view savedCase) try {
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

    Environment environment = readEnvironment();
    environment.settings.onlyCase = *input;
    environment.settings.corpus.clear();
    const LawResult result =
        runLaw(*found, entry->subject, environment.settings, *executorFor(*entry, environment));
    return result.findings.empty() ? result.reason : describe(result.findings[0].failure);
} catch (const std::runtime_error& error) {
    return error.what();
}

}  // namespace arcwalk::properties
