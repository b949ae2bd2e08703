#include <algorithm>

#include "edits.h"
#include "fallback.h"
#include "forms.h"

// libFuzzer's own mutations. Without that engine there are none, and no size to return.
ARCWALK_FALLBACK(std::size_t, LLVMFuzzerMutate, (std::uint8_t*, std::size_t, std::size_t)) {
    return SIZE_MAX;
}

namespace arcwalk::fuzz::detail {
namespace {

using rom::Bytes;

void cutShort(Bytes& bytes, Choices& choices) {
    const std::size_t lost = 1 + choices.below(choices.oneIn(2) ? 8 : bytes.size());
    bytes.resize(lost < bytes.size() ? bytes.size() - lost : 0);
}

std::size_t lieAbout(std::size_t truth, Choices& choices) {
    return choices.pick<std::size_t>({0, truth - 1, truth + 1, truth - 4, truth + 4, truth / 2,
                                      truth * 2, truth + 0x1'0000, rom::maxPayloadBytes,
                                      rom::maxPayloadBytes + 1, 0x7FFF'FFFF, 0x8000'0000,
                                      0xFFFF'FFF0, 0xFFFF'FFFF});
}

}  // namespace

void editBytes(Bytes& bytes, Choices& choices) {
    const std::size_t size = bytes.size();
    bytes.resize(size + 32);
    const std::size_t edited = LLVMFuzzerMutate(bytes.data(), size, bytes.size());
    if (edited != SIZE_MAX) return bytes.resize(edited);
    bytes.resize(size);
    if (size == 0) {
        bytes.push_back(choices.byte());
    } else {
        std::uint8_t& target = choices.element(bytes);
        target = choices.byte();
    }
}

void breakPayload(Bytes& payload, const rom::Romlist& romlist, Choices& choices) {
    if (payload.empty() || choices.oneIn(3)) return editBytes(payload, choices);
    if (choices.oneIn(3)) return cutShort(payload, choices);
    // The last record is the one whose length can reach out of the buffer.
    const std::size_t last = romlist.objects.size() - 1;
    const std::size_t victim = choices.oneIn(2) ? last : choices.below(last + 1);
    std::size_t start = 0;
    for (std::size_t i = 0; i < victim; ++i) start += romlist.objects[i].size();
    std::uint8_t& words = payload[start + 2];
    words = static_cast<std::uint8_t>(choices.pick({0, 1, 5, words - 1, words + 1, 128, 255}));
}

void breakContainer(Bytes& file, std::size_t payloadSize, Choices& choices) {
    if (file.size() < headerBytes) return editBytes(file, choices);
    switch (choices.below(6)) {
    case 0: return setField(file, HeaderField::Version, lieAbout(1, choices));
    case 1: return setField(file, HeaderField::PayloadLength, lieAbout(payloadSize, choices));
    case 2:
        return setField(file, HeaderField::StreamLength,
                        lieAbout(file.size() - headerBytes, choices));
    case 3: return cutShort(file, choices);
    case 4: file.back() ^= 1U; return;  // The checksum, in most forms.
    default: return editBytes(file, choices);
    }
}

std::size_t copyWhatFits(rom::ByteView bytes, std::span<std::uint8_t> out) {
    const std::size_t size = std::min(bytes.size(), out.size());
    std::copy_n(bytes.begin(), size, out.begin());
    return size;
}

}  // namespace arcwalk::fuzz::detail
