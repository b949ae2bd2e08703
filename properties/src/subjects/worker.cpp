// Both ends of a worker. It greets, and then answers each request with one line, which begins with
// a mark. Asked to trace, it first sends each focus and each call into the subject.
#include <algorithm>
#include <cstdlib>
#include <deque>
#include <stdexcept>
#include <utility>

#include "cases/cases.h"
#include "subjects/executor.h"
#include "subjects/wire.h"

namespace arcwalk::properties::detail {
namespace {

constexpr const char* workerVariable = "ARCWALK_WORKER";
constexpr std::string_view greeting = "arcwalk worker ready";
constexpr char focusMark = 'F', callMark = 'C', answerMark = 'A', errorMark = 'E';

// For a program to start or to end, with whatever it loads or writes.
constexpr milliseconds setUpTime = std::chrono::minutes{2};

// With a case, the answer is an Observation. With none, it is the whole law's LawResult.
struct Request {
    const Law* law = nullptr;
    std::optional<Case> input{};
    bool trace = false;
    Manner manner{};
};

template <class Message>
std::optional<Message> answerIn(std::string_view line) {
    if (line.starts_with(errorMark))
        throw std::runtime_error(Wire::decode<std::string>(line.substr(1)));
    if (!line.starts_with(answerMark)) return std::nullopt;
    return Wire::decode<Message>(line.substr(1));
}

Launch asWorker(Launch launch, const std::string& key) {
    launch.setVariable(workerVariable, std::to_string(thisProcessId()) + ' ' + key);
    return launch;
}

class InWorker final : public Executor {
public:
    InWorker(const Subject& subject, Launch launch)
        : subject_(subject), launch_(std::move(launch)) {}

    // Tracing is slow, so it begins once a worker has died. A first crash is tried again at once,
    // to find its place.
    Observation run(const Law& law, const Case& input, Manner manner, milliseconds limit) override {
        Observation seen = ask(law, input, manner, limit);
        if (worker_ || std::exchange(trace_, true) || seen.find(Symptom::Crash) == nullptr)
            return seen;
        const std::string lastWords = takeOutput();
        Observation again = ask(law, input, manner, limit);
        if (!again.harnessFault.empty() || again.find(Symptom::Crash) != nullptr) return again;
        output_ = lastWords;
        return seen;
    }

    std::optional<Failure> finish() override {
        if (!worker_) return std::nullopt;
        const std::optional<std::string> trouble = end();
        if (!trouble) return std::nullopt;
        // If the program ends badly with no case at all, the subject is not to blame.
        if (!std::exchange(hasTriedNoCase_, true)) {
            const std::string report = std::exchange(output_, "");
            start();
            endsBadlyAnyway = end().has_value();
            output_ = report;
        }
        if (!endsBadlyAnyway) return badExit(*trouble);
        badEnding = "Its program " + *trouble + ", even with no case.";
        return std::nullopt;
    }

    std::string takeOutput() override {
        return std::exchange(output_, "") + (worker_ ? worker_->takeOutput() : "");
    }

private:
    void start() {
        worker_.emplace(launch_);
        const auto isGreeting = [](const std::string& line) { return line == greeting; };
        const bool greeted = Deadline::byTheClock(setUpTime).await(*worker_, isGreeting);
        const std::string output = worker_->takeOutput();
        if (greeted) return;
        const std::string ending = worker_->ending().value_or("hung");
        worker_.reset();
        throw std::runtime_error(
            "started again to check cases, the program " + ending +
            " before the first. ARCWALK_ISOLATE=0 checks them in one process.\n" +
            text::byLine(output, text::printable));
    }

    // How the worker ended, unless it was well.
    std::optional<std::string> end() {
        output_ += worker_->takeOutput();
        worker_->closeInput();
        Deadline::byTheClock(setUpTime).await(*worker_,
                                              [](const std::string& /*line*/) { return false; });
        std::optional<std::string> trouble;
        const std::string lastWords = worker_->takeOutput();
        if (hasSanitizersReport(output_ + lastWords)) trouble = "printed a sanitizer's report";
        if (!worker_->endedWell()) trouble = worker_->ending().value_or("hung");
        if (trouble) output_ += lastWords;
        worker_.reset();
        return trouble;
    }

