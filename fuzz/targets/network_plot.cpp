#include <algorithm>
#include <string_view>
#include <vector>

#include "formats/plot.h"
#include "network_model.h"
#include "require.h"

namespace arcwalk::fuzz {
namespace {

constexpr std::size_t none = std::string_view::npos;

void requireText(std::string_view text) {
    REQUIRE(std::ranges::none_of(text, [](unsigned char c) { return c < ' ' && c != '\n'; }));
    for (std::size_t at = 0; (at = text.find('&', at)) != none; ++at) {
        const std::string_view entity = text.substr(at, text.find(';', at) - at);
        REQUIRE(entity == "&amp" || entity == "&lt" || entity == "&gt" || entity == "&quot");
    }
}

// Tags nest, their numbers are finite, and the text between them is only text.
void requireWellFormed(std::string_view svg) {
    std::vector<std::string_view> open;
    for (std::size_t start = 0; (start = svg.find('<')) != none;) {
        requireText(svg.substr(0, start));
        const std::size_t end = svg.find('>', start);
        REQUIRE(end != none);
        const std::string_view tag = svg.substr(start + 1, end - start - 1);
        REQUIRE(tag.find('<') == none && std::ranges::count(tag, '\'') % 2 == 0);
        REQUIRE(tag.find("nan") == none && tag.find("inf") == none);
        if (tag.starts_with('/')) {
            REQUIRE(!open.empty() && open.back() == tag.substr(1));
            open.pop_back();
        } else if (!tag.ends_with('/')) {
            open.push_back(tag.substr(0, tag.find(' ')));
        }
        svg.remove_prefix(end + 1);
    }
    REQUIRE(open.empty() && svg == "\n");
}

}  // namespace

void requirePlot(std::span<const rom::Romlist> maps, const rom::Network& network,
                 detail::Choices& choices) {
    formats::PlotOptions options;
    if (const auto& objects = maps.front().objects; !objects.empty()) {
        options.title.assign(objects.back().parameters.begin(), objects.back().parameters.end());
    }
    if (choices.oneIn(2)) {
        options.route = someItinerary(network, choices);
        for (std::size_t map = 0; map < maps.size(); ++map) options.placed.insert(map);
    }
    if (choices.oneIn(4) && !network.points().empty()) {
        options.types = {choices.element(network.points()).type};
    }
    if (options.types.empty() && choices.oneIn(3) && !network.points().empty()) {
        if (const rom::ObjectId id = choices.element(network.points()).id; rom::isLink(id))
            options.path = id;
    }
    const Result<std::string> svg = formats::plotSvg(maps, options);
    REQUIRE(static_cast<bool>(svg) == (!options.route || rom::route(network, *options.route)));
    if (svg) requireWellFormed(*svg);
}

}  // namespace arcwalk::fuzz
