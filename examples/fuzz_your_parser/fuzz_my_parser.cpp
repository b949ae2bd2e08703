#include <arcwalk/fuzz/reader.h>

#include "my_parser.h"

// Says what your parser read, in arcwalk's types; nothing if it refused.
struct MyReader {
    static std::optional<arcwalk::rom::Romlist> readPayload(arcwalk::rom::ByteView payload) try {
        arcwalk::rom::Romlist romlist;
        for (const my::Placement& p : my::parseMap(payload)) {
            romlist.objects.push_back(
                {p.kind, p.loadRules, {p.xyz[0], p.xyz[1], p.xyz[2]}, p.uid, p.extra});
        }
        return romlist;
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
};

ARCWALK_FUZZ_ROMLIST_READER(MyReader)
