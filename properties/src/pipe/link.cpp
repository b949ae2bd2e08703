#include "pipe/link.h"

#include <algorithm>
#include <system_error>
#include <utility>

#include <nlohmann/json.hpp>

#include "cases/cases.h"
#include "kinds/kind.h"
#include "reports/report.h"

namespace arcwalk::properties::detail {
namespace {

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
    infoOf(hello_.subject.kind).connect(hello_.subject, *this);
}

Observation Link::run(const Law& law, const Case& input, milliseconds limit) {
    rethrowError();
    limit_ = limit;
    Observation seen = observe(law, hello_.subject, input, nullptr, declaration);
    rethrowError();
    try {
        if (!released_.empty())  // Now, so that a crash in it has an owner.
            call("free", {{"handles", std::exchange(released_, {})}}, [](Field /*reply*/) {});
    } catch (Failure& failure) {
        failure.focus = within("the destructor", {.edgeCases = edgeCasesOf(hello_.subject, input)});
        seen.addFirst(failure);
    }
    return seen;
}

void Link::call(std::string_view name, Json fields, const std::function<void(Field)>& read) {
    try {
        if (!process_) start();
        exchange(name, std::move(fields), read, Deadline(limit_));
    } catch (Failure& failure) {
        failure.focus.call = name;
        throw;
    } catch (const std::exception& error) {
        error_.emplace(error.what());
        stop();
        throw ProtocolError(*error_);
    }
}

void Link::release(std::uint64_t handle) {
    if (process_) released_.push_back(handle);
}

void Link::rethrowError() const {
    if (error_) throw ProtocolError(*error_);
}

std::optional<Failure> Link::finish() {
    if (process_ && endsByItself_) {
        process_->closeInput();
        Deadline::byTheClock(std::chrono::seconds{2})
            .await(*process_, [&](const std::string& line) {
                keep(line + '\n');
                return false;
            });
        endsByItself_ = process_->ending().has_value();
    }
    stop();
    return std::nullopt;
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
        exchange("hello", {{"protocol", protocolVersion}}, read, Deadline::byTheClock(startTime_));
    } catch (const std::system_error& error) {
        throw ProtocolError(error.what());
    } catch (const Failure& failure) {
        throw ProtocolError(
            std::string(isFirst ? "" : "started again, ") +
            "the subject did not answer hello: it " + failure.actual +
            (failure.symptom == Symptom::Hang ? ". Does it flush its output?" : "") +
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

void Link::exchange(std::string_view name, Json fields, const std::function<void(Field)>& read,
                    Deadline deadline) {
    const std::string request =
        textOf(joined({{"id", ++lastId_}, {"call", name}}, std::move(fields)));
    std::string line;
    try {
        process_->send(request);
        line = awaitReply(deadline);
        const Reply reply(line);
        if (reply.fields()["id"].whole() != lastId_)
            reply.fields()["id"].refuse(std::to_string(lastId_));
        if (const std::optional<Field> error = reply.fields().find("error"))
            throw callFailure(Symptom::Exception, "threw: " + excerpt(error->text(), 2000));
        read(reply.fields());
    } catch (const ProtocolError& error) {
        throw ProtocolError(std::string("the subject broke the protocol: ") + error.what() +
                            "\n  asked    " + excerpt(request, 300) +
                            (line.empty() ? "" : "\n  replied  " + excerpt(line, 300)) +
                            lastWords(takeOutput()));
    }
}

std::string Link::awaitReply(Deadline deadline) {
    std::string reply;
    const bool hasCome = deadline.await(*process_, [&](std::string& line) {
        if (line.size() > Process::longestLine)
            throw ProtocolError("expected a line of at most 64 MiB, not " + excerpt(line, 60));
        if (line.ends_with('\r')) line.pop_back();  // As Windows ends a line.
        if (isReply(line))
            reply = std::move(line);
        else
            keep(process_->takeOutput() + line + '\n');
        return !reply.empty();
    });
    if (hasCome) return reply;

    const std::optional<std::string> ending = process_->ending();
    stop();
    if (ending) throw callFailure(Symptom::Crash, *ending);
    throw callFailure(Symptom::Hang,
                      "hung: no answer in " + std::to_string(deadline.limit().count()) + " ms");
}

void Link::keep(const std::string& output) {
    output_ += output;
    output_.erase(0, output_.size() - std::min(output_.size(), Process::outputKept));
}

}  // namespace arcwalk::properties::detail
