#include "verify/link.h"

#include <algorithm>
#include <system_error>
#include <utility>

#include "reporting/report.h"
#include "running/patience.h"

namespace arcwalk::verify {
namespace {

using Clock = std::chrono::steady_clock;

std::string excerpt(std::string_view text, std::size_t most) {
    return std::string(text.substr(0, most)) + (text.size() > most ? "..." : "");
}

std::string lastWords(const std::string& output) {
    return output.empty() ? "" : "\nIts last output\n" + indented(gistOf(output, 20), "  ");
}

}  // namespace

Link::Link(Launch launch, milliseconds startTime)
    : launch_(std::move(launch)), startTime_(startTime) {
    start();
}

void Link::call(std::string_view name, const std::string& fields,
                const std::function<void(Field)>& read, std::size_t work) {
    try {
        if (!process_) start();
        const auto share = static_cast<milliseconds::rep>(1 + work / 500);
        const milliseconds limit = std::min(least_ * share, most_);
        const Clock::time_point began = Clock::now();
        exchange(name, fields, read, limit, limit * 3 / 2 + milliseconds{50});
        slowest_ = std::max(slowest_, duration_cast<milliseconds>(Clock::now() - began) / share);
    } catch (const std::exception& error) {
        breach_.emplace(error.what());
        stop();
        throw Breach(*breach_);
    }
}

void Link::allow(milliseconds least, milliseconds most) {
    least_ = least;
    most_ = most;
}

void Link::release(std::uint64_t handle) {
    if (process_) released_ += (released_.empty() ? "" : ",") + std::to_string(handle);
}

void Link::freeReleased() {
    if (released_.empty()) return;
    call("free", "\"handles\":[" + std::exchange(released_, "") + ']', [](Field /*reply*/) {});
}

void Link::throwIfBreached() const {
    if (breach_) throw Breach(*breach_);
}

void Link::end() {
    if (process_ && endsByItself_) {
        process_->closeInput();
        const Clock::time_point deadline = Clock::now() + std::chrono::seconds{2};
        while (!process_->ending() && Clock::now() < deadline) {
            if (const auto line = process_->readLine(Patience::glance)) keep(*line + '\n');
        }
        endsByItself_ = process_->ending().has_value();
    }
    stop();
}

std::string Link::takeOutput() {
    if (process_) keep(process_->takeOutput());
    return std::exchange(output_, "");
}

void Link::start() {
    const std::string earlier = takeOutput();
    const bool isFirst = lastId_ == 0;
    lastId_ = 0;
    try {
        process_.emplace(launch_);
        const auto read = [&](Field reply) {
            if (isFirst) hello_ = readHello(reply);
        };
        exchange("hello", "\"protocol\":" + std::to_string(protocolVersion), read, startTime_,
                 startTime_);
    } catch (const std::system_error& error) {
        throw Breach(error.what());
    } catch (const Flaw& flaw) {
        throw Breach(std::string(isFirst ? "" : "started again, ") +
                     "the subject did not answer hello: it " + flaw.actual +
                     (flaw.symptom == Symptom::Hang ? ". Does it flush its output?" : "") +
                     lastWords(takeOutput()));
    }
    takeOutput();  // A banner is no part of any case.
    output_ = earlier;
}

void Link::stop() {
    if (process_) keep(process_->takeOutput());
    process_.reset();
    released_.clear();
}

void Link::exchange(std::string_view name, const std::string& fields,
                    const std::function<void(Field)>& read, milliseconds limit,
                    milliseconds asleep) {
    const std::string id = std::to_string(++lastId_);
    const std::string request =
        "{\"id\":" + id + ",\"call\":\"" + std::string(name) + "\"," + fields + '}';
    std::string line;
    try {
        process_->send(request);
        line = awaitReply(limit, asleep);
        const Reply reply(line);
        if (reply.fields()["id"].whole() != lastId_) reply.fields()["id"].refuse(id);
        if (const std::optional<Field> error = reply.fields().find("error"))
            throw mishap(Symptom::Exception, "threw: " + excerpt(error->text(), 2000));
        read(reply.fields());
    } catch (const Breach& breach) {
        throw Breach(std::string("the subject broke the protocol: ") + breach.what() +
                     "\n  asked    " + excerpt(request, 300) +
                     (line.empty() ? "" : "\n  replied  " + excerpt(line, 300)) +
                     lastWords(takeOutput()));
    }
}

std::string Link::awaitReply(milliseconds limit, milliseconds asleep) {
    Patience patience(*process_, limit, asleep);
    do {
        std::optional<std::string> line = process_->readLine(Patience::glance);
        if (!line) continue;
        if (line->size() > Process::longestLine)
            throw Breach("expected a line of at most 64 MiB, not " + excerpt(*line, 60));
        if (line->ends_with('\r')) line->pop_back();  // As Windows ends a line.
        if (isReply(*line)) return *std::move(line);
        keep(process_->takeOutput() + *line + '\n');
    } while (!process_->ending() && !patience.isSpent());

    const std::optional<std::string> ending = process_->ending();
    stop();
    if (ending) throw mishap(Symptom::Crash, *ending);
    throw mishap(Symptom::Hang, "hung: no answer in " + std::to_string(limit.count()) + " ms");
}

void Link::keep(const std::string& output) {
    output_ += output;
    output_.erase(0, output_.size() - std::min(output_.size(), Process::outputKept));
}

}  // namespace arcwalk::verify
