// mover_states FILE restores each mover of mover_states.txt, and checks where it is and where it
// goes. With no argument it prints that file, as it did when it was built against the release.
#include <cmath>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include <arcwalk/mover.h>

namespace {

using namespace arcwalk;
using namespace std::chrono_literals;

// Where a mover is, and then where it is after seven more seconds.
template <AnyVec V>
std::vector<double> courseOf(BasicMover<V> mover) {
    std::vector<double> course;
    for (int step = 0; step < 2; ++step, mover.advance(7s)) {
        course.insert(course.end(), {static_cast<double>(mover.laps()), mover.distance(),
                                     mover.position().x, mover.position().y, mover.facing().x});
    }
    return course;
}

template <AnyVec V>
void print(const BasicMover<V>& mover) {
    for (const int byte : mover.save().bytes)
        std::cout << std::hex << std::setw(2) << std::setfill('0') << byte;
    for (const double number : courseOf(mover)) std::cout << ' ' << std::setprecision(9) << number;
    std::cout << '\n';
}

template <AnyVec V>
bool restores(const BasicArcLengthTable<V>& table, const std::string& line) {
    std::istringstream words(line);
    std::string hex;
    MoverState state;
    if (!(words >> hex) || hex.size() != 2 * state.bytes.size()) return false;
    for (std::size_t i = 0; i < state.bytes.size(); ++i)
        state.bytes[i] = static_cast<std::uint8_t>(std::stoi(hex.substr(2 * i, 2), nullptr, 16));
    const auto mover = BasicMover<V>::restore(table, state);
    if (!mover || mover->save() != state) return false;
    for (const double number : courseOf(*mover)) {
        double then = 0;
        // Each release is within 0.001 of the truth.
        if (!(words >> then) || !(std::abs(number - then) <= 0.002)) return false;
    }
    return true;
}

// A line for each kind of end, forward and back. Returns how many did not restore.
template <AnyVec V>
int visit(const BasicCurve<V>& curve, std::istream* saved) {
    int failures = 0;
    for (const Ends ends : {Ends::Stop, Ends::Wrap, Ends::Bounce}) {
        for (const float speed : {61.7f, -3.3f}) {
            BasicMover<V> mover(curve.arcTable(), ends);
            if (std::string line; saved != nullptr) {
                if (std::getline(*saved, line) && restores(mover.table(), line)) continue;
                std::cerr << "does not restore: " << line << '\n';
                ++failures;
            } else {
                mover.moveTo(40);
                mover.setSpeed(speed);
                mover.advance(ends == Ends::Stop ? 1'234'567'891ns : 3'600'123'456'789ns);
                print(mover);
            }
        }
    }
    return failures;
}

}  // namespace

int main(int argc, char** argv) {
    std::ifstream file(argc > 1 ? argv[1] : "");
    std::istream* const saved = argc > 1 ? &file : nullptr;
    const std::vector<Vec3> knots{{0, 0, 0}, {90, 10, 20}, {5, 70, -30}, {-80, 95, 5}};
    int failures = visit(Curve::line({0, 0}, {100, 0}).lineTo({100, 50}), saved);
    failures += visit(Curve::cubic({0, 0}, {0, 100}, {100, 100}, {100, 0}).lineTo({160, 0}), saved);
    failures += visit(Curve3::throughPoints(knots, true, 0.5f), saved);
    return failures == 0 ? 0 : 1;
}
