#pragma once

namespace arcwalk::peers {

/// A distance for a library that works in double. The length, rounded to float, stands for the
/// path's end: without this the adapter would stop just short of it, or just beyond.
inline double unrounded(float s, double length) {
    return s == static_cast<float>(length) ? length : s;
}

}  // namespace arcwalk::peers