    Observation ask(const Law& law, const Case& input, Manner manner, milliseconds limit) {
        if (!worker_) start();
        worker_->send(Wire::encode(Request{&law, input, trace_, manner}));
        std::optional<Observation> seen;
        std::optional<Focus> focus;
        std::string call;
        Deadline(limit).await(*worker_, [&](const std::string& line) {
            if (line.starts_with(focusMark)) focus = Wire::decode<Focus>(line.substr(1));
            if (line.starts_with(callMark)) call = line.substr(1);
            seen = answerIn<Observation>(line);
            return seen.has_value();
        });
        if (seen) return *std::move(seen);

        const std::optional<std::string> ending = worker_->ending();
        output_ += worker_->takeOutput();
        worker_.reset();
        Failure death = ending
                            ? callFailure(Symptom::Crash, *ending)
                            : callFailure(Symptom::Hang, "hung: one case took over " +
                                                             std::to_string(limit.count()) + " ms");
        if (focus && call.empty()) {
            return {.harnessFault = "the harness " + death.actual +
                                    ", outside any call into the subject, "
                                    "which may yet have damaged memory or had a thread running",
                    .ranOutOfTime = !ending};
        }
        death.focus =
            focus ? within(call, *focus) : Focus{.edgeCases = edgeCasesOf(subject_, input)};
        return {.failures = {std::move(death)}, .isWhole = false};
    }

    const Subject& subject_;
    Launch launch_;
    std::optional<Process> worker_;
    std::string output_;
    bool trace_ = false;
    bool hasTriedNoCase_ = false;
};

struct Role final : Tracer {
    std::optional<std::string> key;
    std::optional<Conversation> parent;

    // The variable names the parent, so that a stray one makes no program a worker.
    Role() {
        const char* value = std::getenv(workerVariable);
        const std::string prefix = std::to_string(parentProcessId()) + ' ';
        if (value == nullptr || !std::string_view(value).starts_with(prefix)) return;
        key = value + prefix.size();
        unsetVariable(workerVariable);
        parent.emplace();
    }

    void focusOn(const Focus& focus) override { parent->send(focusMark + Wire::encode(focus)); }
    void enter(const char* call) override {
        parent->send(callMark + std::string(call != nullptr ? call : ""));
    }
};

Role& role() {
    static Role only;
    return only;
}

// Before main, which might redirect the streams.
[[maybe_unused]] const Role& settled = role();

}  // namespace

std::unique_ptr<Executor> inWorker(const Subject& subject, Launch launch, const std::string& key) {
    return std::make_unique<InWorker>(subject, asWorker(std::move(launch), key));
}

std::optional<std::string> workerKey() { return role().key; }

void serve(const Subject& subject, const Supervisor& supervisor,
           const std::function<LawResult(const Law&)>& runWholeLaw) {
    Conversation& parent = *role().parent;
    parent.send('\n' + std::string(greeting));
    while (const std::optional<std::string> line = parent.readLine()) {
        try {
            const auto [law, input, trace, manner] = Wire::decode<Request>(*line);
            const auto here = inThisProcess(subject, supervisor, trace ? &role() : nullptr);
            parent.send(answerMark + (input ? Wire::encode(here->run(*law, *input, manner, {}))
                                            : Wire::encode(runWholeLaw(*law))));
        } catch (const std::runtime_error& error) {
            parent.send(errorMark + Wire::encode<std::string>(error.what()));
        }
    }
}

void shareOut(std::span<const Law* const> laws, std::size_t workers,
              const std::function<void(LawResult)>& take) {
    std::deque<Process> pool;
    while (pool.size() < std::min(workers, laws.size()))
        pool.emplace_back(asWorker(thisProgram(), "laws"));
    std::vector<std::optional<std::size_t>> inHand(pool.size());
    std::vector<std::optional<LawResult>> results(laws.size());
    for (std::size_t given = 0, taken = 0; taken < laws.size();) {
        for (std::size_t i = 0; i < pool.size(); ++i) {
            if (!inHand[i] && given < laws.size()) {
                inHand[i] = given;
                pool[i].send(Wire::encode(Request{laws[given++]}));
            }
            if (!inHand[i]) continue;
            results[*inHand[i]] =
                answerIn<LawResult>(pool[i].readLine(Deadline::pollInterval).value_or(""));
            if (results[*inHand[i]]) {
                inHand[i].reset();
            } else if (const std::optional<std::string> ending = pool[i].ending()) {
                throw std::runtime_error("a job " + *ending + '\n' +
                                         text::byLine(pool[i].takeOutput(), text::printable));
            }
        }
        for (; taken < laws.size() && results[taken]; ++taken) take(*std::move(results[taken]));
    }
}

}  // namespace arcwalk::properties::detail
