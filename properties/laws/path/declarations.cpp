#include "laws/path/declarations.h"

#include <cmath>

namespace arcwalk::properties::detail {
namespace {

double pixelOf(const Traits& traits) { return traits.exact ? 1 : 2 * traits.tolerance; }

}  // namespace

// A bug may pass under a trait too, so whoever reads the advice must be able to say "it does not".
const char* designOf(std::string_view trait) {
    for (const auto& [name, design] :
         {std::pair<const char*, const char*>("tolerance", "it rounds its position"),
          {"walksClosingLeg", "it walks back to its first waypoint"},
          {"minLeg", "it is never given a leg of no length"},
          {"grid", "it moves only along a grid"},
          {"maxPeriod", "it cuts a long frame short"},
          {"lag", "it moves in fixed time steps"},
          {"turnRate", "it turns gradually"},
          {"cornerRadius", "it cuts corners or stops short"},
          {"shape", "it curves between its waypoints"},
          {"pace", "it accelerates, brakes or waits"}}) {
        if (trait == name) return design;
    }
    return "that is";
}

void Declarations::add(double Traits::*trait, double value) {
    if (std::isinf(value)) return add(trait, value, "INFINITY", R"("Infinity")");
    add(trait, toNumber<double>(briefly(value)), briefly(value), briefly(value));
}

// A grid has no curves, so it would excuse any bug of a subject that takes them.
void Declarations::addLayouts() {
    const Traits& traits = subject.traits;
    if (traits.minLeg == 0) add(&Traits::minLeg, pixelOf(traits));
    if (traits.grid == 0 && subject.takesWaypoints) add(&Traits::grid, 16 * pixelOf(traits));
}

void Declarations::addRadii() {
    for (const double pixels : {2.0, 5.0, 10.0, 20.0, 30.0, 50.0}) {
        const double radius = pixels * pixelOf(subject.traits);
        if (radius > subject.traits.cornerRadius) add(&Traits::cornerRadius, radius);
    }
}

void Declarations::addNoShape() {
    if (subject.takesWaypoints && subject.traits.shape == Shape::Polyline)
        add(&Traits::shape, Shape::Unspecified, "Shape::Unspecified");
}

std::vector<Declaration> pathDeclarations(const Subject& subject) {
    Declarations d{subject};
    if (subject.traits.outside == Outside::Clamp) {
        d.add(&Traits::outside, Outside::WrapIfClosed, "Outside::WrapIfClosed");
        d.add(&Traits::outside, Outside::Wrap, "Outside::Wrap");
    }
    d.addLayouts();
    d.addNoShape();
    d.onlyFor = {"own_curve/passes_through_waypoints"};
    d.addRadii();
    if (std::isfinite(subject.traits.cornerRadius)) d.add(&Traits::cornerRadius, INFINITY);
    return d.all;
}

}  // namespace arcwalk::properties::detail
