#include "known/file.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "cases/trait_table.h"
#include "files/files.h"
#include "known/blocks.h"

namespace arcwalk::properties::detail {
namespace {

namespace fs = std::filesystem;

constexpr const char* introduction =
    "\n# Failures that do not fail a run. ARCWALK_RECORD=1 or --record writes them.\n";

std::vector<Block> blocksIn(const fs::path& path) {
    std::error_code unknown;
    const fs::file_type type = fs::status(path, unknown).type();
    if (type == fs::file_type::not_found) return std::vector<Block>(1);
    if (type == fs::file_type::fifo)  // Each job, and each subject, reads it anew.
        throw std::runtime_error(path.string() + " is a pipe: save it as a file first");
    Result<std::vector<Block>> blocks = readBlocks(readText(path));
    if (!blocks) throw std::runtime_error(path.string() + ": " + blocks.error().message);
    return *std::move(blocks);
}

// A blank line parts each from the next.
std::string joined(const std::vector<Block>& blocks) {
    std::string text;
    for (const Block& block : blocks) {
        if (!block.text.empty() && !text.empty() && !text.ends_with("\n\n")) text += '\n';
        text += block.text;
    }
    return text;
}

bool isOf(const KnownFile& file, const Block& block) {
    return block.subject == (block.isOld ? file.identifier : text::printable(file.subject.name)) &&
           (block.entry.law != nullptr ? appliesTo(*block.entry.law, file.subject)
                                       : block.kind == file.subject.kind);
}

// Puts new blocks in place of the subject's under a law, or with none of its own. An old one's
// comments go to the new one with its key, or else stay where they were.
void replace(const KnownFile& file, std::vector<Block>& blocks, const Law* law,
             std::vector<Block> fresh) {
    const auto isReplaced = [&](const Block& b) { return isOf(file, b) && b.entry.law == law; };
    for (Block& block : fresh) block.text = textOf(block);
    for (Block& old : blocks) {
        if (!isReplaced(old)) continue;
        const auto heir = std::ranges::find_if(fresh, [&](const Block& block) {
            const std::optional<Key>& key = old.entry.key;
            return !key || (covers(*key, *block.entry.key) && covers(*block.entry.key, *key));
        });
        if (heir == fresh.end()) {
            old.text = commentsIn(old.text);
        } else if (old.isOld || textOf(old) != heir->text) {
            heir->text.insert(0, commentsIn(std::exchange(old.text, "")));
        } else {
            heir->text = std::exchange(old.text, "");
        }
    }
    if (fresh.empty()) return;
    const auto order = [](const Block& b) {
        return std::tuple(b.subject, b.entry.law != nullptr ? b.entry.law->name : "", b.kind);
    };
    auto place = std::ranges::find_if(blocks, isReplaced);
    if (place == blocks.end())
        place = std::ranges::find_if(blocks, [&](auto& b) { return order(b) > order(fresh[0]); });
    blocks.insert(place, fresh.begin(), fresh.end());
}

}  // namespace

std::runtime_error cannotRead(const fs::path& path, std::error_code cause) {
    return std::runtime_error("cannot read " + path.string() + ": " + cause.message());
}

std::string readText(const fs::path& path) {
    constexpr std::size_t limit = (64U << 20U) - 1;
    std::error_code error;
    std::string text = files::readFile(path, limit, error);
    if (text.size() > limit) error = std::make_error_code(std::errc::file_too_large);
    if (error) throw cannotRead(path, error);
    return text;
}

Known KnownFile::read() const {
    Known known;
    for (Block& block : blocksIn(path)) {
        if (!isOf(*this, block)) continue;
        if (block.kind) {
            known.traits = std::move(block.traits);
            known.rounds = block.rounds;
        } else {
            known.entries.push_back(std::move(block.entry));
        }
    }
    return known;
}

void KnownFile::record(const Law& law, const std::vector<Entry>& entries, int rounds) const {
    const fs::path target = fs::weakly_canonical(fs::absolute(path));
    files::whileLocked(target.parent_path(), [&] {
        std::vector<Block> blocks = blocksIn(path);
        const std::string before = joined(blocks);
        if (commentsIn(before) == before && blocks.size() == 1)
            blocks[0].text = std::string(knownHeader).append(introduction).append(before);

        const std::string name = text::printable(subject.name);
        std::vector<Block> fresh;
        fresh.reserve(entries.size());
        for (const Entry& entry : entries) fresh.push_back({.subject = name, .entry = entry});
        replace(*this, blocks, &law, fresh);
        const auto isEntry = [&](const Block& b) {
            return isOf(*this, b) && !b.kind && commentsIn(b.text) != b.text;
        };
        fresh.clear();
        if (std::ranges::any_of(blocks, isEntry))
            fresh.push_back({name, false, subject.kind, declaredTraits(subject.traits), rounds});
        replace(*this, blocks, nullptr, fresh);

        const std::string after = joined(blocks);
        if (after == before) return;
        const std::error_code error = fs::exists(target) && files::isReadOnly(target)
                                          ? std::make_error_code(std::errc::permission_denied)
                                          : files::replaceFile(target, after);
        if (error)
            throw std::runtime_error("cannot write " + path.string() + ": " + error.message());
    });
}

}  // namespace arcwalk::properties::detail
