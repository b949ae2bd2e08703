// SVG++ parses the path, and hands it over as absolute lines and Béziers.
#include "svg_path.h"

#include <exception>
#include <string>
#include <utility>

#include <rapidxml_ns/rapidxml_ns.hpp>
#include <rapidxml_ns/rapidxml_ns_utils.hpp>
#include <svgpp/parser/path_data.hpp>

namespace {

using namespace arcwalk;

// NOLINTBEGIN(readability-identifier-naming): SVG++ calls these by name.
struct Pen {
    using Absolute = svgpp::tag::coordinate::absolute;

    Curve curve;
    Vec2 start;
    Vec2 at;

    void path_move_to(float x, float y, Absolute /*tag*/) { start = at = {x, y}; }
    void path_line_to(float x, float y, Absolute /*tag*/) { add(Curve::line(at, {x, y})); }
    void path_quadratic_bezier_to(float x1, float y1, float x, float y, Absolute /*tag*/) {
        add(Curve::quadratic(at, {x1, y1}, {x, y}));
    }
    void path_cubic_bezier_to(float x1, float y1, float x2, float y2, float x, float y,
                              Absolute /*tag*/) {
        add(Curve::cubic(at, {x1, y1}, {x2, y2}, {x, y}));
    }
    void path_close_subpath() {
        add(Curve::line(at, start));
        curve.closed = true;
    }
    void path_exit() {}

    void add(const Curve& piece) {
        curve.segments.push_back(piece.segments.front());
        curve.closed = false;
        at = piece.segments.front().end();
    }
};

struct WithoutArcs : svgpp::policy::path::no_shorthands {
    static constexpr bool arc_as_cubic_bezier = true;
};
// NOLINTEND(readability-identifier-naming)

}  // namespace

Result<Curve> readSvgPath(const char* file) try {
    rapidxml_ns::file<> text(file);
    rapidxml_ns::xml_document<> document;
    document.parse<0>(text.data());
    const auto* root = document.first_node("svg");
    const auto* path = root != nullptr ? root->first_node("path") : nullptr;
    const auto* data = path != nullptr ? path->first_attribute("d") : nullptr;
    if (data == nullptr) return Error{ErrorCode::NotFound, "there is no path"};

    Pen pen;
    svgpp::value_parser<svgpp::tag::type::path_data, svgpp::path_policy<WithoutArcs>>::parse(
        svgpp::tag::attribute::d{}, pen, std::string(data->value()),
        svgpp::tag::source::attribute());
    return std::move(pen.curve);
} catch (const std::exception& error) {
    return Error{ErrorCode::Corrupt, error.what()};
}
