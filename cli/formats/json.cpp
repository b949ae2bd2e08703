#include "formats/json.h"

#include <istream>
#include <utility>

#include <nlohmann/json.hpp>

#include "formats/text.h"

namespace arcwalk::formats {
namespace {

using namespace std::string_view_literals;
using Kind = JsonValue::Kind;

// Far more than any record needs. They keep memory small whatever the file holds.
constexpr std::size_t maxTokenBytes = 65'536;
constexpr std::size_t maxKeptValues = 4096;

/// UTF-16 or UTF-32 with a byte to a unit, and 0xFF for each beyond ASCII. Nothing for other text.
std::optional<std::string> narrowed(std::string_view file) {
    if (file.size() < 4) return std::nullopt;
    // The first character is a byte-order mark or is ASCII, so its bytes tell the encoding.
    const bool bigEndian = file[0] == 0 || file.starts_with("\xFE\xFF");
    if (!bigEndian && file[1] != 0 && !file.starts_with("\xFF\xFE")) return std::nullopt;
    const std::size_t width = file.substr(bigEndian ? 0 : 2).starts_with("\0\0"sv) ? 4 : 2;

    std::string text;
    text.reserve(file.size() / width);
    for (std::size_t at = 0; at + width <= file.size(); at += width) {
        std::uint32_t unit = 0;
        for (std::size_t i = 0; i < width; ++i) {
            unit = unit << 8U | (file[at + (bigEndian ? i : width - 1 - i)] & 0xFF);
        }
        if (at > 0 || unit != 0xFEFF) text += unit < 0x80 ? static_cast<char>(unit) : '\xFF';
    }
    return text;
}

/// Feeds the parser strict JSON, a character at a time, and knows the line it has reached.
/// Each run of blanks and comments becomes one space, and so does a trailing comma.
class Scanner : public std::streambuf {
public:
    explicit Scanner(std::string_view text) : text_(text) {}

    /// The line of the last character given, spaces aside.
    std::size_t line() const { return line_; }

    /// The word around the last character given, cut short if it is long.
    std::string_view word() const {
        constexpr std::string_view breaks = " \t\r\n,:[]{}";
        const std::size_t start = at_ < 2 ? 0 : text_.find_last_of(breaks, at_ - 2) + 1;
        const std::string_view rest = text_.substr(start, 24);
        return rest.substr(0, rest.find_first_of(breaks));
    }

    /// Why it gave no more, if that was not the end of the text.
    const std::optional<Error>& error() const { return error_; }

protected:
    int_type uflow() override {
        if (error_ || at_ == text_.size()) return traits_type::eof();
        if (!inString_ && skipGap()) return ' ';
        line_ = 1 + lineEnds_;
        const char c = text_[at_++];
        if (c == 0 || (c & 0x80) != 0) {
            return refuse(c == 0 ? "a zero byte: this is not a text file"
                                 : "a character that is not ASCII, outside a comment (a curly "
                                   "quote or a no-break space?)");
        }
        if (inString_ && (c == '\n' || c == '\r')) return refuse("a closing quote is missing");
        if (!inString_ && text_.substr(at_ - 1, 2) == "/*") return refuse("this /* has no */");
        if (!inString_ && c == ',') {
            tokenBytes_ = 0;
            const std::string_view next = text_.substr(gapEnd(), 1);
            return next == "]" || next == "}" ? ' ' : ',';
        }
        if (!inString_ && (c == 'x' || c == 'X') && at_ >= 2 && text_[at_ - 2] == '0') {
            return refuse("a hex number needs quotes, as in \"0x24\"");
        }
        if (++tokenBytes_ > maxTokenBytes) {
            return refuse("a value is over the limit of 64 KiB", ErrorCode::TooLarge);
        }
        if (c == '"' && !escaped_) inString_ = !inString_;
        escaped_ = inString_ && c == '\\' && !escaped_;
        return c;
    }

private:
    /// Where the blanks and whole comments that start here end.
    std::size_t gapEnd() const {
        std::size_t end = at_;
        while (end < text_.size()) {
            const char c = text_[end];
            if (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
                ++end;
            } else if (c == '/' && text_.substr(end, 2) == "//") {
                while (end < text_.size() && text_[end] != '\n' && text_[end] != '\r') ++end;
            } else if (c == '/' && text_.substr(end, 2) == "/*") {
                const std::size_t close = text_.find("*/", end + 2);
                if (close == std::string_view::npos) break;
                end = close + 2;
            } else {
                break;
            }
        }
        return end;
    }

    bool skipGap() {
        const std::size_t start = at_;
        for (const std::size_t end = gapEnd(); at_ < end; ++at_) {
            const bool endsLine =
                text_[at_] == '\n' || (text_[at_] == '\r' && text_.substr(at_ + 1, 1) != "\n");
            if (endsLine) ++lineEnds_;
        }
        return at_ > start;
    }

