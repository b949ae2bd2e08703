// The front end for a subject in any language.
#include <algorithm>
#include <array>

#include <arcwalk/properties/verify.h>

#include "fronts/suite.h"
#include "pipe/link.h"
#include "pipe/reports.h"

namespace arcwalk::properties {
namespace {

using namespace detail;

Environment environmentOf(const VerifyOptions& options) {
    Environment environment{
        .settings = {options.seed, options.cases, milliseconds(options.timeout)},
        .reportDir = options.reportDir,
        .record = options.record,
        .isCommand = true};
    for (const rom::Bytes& payload : options.payloads)
        environment.settings.samples.push_back({.payload = payload});
    if (!options.known.empty()) environment.useKnownFile(options.known);
    if (!options.savedCase.empty()) environment.useCases(options.savedCase);
    return environment;
}

// For a subject that gives no name, or none that a file can have.
std::string scriptName(const std::vector<std::string>& command) {
    const auto pathOf = [](const std::string& word) {
        return fs::path(std::u8string(word.begin(), word.end()));
    };
    std::error_code unknown;
    const auto script = std::find_if(command.rbegin(), command.rend(), [&](const auto& word) {
        return fs::is_regular_file(pathOf(word), unknown);
    });
    const std::string stem =
        pathOf(script != command.rend() ? *script : command[0]).stem().string();
    return identifier(stem).empty() ? "subject" : text::printable(stem);
}

// A law's name matches that law alone. Any other filter is a part of a name, with * for any text.
bool matches(std::string_view name, const std::string& filter) {
    if (findLaw(filter) != nullptr) return name == filter;
    for (const std::string_view part : split(filter, "*")) {
        const std::size_t at = name.find(part);
        if (at == std::string_view::npos) return false;
        name.remove_prefix(at + part.size());
    }
    return true;
}

std::vector<const Law*> chosenLaws(const Subject& subject, const VerifyOptions& options) {
    for (const std::string& filter : options.filters) {
        const auto isMatch = [&](const Law* law) { return matches(law->name, filter); };
        if (std::ranges::none_of(lawsOf(subject), isMatch))
            throw std::runtime_error("--filter: no law of this subject matches " + filter);
    }
    std::vector<const Law*> chosen;
    std::array<std::size_t, 2> dealt{};  // Skipped laws are dealt apart, so that shards are even.
    for (const Law* law : lawsOf(subject)) {
        const auto isMatch = [&](const std::string& filter) { return matches(law->name, filter); };
        if (!options.filters.empty() && std::ranges::none_of(options.filters, isMatch)) continue;
        if (dealt.at(whySkipped(*law, subject) ? 1 : 0)++ % options.shards + 1 == options.shard)
            chosen.push_back(law);
    }
    return chosen;
}

Suite::ReplayCommand replayCommand(const VerifyOptions& options) {
    return [&options](const Law& law, const fs::path& savedCase) {
        std::string line =
            text::shellWord(options.program) + " verify --filter " + std::string(law.name);
        line += savedCase.empty()
                    ? " --seed " + word(options.seed) + " --cases " + word(options.cases)
                    : " --case " + text::shellWord(savedCase.string());
        for (const std::string& map : savedCase.empty() ? options.maps : std::vector<std::string>{})
            line += " --maps " + text::shellWord(map);
        if (options.timeout != VerifyOptions{}.timeout)
            line += " --timeout " + word(options.timeout);
        line += options.listen ? " --listen --" : " --";
        for (const std::string& part : options.command) line += ' ' + text::shellWord(part);
        return line;
    };
}

void showProgress(std::ostream& log, const LawResult& result, std::size_t number,
                  std::size_t count) {
    std::string status(statusWord(result.status));
    status.resize(9, ' ');
    const std::string total = word(count);
    log << '[' + std::string(total.size() - word(number).size(), ' ') + word(number) + '/' + total +
               "] " + status + std::string(result.law->name) +
               (result.status == Status::Skipped ? ": " + text::printable(result.reason) : "") +
               '\n';
}

// What a reader never gives is not checked, so a misspelt key must show.
std::string fieldsOf(const Hello& hello) {
    if (hello.subject.kind != Kind::RomlistReader) return "";
    const auto listOf = [](const std::vector<std::string>& names) {
        const std::string list = text::listed(names);
        return (list.empty() ? "none" : list) + ".\n";
    };
    return "\nFields checked: " + listOf(hello.fields) +
           (hello.otherKeys.empty()
                ? ""
                : "Keys that name no field, and were not checked: " + listOf(hello.otherKeys));
}

int statusOf(std::span<const LawResult> results) {
    const auto any = [&](Status status) { return countOf(status, results) > 0; };
    if (any(Status::Broken) || any(Status::Outdated)) return 1;
    if (any(Status::Faulted)) throw std::runtime_error("not every law could be checked");
    if (!any(Status::Holds) && !any(Status::Known)) throw std::runtime_error("no law was checked");
    return 0;
}

int verifyOrThrow(const VerifyOptions& options, std::ostream& out, std::ostream& log) {
    const Environment environment = environmentOf(options);
    const Settings& settings = environment.settings;
    Link link({.command = options.command,
               .environment = thisProgram().environment,
               .isGroup = true,
               .portVariable = options.listen ? "ARCWALK_PORT" : "",
               .longestLine = longestReply},
              std::max<milliseconds>(6 * settings.timeout, std::chrono::seconds{30}),
              settings.timeout);
    Subject& subject = link.hello().subject;
    if (!settings.samples.empty() && subject.kind != Kind::RomlistReader)
        throw std::runtime_error("--maps is for a romlist reader, which this subject is not");
    if (subject.name.empty()) subject.name = scriptName(options.command);
    const std::string plainName = identifier(subject.name);
    const KnownFile knownFile{
        options.known, subject,
        plainName.empty() ? identifier(scriptName(options.command)) : plainName};
    knownFile.read();  // So that a bad one is refused once, and not by each law.
    Suite suite(environment, knownFile, replayCommand(options));
    const auto check = [&](const Law& law) {
        LawResult result = suite.check(law, link);
        link.rethrowError();
        return result;
    };
    if (workerKey()) {
        serve(subject, {}, check);
        return 0;
    }

    const std::vector<const Law*> chosen = chosenLaws(subject, options);
    std::string details;
    const auto take = [&](LawResult checked) {
        const LawResult& result = suite.keep(std::move(checked));
        showProgress(log, result, suite.results().size(), chosen.size());
        const bool isNews = result.isFailure() || (settings.onlyCase && !result.output.empty());
        if (isNews) details += '\n' + suite.tell();
    };
    if (options.jobs > 1 && !settings.onlyCase) {
        link.finish();
        shareOut(chosen, options.jobs, take);
    } else {
        for (const Law* law : chosen) take(check(*law));
    }
    suite.seekDeclaration(link);
    out << text::byLine(details + '\n' + suite.summarise() + fieldsOf(link.hello()),
                        text::printable)
        << std::flush;

    const Outcome outcome{subject,         link.hello().version, settings,
                          suite.results(), suite.onPurpose(),    link.hello().fields};
    if (options.json != nullptr) *options.json << jsonReport(outcome);
    if (options.junit != nullptr) *options.junit << junitReport(outcome);
    if (options.html != nullptr) *options.html << htmlReport(outcome);
    const int status = statusOf(suite.results());
    if (status == 0 && chosen == lawsOf(subject) && !suite.unchecked().empty())
        throw std::runtime_error("not every case could be checked");
    return status;
}

}  // namespace

int verify(const VerifyOptions& options, std::ostream& out, std::ostream& log) try {
    return verifyOrThrow(options, out, log);
} catch (const std::exception& error) {
    const std::string why = text::byLine(error.what(), text::printable);
    log << "arcwalk: " << why << (why.ends_with('\n') ? "" : "\n");
    return 2;
}

}  // namespace arcwalk::properties
