#include <algorithm>

#include "edits/romlist.h"
#include "laws/romlist/kind.h"

namespace arcwalk::properties {
namespace {

// A case's sound records after some edits, as a payload that is spoilt or not.
Case edited(Entropy& entropy, rom::ByteView payload, bool spoils) {
    edits::Choices choices(entropy.upTo(UINT32_MAX));
    Result<rom::Romlist> read = rom::readPayload(payload);
    rom::Romlist romlist = read ? *std::move(read) : rom::Romlist{};
    do {
        editRecords(romlist, choices);
    } while (choices.oneIn(2));
    Result<rom::Bytes> written = rom::writePayload(romlist);
    if (!written) return {.payload = {payload.begin(), payload.end()}};
    if (spoils) breakPayload(*written, romlist, choices);
    return {.payload = *std::move(written)};
}

}  // namespace

Case romlistCase(Entropy& entropy, const Subject& /*subject*/) {
    Case c;
    for (int records = entropy.between(0, 4); records > 0; --records) {
        const int any = entropy.between(0, 0xFFFF);
        const int type = entropy.pick({0x6E, 0x6E, 0x6E, 0x491, 5, any});
        const int words = entropy.pick({13, 13, 13, 14, 17, 6, 8, 12, entropy.oneIn(4) ? 255 : 9});
        for (const int byte : {type / 256, type % 256, words})
            c.payload.push_back(static_cast<std::uint8_t>(byte));
        for (int i = 3; i < 4 * words; ++i) {
            c.payload.push_back(entropy.oneIn(2)
                                    ? static_cast<std::uint8_t>(entropy.between(0, 255))
                                    : entropy.pick<std::uint8_t>({0, 0, 0xFF, 0x7F, 0x80}));
        }
    }
    return c;
}

// Mostly a run of neighbours, which is quick to read and holds the links between them.
Case detail::mutatedCase(Entropy& entropy, const Case& original) {
    const std::vector<rom::ByteView> records = TrueRecords(original.payload).records;
    rom::ByteView part = original.payload;
    if (!records.empty() && !entropy.oneIn(16)) {
        const std::size_t first = entropy.upTo(records.size() - 1);
        const std::size_t last =
            std::min<std::size_t>(first + entropy.upTo(15), records.size() - 1);
        part = {records[first].data(), records[last].data() + records[last].size()};
    }
    return edited(entropy, part, entropy.oneIn(4));
}

Case detail::awkwardCase(Entropy& entropy, const Subject& subject) {
    const Case c = romlistCase(entropy, subject);
    return entropy.oneIn(2) ? edited(entropy, c.payload, false) : c;
}

Case detail::longPayload(Entropy& entropy, const Subject& subject) {
    Case c = awkwardCase(entropy, subject);
    const rom::Bytes once = c.payload;
    while (!once.empty() && c.payload.size() + once.size() < 0xFFFF)
        c.payload.insert(c.payload.end(), once.begin(), once.end());
    return c;
}

Case detail::anySizeCase(Entropy& entropy, const Subject& subject) {
    return entropy.oneIn(50) ? longPayload(entropy, subject) : awkwardCase(entropy, subject);
}

Case detail::damagedCase(Entropy& entropy, const Subject& subject) {
    Case c = romlistCase(entropy, subject);
    if (entropy.oneIn(3)) return edited(entropy, c.payload, true);
    const std::vector<rom::ByteView> records = TrueRecords(c.payload).records;
    if (records.empty()) return c;
    const auto at = static_cast<std::size_t>(records[entropy.upTo(records.size() - 1)].data() -
                                             c.payload.data());
    if (entropy.oneIn(2)) {  // A record that is too short, but is as long as it says.
        rom::Bytes record(4 * entropy.pick<std::size_t>({1, 2, 3, 4, 5, 5, 5}));
        record[2] = static_cast<std::uint8_t>(record.size() / 4);
        c.payload.insert(c.payload.begin() + static_cast<std::ptrdiff_t>(at), record.begin(),
                         record.end());
        return c;
    }
    c.payload[at + 2] = entropy.pick<std::uint8_t>({c.payload[at + 2], 0, 1, 5, 6, 13, 128, 255});
    if (entropy.oneIn(4)) c.payload.resize(entropy.upTo(c.payload.size() + 24));
    return c;
}

}  // namespace arcwalk::properties
