// What the pages' C++ blocks leave to the reader's game. It comes after their own includes.
#pragma once

#undef NDEBUG
#include <array>
#include <cassert>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

template <class... Pose>
void draw(const Pose&... /*pose*/) {}

inline std::vector<std::uint8_t> readFile(const char* name) {
    std::ifstream file(name, std::ios::binary);
    assert(file);
    return {std::istreambuf_iterator<char>(file), {}};
}

inline int report(const std::string& message) {
    std::puts(message.c_str());
    return 1;
}
