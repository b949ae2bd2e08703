// What keeps the harness the same under every compiler and standard library.
#include <bit>
#include <charconv>
#include <filesystem>
#include <fstream>
#include <random>
#include <regex>

#include <gtest/gtest.h>

#include <arcwalk/properties/oracle.h>

#include "text/decimal.h"

namespace arcwalk {
namespace {

// With MSVC and on Apple's processors a long double is a double, and a law that needed more would
// go wrong without a word.
TEST(Portability, NoSourceLeansOnWideNumbers) {
    namespace fs = std::filesystem;
    const std::regex wideLiteral(R"(\b(\d+\.\d*|[\d.]+e-?\d+|0x[\dA-F.]+p-?\d+)L\b)");
    int files = 0;
    for (const char* folder : {"properties", "fuzz", "cli"}) {
        for (const fs::path& path :
             fs::recursive_directory_iterator(fs::path(SOURCE_DIR) / folder)) {
            if (path.extension() != ".cpp" && path.extension() != ".h") continue;
            if (path.filename() == "portability_test.cpp") continue;
            ++files;
            std::ifstream file(path);
            for (std::string line; std::getline(file, line);) {
                line = line.substr(0, line.find("//"));
                const auto has = [&](const char* text) {
                    return line.find(text) != std::string::npos;
                };
                EXPECT_FALSE(has("long double") || has("__int128") ||
                             (has("L") && std::regex_search(line, wideLiteral)))
                    << path << ": " << line;
            }
        }
    }
    EXPECT_GT(files, 100);
}

TEST(Portability, ThePublicOracleStillSpeaksLongDouble) {
    namespace oracle = properties::oracle;
    const oracle::Path arch(Curve::cubic({0, 0}, {0, 100}, {100, 100}, {100, 0}));
    EXPECT_LT(std::max(std::abs(arch.length() - 200.0L), 0.0L), 1e-12L);
    EXPECT_LT(oracle::distance(arch.at(100), {50, 75, 0}), 1e-12L);
    const oracle::Path fold(Curve::quadratic({0, 0}, {0, 7}, {0, 1}));
    ASSERT_EQ(fold.breaks().size(), 3U);
    EXPECT_TRUE(fold.breaks()[1].stop);
}

TEST(Decimal, ReadsTheNearestFloatOrNothing) {
    EXPECT_EQ(decimal::read<float>("-12.5e-1"), -1.25f);
    EXPECT_EQ(decimal::read<float>("1e-45"), 0x1p-149f);
    // By way of a double, this would round to 1.
    EXPECT_EQ(decimal::read<float>("1.00000005960464477539062501"), 1 + 0x1p-23f);
    EXPECT_EQ(decimal::read<float>("-Infinity"), -INFINITY);
    EXPECT_TRUE(std::signbit(decimal::read<float>("-0e99999999999999999999").value()));
    EXPECT_TRUE(std::isnan(decimal::read<float>("nan(ind)").value()));
    for (const char* text : {"", "-", ".", "+1", " 1", "1 ", "1e", "1e+", "0x1", "1,5", "--1",
                             "1e39", "1e-46", "1e99999999999999999999", "infin", "nan("})
        EXPECT_EQ(decimal::read<float>(text), std::nullopt) << text;
}

#if defined(__cpp_lib_to_chars) && _GLIBCXX_RELEASE >= 12
template <class T, class Bits>
void expectAsFromChars(const std::string& text) {
    T value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const std::optional<T> ours = decimal::read<T>(text);
    ASSERT_EQ(ours.has_value(), error == std::errc{} && *end == '\0') << text;
    if (!ours || (std::isnan(*ours) && std::isnan(value))) return;
    EXPECT_EQ(std::bit_cast<Bits>(*ours), std::bit_cast<Bits>(value)) << text;
}

TEST(Decimal, AgreesWithFromChars) {
    const std::vector<std::string> pieces{"-",  "+",   ".",   "e",   "E",   "e-",      "0", "1",
                                          "7",  "38",  "45",  "308", "323", "inf",     "(", ")",
                                          "00", "NaN", "ity", "in",  "x",   "34028235"};
    std::mt19937 random(1);
    for (int i = 0; i < 20'000; ++i) {
        std::string text;
        for (auto count = random() % 7; count > 0; --count)
            text += pieces[random() % pieces.size()];
        expectAsFromChars<float, std::uint32_t>(text);
        expectAsFromChars<double, std::uint64_t>(text);
    }
}
#endif

}  // namespace
}  // namespace arcwalk
