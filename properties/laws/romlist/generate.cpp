#include <arcwalk/properties/generators.h>

namespace arcwalk::properties {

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

}  // namespace arcwalk::properties
