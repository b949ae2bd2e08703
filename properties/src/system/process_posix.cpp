// process.h, on Linux and macOS.
#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fstream>
#include <system_error>
#include <utility>

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#elif defined(__APPLE__)
#include <crt_externs.h>
#include <libproc.h>
#include <mach/mach_time.h>
#endif

#include "system/process.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it.

namespace arcwalk::properties::detail {
namespace {

// Linux can end a child when its parent dies. Elsewhere that takes a Group.
#ifdef __linux__
constexpr bool childrenDieWithUs = true;
#else
constexpr bool childrenDieWithUs = false;
#endif

// Writing to a closed socket must raise no SIGPIPE. macOS is told so once, and others at each call.
#ifdef SO_NOSIGPIPE
constexpr int withoutSignal = 0;
#else
constexpr int withoutSignal = MSG_NOSIGNAL;
#endif

[[noreturn]] void fail(const std::string& what, int error = errno) {
    throw std::system_error(error, std::generic_category(), what);
}

class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    ~Descriptor() { reset(); }

    operator int() const { return number_; }

    void reset(int number = -1) {
        if (number_ >= 0) close(number_);
        number_ = number;
    }

private:
    int number_;
};

// A copy for this program alone, above the standard three, which may be closed, and are about to
// be replaced in a child.
int privateCopy(int descriptor) { return fcntl(descriptor, F_DUPFD_CLOEXEC, 3); }

struct Pipe {
    Descriptor reading, writing;

    Pipe() {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) fail("pipe");
        reading.reset(privateCopy(Descriptor(ends[0])));
        writing.reset(privateCopy(Descriptor(ends[1])));
    }
};

void reap(pid_t id) {
    while (waitpid(id, nullptr, 0) < 0 && errno == EINTR) continue;
}

// A process group, led by a shell that kills it when a pipe from this program closes. So it needs
// no signal handler, and does not outlive even a kill -9.
class Group {
public:
    Group() : id_(fork()) {
        if (id_ < 0) fail("fork");
        if (id_ == 0) {
            dup2(lifeline_.reading, STDIN_FILENO);
            close(STDOUT_FILENO);
            close(STDERR_FILENO);
            if (setpgid(0, 0) == 0) execl("/bin/sh", "sh", "-c", "read _; kill -s KILL 0", nullptr);
            _exit(127);
        }
        setpgid(id_, id_);  // Here too, since either may run first.
    }
    ~Group() {
        kill(-id_, SIGKILL);
        reap(id_);
    }

    void join() const { setpgid(0, id_); }

private:
    Pipe lifeline_;
    pid_t id_;
};

// Returns the port, which is any free one.
int listenOnLoopback(Descriptor& listener) {
    listener.reset(privateCopy(Descriptor(socket(AF_INET, SOCK_STREAM, 0))));
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    auto* any = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (listener < 0 || bind(listener, any, size) != 0 || listen(listener, 1) != 0 ||
        getsockname(listener, any, &size) != 0)
        fail("cannot listen on 127.0.0.1");
    fcntl(listener, F_SETFL, O_NONBLOCK);
    return ntohs(address.sin_port);
}

// Appends what can be read at once. Returns false at the end.
bool readSome(int from, std::string& text) {
    std::array<char, 16384> bytes;
    const ssize_t count = read(from, bytes.data(), bytes.size());
    if (count > 0) text.append(bytes.data(), count);
    return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
}

std::vector<char*> pointersTo(const std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i)
        pointers[i] = const_cast<char*>(words[i].c_str());
    return pointers;
}

}  // namespace

Launch thisProgram() {
    Launch launch;
#ifdef __APPLE__
    launch.command.assign(*_NSGetArgv(), *_NSGetArgv() + *_NSGetArgc());
    std::array<char, PROC_PIDPATHINFO_MAXSIZE> self{};
    if (proc_pidpath(getpid(), self.data(), self.size()) > 0) launch.command.at(0) = self.data();
#else
    std::ifstream arguments("/proc/self/cmdline");
    for (std::string word; std::getline(arguments, word, '\0');) launch.command.push_back(word);
    std::error_code unknown;
    const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", unknown);
    if (!unknown && !launch.command.empty()) launch.command[0] = self;
#endif
    for (char** entry = environ; *entry != nullptr; ++entry)
        launch.environment.emplace_back(*entry);
    return launch;
}

