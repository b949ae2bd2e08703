// Both ends of a worker. It greets, and then answers each question with an observation. Asked to
// narrate, it first sends each focus and each call into the subject.
#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "cases/cases.h"
#include "running/examiner.h"
#include "running/patience.h"
#include "running/wire.h"

namespace arcwalk::properties::detail {
namespace {

using std::chrono::milliseconds;

constexpr const char* workerVariable = "ARCWALK_WORKER";
constexpr std::string_view greeting = "arcwalk worker ready";
constexpr char focusMark = 'F', callMark = 'C', observationMark = 'O';

// For a program to start or to end, with whatever it loads or writes.
constexpr milliseconds setUpTime = std::chrono::minutes{2};

Observation supervised(const Supervisor& supervisor, const Law& law, const Subject& subject,
                       const Case& input, Narrator* narrator) {
    if (!supervisor) return observe(law, subject, input, narrator);
    Observation seen;
    const std::string complaint =
        supervisor([&] { seen = observe(law, subject, input, narrator); });
    if (!complaint.empty()) {
        seen.applicable = true;
        seen.flaws.insert(seen.flaws.begin(),
                          mishap(Symptom::Assertion, "failed an assertion: " + complaint,
                                 {.oddities = odditiesOf(input)}));
    }
    return seen;
}

class LocalExaminer final : public Examiner {
public:
    LocalExaminer(const Subject& subject, Supervisor supervisor)
        : subject_(subject), supervisor_(std::move(supervisor)) {}

    Observation examine(const Law& law, const Case& input, milliseconds /*patience*/) override {
        return supervised(supervisor_, law, subject_, input, nullptr);
    }

private:
    const Subject& subject_;
    Supervisor supervisor_;
};

class WorkerExaminer final : public Examiner {
public:
    explicit WorkerExaminer(Launch launch) : launch_(std::move(launch)) {}

    // Narrating is slow, so it waits for the first death, whose case is then tried again.
    Observation examine(const Law& law, const Case& input, milliseconds patience) override {
        Observation seen = ask(law, input, patience);
        if (worker_ || std::exchange(narrate_, true)) return seen;
        const std::string lastWords = takeOutput();
        Observation again = ask(law, input, hasty(patience));
        if (!again.harnessFault.empty()) again = ask(law, input, patience);
        if (!again.harnessFault.empty() || (!worker_ && again.flaws[0].symptom != Symptom::Hang))
            return again;
        if (!worker_ && seen.flaws[0].symptom == Symptom::Hang)
            seen.flaws[0].focus = again.flaws[0].focus;
        output_ = lastWords;
        return seen;
    }

    std::optional<Flaw> finish() override {
        if (!worker_) return std::nullopt;
        const std::optional<std::string> trouble = end();
        if (!trouble) return std::nullopt;
        // If the program ends badly with no case at all, the subject is not to blame.
        if (!endsBadlyAnyway_) {
            const std::string report = std::exchange(output_, "");
            start();
            endsBadlyAnyway_ = end().has_value();
            output_ = report;
        }
        if (*endsBadlyAnyway_) return std::nullopt;
        return mishap(Symptom::BadExit,
                      "left its program unable to end well, as a leak does: it " + *trouble);
    }

    std::string takeOutput() override {
        return std::exchange(output_, "") + (worker_ ? worker_->takeOutput() : "");
    }

private:
    void start() {
        worker_.emplace(launch_);
        for (Patience patience(*worker_, setUpTime, setUpTime);
             worker_->readLine(Patience::glance) != greeting;) {
            const std::optional<std::string> ending = worker_->ending();
            if (!ending && !patience.isSpent()) continue;
            const std::string output = worker_->takeOutput();
            worker_.reset();
            throw std::runtime_error(
                "started again to check cases, the program " + ending.value_or("hung") +
                " before the first. ARCWALK_ISOLATE=0 checks them in one process.\n" + output);
        }
        worker_->takeOutput();
    }

    // How the worker ended, unless it was well.
    std::optional<std::string> end() {
        output_ += worker_->takeOutput();
        worker_->closeInput();
        for (Patience patience(*worker_, setUpTime, setUpTime);
             !worker_->ending() && !patience.isSpent();)
            worker_->readLine(Patience::glance);
        std::optional<std::string> trouble;
        if (!worker_->endedWell()) trouble = worker_->ending().value_or("hung");
        if (trouble) output_ += worker_->takeOutput();
        worker_.reset();
        return trouble;
    }

    Observation ask(const Law& law, const Case& input, milliseconds limit) {
        if (!worker_) start();
        worker_->send(encode(Question{std::string(law.name), toText(input), narrate_}));
        std::optional<Focus> focus;
        std::string call;
        for (Patience patience(*worker_, limit); !worker_->ending() && !patience.isSpent();) {
            const std::string line = worker_->readLine(Patience::glance).value_or(" ");
            if (line[0] == observationMark) return decode<Observation>(line.substr(1));
            if (line[0] == focusMark) focus = decode<Focus>(line.substr(1));
            if (line[0] == callMark) call = line.substr(1);
        }
        const std::optional<std::string> ending = worker_->ending();
        output_ += worker_->takeOutput();
        worker_.reset();
        Flaw death = ending ? mishap(Symptom::Crash, *ending) : hang(limit);
        if (focus && call.empty()) {
            return {.harnessFault = "the harness " + death.actual +
                                    ", outside any call into the subject, "
                                    "which may yet have damaged memory or had a thread running"};
        }
        death.focus = focus ? within(call, *focus) : Focus{.oddities = odditiesOf(input)};
        return {.flaws = {std::move(death)}};
    }

    Launch launch_;
    std::optional<Process> worker_;
    std::string output_;
    bool narrate_ = false;
    std::optional<bool> endsBadlyAnyway_;
};

struct Role final : Narrator {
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

    void focusOn(const Focus& focus) override { parent->send(focusMark + encode(focus)); }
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

std::unique_ptr<Examiner> inThisProcess(const Subject& subject, Supervisor supervisor) {
    return std::make_unique<LocalExaminer>(subject, std::move(supervisor));
}

std::unique_ptr<Examiner> inWorker(Launch launch, const std::string& key) {
    launch.setVariable(workerVariable, std::to_string(thisProcessId()) + ' ' + key);
    return std::make_unique<WorkerExaminer>(std::move(launch));
}

std::optional<std::string> workerKey() { return role().key; }

void serve(const Subject& subject, const Supervisor& supervisor) {
    Conversation& parent = *role().parent;
    parent.send('\n' + std::string(greeting));
    while (const std::optional<std::string> line = parent.readLine()) {
        const auto question = decode<Question>(*line);
        const Law* law = findLaw(question.law);
        const Result<Case> input = parseCase(question.input);
        Observation seen{.harnessFault = "a worker could not read its case"};
        if (law != nullptr && input)
            seen =
                supervised(supervisor, *law, subject, *input, question.narrate ? &role() : nullptr);
        parent.send(observationMark + encode(std::move(seen)));
    }
}

}  // namespace arcwalk::properties::detail