    int_type refuse(const std::string& cause, ErrorCode code = ErrorCode::Corrupt) {
        error_ = errorAtLine(line_, cause, code);
        return traits_type::eof();
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t lineEnds_ = 0;
    std::size_t line_ = 1;
    std::size_t tokenBytes_ = 0;
    bool inString_ = false;
    bool escaped_ = false;
    std::optional<Error> error_;
};

/// The parser's cause, without its own idea of the place or its copy of the input.
std::string causeOf(const nlohmann::json::exception& exception, std::string_view word) {
    std::string cause = exception.what();
    const std::size_t dash = cause.find(" - ");
    if (dash == std::string::npos) return "a number is too large";
    cause = cause.substr(dash + 3, cause.find("; last read") - dash - 3);
    if (cause.ends_with("expected '}'") || cause.ends_with("expected ']'")) cause += " or a comma";
    if (cause == "invalid literal") {
        cause = "expected a number or something in double quotes, not " + printable(word);
    }
    return "not JSON: " + cause;
}

class TreeBuilder : public nlohmann::json::json_sax_t {
public:
    TreeBuilder(std::string_view text, std::string_view longKey, const JsonItemSink& sink)
        : scanner_(text), longKey_(longKey), sink_(sink) {}

    Result<JsonValue> run() && {
        std::istream stream(&scanner_);
        nlohmann::json::sax_parse(stream, this);
        if (scanner_.error()) return *scanner_.error();
        if (error_) return *error_;
        return std::move(root_);
    }

    bool null() override { return add(begin(Kind::Null, "null")); }
    bool boolean(bool value) override {
        return add(begin(Kind::Boolean, value ? "true" : "false"));
    }
    bool number_unsigned(number_unsigned_t value) override { return number(std::to_string(value)); }
    bool number_integer(number_integer_t value) override {
        return number(value == 0 ? "-0" : std::to_string(value));
    }
    bool number_float(number_float_t /*value*/, const string_t& text) override {
        return number(text);
    }
    bool string(string_t& text) override { return add(begin(Kind::String, text)); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*count*/) override { return open(Kind::Object); }
    bool start_array(std::size_t /*count*/) override { return open(Kind::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& text) override {
        key_ = text;
        return true;
    }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& exception) override {
        return refuse(causeOf(exception, scanner_.word()), ErrorCode::Corrupt);
    }

private:
    JsonValue begin(Kind kind, std::string text) {
        return {kind, std::move(text), scanner_.line(), std::exchange(key_, {})};
    }

    bool number(std::string text) { return add(begin(Kind::Number, std::move(text))); }

    bool open(Kind kind) {
        if (open_.size() == maxJsonDepth) {
            return refuse("the JSON is nested over the limit of 64 deep", ErrorCode::TooLarge);
        }
        open_.push_back(begin(kind, {}));
        if (inLongArray()) keptOutsideItem_ = kept_;
        return true;
    }

    bool close() {
        JsonValue value = std::move(open_.back());
        open_.pop_back();
        return add(std::move(value));
    }

    bool inLongArray() const {
        return open_.size() == 2 && open_[1].kind == Kind::Array && open_[1].key == longKey_;
    }

    bool add(JsonValue value) {
        if (inLongArray()) {
            kept_ = keptOutsideItem_;
            error_ = sink_(value);
            return !error_;
        }
        if (++kept_ > maxKeptValues) {
            return refuse("there are far too many values here", ErrorCode::TooLarge);
        }
        (open_.empty() ? root_ : open_.back().items.emplace_back()) = std::move(value);
        return true;
    }

    bool refuse(const std::string& cause, ErrorCode code) {
        error_ = errorAtLine(scanner_.line(), cause, code);
        return false;
    }

    Scanner scanner_;
    std::string_view longKey_;
    const JsonItemSink& sink_;
    std::vector<JsonValue> open_;
    std::string key_;
    std::size_t kept_ = 0;
    std::size_t keptOutsideItem_ = 0;
    JsonValue root_;
    std::optional<Error> error_;
};

}  // namespace

Result<JsonValue> readJson(std::string_view file, std::string_view longKey,
                           const JsonItemSink& sink) {
    if (file.size() > maxJsonBytes) {
        return Error{ErrorCode::TooLarge, "the JSON is over the limit of 64 MiB"};
    }
    if (file.empty()) return errorAtLine(1, "the file is empty");
    const std::optional<std::string> narrow = narrowed(file);
    if (file.starts_with("\xEF\xBB\xBF")) file.remove_prefix(3);
    return TreeBuilder(narrow ? *narrow : file, longKey, sink).run();
}

Error errorAtLine(std::size_t line, const std::string& cause, ErrorCode code) {
    return {code, "line " + std::to_string(line) + ": " + cause};
}

}  // namespace arcwalk::formats