long thisProcessId() { return getpid(); }
long parentProcessId() { return getppid(); }
void unsetVariable(const char* name) { unsetenv(name); }

std::filesystem::path pathInVariable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

struct Process::State {
    // Both ends of `input` stay open here, so that writing to a dead child raises no SIGPIPE.
    Pipe input, replies, errors;
    std::optional<Group> group;
    Descriptor listener;  // Its one connection takes the place of `input` and `replies`.
    bool isSocket = false;
    pid_t id = -1;
    std::optional<int> status;
    std::string unsent, output;
    Unread unread;
    std::size_t longestLine = 0;

    // Moves whatever is ready within the time, and says whether anything was.
    bool pump(int milliseconds) {
        std::array<pollfd, 4> ends{{{replies.reading, POLLIN, 0},
                                    {errors.reading, POLLIN, 0},
                                    {unsent.empty() ? -1 : int{input.writing}, POLLOUT, 0},
                                    {listener, POLLIN, 0}}};
        if (poll(ends.data(), ends.size(), milliseconds) <= 0) return false;
        if (ends[0].revents != 0 && !readSome(replies.reading, unread.text))
            replies.reading.reset();
        if (ends[1].revents != 0 && !readSome(errors.reading, output)) errors.reading.reset();
        if (ends[2].revents != 0) flush();
        if (ends[3].revents != 0) connect();
        if (output.size() > outputKept) output.erase(0, output.size() - outputKept);
        return true;
    }

