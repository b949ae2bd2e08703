// A subject's rows: which sides do each work, on which paths, and how their times compare.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <memory>
#include <stdexcept>

#include <rapidcheck/detail/Results.h>

#include "fronts/suite.h"
#include "laws/path/kind.h"
#include "timing/course.h"

namespace arcwalk::properties::detail {
namespace {

// By their segments. The default of maxSegments only keeps a search quick, so it is no limit here.
std::map<std::size_t, Case> pathsFor(Subject subject) {
    Traits& traits = subject.traits;
    if (const auto problem = problemWithTraits(subject)) throw std::runtime_error(*problem);
    if (traits.maxSegments == Traits{}.maxSegments) traits.maxSegments = SIZE_MAX;
    const Environment environment = readEnvironment();

    std::map<std::size_t, Case> paths;
    if (environment.replays()) {
        const std::optional<Case>& own = environment.settings.onlyCase;
        if (!own) throw std::runtime_error("ARCWALK_CASE must name one case for a benchmark");
        const Curve3& curve = own->curve;
        if (!admits(subject, curve) || hasGaps(curve) ||
            (curve.closed && subject.takesWaypoints && subject.kind == Kind::Follower))
            throw std::runtime_error("ARCWALK_CASE has no path within the adapter's traits");
        if (!std::isfinite(largestCoordinate(curve)) || curve.empty() || Bounds(curve).size() == 0)
            throw std::runtime_error("ARCWALK_CASE has no path with a length");
        return {{curve.count(), *own}};
    }
    for (const std::vector<Vec3>& route : traits.routes) {
        if (paths.empty() || route.size() > paths.begin()->first + 1)
            paths = {{route.size() - 1, {.curve = polylineOf(route, false)}}};
    }
    for (const std::size_t wanted : {4, 64, 4096}) {
        const std::size_t segments =
            std::min(std::max(wanted, fewestWaypoints(traits, false) - 1), traits.maxSegments);
        if (traits.routes.empty()) paths[segments] = tangle(subject, segments);
    }
    return paths;
}

// What a subject's rows share.
class Bench {
public:
    explicit Bench(const Subject& subject) : paths(pathsFor(subject)), subject_(subject) {}

    const std::map<std::size_t, Case> paths;

    // Each row has a copy of its side, by which it is told from the others.
    const Workload& workload(const Work& work, const std::shared_ptr<const Subject>& side,
                             std::size_t segments) try {
        // Google Benchmark asks for each several times running, and all at once would be large.
        static std::pair<std::shared_ptr<const Subject>, std::size_t> last;
        static std::optional<Side> kept;
        static Workload workload;
        const std::pair now(side, segments);
        if (last == now) return workload;
        last = {};
        workload = {};
        if (courses_.empty()) settleShape();
        const Course& course =
            courses_.try_emplace(segments, subject_, paths.at(segments)).first->second;
        Case input = course.given;
        const bool isYours = side->name == "yours";
        if (!isYours) input.curve = course.curve;
        if (!isYours) input.ends = Ends::Wrap;
        workload = work.make(kept.emplace(Side{*side, course, input}));
        if (isYours) workload.caveat = caveat_;
        last = now;
        return workload;
    } catch (const rc::detail::CaseResult& result) {
        throw std::runtime_error(text::printable(result.description));
    }

    std::string compare(const Work& work, const Subject& side, std::size_t segments,
                        double seconds) {
        auto& own = seconds_[work.name + side.name];
        const auto& ours = seconds_[work.name + "arcwalk"];
        const auto at = own.insert_or_assign(segments, seconds).first;
        if (segments == paths.begin()->first && work.grows && paths.size() > 1)
            return "";  // Google Benchmark would repeat these words beside the complexity.
        std::string words;
        if (side.name != "arcwalk" && ours.contains(segments))
            words = briefly(seconds / ours.at(segments)) + "x arcwalk's time";
        if (at == own.begin()) return words;
        const auto [fewer, before] = *std::prev(at);
        return words + (words.empty() ? "" : ", ") + briefly(seconds / before) + "x that on " +
               word(fewer);
    }

private:
    // With no shape declared, the baselines follow whichever usual one the subject is nearest to.
    void settleShape() {
        Traits& traits = subject_.traits;
        const bool isDeclared = !subject_.takesWaypoints || traits.shape != Shape::Unspecified;
        traits.cornerRadius = 0;
        if (isDeclared) return;
        Subject trying = subject_;
        double least = HUGE_VAL;
        const auto consider = [&](Shape shape, float alpha, OpenEnds ends,
                                  const std::string& name) {
            trying.traits.shape = shape;
            trying.traits.alpha = alpha;
            trying.traits.openEnds = ends;
            const Case& path = paths.begin()->second;
            if (path.curve.count() + 1 < fewestWaypoints(trying.traits, false)) return;
            const Course course(trying, path);
            const double error = worksOf(trying)[1].make({trying, course, course.given}).error;
            if (error >= least && !caveat_.empty()) return;
            least = error;
            traits = trying.traits;
            caveat_ = " (taken for " + name + ')';
        };
        consider(Shape::Polyline, 0, OpenEnds::Mirrored, "a polyline");
        for (const float alpha : {0.0f, 0.5f, 1.0f}) {
            for (const OpenEnds ends : {OpenEnds::Mirrored, OpenEnds::Repeated, OpenEnds::Handles})
                consider(Shape::CatmullRom, alpha, ends, "Catmull-Rom, alpha " + word(alpha));
        }
    }

    Subject subject_;
    std::string caveat_;
    std::map<std::size_t, Course> courses_;
    std::map<std::string, std::map<std::size_t, double>> seconds_;
};

}  // namespace

double timedRun(const Workload& workload) {
    const auto start = std::chrono::steady_clock::now();
    workload.run();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

std::vector<Row> rowsOf(const Subject& subject) try {
    const auto bench = std::make_shared<Bench>(subject);
    std::vector<Subject> sides = baselinesOf(subject);
    sides.emplace_back(subject).name = "yours";
    std::vector<Row> rows;
    for (const Work& work : worksOf(subject)) {
        std::vector<std::size_t> sizes;
        for (const auto& path : bench->paths) {
            if (work.grows || sizes.empty()) sizes.push_back(path.first);
        }
        for (const Subject& side : sides) {
            if (work.needs &&
                !(subject.capabilities.has(*work.needs) && side.capabilities.has(*work.needs)))
                continue;
            const auto own = std::make_shared<const Subject>(side);
            const auto workload = [=](std::size_t size) -> const Workload& {
                return bench->workload(work, own, size);
            };
            const auto compare = [=](std::size_t size, double seconds) {
                return bench->compare(work, *own, size, seconds);
            };
            rows.push_back(
                {subject.name + '/' + work.name + '/' + side.name, sizes, workload, compare});
        }
    }
    return rows;
} catch (const std::runtime_error& error) {
    std::fprintf(stderr, "arcwalk: %s: %s\n", subject.name.c_str(),
                 text::printable(error.what()).c_str());
    std::exit(2);
}

}  // namespace arcwalk::properties::detail
