#include <algorithm>
#include <iostream>
#include <map>
#include <set>
#include <tuple>

#include <nlohmann/json.hpp>

#include <arcwalk/rom/check.h>

#include "commands.h"
#include "formats/edits.h"

namespace arcwalk::cli {
namespace {

using formats::counted;
using formats::severityName;
using Findings = std::vector<rom::Finding>;

std::string offsetText(const rom::Place& place) {
    return "byte " + formats::offsetText(place.offset);
}

/// A baseline may be a backup of only some of a disc's files.
enum class Role : std::uint8_t { Checked, Baseline };

/// Adds a finding for each map in a disc's folder that its MAPS.bin disagrees with.
void checkMapsBin(const std::string& folder, Role role, Maps& maps, Findings& findings) {
    if (!hasDiscTable(folder)) return;
    const Result<Disc> disc = readDisc(folder);
    if (!disc) {
        if (role == Role::Baseline && disc.error().code == ErrorCode::NotFound) return;
        return maps.lack({.message = disc.error().message + ", so MAPS.bin cannot be checked"});
    }
    for (const std::string& path : disc->files) {
        const auto id = idOnDisc(path);
        if (!id) continue;
        const auto file = std::ranges::find_if(
            maps.files, [&](const MapFile& each) { return isSameFile(each.path, path); });
        if (file == maps.files.end()) continue;
        const auto map = static_cast<std::size_t>(file - maps.files.begin());
        const auto changes = disc->mapsBin.changesFor(*id, maps.romlists[map]);
        std::string message = changes ? "" : changes.error().message;
        for (const auto& change : changes ? *changes : std::vector<formats::MapsBin::Change>{}) {
            message += (message.empty() ? "MAPS.bin gives " : "; ") +
                       formats::grouped(change.from) + " " + std::string(change.field) + ", not " +
                       formats::grouped(change.to);
        }
        if (message.empty()) continue;
        findings.push_back({rom::Rule::StaleMapsBin, rom::Severity::Error, {map}, {}, message});
    }
}

/// The faults of the files, and of the network in them.
Findings findingsOf(const Paths& paths, Role role, Maps& maps) {
    Findings findings;
    for (std::size_t map = 0; map < maps.files.size(); ++map) {
        const MapFile& file = maps.files[map];
        if (file.whyNotLoadable.empty()) continue;
        const bool isForGame = lowerName(file.path).ends_with(".zlb");
        findings.push_back({.rule = rom::Rule::NotLoadable,
                            .severity = isForGame ? rom::Severity::Warning : rom::Severity::Note,
                            .place = {map},
                            .message = cannotLoad(file.whyNotLoadable)});
    }
    std::set<std::string> seen;
    for (const std::string& path : paths) {
        const std::string folder = discFolder(path);
        if (seen.insert(resolved(folder)).second) checkMapsBin(folder, role, maps, findings);
    }
    std::ranges::move(rom::check(maps.romlists), std::back_inserter(findings));
    return findings;
}

/// A baseline may be a whole disc, for one map of it. Links into the others dangled then too, as
/// they do now. A map is among those checked if it has one's name, or any of their points.
void leaveOutOtherMaps(const Maps& before, const Maps& maps, Findings& old) {
    const rom::Network now(maps.romlists);
    std::vector<rom::Romlist> same(before.romlists.size());
    for (std::size_t map = 0; map < same.size(); ++map) {
        const auto hasItsName = [&](const MapFile& file) {
            return lowerName(file.path) == lowerName(before.files[map].path);
        };
        const auto isThere = [&](const rom::CurvePoint& point) {
            return now.find(point.id) != nullptr;
        };
        if (std::ranges::any_of(maps.files, hasItsName) ||
            std::ranges::any_of(rom::curvePoints(before.romlists[map]), isThere))
            same[map] = before.romlists[map];
    }
    const auto dangles = [](const rom::Finding& each) {
        return each.rule == rom::Rule::DanglingLink;
    };
    std::erase_if(old, dangles);
    std::ranges::copy_if(rom::check(same), std::back_inserter(old), dangles);
}

/// The findings of the maps as they were. A file that is also being checked is as it is now, so
/// it can vouch for none. There is nothing if the baseline is of no use.
std::optional<Findings> oldFindings(const Paths& baseline, Maps& before, const Paths& paths,
                                    const Maps& maps) {
    before.refuse(Maps::Duplicates::InTwoFiles);
    Findings old = findingsOf(baseline, Role::Baseline, before);
    if (!before.complete) return std::nullopt;
    // A map that a disc lacks has been lost, and not left out.
    if (before.files.size() > maps.files.size() &&
        std::ranges::none_of(paths, hasDiscTable, discFolder))
        leaveOutOtherMaps(before, maps, old);

    std::set<std::size_t> current;
    for (std::size_t map = 0; map < before.files.size(); ++map) {
        const std::string& path = before.files[map].path;
        const auto isIt = [&](const MapFile& file) { return isSameFile(file.path, path); };
        if (std::ranges::none_of(maps.files, isIt)) continue;
        tell(path + ": it is its own baseline, so none of its findings counts as old");
        current.insert(map);
    }
    if (!current.empty() && current.size() >= maps.files.size()) {
        tell("--baseline needs a copy of the maps from before the edit");
        return std::nullopt;
    }
    std::erase_if(old, [&](const rom::Finding& each) { return current.contains(each.place.map); });
    return old;
}

/// Removes the findings that were there before an edit, which may have moved any record.
std::size_t removeOld(Findings& findings, const Findings& old) {
    const auto essence = [](const rom::Finding& finding) {
        return std::tuple{finding.rule, finding.severity, finding.place.id, finding.message};
    };
    std::map<decltype(essence({})), int> unmatched;
    for (const rom::Finding& finding : old) ++unmatched[essence(finding)];
    return std::erase_if(findings,
                         [&](const auto& each) { return unmatched[essence(each)]-- > 0; });
}

/// Nothing for a whole file. A record that is no curve point is called an object.
std::string placeText(const rom::Finding& finding) {
    using enum rom::Rule;
    if (finding.rule == NotLoadable || finding.rule == StaleMapsBin) return "";
    const bool isObject = finding.rule == ObjectAfterCurves || finding.rule == GroupOrder ||
                          finding.rule == BadGroup || finding.rule == UntranslatedType ||
                          finding.rule == ShortRecord;
    const auto id = finding.place.id;
    return (id ? (isObject ? "object " : "point ") + rom::idText(*id) + " at " : "") +
           offsetText(finding.place) + ": ";
}

std::string messageOf(const rom::Finding& finding, const Maps& maps) {
    if (!finding.other) return finding.message;
    const bool isElsewhere = finding.other->map != finding.place.map;
    const bool hasSameId = finding.other->id == finding.place.id;
    if (!isElsewhere && !hasSameId) return finding.message;
    return finding.message + " (see " + offsetText(*finding.other) +
           (isElsewhere ? " of " + maps.files[finding.other->map].path : "") + ")";
}

void printJson(const Maps& maps, const Findings& findings) {
    using Json = nlohmann::ordered_json;
    Json report{{"files", Json::array()}, {"findings", Json::array()}};
    for (std::size_t i = 0; i < maps.files.size(); ++i) {
        report["files"].push_back({{"path", maps.files[i].path},
                                   {"objects", maps.romlists[i].objects.size()},
                                   {"curvePoints", rom::curvePoints(maps.romlists[i]).size()}});
    }
    for (const rom::Finding& finding : findings) {
        const rom::RuleInfo& rule = rom::ruleInfo(finding.rule);
        const rom::Place& place = finding.place;
        report["findings"].push_back({{"rule", rule.name},
                                      {"severity", severityName(finding.severity)},
                                      {"file", maps.files[place.map].path},
                                      {"id", place.id ? Json(rom::idText(*place.id)) : nullptr},
                                      {"offset", place.offset},
                                      {"message", messageOf(finding, maps)},
                                      {"remedy", rule.remedy}});
    }
    std::cout << report.dump(2, ' ', true, Json::error_handler_t::replace) << '\n';
}

void printFindings(const Maps& maps, const Findings& findings) {
    for (const rom::Finding& finding : findings) {
        const rom::RuleInfo& rule = rom::ruleInfo(finding.rule);
        const rom::Place& place = finding.place;
        std::cout << formats::printable(maps.files[place.map].path) << ": " << placeText(finding)
                  << severityName(finding.severity) << " [" << rule.name << "]\n    "
                  << formats::printable(messageOf(finding, maps)) << "\n    " << rule.remedy
                  << "\n\n";
    }
}

std::string contentsOf(const Maps& maps) {
    std::size_t objects = 0;
    std::size_t points = 0;
    for (const rom::Romlist& romlist : maps.romlists) {
        objects += romlist.objects.size();
        points += rom::curvePoints(romlist).size();
    }
    return counted(maps.files.size(), "file") + ", " + counted(objects, "object") + ", " +
           counted(points, "curve point");
}

}  // namespace

Status check(const Paths& paths, const CheckOptions& options) {
    Maps maps = readMaps(paths);
    Maps before = readMaps(options.baseline);
    const std::optional<Findings> old = oldFindings(options.baseline, before, paths, maps);
    if (!old) return Status::Failed;
    Findings findings = findingsOf(paths, Role::Checked, maps);
    const std::size_t hidden = removeOld(findings, *old);
    std::ranges::move(formats::checkEdit(before.romlists, maps.romlists),
                      std::back_inserter(findings));
    std::ranges::stable_sort(findings, {}, [](const auto& each) {
        return std::pair(each.place.map, each.place.offset);
    });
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
    } else if (!maps.files.empty()) {
        printFindings(maps, findings);
        std::cout << contentsOf(maps) << ": " << counted(errors, "error") << ", "
                  << counted(warnings, "warning") << ", " << counted(notes, "note")
                  << (notes > 0 && !options.notes ? " (see --notes)" : "")
                  << (hidden > 0 ? "; " + counted(hidden, "old finding") + " left out" : "")
                  << (maps.complete ? "" : "; some input could not be read") << "\n";
    }
    if (!maps.complete) return Status::Failed;
    return errors > 0 || (options.strict && warnings > 0) ? Status::ErrorsFound : Status::Fine;
}

}  // namespace arcwalk::cli
