// Reading romlists, beside what inflating them alone costs.
#include <fstream>
#include <iterator>

#include <zlib.h>

#include <arcwalk/rom/curve_point.h>

#include "workload.h"

namespace arcwalk::bench {
namespace {

struct Map {
    rom::Bytes zlb;
    std::size_t payloadSize;
};

// Stands in when no files are given: a chain of curve points.
rom::Romlist madeUpMap() {
    properties::Entropy entropy(4);
    rom::Romlist map;
    for (rom::ObjectId id = 1; id <= 500; ++id) {
        map.objects.push_back(rom::toObject({.id = id,
                                             .position = pointInBox<Vec3>(entropy),
                                             .links = {id - 1, id + 1, rom::noLink, rom::noLink},
                                             .flags = 1}));
    }
    return map;
}

// Each file as ZLB: as it is if it is one, and otherwise packed. Unreadable ones leave none.
std::vector<Map> load(const std::vector<std::string>& files) {
    std::vector<Map> maps;
    const auto keep = [&](const rom::Bytes& file) {
        const Result<rom::Bytes> payload = rom::unpack(file);
        if (!payload || !rom::readPayload(*payload)) return false;
        const bool isZlb = file.size() > 16 && std::equal(file.begin(), file.begin() + 4, "ZLB");
        maps.push_back({isZlb ? file : *rom::packZlb(*payload), payload->size()});
        return true;
    };
    if (files.empty()) keep(*rom::writePayload(madeUpMap()));
    for (const std::string& path : files) {
        std::ifstream file(path, std::ios::binary);
        if (!file || !keep({std::istreambuf_iterator<char>(file), {}})) return {};
    }
    return maps;
}

template <class Read>
void addMethod(const std::vector<std::string>& files, const char* name, Read read) {
    const std::string work = files.empty()
                                 ? "read a made-up romlist"
                                 : "read all " + std::to_string(files.size()) + " romlists";
    add(work, name, [=](benchmark::State& state) {
        const std::vector<Map> maps = load(files);
        if (maps.empty())
            return state.SkipWithError("a file is no romlist; `arcwalk check` says why");
        inRounds(state, 1, [&](std::size_t /*first*/) {
            for (const Map& map : maps) read(map);
        });
    });
}

}  // namespace

void addReading(const std::vector<std::string>& files) {
    addMethod(files, "inflate", [](const Map& map) {
        static rom::Bytes payload(rom::maxPayloadBytes);
        auto size = static_cast<uLongf>(map.payloadSize);
        benchmark::DoNotOptimize(uncompress(payload.data(), &size, map.zlb.data() + 16,
                                            static_cast<uLong>(map.zlb.size() - 16)));
    });
    addMethod(files, "arcwalk", [](const Map& map) {
        const Result<rom::Romlist> romlist = rom::readRomlist(map.zlb);
        benchmark::DoNotOptimize(&romlist);
    });
}

}  // namespace arcwalk::bench
