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

// Until it serves, a subject may print anything: an object, or half a line before its reply.
bool isGreeting(std::string_view line) try {
    line.remove_prefix(std::min(line.find('{'), line.size()));
    const auto has = [&](const char* key) { return line.find(key) != std::string_view::npos; };
    if (has("kind") && has("input") && has("dimensions")) return true;  // However badly spelt.
    if (line.size() > longestReply || !has("\"id\"")) return false;
    const Reply reply(line);
    const Field fields = reply.fields();
    const auto isNamed = [&](const KindInfo& kind) { return has(jsonString(kind.name).c_str()); };
    return fields["id"].whole() == 1 &&
           (fields.find("error") || fields.members().size() == 1 || fields.find("dimensions") ||
            std::ranges::any_of(kinds(), isNamed));
} catch (const ProtocolError&) {
    return false;
}

}  // namespace

Link::Link(Launch launch, milliseconds startTime, milliseconds timeout)
    : launch_(std::move(launch)), startTime_(startTime), limit_(timeout) {
    start();
    infoOf(hello_.subject.kind).connect(hello_.subject, *this);
}

Observation Link::run(const Law& law, const Case& input, Manner manner, milliseconds limit) {
    rethrowError();
    limit_ = limit;
    Observation seen = observe(law, hello_.subject, input, nullptr, manner);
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
    const std::optional<std::string> trouble = end();
    if (!trouble) return std::nullopt;
    if (!std::exchange(hasTriedNoCase_, true)) {
        const std::string report = takeOutput();
        start();
        endsBadlyAnyway = end().has_value();
        output_ = report;
    }
    return badExit(*trouble);
}

// How the subject ended, if that breaks the law.
std::optional<std::string> Link::end() {
    if (!process_) return std::nullopt;
    if (endsByItself_) {
        process_->closeInput();
        Deadline::byTheClock(std::chrono::seconds{5})
            .await(*process_, [&](const std::string& line) {
                keep(line + '\n');
                return false;
            });
    }
    std::optional<std::string> ending = process_->ending();
    const bool hasCrashed = process_->hasCrashed();
    const bool endedWell = process_->endedWell();
    endsByItself_ = ending.has_value();
    stop();
    if (hasCrashed) return ending;
    if (hasSanitizersReport(output_)) return "printed a sanitizer's report";
    if (!endedWell)
        badEnding = "When its input ended, it " + ending.value_or("had to be killed") + '.';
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
        throw ProtocolError(std::string(isFirst ? "" : "started again, ") +
                            "the subject did not answer hello: it " + failure.actual +
                            (failure.symptom == Symptom::Hang
                                 ? ". Does it flush a line of JSON with that id?"
                             : failure.actual.ends_with("status 0") ? ". Does it call serve?"
                                                                    : "") +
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
    bool isWithinALine = false;
    const bool hasCome = deadline.await(*process_, [&](std::string& line) {
        const bool isCut = line.size() > longestReply;
        const bool isChatter = std::exchange(isWithinALine, isCut) ||
                               !(lastId_ == 1 ? isGreeting(line) : isReply(line));
        if (isCut && !isChatter)
            throw ProtocolError("expected a line of at most 4 MiB, not " + excerpt(line, 60));
        if (line.ends_with('\r')) line.pop_back();  // As Windows ends a line.
        if (isChatter) {
            keep(process_->takeOutput() + line + '\n');
        } else {
            reply = line.substr(line.find('{'));
        }
        return !isChatter;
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
    if (output_.size() > 2 * Process::outputKept)
        output_.erase(0, output_.size() - Process::outputKept);
}

}  // namespace arcwalk::properties::detail
