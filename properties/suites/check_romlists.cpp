// check_romlists FILE...: reads each romlist, writes it back, and holds the library to the branch
// laws on every curve point. Exits with 1 if something is broken, and 2 if a file is unreadable.
#include <fstream>
#include <iostream>
#include <iterator>

#include <arcwalk/properties/law.h>

#include "arcwalk_adapters.h"

namespace {

using namespace arcwalk;
using namespace arcwalk::properties;

struct Totals {
    std::size_t maps = 0;
    std::size_t objects = 0;
    std::size_t points = 0;
    std::size_t cases = 0;
};

// Every way of standing at a point: each direction, previous point and kind of path index.
std::vector<Case> casesAt(const rom::CurvePoint& point) {
    std::vector<Case> cases;
    std::vector<rom::ObjectId> previous{rom::noLink};
    std::ranges::copy_if(point.links, std::back_inserter(previous), rom::isLink);
    for (const rom::Direction direction : {rom::Direction::Forward, rom::Direction::Backward}) {
        for (const rom::ObjectId cameFrom : previous) {
            for (const int pathIndex : {0, 3, rom::randomPath}) {
                Case& c = cases.emplace_back();
                c.network.push_back(point);
                c.itinerary = {.direction = direction, .pathIndex = pathIndex, .seed = point.id};
                c.cameFrom = cameFrom;
            }
        }
    }
    return cases;
}

// The first failure, if any.
std::string checkPoint(const rom::CurvePoint& point, Totals& totals) {
    static const Subject subject = branchPickerSubject<subjects::Branches>("Branches");
    for (const Case& c : casesAt(point)) {
        for (const Law& law : laws()) {
            if (!law.name.starts_with("branch/")) continue;
            const Verdict verdict = check(law, subject, c);
            if (verdict.status == Verdict::Status::Broken)
                return std::string(law.name) + " is broken on\n" + toText(c) + verdict.failure;
            totals.cases += verdict.status == Verdict::Status::Holds ? 1 : 0;
        }
    }
    return "";
}

int checkFile(const std::string& path, Totals& totals) {
    const auto fail = [&](int status, const std::string& why) {
        std::cerr << path << ": " << why << '\n';
        return status;
    };
    std::ifstream file(path, std::ios::binary);
    if (!file) return fail(2, "cannot be read");
    const Result<rom::Bytes> payload =
        rom::unpack(rom::Bytes(std::istreambuf_iterator<char>(file), {}));
    if (!payload) return fail(2, payload.error().message);
    const Result<rom::Romlist> romlist = rom::readPayload(*payload);
    if (!romlist) return fail(2, romlist.error().message);

    rom::Romlist rebuilt = *romlist;
    for (rom::Object& object : rebuilt.objects) {
        const std::optional<rom::CurvePoint> point = rom::toCurvePoint(object);
        if (!point) continue;
        object = rom::toObject(*point);
        ++totals.points;
        if (const std::string failure = checkPoint(*point, totals); !failure.empty())
            return fail(1, failure);
    }
    const Result<rom::Bytes> written = rom::writePayload(rebuilt);
    if (!written || *written != *payload)
        return fail(1, "the payload is not written back byte for byte");
    ++totals.maps;
    totals.objects += romlist->objects.size();
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    Totals totals;
    int status = 0;
    for (int i = 1; i < argc; ++i) status = std::max(status, checkFile(argv[i], totals));
    std::cout << totals.maps << " maps, " << totals.objects << " objects, " << totals.points
              << " curve points; each payload written back byte for byte; " << totals.cases
              << " branch cases\n";
    return status;
}
