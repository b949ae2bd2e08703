// A case's romlist payload.
#include <algorithm>

#include "cases/cases.h"
#include "laws/romlist/kind.h"

namespace arcwalk::properties::detail {
namespace {

// Where each record starts, as far as its length byte can be believed, and where the last ends.
std::vector<std::size_t> boundsOf(const rom::Bytes& bytes) {
    std::vector<std::size_t> bounds{0};
    for (std::size_t at = 0; at < bytes.size(); at = bounds.back())
        bounds.push_back(
            std::min(at + 4 * std::max<std::size_t>(wordsAt(bytes, at), 6), bytes.size()));
    return bounds;
}

void print(const Case& c, Writer& out) {
    const std::vector<std::size_t> bounds = boundsOf(c.payload);
    for (std::size_t record = 1; record < bounds.size(); ++record) {
        std::string line = "bytes";
        for (std::size_t at = bounds[record - 1]; at < bounds[record]; at += 4)
            line += " x" + inHex({&c.payload[at], std::min<std::size_t>(4, bounds[record] - at)});
        out.line(line);
    }
}

bool parse(std::string_view key, Line& line, Draft& c) {
    if (key != "bytes") return false;
    while (!line.done()) {
        const std::string_view word = line.next();
        if (word[0] != 'x' || word.size() % 2 == 0) refuse(word, "x and pairs of hex digits");
        for (std::size_t i = 1; i < word.size(); i += 2)
            c.payload.push_back(toNumber<std::uint8_t>(word.substr(i, 2), 16));
    }
    return true;
}

// Records are dropped and shortened, and then runs of words cleared. A whole map first loses only
// long runs, of which there are few.
void shrink(Edits& e) {
    const std::vector<std::size_t> bounds = boundsOf(e.c.payload);
    const std::size_t count = e.isFine() ? e.c.payload.size() / 4 : bounds.size() - 1;
    Edits::forEachRun(count, [&](std::size_t first, std::size_t end) {
        if (end - first < count / (e.isFine() ? 256 : 32)) return;
        rom::Bytes& bytes = e.proposed.emplace_back(e.c).payload;
        if (e.isFine()) {
            std::ranges::fill(std::span(bytes).subspan(4 * first, 4 * (end - first)), 0);
        } else {
            bytes.erase(bytes.begin() + bounds[first], bytes.begin() + bounds[end]);
        }
    });
    if (!e.isFine() && count > 0 && bounds[count] > bounds[count - 1] + 24)
        e.proposed.emplace_back(e.c).payload.resize(bounds[count - 1] + 24);
    for (std::size_t record = 0; !e.isFine() && count <= 8 && record < count; ++record) {
        for (const std::size_t words : {6, 7, 13, 128}) {
            if (bounds[record] + 4 * words >= bounds[record + 1]) break;
            rom::Bytes& bytes = e.proposed.emplace_back(e.c).payload;
            bytes[bounds[record] + 2] = static_cast<std::uint8_t>(words);
            bytes.erase(bytes.begin() + bounds[record] + 4 * words,
                        bytes.begin() + bounds[record + 1]);
        }
    }
}

// A reader that goes on past one spoilt record may meet another.
EdgeCases edgeCases(const Case& c) {
    EdgeCases found = EdgeCases{}.set(edge::NoSegments, c.payload.empty());
    for (std::size_t at = 0, words = 6; at < c.payload.size() && words > 0; at += 4 * words) {
        words = wordsAt(c.payload, at);
        if (words < 6) found.set(words == 0 ? edge::EmptyRecord : edge::ShortRecord);
        if (at + 4 * words > c.payload.size()) found.set(edge::CutRecord);
    }
    return found;
}

}  // namespace

const Fields romlistFields{
    print, parse,
    // Any other kind's case would pass for an empty payload.
    [](const Subject&, const Case& c) { return !c.payload.empty() || bodyOf(c).empty(); },
    edgeCases, shrink};

}  // namespace arcwalk::properties::detail
