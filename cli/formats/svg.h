// Writing SVG elements.
#pragma once

#include <cmath>
#include <string>
#include <string_view>

#include "formats/text.h"

namespace arcwalk::formats {

/// A place or a step on the page. y runs down.
struct Pixel {
    double x = 0.0;
    double y = 0.0;

    Pixel operator+(Pixel other) const { return {x + other.x, y + other.y}; }
    Pixel operator-(Pixel other) const { return {x - other.x, y - other.y}; }
    Pixel operator*(double k) const { return {x * k, y * k}; }
    double length() const { return std::sqrt(x * x + y * y); }
};

/// A document being written. Text goes in as it is; numbers are rounded to a hundredth.
class Svg {
public:
    Svg& operator<<(std::string_view markup) {
        text_ += markup;
        return *this;
    }
    Svg& operator<<(double number) {
        return *this << shortest(std::round(number * 100) / 100 + 0.0);
    }
    Svg& operator<<(Pixel at) { return *this << at.x << " " << at.y; }

    /// `attributes` is markup. `text` and `hover` are any bytes.
    void label(Pixel at, std::string_view attributes, std::string_view text) {
        *this << "<text x='" << at.x << "' y='" << at.y << "' " << attributes << ">"
              << xmlText(text) << "</text>\n";
    }

    void circle(Pixel at, double radius, std::string_view attributes, std::string_view hover = {}) {
        *this << "<circle cx='" << at.x << "' cy='" << at.y << "' r='" << radius << "' "
              << attributes;
        close("circle", hover);
    }

    /// Ends an element's start tag and the element. Lines in `hover` stay lines.
    void close(std::string_view element, std::string_view hover) {
        if (hover.empty()) {
            *this << "/>\n";
            return;
        }
        *this << "><title>" << text::byLine(hover, xmlText) << "</title></" << element << ">\n";
    }

    std::string take() && { return std::move(text_); }

private:
    std::string text_;
};

}  // namespace arcwalk::formats
