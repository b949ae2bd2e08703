// Pipes and sockets that can be read and written without waiting, on Windows.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

#include "system/process.h"

// This brings windows.h, and must come before it.
#include <winsock2.h>

namespace arcwalk::properties::detail {

[[noreturn]] inline void fail(const std::string& what, DWORD error = GetLastError()) {
    throw std::system_error(static_cast<int>(error), std::system_category(), what);
}

struct Close {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, Close>;

inline Handle own(HANDLE handle, const char* what) {
    const DWORD error = GetLastError();
    if (handle == nullptr || handle == INVALID_HANDLE_VALUE) fail(what, error);
    return Handle(handle);
}

// Only a named pipe can be read without waiting. The child's end is an ordinary one.
struct Pipe {
    Handle ours, theirs;

    explicit Pipe(bool isToChild) {
        static LONG made = 0;
        const std::wstring name = L"\\\\.\\pipe\\arcwalk-" + std::to_wstring(thisProcessId()) +
                                  L'-' + std::to_wstring(InterlockedIncrement(&made));
        const DWORD access = isToChild ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
        ours = own(CreateNamedPipeW(name.c_str(),
                                    access | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                    PIPE_REJECT_REMOTE_CLIENTS, 1, 65536, 65536, 0, nullptr),
                   "cannot make a pipe");
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        const DWORD rights =
            isToChild ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
        theirs = own(CreateFileW(name.c_str(), rights, 0, &inherited, OPEN_EXISTING, 0, nullptr),
                     "cannot open a pipe");
    }
};

// A port on the loopback address, and its one connection.
class Port {
public:
    Port() {
        WSADATA version;
        if (const int error = WSAStartup(MAKEWORD(2, 2), &version)) fail("no sockets", error);
        listener_ = socket(AF_INET, SOCK_STREAM, 0);
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        auto* any = reinterpret_cast<sockaddr*>(&address);
        int size = sizeof address;
        if (bind(listener_, any, size) != 0 || listen(listener_, 1) != 0 ||
            getsockname(listener_, any, &size) != 0)
            fail("cannot listen on 127.0.0.1");
        number = ntohs(address.sin_port);
    }
    Port(const Port&) = delete;
    ~Port() {
        closesocket(listener_);
        closesocket(peer_);
        WSACleanup();
    }

    // The connection, the one time that it has just come.
    HANDLE answer() {
        fd_set waiting{1, {listener_}};
        timeval noTime{};
        if (peer_ != INVALID_SOCKET || select(0, &waiting, nullptr, nullptr, &noTime) != 1)
            return nullptr;
        peer_ = accept(listener_, nullptr, nullptr);
        if (peer_ == INVALID_SOCKET) return nullptr;
        closesocket(std::exchange(listener_, INVALID_SOCKET));
        const BOOL on = TRUE;
        setsockopt(peer_, IPPROTO_TCP, TCP_NODELAY, reinterpret_cast<const char*>(&on), sizeof on);
        return reinterpret_cast<HANDLE>(peer_);
    }

    void sayNoMore() const { shutdown(peer_, SD_SEND); }

    int number = 0;

private:
    SOCKET listener_ = INVALID_SOCKET;
    SOCKET peer_ = INVALID_SOCKET;
};

// One direction of a pipe or a socket, with at most one read or write under way.
class Stream {
public:
    Stream() = default;
    Stream(const Stream&) = delete;
    ~Stream() { use(nullptr); }

    void use(HANDLE handle, bool isSocket = false) {
        if (std::exchange(isBusy_, false)) {  // The system must let go of the buffer.
            CancelIoEx(handle_, &transfer_);
            DWORD count = 0;
            GetOverlappedResult(handle_, &transfer_, &count, TRUE);
        }
        handle_ = handle;
        isSocket_ = isSocket;
    }

    // What to wait for, if anything.
    HANDLE progress() const { return isBusy_ ? done_.get() : nullptr; }

    // Appends what has come, and says whether anything had.
    bool read(std::string& text) {
        buffer_.resize(16384);
        const auto ask = [&] {
            if (handle_ != nullptr && !isBusy_)
                began(ReadFile(handle_, buffer_.data(), 16384, nullptr, &transfer_));
        };
        ask();
        const std::optional<DWORD> count = finish();
        if (!count) return false;
        if (*count == 0 && isSocket_) handle_ = nullptr;
        text.append(buffer_, 0, *count);
        ask();
        return true;
    }

    // Takes all of a text, unless an earlier one is still on its way.
    void write(std::string& text) {
        finish();
        if (isBusy_ || handle_ == nullptr || text.empty()) return;
        buffer_ = std::exchange(text, {});
        const auto size = static_cast<DWORD>(buffer_.size());
        began(WriteFile(handle_, buffer_.data(), size, nullptr, &transfer_));
        finish();
    }

private:
    void began(BOOL isDone) {
        isBusy_ = isDone != FALSE || GetLastError() == ERROR_IO_PENDING;
        if (!isBusy_) handle_ = nullptr;
    }

    std::optional<DWORD> finish() {
        if (!isBusy_) return std::nullopt;
        DWORD count = 0;
        if (GetOverlappedResult(handle_, &transfer_, &count, FALSE) == FALSE) {
            if (GetLastError() == ERROR_IO_INCOMPLETE) return std::nullopt;
            handle_ = nullptr;
        }
        isBusy_ = false;
        return count;
    }

    HANDLE handle_ = nullptr;
    bool isSocket_ = false;
    bool isBusy_ = false;
    std::string buffer_;
    Handle done_ = own(CreateEventW(nullptr, TRUE, FALSE, nullptr), "cannot make an event");
    OVERLAPPED transfer_ = [this] {
        OVERLAPPED transfer{};
        transfer.hEvent = done_.get();
        return transfer;
    }();
};

}  // namespace arcwalk::properties::detail
