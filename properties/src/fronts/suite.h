// A run of laws on one subject, as the environment steers it: what any front end needs of it.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "known/file.h"
#include "search/search.h"

namespace arcwalk::properties::detail {

/// What steers a run: the ARCWALK_... variables, or the command's options.
struct Environment {
    Settings settings{};
    std::filesystem::path reportDir = "arcwalk-reports";
    bool isolate = true;
    std::filesystem::path casePath{};                  ///< Of the saved case or the corpus, if any.
    std::optional<std::filesystem::path> knownFile{};  ///< In place of the one beside the adapter.
    bool record = false;
    bool isCommand = false;  ///< All this came from the command's options, and advice names those.
    bool shrinks = false;    ///< A fuzzer is to shrink and save what it is given.

    bool replays() const { return !casePath.empty(); }

    // Set `record` before these. Each throws a std::runtime_error that names the file.

    /// Takes a saved case, or a folder of them, in place of a search.
    void useCases(const std::filesystem::path& path);
    /// It must exist, unless it is to be recorded.
    void useKnownFile(const std::filesystem::path& path);
};

/// Throws a std::runtime_error that names the variable with a bad value.
Environment readEnvironment();

class Suite {
public:
    /// The command that runs one law again: on a saved case, or with none its whole search.
    using ReplayCommand =
        std::function<std::string(const Law&, const std::filesystem::path& savedCase)>;

    Suite(Environment environment, KnownFile knownFile, ReplayCommand replayCommand);

    /// Runs a law against its known failures, and records them if that was asked for.
    const LawResult& run(const Law& law, Executor& executor) { return keep(check(law, executor)); }

    /// Its two halves. The first may be done in another process.
    LawResult check(const Law& law, Executor& executor);
    const LawResult& keep(LawResult result);

    /// Once a law is broken, looks for one declaration that would let the subject pass.
    void seekDeclaration(Executor& executor);

    /// As in "If it turns gradually on purpose, declare ...", or "".
    const std::string& onPurpose() const { return onPurpose_; }

    /// What to tell of the last law. It saves each new finding's case and picture. A cause is told
    /// in full only the first time that it is met.
    std::string tell();

    const std::vector<LawResult>& results() const { return results_; }
    std::string summarise() const;

    /// By the place of each saved case that no law has checked: a line with its file, and why.
    std::map<std::size_t, std::string> unchecked() const;

private:
    std::string tellOf(const Law& law, const Finding& finding, int number);
    std::string recordOption() const;
    std::string recordingNote() const;
    const Known& known();

    Environment environment_;
    KnownFile knownFile_;
    const Subject& subject_ = knownFile_.subject;
    std::optional<Known> known_;
    ReplayCommand replayCommand_;
    Hangs hangs_{environment_.settings.timeout};
    std::vector<LawResult> results_;
    std::vector<std::pair<const Law*, Failure>> told_;
    bool recorded_ = false;
    bool hasSought_ = false;
    std::string onPurpose_;
};

/// For a GoogleTest program.
Suite::ReplayCommand testCommand(const std::string& program, const Subject& subject,
                                 const Settings& settings);

/// A Supervisor that takes the failures of EXPECT and ASSERT, on any thread, away from GoogleTest.
std::string interceptAssertions(const std::function<void()>& check);

}  // namespace arcwalk::properties::detail
