#include "laws/path/declarations.h"

#include <cmath>

#include "cases/trait_table.h"
#include "trial/describe.h"

namespace arcwalk::properties::detail {
namespace {

double pixelOf(const Traits& traits) { return traits.exact ? 1 : 2 * traits.tolerance; }

}  // namespace

Traits& Declarations::add(const std::string& name, const std::string& inCpp,
                          const std::string& onThePipe) {
    all.push_back({name + " = " + inCpp, '"' + name + "\": " + onThePipe, subject.traits, onlyFor});
    return all.back().traits;
}

void Declarations::addNumber(double Traits::*trait, double value) {
    const std::string name(nameOf(trait));
    if (std::isinf(value)) {
        add(name, "INFINITY", R"("Infinity")").*trait = value;
    } else {
        add(name, briefly(value), briefly(value)).*trait = toNumber<double>(briefly(value));
    }
}

// A grid has no curves, so it would excuse any bug of a subject that takes them.
void Declarations::addLayouts() {
    const Traits& traits = subject.traits;
    if (traits.minLeg == 0) addNumber(&Traits::minLeg, pixelOf(traits));
    if (traits.grid == 0 && subject.takesWaypoints) addNumber(&Traits::grid, 16 * pixelOf(traits));
}

void Declarations::addRadii() {
    for (const double pixels : {2.0, 5.0, 10.0, 20.0, 30.0, 50.0}) {
        const double radius = pixels * pixelOf(subject.traits);
        if (radius > subject.traits.cornerRadius) addNumber(&Traits::cornerRadius, radius);
    }
}

void Declarations::addNoShape() {
    if (subject.takesWaypoints && subject.traits.shape == Shape::Polyline)
        add("shape", "Shape::Unspecified", R"("Unspecified")").shape = Shape::Unspecified;
}

std::vector<Declaration> pathDeclarations(const Subject& subject) {
    Declarations d{subject};
    if (subject.traits.outside == Outside::Clamp) {
        d.add("outside", "Outside::WrapIfClosed", R"("WrapIfClosed")").outside =
            Outside::WrapIfClosed;
        d.add("outside", "Outside::Wrap", R"("Wrap")").outside = Outside::Wrap;
    }
    d.addLayouts();
    d.addNoShape();
    d.onlyFor = {"own_curve/passes_through_waypoints"};
    d.addRadii();
    if (std::isfinite(subject.traits.cornerRadius)) d.addNumber(&Traits::cornerRadius, INFINITY);
    return d.all;
}

}  // namespace arcwalk::properties::detail
