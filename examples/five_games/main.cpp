#include <array>
#include <fstream>
#include <iostream>

#include "games.h"
#include "picture.h"
#include "svg_path.h"

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: five_games TRACK.svg OUTPUT.svg\n";
        return 2;
    }
    const arcwalk::Result<arcwalk::Curve> track = readSvgPath(argv[1]);
    if (!track || !track->closed) {
        std::cerr << "five_games: " << argv[1] << ": "
                  << (track ? "a race track must be closed" : track.error().message) << '\n';
        return 1;
    }
    const std::array scenes{towerDefence(), rollerCoaster(), patrol(), race(track->arcTable()),
                            railway()};
    for (const Scene& scene : scenes) std::cout << scene.title << ". " << scene.outcome << ".\n";

    std::ofstream picture(argv[2], std::ios::binary);
    draw(picture, scenes);
    if (picture.flush()) return 0;
    std::cerr << "five_games: cannot write " << argv[2] << '\n';
    return 1;
}
