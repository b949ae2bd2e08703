// Writes a target's seeds: from the sample maps, or from the given romlists if there are any.
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <span>
#include <stdexcept>
#include <string>

#include "../src/choices.h"
#include "../src/forms.h"
#include "formats/json_form.h"
#include "sample_maps.h"

namespace arcwalk::fuzz {
namespace {

using detail::Form;
using detail::wrap;
using rom::Bytes;
using Files = std::map<std::string, Bytes>;

Bytes bytesOf(const std::string& text) { return {text.begin(), text.end()}; }

Bytes bytesIn(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator(file), {}};
}

Bytes inputFor(const std::string& target, const rom::Romlist& romlist) {
    if (target == "json") return bytesOf(formats::toJson(romlist));
    if (target == "payload") return *rom::writePayload(romlist);
    if (target == "container" || target == "network")
        return *rom::packZlb(*rom::writePayload(romlist));
    throw std::runtime_error("no target named '" + target + "' takes romlists");
}

// Each container form, and the far side of the limit, to which mutation alone would never grow.
Files containerForms(const Bytes& payload) {
    return {{"form-padded", wrap(payload, Form::PaddedZlb)},
            {"form-stored", wrap(payload, Form::StoredZlb)},
            {"form-dir", wrap(payload, Form::Dir)},
            {"form-dirn", wrap(payload, Form::DirN)},
            {"form-stream", wrap(payload, Form::Stream)},
            {"form-payload", wrap(payload, Form::Payload)},
            {"bomb", wrap(Bytes(rom::maxPayloadBytes + 1), Form::Stream)}};
}

// JSON as no dump writes it.
Files editedJson() {
    const std::string text = R"(/* By hand. */ {"objects": [
  {"links": [2, -1], "type": 31, "position": [0, 1e2, -0], "id": "0X1a"},  // The first.
], "formatVersion": 1.0})";
    Bytes utf16{0xFF, 0xFE};
    for (const std::uint8_t c : bytesOf(text)) utf16.insert(utf16.end(), {c, 0});
    return {{"edited", bytesOf(text)}, {"edited-utf16", utf16}};
}

// The laws and the movers make their cases from any bytes.
Files noise() {
    detail::Choices choices(1);
    Files files;
    while (files.size() < 8) {
        Bytes& bytes = files["noise-" + std::to_string(files.size())];
        while (bytes.size() < 256) bytes.push_back(choices.byte());
    }
    return files;
}

// What subjects of `arcwalk verify` say.
Files replies() {
    return {{"hello-path", bytesOf(R"({"id": 1, "protocol": 1, "kind": "path", "input": "segments",
  "dimensions": 3, "can": ["facing", "up"], "name": "a", "version": "1", "traits": {"gaps": true,
  "tolerance": 0.5, "maxDegree": "Linear", "maxSegments": "9", "upHint": [0, 0, 1]}})")},
            {"hello-follower", bytesOf(R"({"id": 1, "kind": "follower", "input": "waypoints",
  "dimensions": 2, "can": ["reached"], "traits": {"ends": ["Stop"], "maxTime": "Infinity",
  "minPeriod": 0.01, "alpha": 0.5, "waivers": [{"law": "a/b", "reason": "c"}]}})")},
            {"sample", bytesOf(R"({"id": 3, "positions": [[NaN, -inf, null], [1e3, -0.0, 2]]})")},
            {"error", bytesOf(R"({"id": "4", "error": "a \"NaN\" \u00e9"})")},
            {"deep", bytesOf("{\"a\":" + std::string(63, '[') + std::string(63, ']') + '}')}};
}

Files discTables() {
    const std::filesystem::path disc = ARCWALK_SAMPLE_DISC;
    Bytes both = bytesIn(disc / "MAPS.tab");
    for (const std::uint8_t byte : bytesIn(disc / "MAPS.bin")) both.push_back(byte);
    return {{"maps", both}, {"world", bytesIn(disc / "globalma.bin")}};
}

Files ownSeeds(const std::string& target) {
    if (target == "disc") return discTables();
    if (target == "reply") return replies();
    if (target == "laws" || target == "movers") return noise();
    const auto maps = sampleMaps();
    Files files;
    if (target == "container") files = containerForms(*rom::writePayload(maps.at("chain")));
    if (target == "json") files = editedJson();
    if (target == "network") files["crowded"] = inputFor(target, crowdedMap());
    for (const auto& [name, romlist] : maps) files[name] = inputFor(target, romlist);
    return files;
}

Files convertedSeeds(const std::string& target, std::span<char*> paths) {
    Files files;
    for (const char* path : paths) {
        const Result<rom::Romlist> romlist = rom::readRomlist(bytesIn(path));
        if (romlist) files["given-" + std::to_string(files.size())] = inputFor(target, *romlist);
    }
    return files;
}

void write(const Files& files, const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    for (const auto& [name, bytes] : files) {
        std::ofstream file(folder / name, std::ios::binary);
        file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
        if (!file.flush()) throw std::runtime_error("cannot write " + (folder / name).string());
    }
}

}  // namespace
}  // namespace arcwalk::fuzz

int main(int argc, char** argv) try {
    using namespace arcwalk::fuzz;
    if (argc < 3) throw std::runtime_error("usage: make_seeds TARGET FOLDER [ROMLIST...]");
    const auto romlists = std::span(argv, argc).subspan(3);
    write(romlists.empty() ? ownSeeds(argv[1]) : convertedSeeds(argv[1], romlists), argv[2]);
    return 0;
} catch (const std::runtime_error& error) {
    std::fprintf(stderr, "make_seeds: %s\n", error.what());
    return 2;
}
