// The conversation with a subject's process, which is started again whenever it has ended.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "pipe/reply.h"
#include "subjects/executor.h"

namespace arcwalk::properties::detail {

inline constexpr int protocolVersion = 1;

/// A reply of a hundred samples takes 25 KB. Parsing one takes up to 30 times its size.
inline constexpr std::size_t longestReply = std::size_t{4} << 20U;

/// What a subject says of itself.
struct Hello {
    Subject subject;  ///< It may have no name.
    std::string version;
    std::vector<std::string> fields{};     ///< Those that a romlist reader gives,
    std::vector<std::string> otherKeys{};  ///< and the keys beside them that are no fields.
};

/// Throws a ProtocolError at any word that it does not know, so that a typo cannot become a skip.
Hello readHello(Field reply);

class Link final : public Executor {
public:
    /// Starts the subject and greets it. Throws a ProtocolError if that fails.
    Link(Launch launch, milliseconds startTime, milliseconds timeout);

    /// The subject's calls go over this link.
    Hello& hello() { return hello_; }

    Observation run(const Law& law, const Case& input, Manner manner, milliseconds limit) override;
    /// Closes the subject's input, and gives it a moment to end by itself. A crash or a
    /// sanitizer's report is a failure, and a mere status is not.
    std::optional<Failure> finish() override;
    /// The end of its standard error and its chatter.
    std::string takeOutput() override;

    /// Makes a call with the members of `fields`, and hands its reply to `read`. It throws a
    /// Failure for an error, an exit or a hang, and otherwise only a ProtocolError.
    void call(std::string_view name, Json fields, const std::function<void(Field)>& read);

    /// Numbers for the subject's objects. Those released are freed together.
    std::uint64_t newHandle() { return ++lastHandle_; }
    void release(std::uint64_t handle);

    /// A law takes any exception for the subject's, so a ProtocolError is kept to be thrown again
    /// here.
    void rethrowError() const;

private:
    void start();
    void stop();
    std::optional<std::string> end();
    void exchange(std::string_view name, Json fields, const std::function<void(Field)>& read,
                  Deadline deadline);
    std::string awaitReply(Deadline deadline);
    void keep(const std::string& output);

    Launch launch_;
    milliseconds startTime_;
    milliseconds limit_;
    std::optional<Process> process_;
    Hello hello_;
    std::uint64_t lastId_ = 0, lastHandle_ = 0;
    std::vector<std::uint64_t> released_;
    std::string output_;
    std::optional<ProtocolError> error_;
    bool endsByItself_ = true;
    bool hasTriedNoCase_ = false;
};

}  // namespace arcwalk::properties::detail
