// Subjects for the tests of verify, which check them both in C++ and over a pipe.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <string>
#include <thread>

#include <arcwalk/mover.h>
#include <arcwalk/properties/follower_adapter.h>
#include <arcwalk/properties/path_adapter.h>

namespace arcwalk::test {

/// What is wrong with the subjects. "sound" is nothing.
inline std::string fault;

template <AnyVec V>
struct Path {
    using Point = V;
    static properties::Traits traits() { return properties::everyday(); }

    explicit Path(const BasicCurve<V>& given) : curve(given), table(given.arcTable()) {
        if (std::ranges::count(curve.segments, CurveDegree::Quadratic,
                               &BasicCurveSegment<V>::degree) > 0)
            misbehave();
    }

    static void misbehave() {
        if (fault == "throws") throw std::runtime_error("<b>no</b> & \"no\" \x1B[0m");
        if (fault == "exits") {
            std::cout << "last words" << std::endl;
            std::_Exit(3);
        }
        while (fault == "sleeps") std::this_thread::sleep_for(std::chrono::seconds{1});
        while (fault == "spins") (void)std::chrono::steady_clock::now();
    }

    float length() const { return table.length(); }
    V atDistance(float s) const {
        if (fault == "wrong" && length() == 0) return V{NAN, 0};
        return table.atDistance(fault == "wrong" && s > 50 ? 0.9f * s : s);
    }
    V tangentAtDistance(float s) const { return table.tangentAtDistance(s); }
    float closestDistance(V point) const { return table.closestDistance(point); }
    Path reversed() const { return Path(curve.reversed()); }
    Path slice(float from, float to) const { return Path(curve.slice(from, to)); }

    BasicCurve<V> curve;
    BasicArcLengthTable<V> table;
};

struct Follower {
    using Point = Vec2;
    static properties::Traits traits() { return properties::everyday(); }

    Follower(const Curve& curve, float speed, Ends ends) : mover(curve.arcTable(), ends) {
        mover.setSpeed(speed);
    }

    void update(double seconds) {
        if (fault == "wrong") seconds = std::floor(seconds * 1000) / 1000;
        mover.advance(std::chrono::duration<double>(seconds));
    }
    Vec2 position() const { return mover.position(); }
    Vec2 facing() const { return mover.facing(); }
    bool finished() const { return mover.finished(); }
    void setSpeed(float speed) { mover.setSpeed(speed); }

    Mover mover;
};

/// "path", "path3" or "follower".
inline properties::Subject subjectNamed(const std::string& name) {
    if (name == "follower") return properties::followerSubject<Follower>(name);
    if (name == "path3") return properties::pathSubject<Path<Vec3>>(name);
    return properties::pathSubject<Path<Vec2>>(name);
}

}  // namespace arcwalk::test
