#pragma once

#include <concepts>

namespace arcwalk {

/// A point or direction in the plane. Arithmetic is component by component.
struct Vec2 {
    float x = 0.0f;
    float y = 0.0f;

    bool operator==(const Vec2&) const noexcept = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) noexcept { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator*(Vec2 v, float k) noexcept { return {v.x * k, v.y * k}; }
    friend constexpr Vec2 operator/(Vec2 v, float k) noexcept { return {v.x / k, v.y / k}; }
    constexpr Vec2 operator-() const noexcept { return {-x, -y}; }
};

/// A point or direction in space. Arithmetic is component by component.
struct Vec3 {
    float x = 0.0f;
    float y = 0.0f;
    float z = 0.0f;

    bool operator==(const Vec3&) const noexcept = default;
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) noexcept {
        return {a.x + b.x, a.y + b.y, a.z + b.z};
    }
    friend constexpr Vec3 operator*(Vec3 v, float k) noexcept {
        return {v.x * k, v.y * k, v.z * k};
    }
    friend constexpr Vec3 operator/(Vec3 v, float k) noexcept {
        return {v.x / k, v.y / k, v.z / k};
    }
    constexpr Vec3 operator-() const noexcept { return {-x, -y, -z}; }
};

/// The two types that the Basic... templates take.
template <class V>
concept AnyVec = std::same_as<V, Vec2> || std::same_as<V, Vec3>;

template <AnyVec V>
constexpr V operator-(V a, V b) noexcept {
    return a + -b;
}
template <AnyVec V>
constexpr V operator*(float k, V v) noexcept {
    return v * k;
}
template <AnyVec V>
constexpr V& operator+=(V& a, V b) noexcept {
    return a = a + b;
}
template <AnyVec V>
constexpr V& operator-=(V& a, V b) noexcept {
    return a = a - b;
}
template <AnyVec V>
constexpr V& operator*=(V& v, float k) noexcept {
    return v = v * k;
}
template <AnyVec V>
constexpr V& operator/=(V& v, float k) noexcept {
    return v = v / k;
}

/// From a at t = 0 to b at t = 1, both exactly. t is not clamped.
float lerp(float a, float b, float t) noexcept;
Vec2 lerp(Vec2 a, Vec2 b, float t) noexcept;
Vec3 lerp(Vec3 a, Vec3 b, float t) noexcept;

}  // namespace arcwalk
