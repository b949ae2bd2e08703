// The members that a romlist reader's adapter may have:
//
//     static std::optional<Romlist> readPayload(ByteView payload);      required
//     static Traits traits();
//     static std::optional<Romlist> readFile(ByteView zlbFile);         ReadFile
//     static std::vector<CurvePoint> curvePoints(ByteView payload);     CurvePoints
//     static Bytes writePayload(const Romlist&);                        WritePayload
//
// The types are those of arcwalk::rom. Nothing means that the input was refused. curvePoints is
// given only sound payloads, and need not fill in walkGroups, unknown, padding or tail.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <arcwalk/properties/subject.h>

namespace arcwalk::properties {

/// The least that a romlist reader's adapter needs.
template <class A>
concept RomlistReaderAdapter = requires(rom::ByteView payload) {
    { A::readPayload(payload) } -> std::convertible_to<std::optional<rom::Romlist>>;
};

/// What was detected in the adapter. Assert it, so that a typo cannot become a skip.
// clang-format off
template <RomlistReaderAdapter A>
inline constexpr Capabilities romlistReaderCapabilities = Capabilities{}
    .set(Capability::ReadFile, requires(rom::ByteView file) { A::readFile(file); })
    .set(Capability::CurvePoints, requires(rom::ByteView payload) { A::curvePoints(payload); })
    .set(Capability::WritePayload, requires(rom::Romlist list) { A::writePayload(list); });
// clang-format on

/// A subject for the laws of romlists.
template <RomlistReaderAdapter A>
Subject romlistReaderSubject(std::string name) {
    constexpr Capabilities can = romlistReaderCapabilities<A>;
    Subject subject{std::move(name), Kind::RomlistReader, 3, detail::traitsOf<A>(), can};
    subject.calls.adapter = &detail::adapterTag<A>;
    subject.calls.readPayload = [](const auto&... given) { return A::readPayload(given...); };
    if constexpr (can.has(Capability::ReadFile))
        subject.calls.readFile = [](const auto&... given) { return A::readFile(given...); };
    if constexpr (can.has(Capability::CurvePoints))
        subject.calls.curvePoints = [](const auto&... given) { return A::curvePoints(given...); };
    if constexpr (can.has(Capability::WritePayload))
        subject.calls.writePayload = [](const auto&... given) { return A::writePayload(given...); };
    return subject;
}

}  // namespace arcwalk::properties
