#include "picture.h"

#include <iomanip>

namespace {

std::ostream& operator<<(std::ostream& out, arcwalk::Vec2 v) { return out << v.x << ',' << v.y; }

void drawPath(std::ostream& out, const arcwalk::ArcLengthTable& path) {
    out << "<polyline fill='none' stroke='#46506e' stroke-width='5' stroke-linejoin='round' "
           "points='";
    for (int s = 0; static_cast<float>(s) < path.length(); s += 5) {
        out << path.atDistance(static_cast<float>(s)) << ' ';
    }
    out << path.atDistance(path.length()) << "'/>\n";
}

// A dot, and an arrow that the viewer turns to lie along the direction, if there is one.
void drawSnapshot(std::ostream& out, const Snapshot& snapshot) {
    out << "<g fill='" << (snapshot.highlighted ? "#ffc145" : "#4cc9f0")
        << "' transform='translate(" << snapshot.position << ")'><circle r='2.5'/>";
    if (snapshot.direction != arcwalk::Vec2{}) {
        out << "<path d='M0,0 " << snapshot.direction << "' marker-start='url(#"
            << (snapshot.highlighted ? "amber" : "blue") << ")'/>";
    }
    out << "</g>\n";
}

}  // namespace

void draw(std::ostream& out, std::span<const Scene> scenes) {
    out << std::fixed << std::setprecision(2)
        << "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1080 560' "
           "font-family='sans-serif'>\n"
           "<rect width='1080' height='560' fill='#151a2b'/>\n";
    for (const char* arrow : {"id='blue' fill='#4cc9f0'", "id='amber' fill='#ffc145'"}) {
        out << "<marker " << arrow
            << " orient='auto' overflow='visible'><path d='M0,-2.5 12,0 0,2.5'/></marker>\n";
    }
    for (std::size_t i = 0; i < scenes.size(); ++i) {
        out << "<g transform='translate(" << (i < 3 ? 360 * i : 360 * i - 900) << ','
            << (i < 3 ? 30 : 305) << ")'>\n"
            << "<text x='20' y='5' font-size='16' fill='#fff'>" << scenes[i].title << "</text>\n"
            << "<text x='20' y='225' font-size='13' fill='#aab3cf'>" << scenes[i].outcome
            << "</text>\n";
        for (const auto& path : scenes[i].paths) drawPath(out, path);
        for (const Snapshot& snapshot : scenes[i].snapshots) drawSnapshot(out, snapshot);
        out << "</g>\n";
    }
    out << "</svg>\n";
}
