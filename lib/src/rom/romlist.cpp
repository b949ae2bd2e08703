#include <algorithm>
#include <string>

#include <arcwalk/rom/romlist.h>

#include "big_endian.h"
#include "records.h"

namespace arcwalk::rom {
namespace {

using detail::recordHeaderBytes;
using detail::wordBytes;

// The header's layout, for reading and writing alike: visit(offset, field).
void forEachField(auto& object, auto visit) {
    visit(0x00, object.type);
    for (std::size_t i = 0; i < object.loading.size(); ++i) visit(0x03 + i, object.loading[i]);
    visit(0x08, object.position.x);
    visit(0x0C, object.position.y);
    visit(0x10, object.position.z);
    visit(0x14, object.id);
}

// What is wrong with the record that follows the whole ones.
Error brokenRecord(ByteView payload, detail::WholeRecords whole) {
    const ByteView rest = payload.subspan(whole.end);
    const std::string record = "record " + std::to_string(whole.count);
    const std::string left = ", but the payload ends after " + std::to_string(rest.size());
    if (rest.size() < recordHeaderBytes) {
        return {ErrorCode::Truncated, record + " needs a header of 24 bytes" + left, whole.end};
    }
    const std::size_t size = detail::recordBytes(rest);
    const std::string claim = record + " claims " + std::to_string(size) + " bytes";
    if (size < recordHeaderBytes) {
        return {ErrorCode::Corrupt, claim + ", less than its own header of 24",
                whole.end + detail::recordWordsOffset};
    }
    return {ErrorCode::Truncated, claim + left, whole.end};
}

}  // namespace

std::size_t payloadBytes(const Romlist& romlist) noexcept {
    std::size_t bytes = 0;
    for (const Object& object : romlist.objects) bytes += object.size();
    return bytes;
}

Result<Romlist> readPayload(ByteView payload) {
    if (payload.size() > maxPayloadBytes) return detail::payloadTooLarge(maxPayloadBytes);
    const detail::WholeRecords whole = detail::wholeRecords(payload);
    if (whole.end != payload.size()) return brokenRecord(payload, whole);

    Romlist romlist{std::vector<Object>(whole.count)};
    for (Object& object : romlist.objects) {
        const ByteView record = payload.first(detail::recordBytes(payload));
        forEachField(object, [&](std::size_t at, auto& field) { detail::load(record, at, field); });
        object.parameters.assign(record.begin() + recordHeaderBytes, record.end());
        payload = payload.subspan(record.size());
    }
    return romlist;
}

Result<Romlist> readRomlist(ByteView file) {
    const Result<Bytes> payload = unpack(file);
    if (!payload) return payload.error();
    Result<Romlist> romlist = readPayload(*payload);
    if (romlist || std::equal(file.begin(), file.end(), payload->begin(), payload->end()))
        return romlist;
    Error error = romlist.error();
    error.message = "in the unpacked payload, " + error.message;
    return error;
}

Result<Bytes> writePayload(const Romlist& romlist) {
    Bytes payload;
    for (const Object& object : romlist.objects) {
        if (object.size() % wordBytes != 0 || object.size() > detail::maxRecordBytes) {
            return Error{ErrorCode::InvalidArgument,
                         "record " + std::to_string(&object - romlist.objects.data()) + " has " +
                             std::to_string(object.parameters.size()) +
                             " bytes of parameters: it must be a multiple of 4, and 996 at most"};
        }
        const std::size_t start = payload.size();
        if (start + object.size() > maxPayloadBytes) return detail::payloadTooLarge();
        payload.resize(start + object.size());
        forEachField(object, [&](std::size_t at, const auto& field) {
            detail::store(payload, start + at, field);
        });
        payload[start + detail::recordWordsOffset] =
            static_cast<std::uint8_t>(object.size() / wordBytes);
        std::copy(object.parameters.begin(), object.parameters.end(),
                  payload.data() + start + recordHeaderBytes);
    }
    return payload;
}

}  // namespace arcwalk::rom