    void connect() {
        const Descriptor peer(accept(listener, nullptr, nullptr));
        if (peer < 0) return;
        listener.reset();
        const int on = 1;
        setsockopt(peer, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
#ifdef SO_NOSIGPIPE
        setsockopt(peer, SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
#endif
        fcntl(peer, F_SETFL, O_NONBLOCK);
        replies.reading.reset(privateCopy(peer));
        input.writing.reset(privateCopy(peer));
    }

    void flush() {
        const ssize_t count =
            isSocket ? ::send(input.writing, unsent.data(), unsent.size(), withoutSignal)
                     : write(input.writing, unsent.data(), unsent.size());
        if (count > 0) unsent.erase(0, count);
        if (count < 0 && errno == EPIPE) unsent.clear();
    }

    void drain() {
        for (int round = 0; round < 64 && pump(0);) ++round;
    }

    // Unlike drain(), it reads no replies, of which there may be no end.
    void drainErrors() {
        pollfd end{errors.reading, POLLIN, 0};
        for (int round = 0; round < 8 && poll(&end, 1, 0) > 0; ++round) readSome(end.fd, output);
        output.erase(0, output.size() - std::min(output.size(), outputKept));
    }
};

Process::Process(const Launch& launch) : state_(std::make_unique<State>()) {
    if (launch.command.empty()) fail("cannot tell which program to start", ENOENT);
    State& s = *state_;
    std::vector<char*> arguments = pointersTo(launch.command);
    s.longestLine = launch.longestLine;
    Launch told = launch;
    s.isSocket = !launch.portVariable.empty();
    if (s.isSocket) {
        told.setVariable(launch.portVariable, std::to_string(listenOnLoopback(s.listener)));
        s.input.writing.reset();
    }
    std::vector<char*> variables = pointersTo(told.environment);
    if (launch.isGroup || !childrenDieWithUs) s.group.emplace();
    Pipe refusal;  // Closed by a successful exec.
    s.id = fork();
    if (s.id < 0) fail("fork");
    if (s.id == 0) {
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        if (s.group) s.group->join();
        const rlimit noCore{};
        setrlimit(RLIMIT_CORE, &noCore);
        dup2(s.input.reading, STDIN_FILENO);
        dup2(s.isSocket ? s.errors.writing : s.replies.writing, STDOUT_FILENO);
        dup2(s.errors.writing, STDERR_FILENO);
        environ = variables.data();
        if (launch.directory.empty() || chdir(launch.directory.c_str()) == 0)
            execvp(arguments[0], arguments.data());
        const int error = errno;
        _exit(write(refusal.writing, &error, sizeof error) > 0 ? 126 : 127);
    }
    for (Pipe* pipe : {&refusal, &s.replies, &s.errors}) pipe->writing.reset();
    fcntl(s.input.writing, F_SETFL, O_NONBLOCK);
    if (int error = 0; read(refusal.reading, &error, sizeof error) > 0) {
        reap(s.id);
        fail("cannot start " + launch.command[0], error);
    }
}

Process::~Process() {
    if (state_->status) return;
    kill(state_->id, SIGKILL);
    reap(state_->id);
}

void Process::send(std::string_view line) {
    state_->unsent.append(line).push_back('\n');
    state_->flush();
}

void Process::closeInput() {
    if (state_->isSocket) shutdown(state_->input.writing, SHUT_WR);
    state_->input.writing.reset();
}

std::optional<std::string> Process::readLine(std::chrono::milliseconds wait) {
    State& s = *state_;
    const auto start = std::chrono::steady_clock::now();
    const auto deadline = start + wait;
    for (;;) {
        if (std::optional<std::string> line = s.unread.takeLine(s.longestLine)) return line;
        // Most replies come sooner than a sleeping core would wake.
        if (std::chrono::steady_clock::now() - start < std::chrono::microseconds{100}) {
            if (!s.pump(0)) sched_yield();
            continue;
        }
        if (s.status || std::chrono::steady_clock::now() > deadline) return std::nullopt;
        // A child of its own may keep the pipes open, so silence too is a reason to look.
        const bool closed = s.replies.reading < 0;
        if (s.pump(closed ? 1 : 5) && !closed) continue;
        int status = 0;
        const pid_t ended = waitpid(s.id, &status, WNOHANG);
        if (ended < 0 && errno != EINTR) fail("waitpid");
        if (ended != s.id) continue;
        s.status = status;
        s.drain();
    }
}

std::optional<std::string> Process::ending() const {
    const std::optional<int> status = state_->status;
    if (!status || state_->unread.hasLine()) return std::nullopt;
    if (WIFSIGNALED(*status)) return std::string("crashed: ") + strsignal(WTERMSIG(*status));
    return "ended the process, with status " + std::to_string(WEXITSTATUS(*status));
}

bool Process::endedWell() const { return state_->status == 0; }

bool Process::hasCrashed() const {
    const int status = state_->status.value_or(0);
    const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status) - 128;
    constexpr std::array faults{SIGSEGV, SIGABRT, SIGBUS, SIGILL, SIGFPE, SIGTRAP};
    return std::ranges::count(faults, signal) > 0;
}

std::chrono::nanoseconds Process::timeKeptWaiting() const {
    std::chrono::nanoseconds total{};
    for (std::vector<pid_t> left{state_->id}; !left.empty();) {
        const fs::path threads = "/proc/" + std::to_string(left.back()) + "/task";
        left.pop_back();
        std::error_code gone;
        for (fs::directory_iterator each(threads, gone); each != end(each); each.increment(gone)) {
            std::int64_t running = 0;
            std::int64_t waiting = 0;
            std::ifstream(each->path() / "schedstat") >> running >> waiting;
            total += std::chrono::nanoseconds{waiting};
            std::ifstream children(each->path() / "children");
            for (pid_t child = 0; children >> child;) left.push_back(child);
        }
    }
    return total;
}

std::chrono::nanoseconds Process::processorTime() const {
#ifdef __APPLE__
    proc_taskinfo task{};
    mach_timebase_info_data_t unit{};
    proc_pidinfo(state_->id, PROC_PIDTASKINFO, 0, &task, sizeof task);
    mach_timebase_info(&unit);
    const std::uint64_t spent = task.pti_total_user + task.pti_total_system;
    return std::chrono::nanoseconds(spent * unit.numer / unit.denom);
#else
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(state_->id, &clock) == 0) clock_gettime(clock, &time);
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
#endif
}

std::string Process::takeOutput() {
    state_->drainErrors();
    return std::exchange(state_->output, {});
}

Conversation::Conversation() : in_(privateCopy(STDIN_FILENO)), out_(privateCopy(STDOUT_FILENO)) {
    if (const int nothing = open("/dev/null", O_RDONLY); nothing >= 0)
        dup2(Descriptor(nothing), STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::setvbuf(stdout, nullptr, _IONBF, 0);  // So that a crash loses none of it.
}

std::optional<std::string> Conversation::readLine() {
    do {
        if (std::optional<std::string> line = unread_.takeLine()) return line;
    } while (readSome(in_, unread_.text));
    return std::nullopt;
}

}  // namespace arcwalk::properties::detail
