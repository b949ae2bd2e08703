#include "known/blocks.h"

#include <algorithm>
#include <cctype>
#include <functional>
#include <iomanip>
#include <sstream>

#include "cases/cases.h"
#include "kinds/kind.h"

namespace arcwalk::properties::detail {
namespace {

std::string inQuotes(const std::string& name) {
    std::ostringstream text;
    text << std::quoted(name);
    return text.str();
}

std::vector<std::string> restOf(Line& line) {
    std::vector<std::string> words;
    while (!line.done()) words.emplace_back(line.next());
    return words;
}

std::string linesFor(const char* start, const std::vector<Answer>& answers) {
    std::string text;
    for (const Answer& answer : answers) {
        text += start + answer.name;
        for (const std::string& value : answer.values) text += ' ' + value;
        text += '\n';
    }
    return text;
}

template <class Enum>
Enum readWord(Line& line, Words<Enum> words, const char* expected) {
    const std::string_view word = line.next();
    const std::optional<Enum> value = valueFor(words, word);
    if (!value) refuse(word, expected);
    return *value;
}

class Reader {
public:
    std::vector<Block> blocks{1};
    std::vector<std::size_t> starts{0};  ///< The line on which each block opens.

    static void readHeader(Line& line) {
        if (const std::string_view word = line.next(); word != "arcwalk-known")
            refuse(word, "'arcwalk-known' and a version");
        if (const std::string_view word = line.next(); word != "1" && word != "2")
            refuse(word, "a version that this release knows");
    }

    void read(Line& line) {
        const std::string_view key = line.next();
        if (key == "subject" || key == "failure") return open(key == "subject", line);
        if (blocks.back().kind) return readOfSubject(key, line, blocks.back());
        if (blocks.size() == 1) refuse(key, "'subject' or 'failure'");
        readOfEntry(key, line, blocks.back());
    }

private:
    void open(bool isSubject, Line& line) {
        starts.push_back(line.index);
        Block& block = blocks.emplace_back();
        const std::string name(line.next());
        block.isOld = !name.starts_with('"');
        std::istringstream(name) >> std::quoted(block.subject);
        const auto isPlain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
        if (block.isOld ? isSubject || !std::ranges::all_of(name, isPlain)
                        : inQuotes(text::printable(block.subject)) != name)
            refuse(name, "a subject's name in double quotes");
        const std::string_view word = line.next();
        if (isSubject) {
            const auto info = std::ranges::find(kinds(), word, &KindInfo::name);
            if (info == kinds().end()) refuse(word, "a kind of subject");
            block.kind = info->kind;
        } else if (block.entry.law = findLaw(word); block.entry.law == nullptr) {
            refuse(word, "the name of a law");
        }
    }

    static void readOfSubject(std::string_view key, Line& line, Block& block) {
        if (key == "rounds") return void(line.read(block.rounds));
        if (key != "trait") refuse(key, "'rounds' or 'trait'");
        std::string& trait = block.traits.emplace_back(line.next());
        bool isTrait = false;
        forEachTrait([&](std::string_view name, auto&&...) { isTrait = isTrait || name == trait; });
        if (!isTrait) refuse(trait, "the name of a trait");
        for (const std::string& word : restOf(line)) trait += ' ' + word;
    }

    void readOfEntry(std::string_view key, Line& line, Block& block) {
        Entry& entry = block.entry;
        if (!block.isOld && !entry.key) {
            if (key != "shows") refuse(key, "'shows' and a symptom");
            entry.key = readKey(line, infoOf(entry.law->kind));
        } else if (key == caseHeader) {
            readCaseVersion(line);
            entry.pins.emplace_back();
            draft_ = {};
        } else if (!entry.pins.empty() && (key == "answer" || key == "long-answer")) {
            const std::string name(line.next());
            (key == "answer" ? entry.pins.back().answers : entry.longAnswers)
                .push_back({name, restOf(line)});
        } else if (!entry.pins.empty()) {
            readField(key, line, draft_);
            entry.pins.back().input = draft_;
        } else if (block.isOld && (key == "needs" || valueFor(symptomWords, key))) {
            restOf(line);  // What its case shows today takes the place of these words.
        } else if (key == "needs") {
            const std::string_view word = line.next();
            const std::span rows(edgeCaseTable);
            const auto row = std::ranges::find(rows, word, &EdgeCaseRow::word);
            if (row == rows.end()) refuse(word, "something odd about an input");
            entry.key->needs.set(row->value);
        } else {
            refuse(key, "'needs' or 'arcwalk-case'");
        }
    }

