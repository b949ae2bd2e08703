#include <algorithm>
#include <iostream>

#include <arcwalk/rom/check.h>

#include "commands.h"
#include "files.h"

namespace arcwalk::cli {
namespace {

using formats::counted;
using formats::jsonString;
using formats::severityName;
using Findings = std::vector<rom::Finding>;

std::string offsetText(const rom::Place& place) {
    return "byte 0x" + formats::hexDigits(static_cast<std::uint32_t>(place.offset), 1);
}

std::string messageOf(const rom::Finding& finding, const Maps& maps) {
    if (!finding.other) return finding.message;
    const bool isElsewhere = finding.other->map != finding.place.map;
    if (!isElsewhere && finding.rule != rom::Rule::DuplicateId) return finding.message;
    return finding.message + " (see " + offsetText(*finding.other) +
           (isElsewhere ? " of " + maps.paths[finding.other->map] : "") + ")";
}

void printJson(const Maps& maps, const Findings& findings) {
    std::cout << "{\n  \"files\": [";
    for (std::size_t i = 0; i < maps.paths.size(); ++i) {
        std::cout << (i == 0 ? "" : ",") << "\n    {\"path\": " << jsonString(maps.paths[i])
                  << ", \"objects\": " << maps.romlists[i].objects.size()
                  << ", \"curvePoints\": " << rom::curvePoints(maps.romlists[i]).size() << "}";
    }
    std::cout << "\n  ],\n  \"findings\": [";
    for (const rom::Finding& finding : findings) {
        const rom::RuleInfo& rule = rom::ruleInfo(finding.rule);
        const rom::Place& place = finding.place;
        std::cout << (&finding == findings.data() ? "" : ",")
                  << "\n    {\"rule\": " << jsonString(rule.name)
                  << ", \"severity\": " << jsonString(severityName(finding.severity))
                  << ", \"file\": " << jsonString(maps.paths[place.map])
                  << ", \"id\": " << (place.id ? jsonString(rom::idText(*place.id)) : "null")
                  << ", \"offset\": " << place.offset
                  << ", \"message\": " << jsonString(messageOf(finding, maps))
                  << ", \"remedy\": " << jsonString(rule.remedy) << "}";
    }
    std::cout << "\n  ]\n}\n";
}

void printFindings(const Maps& maps, const Findings& findings) {
    for (const rom::Finding& finding : findings) {
        const rom::RuleInfo& rule = rom::ruleInfo(finding.rule);
        const rom::Place& place = finding.place;
        std::cout << formats::printable(maps.paths[place.map]) << ": "
                  << (place.id ? "point " + rom::idText(*place.id) + " at " : "")
                  << offsetText(place) << ": " << severityName(finding.severity) << " ["
                  << rule.name << "]\n    " << formats::printable(messageOf(finding, maps))
                  << "\n    " << rule.remedy << "\n\n";
    }
}

std::string contentsOf(const Maps& maps) {
    std::size_t objects = 0;
    std::size_t points = 0;
    for (const rom::Romlist& romlist : maps.romlists) {
        objects += romlist.objects.size();
        points += rom::curvePoints(romlist).size();
    }
    return counted(maps.paths.size(), "file") + ", " + counted(objects, "object") + ", " +
           counted(points, "curve point");
}

}  // namespace

Status check(const Paths& paths, const CheckOptions& options) {
    const Maps maps = readMaps(paths);
    Findings findings = rom::check(maps.romlists);
    const auto count = [&](rom::Severity severity) -> std::size_t {
        return std::ranges::count(findings, severity, &rom::Finding::severity);
    };
    const std::size_t errors = count(rom::Severity::Error);
    const std::size_t warnings = count(rom::Severity::Warning);
    const std::size_t notes = count(rom::Severity::Note);
    if (!options.notes) {
        std::erase_if(findings,
                      [](const auto& each) { return each.severity == rom::Severity::Note; });
    }

    if (options.json) {
        printJson(maps, findings);
    } else if (!maps.paths.empty()) {
        printFindings(maps, findings);
        std::cout << contentsOf(maps) << ": " << counted(errors, "error") << ", "
                  << counted(warnings, "warning") << ", " << counted(notes, "note")
                  << (notes > 0 && !options.notes ? " (see --notes)" : "")
                  << (maps.complete ? "" : "; some input could not be read") << "\n";
    }
    if (!maps.complete) return Status::Failed;
    return errors > 0 || (options.strict && warnings > 0) ? Status::ErrorsFound : Status::Fine;
}

}  // namespace arcwalk::cli
