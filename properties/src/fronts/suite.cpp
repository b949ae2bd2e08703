#include "fronts/suite.h"

#include <algorithm>
#include <fstream>
#include <utility>

#include "kinds/kind.h"
#include "reports/causes.h"
#include "reports/report.h"
#include "search/known.h"

namespace arcwalk::properties::detail {

Suite::Suite(const Subject& subject, Environment environment, fs::path knownFile,
             ReplayCommand replayCommand)
    : subject_(subject),
      environment_(std::move(environment)),
      knownFile_(environment_.knownFile.value_or(std::move(knownFile))),
      replayCommand_(std::move(replayCommand)) {}

LawResult Suite::check(const Law& law, Executor& executor) {
    Settings settings = environment_.settings;
    try {
        // A case is replayed to see it fail, known or not.
        const std::vector<Finding> known =
            settings.onlyCase ? std::vector<Finding>{}
                              : knownFailures(knownFile_, identifier(subject_.name), law);
        settings.isThorough = environment_.record || !known.empty();
        // Only a hang that fails the whole run may cut another law's wait short.
        const bool shares = environment_.isCommand && !settings.isThorough;
        return runLaw(law, subject_, settings, executor, known, shares ? &hangs_ : nullptr);
    } catch (const std::runtime_error& fault) {
        return {&law, Status::Faulted, fault.what()};
    }
}

const LawResult& Suite::keep(LawResult result) {
    try {
        const bool differs = result.status == Status::Broken || result.status == Status::Outdated;
        if (environment_.record && differs && !environment_.settings.onlyCase) {
            recordFailures(knownFile_, identifier(subject_.name), result);
            recorded_ = true;
        }
    } catch (const std::runtime_error& fault) {
        result.status = Status::Faulted;
        result.reason = fault.what();
    }
    return results_.emplace_back(std::move(result));
}

void Suite::seekDeclaration(Executor& executor) {
    if (std::ranges::count(results_, Status::Broken, &LawResult::status) == 0 ||
        environment_.settings.onlyCase || std::exchange(hasSought_, true))
        return;
    if (const auto passing =
            declarationThatPasses(results_, subject_, environment_.settings, executor)) {
        onPurpose_ = "If that is on purpose, declare the trait " +
                     (environment_.isCommand ? passing->onThePipe : passing->inCpp) +
                     ", with which this run passes.";
    }
}

std::string Suite::tell() {
    const LawResult& result = results_.back();
    std::string text;
    if (result.status == Status::Skipped) text = result.reason + '\n';
    if (result.status == Status::Faulted)
        text = "A fault of the harness or its set-up, not of the subject: " + result.reason + '\n';
    int number = 0;
    for (const Finding& finding : result.findings) {
        text += finding.known ? "known: " + resultInBrief(finding.failure) + ", given " +
                                    inputInBrief(finding) + '\n'
                              : tellOf(*result.law, finding, ++number);
    }
    for (const Finding& fixed : result.fixed) {
        text += "A known failure no longer fails: " + fixed.failure.check + ", given " +
                inputInBrief(fixed) + "\n  Run with " + recordOption() + " to take it out of " +
                knownFile_.string() + '\n';
    }
    if (!result.output.empty())
        text += "The subject's last output\n" + indented(gistOf(result.output, 20), "  ");
    return text;
}

std::string Suite::tellOf(const Law& law, const Finding& finding, int number) {
    const std::string name = identifier(subject_.name + '.' + std::string(law.name)) +
                             (number > 1 ? '_' + std::to_string(number) : "");
    const fs::path stem = fs::absolute(environment_.reportDir / name);
    const auto file = [&](const char* ending) { return fs::path(stem) += ending; };
    std::error_code ignored;  // Writing will fail too.
    fs::create_directories(environment_.reportDir, ignored);
    const auto save = [&](const char* ending, const std::string& text) {
        return !text.empty() && static_cast<bool>(std::ofstream(file(ending), std::ios::binary)
                                                  << text << std::flush);
    };
    const bool saved = finding.hasInput && save(".case", toText(finding.input));
    const bool drawn = save(".svg", picture(subject_, finding.input, finding.failure.marks));

    const auto earlier = std::ranges::find_if(
        told_, [&](const auto& other) { return explains(other.second, finding.failure); });
    if (earlier != told_.end()) {
        return "Probably the same cause as under " + std::string(earlier->first->name) + ": " +
               resultInBrief(finding.failure) + ", given " + inputInBrief(finding) + '\n';
    }
    told_.emplace_back(&law, finding.failure);
    std::string help = "\nReplay\n  " +
                       (saved ? replayCommand_(law, file(".case"))
                              : "(the case could not be saved as " + stem.string() + ".case)") +
                       '\n';
    if (!environment_.settings.onlyCase)
        help += "  or the whole search: " + replayCommand_(law, {}) + '\n';
    if (drawn) help += "\nPicture\n  " + stem.string() + ".svg\n";
    return (number > 1 ? "\n" : "") + report(law, subject_, finding, help, !environment_.isCommand);
}

std::string Suite::recordOption() const {
    if (!environment_.isCommand) return "ARCWALK_RECORD=1";
    return knownFile_.empty() ? "--known FILE --record" : "--record";
}

std::string Suite::summarise() const {
    std::string text = summary(subject_, results_);
    if (!onPurpose_.empty()) text += '\n' + onPurpose_ + '\n';
    if (environment_.settings.onlyCase)
        text += "No search was run: only the case in " + environment_.casePath + " was checked.\n";
    if (recorded_) {
        text += "\nRecorded in " + knownFile_.string() + ". Commit it, and the next run passes.\n";
    } else if (!environment_.settings.onlyCase &&
               std::ranges::count(results_, Status::Broken, &LawResult::status) > 0) {
        text +=
            "\nTo let these pass until they are mended, run once with " + recordOption() + ".\n";
    }
    return text;
}

}  // namespace arcwalk::properties::detail
