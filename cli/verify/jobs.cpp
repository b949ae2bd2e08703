#include "verify/jobs.h"

#include <algorithm>
#include <deque>

#include "running/patience.h"
#include "running/wire.h"
#include "verify/reply.h"

namespace arcwalk::verify {
namespace {

// A job's line that begins so has a breach for its result's reason.
constexpr char breachMark = '!';

struct Job {
    explicit Job(const Launch& launch) : process(launch) {}

    // The result of the law in hand, if it has come.
    std::optional<LawResult> poll() {
        const std::optional<std::string> line = process.readLine(Patience::glance);
        if (const std::optional<std::string> ending = process.ending(); ending && !line)
            throw Breach("a job " + *ending + '\n' + process.takeOutput());
        if (!line) return std::nullopt;
        if (line->starts_with(breachMark)) throw Breach(decode<LawResult>(line->substr(1)).reason);
        return decode<LawResult>(*line);
    }

    Process process;
    std::optional<std::size_t> law;
};

}  // namespace

void shareOut(std::span<const Law* const> laws, std::size_t jobs,
              const std::function<void(LawResult)>& take) {
    Launch launch = thisProgram();
    const auto verb = std::ranges::find(launch.command, "verify");
    if (verb == launch.command.end()) throw Breach("--jobs: this program cannot start itself");
    launch.command.insert(verb + 1, jobFlag);
    std::deque<Job> crew;
    while (crew.size() < std::min(jobs, laws.size())) crew.emplace_back(launch);

    std::vector<std::optional<LawResult>> results(laws.size());
    for (std::size_t given = 0, taken = 0; taken < laws.size();) {
        for (Job& job : crew) {
            if (job.law) results[*job.law] = job.poll();
            if (job.law && results[*job.law]) job.law.reset();
            if (job.law || given == laws.size()) continue;
            job.law = given++;
            job.process.send(laws[*job.law]->name);
        }
        for (; taken < laws.size() && results[taken]; ++taken) {
            results[taken]->law = laws[taken];
            take(*std::move(results[taken]));
        }
    }
}

void serveAsJob(const std::function<LawResult(const Law&)>& check) {
    Conversation parent;
    while (const std::optional<std::string> name = parent.readLine()) {
        const Law* law = findLaw(*name);
        try {
            if (law == nullptr) throw Breach("there is no law " + *name);
            parent.send(encode(check(*law)));
        } catch (const Breach& breach) {
            parent.send(breachMark + encode(LawResult{.reason = breach.what()}));
        }
    }
}

}  // namespace arcwalk::verify
