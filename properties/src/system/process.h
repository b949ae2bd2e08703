// Starting other programs, and talking to them: see process_posix.cpp and process_windows.cpp.
#pragma once

#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "files/files.h"

namespace arcwalk::properties::detail {

namespace fs = std::filesystem;

/// How to start a program.
struct Launch {
    std::vector<std::string> command{};      ///< The program, and its arguments.
    std::vector<std::string> environment{};  ///< All of it, each as NAME=value.
    std::filesystem::path directory{};       ///< Empty for the current one.
    /// Whatever it starts ends with it, or with this program, however that ends.
    bool isGroup = false;
    /// If any, the variable that names a loopback port, where it is talked to once it connects.
    std::string portVariable{};
    /// A line of its that is longer is given in parts, as soon as they have come.
    std::size_t longestLine = std::size_t{64} << 20U;

    void setVariable(const std::string& name, const std::string& value) {
        std::erase_if(environment, [&](const auto& old) { return old.starts_with(name + '='); });
        environment.push_back(name + '=' + value);
    }
};

/// This program, with its arguments, and its environment as it is now.
Launch thisProgram();

long thisProcessId();
long parentProcessId();
void unsetVariable(const char* name);

/// Empty if it is not set. On Windows, getenv would lose the characters outside a code page.
std::filesystem::path pathInVariable(const char* name);

/// What has come from another program, to be taken a line at a time.
class Unread {
public:
    std::string text;

    bool hasLine() const { return text.find('\n', taken_) != std::string::npos; }

    /// A line that has grown past `longest` is given as it stands.
    std::optional<std::string> takeLine(std::size_t longest = SIZE_MAX) {
        if (searched_ - taken_ > longest) text.insert(searched_, 1, '\n');
        const std::size_t end = text.find('\n', searched_);
        if (end == std::string::npos) {
            searched_ = text.erase(0, std::exchange(taken_, 0)).size();
            return std::nullopt;
        }
        searched_ = end + 1;
        const std::size_t start = std::exchange(taken_, searched_);
        return text.substr(start, end - start);
    }

private:
    std::size_t taken_ = 0;
    std::size_t searched_ = 0;  // From the one to the other, no line ends.
};

/// A program that is talked to in lines, on its standard input and output. It ends with this
/// object at the latest.
class Process {
public:
    static constexpr std::size_t outputKept = 128 << 10U;  ///< A sanitizer's report must fit.

    /// Throws std::system_error if it cannot start.
    explicit Process(const Launch& launch);
    ~Process();

    void send(std::string_view line);
    void closeInput();

    /// Nothing if it has ended, or has said no more within the time.
    std::optional<std::string> readLine(std::chrono::milliseconds wait);

    /// How it ended, as in "crashed: Segmentation fault"; nothing until its last line was read.
    std::optional<std::string> ending() const;
    bool endedWell() const;
    /// It ended by a fault of its own, or a shell's status says that its child did.
    bool hasCrashed() const;

    std::chrono::nanoseconds processorTime() const;
    /// How long it, and whatever it has started, have waited for a processor. Only Linux tells.
    std::chrono::nanoseconds timeKeptWaiting() const;

    /// The end of what it has written to its standard error since the last call.
    std::string takeOutput();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The other end: this program's own standard input and output, taken away from the rest of it,
/// which now reads nothing and prints to its standard error.
class Conversation {
public:
    Conversation();

    std::optional<std::string> readLine();
    void send(std::string_view line) const {
        if (files::writeToDescriptor(out_, std::string(line) + '\n'))
            std::_Exit(EXIT_FAILURE);  // No one is listening.
    }

private:
    int in_;
    int out_;
    Unread unread_;
};

}  // namespace arcwalk::properties::detail
