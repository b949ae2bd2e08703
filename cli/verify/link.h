// The conversation with a subject's process, which is started again whenever it has ended.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "verify/harness.h"
#include "verify/hello.h"

namespace arcwalk::verify {

class Link {
public:
    /// Starts the subject and greets it. Throws a Breach if that fails.
    Link(Launch launch, milliseconds startTime);

    const Hello& hello() const { return hello_; }

    /// Makes a call with `fields`, which are JSON members, and hands its reply to `read`. It throws
    /// a Flaw for an error, an exit or a hang, and otherwise only a Breach.
    void call(std::string_view name, const std::string& fields,
              const std::function<void(Field)>& read, std::size_t work = 1);

    /// How long a call may take: `least`, longer for each 500 of its `work`, but `most` at most.
    /// That is processor time. By the clock it may take half as long again.
    void allow(milliseconds least, milliseconds most);
    milliseconds slowestSmallCall() const { return slowest_; }

    /// Numbers for the subject's objects. Those released are freed together.
    std::uint64_t newHandle() { return ++lastHandle_; }
    void release(std::uint64_t handle);
    void freeReleased();

    /// A law takes any exception for the subject's, so a breach is kept to be thrown again here.
    void throwIfBreached() const;

    /// Closes the subject's input, and gives it a moment to end by itself.
    void end();

    /// The end of its standard error and its chatter since the last call.
    std::string takeOutput();

private:
    void start();
    void stop();
    void exchange(std::string_view name, const std::string& fields,
                  const std::function<void(Field)>& read, milliseconds limit, milliseconds asleep);
    std::string awaitReply(milliseconds limit, milliseconds asleep);
    void keep(const std::string& output);

    Launch launch_;
    milliseconds startTime_;
    milliseconds least_{}, most_{}, slowest_{};
    std::optional<Process> process_;
    Hello hello_;
    std::uint64_t lastId_ = 0, lastHandle_ = 0;
    std::string released_, output_;
    std::optional<Breach> breach_;
    bool endsByItself_ = true;
};

}  // namespace arcwalk::verify
