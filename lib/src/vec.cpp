#include <arcwalk/vec.h>

namespace arcwalk {

// Out of line, so that a caller's floating-point flags cannot change a tween's bits.
float lerp(float a, float b, float t) noexcept {
    if (t == 0.0f) return a;
    if (t == 1.0f) return b;
    return static_cast<float>(a + (double{b} - a) * t);
}

Vec2 lerp(Vec2 a, Vec2 b, float t) noexcept { return {lerp(a.x, b.x, t), lerp(a.y, b.y, t)}; }

Vec3 lerp(Vec3 a, Vec3 b, float t) noexcept {
    return {lerp(a.x, b.x, t), lerp(a.y, b.y, t), lerp(a.z, b.z, t)};
}

}  // namespace arcwalk
