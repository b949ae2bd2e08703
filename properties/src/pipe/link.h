// The conversation with a subject's process, which is started again whenever it has ended.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "pipe/hello.h"
#include "subjects/executor.h"

namespace arcwalk::properties::detail {

class Link {
public:
    /// Starts the subject and greets it. Throws a ProtocolError if that fails.
    Link(Launch launch, milliseconds startTime);

    const Hello& hello() const { return hello_; }

    /// Makes a call with the members of `fields`, and hands its reply to `read`. It throws a
    /// Failure for an error, an exit or a hang, and otherwise only a ProtocolError.
    void call(std::string_view name, const Json& fields, const std::function<void(Field)>& read);

    /// The limit of each call's Deadline from now on.
    void allow(milliseconds limit) { limit_ = limit; }

    /// Numbers for the subject's objects. Those released are freed together.
    std::uint64_t newHandle() { return ++lastHandle_; }
    void release(std::uint64_t handle);
    void freeReleased();

    /// A law takes any exception for the subject's, so a ProtocolError is kept to be thrown again
    /// here.
    void rethrowError() const;

    /// Closes the subject's input, and gives it a moment to end by itself.
    void end();

    /// The end of its standard error and its chatter since the last call.
    std::string takeOutput();

private:
    void start();
    void stop();
    void exchange(std::string_view name, const Json& fields, const std::function<void(Field)>& read,
                  Deadline deadline);
    std::string awaitReply(Deadline deadline);
    void keep(const std::string& output);

    Launch launch_;
    milliseconds startTime_;
    milliseconds limit_ = startTime_;
    std::optional<Process> process_;
    Hello hello_;
    std::uint64_t lastId_ = 0, lastHandle_ = 0;
    std::vector<std::uint64_t> released_;
    std::string output_;
    std::optional<ProtocolError> error_;
    bool endsByItself_ = true;
};

/// Checks cases on the subject at the other end of a link. Both must outlive it.
std::unique_ptr<Executor> overThePipe(const Subject& subject, Link& link);

}  // namespace arcwalk::properties::detail