    static Key readKey(Line& line, const KindInfo& kind) {
        Key key{readWord(line, symptomWords, "a symptom"), std::string(line.next())};
        if (!valueFor(aspectWords, key.aspect) && !key.aspect.starts_with("RC_") &&
            (kind.diagnoses == nullptr || std::ranges::count(kind.diagnoses(), key.aspect) == 0))
            refuse(key.aspect, "the name of a quantity or of a bug");
        if (!line.done()) key.place = readWord(line, placeWords, "a place on a route");
        return key;
    }

    Draft draft_;
};

}  // namespace

Result<std::vector<Block>> readBlocks(std::string_view text) {
    Reader reader;
    if (const auto refusal =
            readLines(text, Reader::readHeader, std::bind_front(&Reader::read, &reader)))
        return *refusal;
    std::vector<Block>& blocks = reader.blocks;
    std::vector<std::size_t>& starts = reader.starts;
    const std::vector<std::string_view> lines = linesOf(text);
    const auto isComment = [&](std::size_t i) {
        const Line line(lines[i]);
        return line.done() && !line.comment.empty();
    };
    for (std::size_t i = 1; i < blocks.size(); ++i) {
        const Entry& entry = blocks[i].entry;
        if (entry.law != nullptr && !entry.key && entry.pins.empty())
            return Error{ErrorCode::Truncated,
                         "line " + word(starts[i] + 1) + ": the failure has no lines below it"};
        while (isComment(starts[i] - 1)) --starts[i];
    }
    for (std::size_t i = 0, block = 0; i < lines.size(); ++i) {
        if (block + 1 < starts.size() && starts[block + 1] == i) ++block;
        const Line line(lines[i]);
        if (block == 0 && !line.done()) {
            blocks[0].text.append(knownHeader).append(line.comment.empty() ? "" : "  ");
            blocks[0].text.append(line.comment) += '\n';
        } else {
            blocks[block].text.append(lines[i]) += '\n';
        }
    }
    return std::move(blocks);
}

std::string textOf(const Block& block) {
    Writer out;
    if (block.kind) {
        out.line("subject", inQuotes(block.subject), std::string(infoOf(*block.kind).name));
        out.line("  rounds", block.rounds);
        for (const std::string& trait : block.traits) out.line("  trait", trait);
        return out.text;
    }
    const auto& [law, key, pins, longAnswers] = block.entry;
    out.line("failure", inQuotes(block.subject), std::string(law->name));
    if (key) out.line("  shows", word(*key));
    for (const EdgeCaseRow& row : edgeCaseTable) {
        if (key && key->needs[row.value]) out.line("  needs", std::string(row.word));
    }
    for (const auto& [input, answers] : pins) {
        const std::string saved = toText(input);
        for (const std::string_view line : linesOf(saved))
            out.text.append(line.starts_with(caseHeader) ? "  " : "    ").append(line) += '\n';
        out.text += linesFor("    answer ", answers);
    }
    return out.text + linesFor("  long-answer ", longAnswers);
}

std::string commentsIn(std::string_view text) {
    std::string comments;
    for (const std::string_view raw : linesOf(text)) {
        if (const Line line(raw); !line.comment.empty()) comments.append(line.comment) += '\n';
    }
    return comments;
}

}  // namespace arcwalk::properties::detail
