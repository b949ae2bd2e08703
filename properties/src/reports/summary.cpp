// A run on one screen.
#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "reports/causes.h"
#include "reports/report.h"
#include "trial/describe.h"

namespace arcwalk::properties::detail {
namespace {

constexpr std::size_t mostEntries = 8;
constexpr std::string_view margin = "     ";

// Unlike text::counted, it groups no digits.
std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

std::string lawsOf(const Cause& cause) {
    std::set<const Law*> laws;
    for (const Witness& witness : cause) laws.insert(witness.law);
    return std::string(cause[0].law->name) +
           (laws.size() > 1 ? " and " + counted(laws.size() - 1, "more law") : "");
}

// A tenth more, and then up to two digits, since a new tolerance moves the places looked at.
std::string roundedUp(double value) {
    const double step = std::pow(10.0, std::floor(std::log10(value)) - 1);
    return briefly(std::ceil(1.1 * value / step) * step);
}

// A line for each quantity: its worst error, and the traits that would allow it.
std::string remedies(const Traits& traits, const Cause& cause) {
    struct Field {
        const char* name;
        double value;
    };
    const std::vector<Field> forPlaces{{"tolerance", traits.tolerance},
                                       {"smallCurveTolerance", traits.smallCurveTolerance},
                                       {"relativeTolerance", traits.relativeTolerance}};
    const std::vector<Field> forLengths{{"lengthSlack", traits.lengthSlack},
                                        {"lengthTolerance", traits.lengthTolerance}};
    const std::vector<Field> forFacings{{"facingTolerance", traits.facingTolerance}};
    const std::initializer_list<std::tuple<const char*, Flags<Quantity>, std::vector<Field>>>
        groups{{"a position", {Quantity::Position, Quantity::Distance}, forPlaces},
               {"a length", {Quantity::Length}, forLengths},
               {"a facing", {Quantity::Facing, Quantity::FacingSize}, forFacings}};
    std::string text;
    for (const auto& [name, quantities, fields] : groups) {
        Worst worst;
        std::string remedy;
        for (const Witness& witness : cause) {
            const Failure& failure = witness.finding->failure;
            if (!quantities.has(failure.quantity)) continue;
            worst.add(failure.worst);
            if (failure.exact) remedy = ", exact = false";
        }
        if (worst.error == 0) continue;
        // No factor makes anything of 0, or of what is as good as 0.
        const bool scales = worst.factor < 1e20;
        if (!scales) remedy += std::string(", ") + fields[0].name + " = " + roundedUp(worst.error);
        for (const auto& [field, value] : fields) {
            if (scales && worst.factor > 1 && value > 0 && std::isfinite(value))
                remedy += std::string(", ") + field + " = " + roundedUp(value * worst.factor);
        }
        text += name + (" is off by up to " + briefly(worst.error)) +
                (remedy.empty() ? "" : "; it would pass with" + remedy.substr(1)) + '\n';
    }
    return text;
}

std::string entry(const Traits& traits, const Cause& cause) {
    const Finding& first = *cause[0].finding;
    if (severityOf(first.failure) == Severity::Slight)
        return "Small errors, in " + lawsOf(cause) + '\n' +
               indented(remedies(traits, cause), margin);
    double worst = 0;
    EdgeCases others;
    for (const Witness& witness : cause) {
        worst = std::max(worst, witness.finding->failure.worst.error);
        others |= witness.finding->failure.focus.edgeCases & ~first.failure.focus.edgeCases;
    }
    const bool alsoOnOthers = first.failure.focus.edgeCases.none() && others.any() &&
                              first.failure.diagnosis.headline.empty();
    return title(first.failure) + (alsoOnOthers ? ", and " + inputPhrase(others) : "") + '\n' +
           indented(advice(first.failure.diagnosis) + "given  " + inputInBrief(first) +
                        "\ngot    " + resultInBrief(first.failure) + "\nlaw    " + lawsOf(cause) +
                        (worst > 0 ? "; in the worst case, off by " + briefly(worst) : ""),
                    margin);
}

}  // namespace

std::string countsLine(const Subject& subject, std::span<const LawResult> results) {
    const Words<Status> statuses{
        {Status::Broken, "broken"},
        {Status::Faulted, "could not be checked"},
        {Status::Outdated, "no longer as recorded"},
        {Status::Known, "known to fail"},
        {Status::Holds, "held"},
        {Status::Skipped, "skipped"},
    };
    std::size_t cases = 0;
    for (const LawResult& result : results) cases += result.cases;
    std::vector<std::string> counts;
    for (const auto& [status, words] : statuses) {
        if (const std::ptrdiff_t count = countOf(status, results); count > 0)
            counts.push_back(' ' + word(count) + ' ' + words);
    }
    return subject.name + ", " + counted(results.size(), "law") + " and " + counted(cases, "case") +
           ':' + text::listed(counts, ",") + '\n';
}

std::string title(const Failure& failure) {
    const EdgeCases edgeCases = failure.focus.edgeCases;
    if (failure.diagnosis.headline.empty()) return headline(failure) + ' ' + inputPhrase(edgeCases);
    return headline(failure) + (edgeCases.none() ? "" : " That is " + inputPhrase(edgeCases) + '.');
}

std::string headline(const Failure& failure) {
    if (!failure.diagnosis.headline.empty()) return failure.diagnosis.headline;
    switch (failure.symptom) {
    case Symptom::Crash: return "A crash";
    case Symptom::Hang: return "A hang";
    case Symptom::Exception: return "An exception";
    case Symptom::Assertion: return "A failed assertion";
    case Symptom::BadExit: return "A leak or a bad exit";
    case Symptom::NotFinite: return "NaN or infinity";
    default: break;
    }
    switch (failure.quantity) {
    case Quantity::Position: return "A wrong position";
    case Quantity::Length: return "A wrong length";
    case Quantity::Distance: return "A wrong distance";
    case Quantity::Facing:
    case Quantity::FacingSize: return "A wrong facing";
    case Quantity::Claim: return "A failed assertion";
    default: return "A wrong answer";
    }
}

std::string summary(const Subject& subject, std::span<const LawResult> results) {
    const Words<Severity> headings{
        {Severity::Grave, "Crashes, hangs and NaN"},
        {Severity::Visible, "Visibly wrong"},
        {Severity::Slight, "Just over the tolerance"},
    };
    std::string text = countsLine(subject, results);
    const std::vector<Cause> causes = causesOf(results, false);
    for (std::size_t i = 0; i < std::min(causes.size(), mostEntries); ++i) {
        const Severity severity = severityOf(causes[i][0].finding->failure);
        if (i == 0 || severity != severityOf(causes[i - 1][0].finding->failure))
            text.append("\n").append(wordFor(headings, severity)).append("\n");
        text += "  " + std::to_string(i + 1) + ". " + entry(subject.traits, causes[i]);
    }
    if (causes.size() > mostEntries)
        text += "  and " + counted(causes.size() - mostEntries, "lesser cause") + '\n';
    return text + notesOn(results);
}

}  // namespace arcwalk::properties::detail
