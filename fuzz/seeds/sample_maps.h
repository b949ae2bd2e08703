// Small invented maps, from which every target's seeds are made.
#pragma once

#include <map>
#include <string>

#include <arcwalk/rom/romlist.h>

namespace arcwalk::fuzz {

/// By name. All are sound: it is the fuzzer's job to break them.
std::map<std::string, rom::Romlist> sampleMaps();

/// One curve point more than the game holds, in more bytes than it counts.
rom::Romlist crowdedMap();

}  // namespace arcwalk::fuzz
