// A reader's calls over the pipe.
#include "pipe/remote.h"

#include <set>

#include "laws/romlist/kind.h"

namespace arcwalk::properties::detail {
namespace {

rom::Bytes bytesIn(Field field) {
    const std::string digits = field.text();
    if (digits.size() % 2 != 0 ||
        digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos)
        field.refuse("pairs of hex digits");
    rom::Bytes bytes(digits.size() / 2);
    for (std::size_t i = 0; i < bytes.size(); ++i)
        bytes[i] = toNumber<std::uint8_t>(std::string_view(digits).substr(2 * i, 2), 16);
    return bytes;
}

Values valuesIn(Field given, const RecordField& field) {
    if (field.count == 1 && !given.isList()) return {given.number()};
    if (field.width == 1 && given.isText()) {
        const rom::Bytes bytes = bytesIn(given);
        return {bytes.begin(), bytes.end()};
    }
    Values values;
    for (const Field item : given.items())
        values.push_back(item.isNull() ? nullValue : item.number());
    return values;
}

// Takes the members of an object, or of its curve.
void readMembers(Field object, const std::string& prefix, Record& record, Reading& reading,
                 std::set<std::string>* otherKeys) {
    for (const Field member : object.members()) {
        const std::string name = prefix + std::string(member.key());
        const std::size_t index = fieldNamed(name);
        if (index == recordFields.size() ||
            recordFields.at(index).coding == RecordField::Coding::Bits ||
            member.key().find('.') != std::string_view::npos) {
            if (otherKeys != nullptr && otherKeys->size() < 20)
                otherKeys->insert(name.substr(0, 40));
        } else if (!member.isNull()) {
            reading.owed.set(index);
            record.at(index) =
                name == "curve" ? Values{} : valuesIn(member, recordFields.at(index));
            if (name == "curve") readMembers(member, "curve.", record, reading, otherKeys);
        }
    }
}

void askToReadRemotely(Link& link, rom::ByteView bytes, bool isFile, Reading& reading,
                       std::set<std::string>* otherKeys = nullptr) {
    link.call(isFile ? "readFile" : "read", {{isFile ? "file" : "payload", inHex(bytes)}},
              [&](Field reply) {
                  if (const std::optional<Field> reason = reply.find("refused")) {
                      reading.refusal = reason->text().substr(0, 200);
                      return;
                  }
                  for (const Field object : reply["objects"].items())
                      readMembers(object, "", reading.records.emplace_back(), reading, otherKeys);
              });
}

// The fields that it gives for some plain records. It then owes those in any case, however small.
// What goes wrong here is left for the laws to find.
FieldSet surveyFields(Link& link) {
    rom::CurvePoint point{.id = 2, .position = {1, 2, 3}, .type = 0x24, .magnitude = 9};
    std::vector objects{rom::Object{.type = 0x10, .id = 1, .parameters = {1, 2, 3, 4}},
                        rom::toObject(point)};
    objects.push_back(objects.back());
    objects.back().type = 0x491;  // Some take this for a curve point's.
    point.type = 0x26;
    point.tail.resize(16, 1);
    objects.push_back(rom::toObject(point));

    Reading reading;
    std::set<std::string> otherKeys;
    for (const rom::Object& object : objects) {
        try {
            askToReadRemotely(link, *rom::writePayload({{object}}), false, reading, &otherKeys);
        } catch (const Failure& failure) {
            if (failure.symptom == Symptom::Hang) break;
        }
    }
    link.takeOutput();
    link.hello().otherKeys.assign(otherKeys.begin(), otherKeys.end());
    return reading.owed;
}

}  // namespace

void connectReader(Subject& subject, Link& link) {
    const FieldSet owed = surveyFields(link);
    for (std::size_t i = 0; i < recordFields.size(); ++i) {
        if (owed[i]) link.hello().fields.emplace_back(recordFields.at(i).name);
    }
    subject.capabilities.set(Capability::CurvePoints, owed[fieldNamed("curve")]);
    subject.calls.readFields = [&link, owed](rom::ByteView bytes, bool isFile, bool isSound,
                                             Reading& reading) {
        try {
            reading.owed = owed;
            askToReadRemotely(link, bytes, isFile, reading);
        } catch (const Failure& failure) {
            if (isSound || failure.symptom != Symptom::Exception) throw;
            reading.refusal = failure.actual;
            link.takeOutput();  // The stack of a right refusal would mislead.
        }
    };
    subject.calls.rewritePayload = [&link](rom::ByteView payload) {
        std::optional<rom::Bytes> written;
        link.call("writePayload", {{"payload", inHex(payload)}}, [&](Field reply) {
            if (!reply.find("refused")) written = bytesIn(reply["payload"]);
        });
        return written;
    };
}

}  // namespace arcwalk::properties::detail
