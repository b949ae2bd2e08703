// Serves a C++ library's path to `arcwalk verify`.
#pragma once

#include <exception>
#include <iostream>
#include <map>
#include <string>

#include <nlohmann/json.hpp>

#include <arcwalk/curve.h>

namespace arcwalk::peers {

using Json = nlohmann::json;

inline Vec2 pointOf(const Json& point) {
    return {point.at(0).get<float>(), point.at(1).get<float>()};
}

inline Curve curveOf(const Json& segments) {
    Curve curve;
    for (const Json& points : segments) {
        const auto p = [&](std::size_t i) { return pointOf(points.at(i)); };
        const Curve piece = points.size() == 2   ? Curve::line(p(0), p(1))
                            : points.size() == 3 ? Curve::quadratic(p(0), p(1), p(2))
                                                 : Curve::cubic(p(0), p(1), p(2), p(3));
        curve.segments.push_back(piece.segments.front());
    }
    return curve;
}

template <class Path>
Json answer(const Json& request, std::map<Json, Path>& held) {
    const std::string call = request.at("call");
    const auto path = [&]() -> const Path& { return held.at(request.at("handle")); };
    const auto keep = [&](const char* key, const Path& made) {
        held.insert_or_assign(request.at(key), made);
        return Json{{"length", made.length()}};
    };
    if (call == "build") return keep("handle", Path(curveOf(request.at("segments"))));
    if constexpr (requires { &Path::reversed; }) {
        if (call == "reverse") return keep("into", path().reversed());
    }
    if constexpr (requires { &Path::slice; }) {
        if (call == "slice")
            return keep("into", path().slice(request.at("from"), request.at("to")));
    }
    if constexpr (requires { &Path::closestDistance; }) {
        if (call == "closest")
            return {{"distance", path().closestDistance(pointOf(request.at("point")))}};
    }
    Json reply = Json::object();
    for (const Json& distance : request.value("distances", Json::array())) {
        const auto [position, facing] = path().lookup(distance);
        reply["positions"].push_back({position.x, position.y});
        reply["facings"].push_back({facing.x, facing.y});
    }
    for (const Json& handle : request.value("handles", Json::array())) held.erase(handle);
    return reply;
}

template <class Path>
void serve(const Json::array_t& can, const Json::object_t& traits) {
    const Json hello{{"kind", "path"},
                     {"input", "segments"},
                     {"dimensions", 2},
                     {"can", can},
                     {"traits", traits}};
    std::map<Json, Path> held;
    for (std::string line; std::getline(std::cin, line);) {
        const Json request = Json::parse(line);
        Json reply;
        try {
            reply = request.at("call") == "hello" ? hello : answer(request, held);
        } catch (const std::exception& error) {
            reply["error"] = error.what();
        }
        reply["id"] = request.at("id");
        std::cout << reply << '\n' << std::flush;
    }
}

}  // namespace arcwalk::peers
