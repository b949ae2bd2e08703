// process.h, on Windows. Commands and variables are UTF-8 here, and UTF-16 to the system.
#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "system/command_windows.h"
#include "system/process.h"

// These need windows.h, which has just been included.
#include <crtdbg.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <tlhelp32.h>

namespace arcwalk::properties::detail {
namespace {

// Whatever runs in it ends when its handle closes, so it does not outlive even a forced end of this
// program. A crash in it opens no dialog.
Handle makeJob() {
    Handle job = own(CreateJobObjectW(nullptr, nullptr), "cannot make a job");
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (!SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                 sizeof limits))
        fail("cannot set up a job");
    return job;
}

constexpr UINT noDialogs = SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX;

struct Started {
    Handle process, thread;
};

// The program inherits its standard streams and nothing else, and is in the job before it runs.
Started startIn(HANDLE job, const Launch& launch, HANDLE in, HANDLE out, HANDLE errors) {
    std::vector<HANDLE> inherited{in, errors};
    if (out != errors) inherited.push_back(out);
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> attributes(size);
    STARTUPINFOEXW setUp{};
    setUp.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    if (!InitializeProcThreadAttributeList(setUp.lpAttributeList, 1, 0, &size) ||
        !UpdateProcThreadAttribute(setUp.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                   inherited.data(), inherited.size() * sizeof(HANDLE), nullptr,
                                   nullptr))
        fail("cannot hand on the pipes");
    setUp.StartupInfo.cb = sizeof setUp;
    setUp.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    setUp.StartupInfo.hStdInput = in;
    setUp.StartupInfo.hStdOutput = out;
    setUp.StartupInfo.hStdError = errors;

    std::wstring line = commandLine(launch);
    std::wstring variables;
    for (const std::string& entry : launch.environment) variables += widen(entry) + L'\0';
    variables += L'\0';
    PROCESS_INFORMATION child{};
    const UINT errorMode = SetErrorMode(noDialogs);  // For the child to inherit.
    const BOOL started = CreateProcessW(
        nullptr, line.data(), nullptr, nullptr, TRUE,
        CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT,
        variables.data(), launch.directory.empty() ? nullptr : launch.directory.c_str(),
        &setUp.StartupInfo, &child);
    DWORD error = GetLastError();
    SetErrorMode(errorMode);
    DeleteProcThreadAttributeList(setUp.lpAttributeList);

    Started handles{Handle(child.hProcess), Handle(child.hThread)};
    if (started && AssignProcessToJobObject(job, child.hProcess)) {
        ResumeThread(child.hThread);
        return handles;
    }
    if (started) {
        error = GetLastError();
        TerminateProcess(child.hProcess, 1);
    }
    fail("cannot start " + launch.command[0], error);
}

std::string crashName(DWORD status) {
    switch (status) {
    case 0xC000'0005: return "Access violation";
    case 0xC000'001D: return "Illegal instruction";
    case 0xC000'0094: return "Integer division by zero";
    case 0xC000'00FD: return "Stack overflow";
    case 0xC000'0135: return "A DLL was not found";
    case 0xC000'0374: return "Heap corruption";
    case 0xC000'0409: return "Aborted";
    case 0xE06D'7363: return "Uncaught exception";
    default: break;
    }
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "Exception 0x%08lX", status);
    return text.data();
}

// An exception that ends a program leaves its code, in the ranges of warnings and errors.
bool isCrash(DWORD status) { return status >= 0x8000'0000 && status < 0xF000'0000; }

LPTOP_LEVEL_EXCEPTION_FILTER usualFilter = nullptr;

// No debugger and no error report are waited for, since shrinking a case may crash it many times.
LONG WINAPI dieAtOnce(EXCEPTION_POINTERS* exception) {
    const DWORD code = exception->ExceptionRecord->ExceptionCode;
    if (isCrash(code)) TerminateProcess(GetCurrentProcess(), code);
    return usualFilter != nullptr ? usualFilter(exception) : EXCEPTION_EXECUTE_HANDLER;
}

