// Mistakes in reading and writing romlists.
#include <algorithm>
#include <bit>
#include <cstdlib>

#include "arcwalk_adapters.h"
#include "fault.h"

namespace arcwalk::faults {
namespace {

using rom::Bytes;
using rom::ByteView;
using subjects::Romlists;

// A sound reader, but for the calls that are given.
Fault readerFault(const char* name, std::string_view caughtBy,
                  const properties::detail::Calls& spoilt) {
    Fault fault{properties::romlistReaderSubject<Romlists>(name), caughtBy};
    properties::detail::Calls& calls = fault.subject.calls;
    if (spoilt.readPayload) calls.readPayload = spoilt.readPayload;
    if (spoilt.readFile) calls.readFile = spoilt.readFile;
    if (spoilt.curvePoints) calls.curvePoints = spoilt.curvePoints;
    if (spoilt.writePayload) calls.writePayload = spoilt.writePayload;
    return fault;
}

}  // namespace

// clang-format off
std::vector<Fault> romlistFaults() {
    return {
        readerFault("ids are little-endian", "romlist/reads_every_field", {
            .readPayload = [](ByteView payload) {
                auto list = Romlists::readPayload(payload);
                if (!list) return list;
                for (rom::Object& object : list->objects)
                    object.id = std::rotr(object.id & 0x00FF'00FFU, 8) | std::rotl(object.id & 0xFF00'FF00U, 8);
                return list;
            }}),
        readerFault("every record is 13 words", "romlist/reads_every_field", {
            .readPayload = [](ByteView payload) {
                Bytes fixed(payload.begin(), payload.end());
                for (std::size_t at = 2; at < fixed.size(); at += 0x34) fixed[at] = 13;
                return Romlists::readPayload(fixed);
            }}),
        readerFault("a partial header is ignored", "romlist/truncation_is_refused_or_whole", {
            .readPayload = [](ByteView payload) {
                const auto list = rom::readPayload(payload);
                const std::size_t good = list ? payload.size() : list.error().offset.value_or(0);
                return Romlists::readPayload(payload.size() - good < 24 ? payload.first(good) : payload);
            }}),
        fatal(readerFault("size 0 loops for ever", "romlist/agrees_with_ours", {
            .readPayload = [](ByteView payload) {
                for (volatile std::size_t at = 0; at + 24 <= payload.size();) at = at + std::size_t{4} * payload[at + 2];
                return Romlists::readPayload(payload);
            }})),
        readerFault("keeps 255 objects", "romlist/reads_every_field", {
            .readPayload = [](ByteView payload) {
                auto list = Romlists::readPayload(payload);
                if (list && list->objects.size() > 255) list->objects.resize(255);
                return list;
            }}),
        readerFault("inflates into a buffer of 32 KiB", "romlist/reads_zlb_files", {
            .readFile = [](ByteView file) {
                const auto payload = rom::unpack(file);
                return payload && payload->size() > 0x8000 ? std::nullopt : Romlists::readFile(file);
            }}),
        readerFault("a padded file is refused", "romlist/reads_zlb_files", {
            .readFile = [](ByteView file) {
                const bool exact = file.size() >= 16 && file.size() == 16U + file[14] * 256U + file[15];
                return exact ? Romlists::readFile(file) : std::nullopt;
            }}),
        readerFault("inflates only as much as the header says", "romlist/distrusts_the_header", {
            .readFile = [](ByteView file) -> std::optional<rom::Romlist> {
                if (file.size() < 16) return std::nullopt;
                const auto payload = rom::unpack(file.subspan(16));
                const std::size_t claimed = file[9] * 65'536U + file[10] * 256U + file[11];
                return payload ? Romlists::readPayload(ByteView(*payload).first(std::min(claimed, payload->size()))) : std::nullopt;
            }}),
        readerFault("looks for type 0x491", "romlist/reads_curve_points", {
            .curvePoints = [](ByteView payload) {
                rom::Romlist list = *rom::readPayload(payload);
                for (rom::Object& object : list.objects) object.type = object.type == 0x491 ? rom::curvePointType : std::int16_t{0};
                return rom::curvePoints(list);
            }}),
        readerFault("the magnitude is signed", "romlist/reads_curve_points", {
            .curvePoints = [](ByteView payload) {
                std::vector<rom::CurvePoint> points = Romlists::curvePoints(payload);
                for (rom::CurvePoint& p : points) p.magnitude = static_cast<std::uint8_t>(std::abs(static_cast<std::int8_t>(p.magnitude)));
                return points;
            }}),
        readerFault("a tail starts a word early", "romlist/reads_curve_points", {
            .curvePoints = [](ByteView payload) {
                std::vector<rom::CurvePoint> points = Romlists::curvePoints(payload);
                for (rom::CurvePoint& p : points) p.tail.insert(p.tail.begin(), 4, 0xFF);
                return points;
            }}),
        readerFault("the walk groups are in reverse", "romlist/reads_curve_points", {
            .curvePoints = [](ByteView payload) {
                std::vector<rom::CurvePoint> points = Romlists::curvePoints(payload);
                for (rom::CurvePoint& p : points) std::ranges::reverse(p.walkGroups);
                return points;
            }}),
        readerFault("keeps 100 curve points", "romlist/reads_curve_points", {
            .curvePoints = [](ByteView payload) {
                std::vector<rom::CurvePoint> points = Romlists::curvePoints(payload);
                if (points.size() > 100) points.resize(100);
                return points;
            }}),
        readerFault("the writer clears padding", "romlist/writes_back_the_same", {
            .writePayload = [](rom::Romlist list) {
                for (rom::Object& object : list.objects) {
                    if (rom::toCurvePoint(object)) object.parameters[0x2F - 0x18] = 0;
                }
                return Romlists::writePayload(list);
            }}),
    };
}
// clang-format on

}  // namespace arcwalk::faults
