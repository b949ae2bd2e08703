#include "isolation.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <memory>
#include <new>
#include <system_error>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

namespace arcwalk::properties::detail {
namespace {

// A string in shared memory. Pages that are never written cost nothing.
class SharedText {
public:
    void set(const std::string& text) { size_ = text.copy(bytes_.data(), bytes_.size()); }
    std::string get() const { return {bytes_.data(), size_}; }

private:
    std::size_t size_ = 0;
    std::array<char, std::size_t{16} << 20U> bytes_;
};

// What the child has done so far, kept where the parent can read it whatever happens next.
struct Ledger {
    Tally tally;
    bool failed = false;
    bool finished = false;
    SharedText inHand, failedCase, failure, svg;
};

[[noreturn]] void throwSystemError(const char* what) {
    throw std::system_error(errno, std::generic_category(), what);
}

auto sharedLedger() {
    void* memory =
        mmap(nullptr, sizeof(Ledger), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throwSystemError("mmap");
    const auto release = [](Ledger* ledger) { munmap(ledger, sizeof(Ledger)); };
    return std::unique_ptr<Ledger, decltype(release)>(new (memory) Ledger, release);
}

// Either timer kills the process when it runs out.
void armTimers(std::chrono::microseconds timeout) {
    for (const auto timer : {ITIMER_PROF, ITIMER_REAL}) {
        const auto micros = timeout.count() * (timer == ITIMER_REAL ? 10 : 1) +
                            (timer == ITIMER_REAL ? 2'000'000 : 0);
        const itimerval once{{},
                             {micros / 1'000'000, static_cast<suseconds_t>(micros % 1'000'000)}};
        setitimer(timer, &once, nullptr);
    }
}

// Returns the child's wait status.
int inChild(bool quiet, const std::function<void()>& work) {
    std::fflush(nullptr);
    const pid_t child = fork();
    if (child < 0) throwSystemError("fork");
    if (child == 0) {
        const rlimit noCore{};
        setrlimit(RLIMIT_CORE, &noCore);
        for (const int timerSignal : {SIGPROF, SIGALRM}) std::signal(timerSignal, SIG_DFL);
        if (quiet) {
            const int nowhere = open("/dev/null", O_WRONLY);
            for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, stream);
        }
        [&]() noexcept { work(); }();  // An exception must not unwind into the parent's stack.
        std::fflush(nullptr);
        _exit(0);
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR) throwSystemError("waitpid");
    }
    return status;
}

std::string causeOfDeath(int status, std::chrono::milliseconds timeout) {
    if (!WIFSIGNALED(status))
        return "the subject ended the process, with status " + std::to_string(WEXITSTATUS(status));
    if (WTERMSIG(status) == SIGPROF || WTERMSIG(status) == SIGALRM) {
        return "the subject hung: one case took over " + std::to_string(timeout.count()) + " ms";
    }
    return std::string("the subject crashed: ") + strsignal(WTERMSIG(status));
}

}  // namespace

Outcome supervise(const Law& law, const Subject& subject, const Isolation& isolation,
                  const std::function<void(const Checker&)>& work) {
    const auto ledger = sharedLedger();
    const Checker checker = [&](const Case& input) {
        const std::string text = toText(input);
        ledger->inHand.set(text);
        if (isolation.enabled) armTimers(isolation.timeout);
        Verdict verdict = check(law, subject, input);
        if (isolation.enabled) armTimers(std::chrono::minutes{1});
        if (verdict.status == Verdict::Status::Broken) {
            ledger->failed = true;
            ledger->failedCase.set(text);
            ledger->failure.set(verdict.failure);
            ledger->svg.set(verdict.svg);
        } else if (verdict.status == Verdict::Status::Holds && !ledger->failed) {
            Tally& tally = ledger->tally;
            ++tally.cases;
            for (std::size_t i = 0; i < tally.met.size(); ++i)
                tally.met.at(i) += verdict.met.has(static_cast<Hard>(i)) ? 1 : 0;
        }
        return verdict;
    };
    const auto all = [&] {
        work(checker);
        ledger->finished = true;
    };
    int status = 0;
    isolation.enabled ? void(status = inChild(isolation.quiet, all)) : all();

    const auto failure = [](const SharedText& text, std::string why, std::string svg = "") {
        Result<Case> input = parseCase(text.get());
        return Failure{input ? *std::move(input) : Case{},
                       {Verdict::Status::Broken, std::move(why), std::move(svg)}};
    };
    if (!ledger->finished)
        return {ledger->tally, failure(ledger->inHand, causeOfDeath(status, isolation.timeout)),
                true};
    if (!ledger->failed) return {ledger->tally};
    return {ledger->tally, failure(ledger->failedCase, ledger->failure.get(), ledger->svg.get())};
}

}  // namespace arcwalk::properties::detail
