#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace arcwalk {

/// The kind of an Error, for programs to switch on.
enum class ErrorCode : std::uint8_t {
    InvalidArgument,  ///< A value the call cannot take.
    NotFound,         ///< An id or a file that is not there.
    Truncated,        ///< The input ends too soon.
    Corrupt,          ///< The input contradicts its own format.
    TooLarge,         ///< Past a stated limit.
    Io,               ///< The operating system refused.
};

/// Why a call failed. Nothing in the library throws or prints; it returns one of these.
struct Error {
    ErrorCode code = ErrorCode::InvalidArgument;
    std::string message{};                ///< The cause, for people. Its wording may change.
    std::optional<std::size_t> offset{};  ///< The byte at fault, when the input is bytes.

    bool operator==(const Error&) const = default;
};

/// A value, or the Error that prevented it. Test it first: reading the absent side is a bug.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

    /// Whether there is a value.
    explicit operator bool() const noexcept { return state_.index() == 0; }

    T& operator*() & { return std::get<0>(state_); }
    const T& operator*() const& { return std::get<0>(state_); }
    T operator*() && { return std::get<0>(std::move(state_)); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    const Error& error() const { return std::get<1>(state_); }

private:
    std::variant<T, Error> state_;
};

}  // namespace arcwalk
