// Cases as RapidCheck's shrinkables: for the search, and for a user's own properties.
#include <algorithm>
#include <cctype>
#include <memory>
#include <tuple>
#include <utility>

#include <arcwalk/properties/rapidcheck.h>

#include "cases/cases.h"
#include "search/search.h"

namespace arcwalk::properties {
namespace {

using namespace detail;

// How many simpler cases to try. A number can have ever so many slightly smaller ones.
constexpr int mostShrinks = 20'000;

// A case that stays long is slow to check, and is no easier to read for smaller numbers.
std::ptrdiff_t costOf(const Case& c) {
    const std::ptrdiff_t lines = linesIn(c);
    return lines > 80 ? std::min<std::ptrdiff_t>(lines, 100) : 1;
}

// Fewer lines, then less clutter, then fewer words, then fewer and smaller digits, which in a
// payload are hex.
auto complexity(std::string_view text, int clutter) {
    const auto isDigit = [](char c) { return std::isxdigit(static_cast<unsigned char>(c)) != 0; };
    return std::tuple(std::ranges::count(text, '\n'), clutter, std::ranges::count(text, ' '),
                      std::ranges::count_if(text, isDigit) + 4 * std::ranges::count(text, '+'),
                      text.size(), text);
}

// The cases that are simpler than one and suit the subject, boldest first. Each has fewer edge
// cases, or the same ones and a simpler text, so shrinking ends.
class Shrinks {
public:
    Shrinks(const Case& input, std::shared_ptr<const Subject> subject)
        : subject_(std::move(subject)), edits_(input, Edits::Pass::Bold) {
        fields_.shrink(edits_);
    }

    rc::Maybe<Case> operator()() {
        while (next_ < edits_.proposed.size()) {
            Case& candidate = edits_.proposed[next_++];
            if (needsCurve_ && candidate.curve.empty()) continue;
            if (isSimpler(candidate) && suits(*subject_, candidate)) return std::move(candidate);
        }
        if (edits_.isFine()) return rc::Nothing;
        edits_ = Edits(std::move(edits_.c), Edits::Pass::Fine);
        fields_.shrink(edits_);
        next_ = 0;
        return (*this)();
    }

private:
    bool isSimpler(const Case& other) const {
        const EdgeCases edgeCases = fields_.classify(other);
        if (edgeCases != edgeCases_) return isWithin(edgeCases, edgeCases_);
        return complexity(bodyOf(other), fields_.clutter(other)) <
               complexity(text_, fields_.clutter(edits_.c));
    }

    std::shared_ptr<const Subject> subject_;
    const Fields& fields_ = infoOf(subject_->kind).fields;
    Edits edits_;
    std::string text_ = bodyOf(edits_.c);
    EdgeCases edgeCases_ = fields_.classify(edits_.c);
    bool needsCurve_ = !edits_.c.curve.empty() && !subject_->traits.emptyPaths;
    std::size_t next_ = 0;
};

rc::Shrinkable<Case> shrinkable(Case input, Subject subject) {
    return rc::shrinkable::shrinkRecur(
        std::move(input), [shared = std::make_shared<const Subject>(std::move(subject))](
                              const Case& each) { return rc::Seq<Case>(Shrinks(each, shared)); });
}

}  // namespace

rc::Gen<Case> cases(Generator generate, Subject subject) {
    return [generate, subject = std::move(subject)](const rc::Random& random, int /*size*/) {
        Entropy entropy(rc::Random(random).next());
        Case input = generate(entropy, subject);
        Subject ofItsKind = outlineOf(subject);  // A user's may name no kind.
        ofItsKind.kind = kindOf(input);
        input.byWaypoints = ofItsKind.takesWaypoints && !input.curve.empty();
        return shrinkable(std::move(input), std::move(ofItsKind));
    };
}

void showValue(const Case& input, std::ostream& out) { out << toText(input); }

void detail::shrink(const Subject& subject, const Case& input,
                    const std::function<bool(const Case&)>& stillFails) {
    rc::Seq<rc::Shrinkable<Case>> simpler = shrinkable(input, subject).shrinks();
    for (std::ptrdiff_t tries = 0; tries < mostShrinks;) {
        const rc::Maybe<rc::Shrinkable<Case>> next = simpler.next();
        if (!next) return;
        const Case candidate = next->value();
        tries += costOf(candidate);
        if (stillFails(candidate)) simpler = next->shrinks();
    }
}

}  // namespace arcwalk::properties