// A binary copy of a standard stream, which no child inherits.
int privateCopy(int descriptor) {
    const int copy = _dup(descriptor);
    _setmode(copy, _O_BINARY);
    SetHandleInformation(reinterpret_cast<HANDLE>(_get_osfhandle(copy)), HANDLE_FLAG_INHERIT, 0);
    return copy;
}

}  // namespace

Launch thisProgram() {
    Launch launch;
    int count = 0;
    wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
    for (int i = 0; i < count; ++i) launch.command.push_back(narrow(words[i]));
    LocalFree(words);
    std::wstring self(32768, L'\0');
    self.resize(GetModuleFileNameW(nullptr, self.data(), static_cast<DWORD>(self.size())));
    if (!self.empty() && count > 0) launch.command[0] = narrow(self);
    wchar_t* const variables = GetEnvironmentStringsW();
    for (std::wstring_view entry = variables; !entry.empty(); entry = &entry.back() + 2)
        launch.environment.push_back(narrow(entry));
    FreeEnvironmentStringsW(variables);
    return launch;
}

long thisProcessId() { return static_cast<long>(GetCurrentProcessId()); }

long parentProcessId() {
    const Handle all(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
    PROCESSENTRY32W entry{};
    entry.dwSize = sizeof entry;
    for (BOOL more = Process32FirstW(all.get(), &entry); more;
         more = Process32NextW(all.get(), &entry)) {
        if (entry.th32ProcessID == GetCurrentProcessId())
            return static_cast<long>(entry.th32ParentProcessID);
    }
    return 0;
}

std::filesystem::path pathInVariable(const char* name) {
    const wchar_t* value = _wgetenv(widen(name).c_str());
    return value != nullptr ? value : L"";
}

void unsetVariable(const char* name) { _putenv_s(name, ""); }

struct Process::State {
    Pipe inputPipe{true}, replyPipe{false}, errorPipe{false};
    std::optional<Port> port;  // Its one connection takes the place of the first two pipes.
    Stream input, replies, errors;
    Handle job = makeJob();
    Started child;
    std::optional<DWORD> status;
    std::string unsent, output;
    Unread unread;
    std::size_t longestLine = 0;

    // Moves whatever is ready, and says whether anything came.
    bool pump() {
        if (const HANDLE peer = port ? port->answer() : nullptr) {
            input.use(peer, true);
            replies.use(peer, true);
        }
        input.write(unsent);
        const bool replied = replies.read(unread.text);
        return readErrors() || replied;
    }

    bool readErrors() {
        const bool wrote = errors.read(output);
        output.erase(0, output.size() - std::min(output.size(), outputKept));
        return wrote;
    }

    // Waits a moment for something to move, and says whether the program has ended.
    bool awaitEnd() const {
        std::vector<HANDLE> events{child.process.get(), input.progress(), replies.progress(),
                                   errors.progress()};
        std::erase(events, nullptr);
        const auto count = static_cast<DWORD>(events.size());
        return WaitForMultipleObjects(count, events.data(), FALSE, 5) == WAIT_OBJECT_0;
    }
};

Process::Process(const Launch& launch) : state_(std::make_unique<State>()) {
    if (launch.command.empty()) fail("cannot tell which program to start", ERROR_FILE_NOT_FOUND);
    State& s = *state_;
    s.longestLine = launch.longestLine;
    Launch told = launch;
    s.errors.use(s.errorPipe.ours.get());
    if (launch.portVariable.empty()) {
        s.input.use(s.inputPipe.ours.get());
        s.replies.use(s.replyPipe.ours.get());
    } else {
        told.setVariable(launch.portVariable, std::to_string(s.port.emplace().number));
        s.inputPipe.ours.reset();
    }
    s.child = startIn(s.job.get(), told, s.inputPipe.theirs.get(),
                      (s.port ? s.errorPipe : s.replyPipe).theirs.get(), s.errorPipe.theirs.get());
    for (Pipe* pipe : {&s.inputPipe, &s.replyPipe, &s.errorPipe}) pipe->theirs.reset();
}

Process::~Process() {
    TerminateJobObject(state_->job.get(), 1);
    WaitForSingleObject(state_->child.process.get(), 10'000);
}

void Process::send(std::string_view line) {
    state_->unsent.append(line).push_back('\n');
    state_->input.write(state_->unsent);
}

void Process::closeInput() {
    state_->input.use(nullptr);
    state_->inputPipe.ours.reset();
    if (state_->port) state_->port->sayNoMore();
}

std::optional<std::string> Process::readLine(std::chrono::milliseconds wait) {
    State& s = *state_;
    const auto deadline = std::chrono::steady_clock::now() + wait;
    for (;;) {
        if (std::optional<std::string> line = s.unread.takeLine(s.longestLine)) return line;
        if (s.status || std::chrono::steady_clock::now() > deadline) return std::nullopt;
        if (s.pump() || !s.awaitEnd()) continue;
        GetExitCodeProcess(s.child.process.get(), &s.status.emplace());
        for (int round = 0; round < 64 && s.pump();) ++round;
    }
}

std::optional<std::string> Process::ending() const {
    const std::optional<DWORD> status = state_->status;
    if (!status || state_->unread.hasLine()) return std::nullopt;
    if (isCrash(*status)) return "crashed: " + crashName(*status);
    return "ended the process, with status " + std::to_string(static_cast<int>(*status));
}

bool Process::endedWell() const { return state_->status == DWORD{0}; }

bool Process::hasCrashed() const { return isCrash(state_->status.value_or(0)); }

std::chrono::nanoseconds Process::timeKeptWaiting() const { return {}; }

std::chrono::nanoseconds Process::processorTime() const {
    const auto spent = [](auto getTimes, const Handle& handle) {
        FILETIME began{}, ended{}, kernel{}, user{};
        getTimes(handle.get(), &began, &ended, &kernel, &user);
        std::int64_t count = 0;
        for (const FILETIME time : {kernel, user})
            count += std::int64_t{time.dwHighDateTime} << 32U | time.dwLowDateTime;
        return std::chrono::nanoseconds{100 * count};
    };
    // Wine knows the time of another program's threads, but not that of the whole.
    return std::max(spent(GetProcessTimes, state_->child.process),
                    spent(GetThreadTimes, state_->child.thread));
}

std::string Process::takeOutput() {
    for (int round = 0; round < 8 && state_->readErrors();) ++round;
    std::erase(state_->output, '\r');
    return std::exchange(state_->output, {});
}

Conversation::Conversation() : in_(privateCopy(0)), out_(privateCopy(1)) {
    const int nothing = _open("NUL", _O_RDONLY);
    _dup2(nothing, 0);
    _close(nothing);
    _dup2(2, 1);
    // So that a crash loses none of it.
    for (std::FILE* stream : {stdout, stderr}) std::setvbuf(stream, nullptr, _IONBF, 0);

    // A failed assertion is printed, and counts as the crash that it is elsewhere.
    SetErrorMode(noDialogs);
    usualFilter = SetUnhandledExceptionFilter(dieAtOnce);
    _set_error_mode(_OUT_TO_STDERR);
    std::signal(SIGABRT, [](int) { TerminateProcess(GetCurrentProcess(), 0xC000'0409); });
#if defined(_MSC_VER) && defined(_DEBUG)
    _set_abort_behavior(0, _WRITE_ABORT_MSG);
    for (const int kind : {_CRT_ERROR, _CRT_ASSERT}) {
        _CrtSetReportMode(kind, _CRTDBG_MODE_FILE);
        _CrtSetReportFile(kind, _CRTDBG_FILE_STDERR);
    }
#endif
}

std::optional<std::string> Conversation::readLine() {
    for (std::array<char, 16384> bytes;;) {
        if (std::optional<std::string> line = unread_.takeLine()) return line;
        const int count = _read(in_, bytes.data(), static_cast<unsigned>(bytes.size()));
        if (count <= 0) return std::nullopt;
        unread_.text.append(bytes.data(), count);
    }
}

}  // namespace arcwalk::properties::detail
