#include "fronts/suite.h"

#include <algorithm>
#include <cctype>
#include <fstream>
#include <utility>

#include "cases/cases.h"
#include "kinds/kind.h"
#include "reports/causes.h"
#include "reports/report.h"

namespace arcwalk::properties::detail {
namespace {

// Names such as "C++ path" and "C# path" have one identifier, so a checksum tells them apart.
std::string fileStem(const KnownFile& file) {
    std::uint32_t sum = 0;
    bool isPlain = true;
    for (const unsigned char c : file.subject.name) {
        sum = sum * 31 + c;
        isPlain = isPlain && (std::isalnum(c) != 0 || c == '_' || c == ' ');
    }
    return file.identifier + (isPlain ? "" : '_' + text::hexDigits(sum % 65'521, 4));
}

}  // namespace

Suite::Suite(Environment environment, KnownFile knownFile, ReplayCommand replayCommand)
    : environment_(std::move(environment)),
      knownFile_(std::move(knownFile)),
      replayCommand_(std::move(replayCommand)) {
    if (environment_.knownFile) knownFile_.path = *environment_.knownFile;
}

const Known& Suite::known() {
    if (known_) return *known_;
    // A case is replayed to see it fail, known or not.
    if (environment_.settings.onlyCase) return known_.emplace();
    known_ = knownFile_.read();
    known_->isRecording = environment_.record;
    return *known_;
}

LawResult Suite::check(const Law& law, Executor& executor) try {
    const auto mayHang = [](const Entry& e) { return !e.key || e.key->symptom == Symptom::Hang; };
    // Only a hang that fails the whole run may cut another law's wait short.
    const bool shares = environment_.isCommand && !known().isRecording &&
                        std::ranges::none_of(known().entries, mayHang);
    return runLaw(law, subject_, environment_.settings, executor, known(),
                  shares ? &hangs_ : nullptr);
} catch (const std::runtime_error& fault) {
    return {&law, Status::Faulted, fault.what()};
}

const LawResult& Suite::keep(LawResult result) {
    try {
        // A sound adapter gets no file beside it.
        if (result.status != Status::Faulted && known().isRecording &&
            (!result.entries.empty() || !known().entries.empty() || environment_.knownFile)) {
            knownFile_.record(
                *result.law, result.entries,
                environment_.replays() ? known().rounds : roundsFor(environment_.settings));
            recorded_ = true;
        }
    } catch (const std::runtime_error& fault) {
        result.status = Status::Faulted;
        result.reason = fault.what();
    }
    return results_.emplace_back(std::move(result));
}

void Suite::seekDeclaration(Executor& executor) {
    if (countOf(Status::Broken, results_) == 0 || environment_.replays() ||
        std::exchange(hasSought_, true))
        return;
    if (const auto passing =
            declarationThatPasses(results_, subject_, environment_.settings, executor)) {
        onPurpose_ = "If " + passing->design + " on purpose, declare the trait " +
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
    for (const std::string& change : result.outdated) text += change + '\n';
    int number = 0;
    for (const Finding& finding : result.findings) {
        text += finding.known ? "known: " + resultInBrief(finding.failure) + ", given " +
                                    inputInBrief(finding) + '\n'
                              : tellOf(*result.law, finding, ++number);
    }
    if (!result.output.empty())
        text += "The subject's last output\n" + indented(gistOf(result.output, 20), "  ");
    return text;
}

std::string Suite::tellOf(const Law& law, const Finding& finding, int number) {
    // A replay saves no case, and its picture takes the place of no search's.
    const bool isReplay = environment_.replays();
    const bool isFuzzed = environment_.settings.lead.has_value();
    const std::string name = fileStem(knownFile_) + '_' + identifier(law.name) +
                             (isReplay ? "_replay" : "") + (isFuzzed ? "_fuzzed" : "") +
                             (number > 1 ? '_' + std::to_string(number) : "");
    const fs::path stem = fs::absolute(environment_.reportDir / name);
    const auto file = [&](const char* ending) { return fs::path(stem) += ending; };
    std::error_code ignored;  // Writing will fail too.
    fs::create_directories(environment_.reportDir, ignored);
    const auto save = [&](const char* ending, const std::string& text) {
        return !text.empty() && static_cast<bool>(std::ofstream(file(ending), std::ios::binary)
                                                  << text << std::flush);
    };
    const bool saved = isReplay || (finding.hasInput && save(".case", toText(finding.input)));
    const bool drawn = save(".svg", picture(subject_, finding.input, finding.failure.marks));

    const KindInfo& kind = infoOf(subject_.kind);
    const bool hasAFile = kind.asAFile != nullptr && finding.hasInput &&
                          save(kind.fileEnding, kind.asAFile(finding.input, finding.failure.focus));

    const auto earlier = std::ranges::find_if(
        told_, [&](const auto& other) { return explains(other.second, finding.failure); });
    if (earlier != told_.end()) {
        return "Probably the same cause as under " + std::string(earlier->first->name) + ": " +
               resultInBrief(finding.failure) + ", given " + inputInBrief(finding) + '\n';
    }
    told_.emplace_back(&law, finding.failure);
    const fs::path source = finding.file.empty() ? environment_.casePath : fs::path(finding.file);
    std::string help = "\nReplay\n  " +
                       (saved ? replayCommand_(law, isReplay ? fs::absolute(source) : file(".case"))
                              : "(the case could not be saved as " + stem.string() + ".case)") +
                       '\n';
    if (!isReplay && !isFuzzed) help += "  or the whole search: " + replayCommand_(law, {}) + '\n';
    if (drawn) help += "\nPicture\n  " + stem.string() + ".svg\n";
    if (hasAFile)
        help += "\nThe input, for your own tool\n  " + stem.string() + kind.fileEnding + '\n';
    return (number > 1 ? "\n" : "") + report(law, subject_, finding, help, !environment_.isCommand);
}

std::string Suite::recordOption() const {
    if (!environment_.isCommand) return "ARCWALK_RECORD=1";
    return knownFile_.path.empty() ? "--known FILE --record" : "--record";
}

std::string Suite::recordingNote() const {
    const std::string file = knownFile_.path.string();
    if (recorded_) {
        std::string text;
        for (const LawResult& result : results_) {
            for (const Entry& entry : result.entries) {
                if (entry.pins.empty())
                    text += "  " + std::string(result.law->name) + ": " + word(*entry.key) + '\n';
            }
        }
        if (!text.empty())
            text =
                "\nNo one case shows these alike each time, so a change in them will go unseen\n" +
                text;
        return text + "\nRecorded in " + file + ". Commit it, and the next run passes.\n";
    }
    const bool isBroken = countOf(Status::Broken, results_) > 0;
    if (!isBroken && countOf(Status::Outdated, results_) == 0) return "";
    if (known_ && std::ranges::any_of(known_->entries, [](const Entry& e) { return !e.key; })) {
        return '\n' + file +
               " has failures of version 1, which excuse only what their own cases show. " +
               "Record once more, with " + recordOption() + ".\n";
    }
    return (isBroken ? "\nTo let these pass until they are mended, run once with "
                     : "\nTo bring " + file + " up to date, run once with ") +
           recordOption() + ".\n";
}

std::string Suite::summarise() const {
    std::string text = summary(subject_, results_);
    if (!onPurpose_.empty()) {
        text += '\n' + onPurpose_ + '\n';
    } else if (hasSought_ && (subject_.kind == Kind::Follower || subject_.kind == Kind::Graph)) {
        text += "\nIf it differs on purpose in several ways, declare each: see docs/traits.md.\n";
    }
    if (!environment_.settings.onlyCase) text += recordingNote();
    if (!environment_.replays()) return text;
    const std::size_t count = environment_.settings.corpus.size();
    text += "No search was run: only the " + (count > 1 ? word(count) + " cases" : "case") +
            " in " + environment_.casePath.string() + (count > 1 ? " were" : " was") +
            " checked.\n";
    std::string lines;
    for (const auto& line : unchecked()) lines += line.second;
    if (!lines.empty()) return text + "\nNo law of this subject could check\n" + lines;
    const std::optional<Case>& only = environment_.settings.onlyCase;
    const std::string lack = only ? whatItLacks(subject_, *only) : "";
    const auto wasStopped = [&](const LawResult& r) { return r.reason.ends_with(lack); };
    const bool hasMattered = !lack.empty() && std::ranges::any_of(results_, wasStopped);
    return text + (hasMattered ? lack.substr(1) + '\n' : "");
}

std::map<std::size_t, std::string> Suite::unchecked() const {
    std::vector<SavedCase> saved = environment_.settings.corpus;
    if (const auto& only = environment_.settings.onlyCase) saved = {{environment_.casePath, *only}};
    std::map<std::size_t, std::string> lines;
    for (std::size_t i = 0; i < saved.size(); ++i) {
        const auto hasChecked = [&](const LawResult& r) {
            return std::ranges::count(r.replayed, i) > 0;
        };
        if (std::ranges::any_of(results_, hasChecked)) continue;
        const auto& [file, input] = saved[i];
        lines[i] = "  " + file.string() + ": the case " +
                   (admits(subject_, input)
                        ? "meets no law's preconditions." + whatItLacks(subject_, input)
                        : "is outside the adapter's traits.") +
                   '\n';
    }
    return lines;
}

}  // namespace arcwalk::properties::detail
