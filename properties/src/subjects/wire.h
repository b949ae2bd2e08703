// What a worker and its parent tell each other, as lines of text. Both are the same program.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <arcwalk/properties/law.h>

#include "subjects/aggregate.h"

namespace arcwalk::properties::detail {

/// Walks every field of a message, writing each or reading it. Each byte travels as two letters.
class Wire {
public:
    template <class Message>
    static std::string encode(Message message) {
        Wire wire;
        wire.carry(message);
        return std::move(wire.written_);
    }

    template <class Message>
    static Message decode(std::string_view line) {
        Wire wire;
        wire.reading_ = true;
        wire.unread_ = line;
        Message message;
        wire.carry(message);
        return message;
    }

private:
    static void require(bool makesSense) {
        if (!makesSense) throw std::runtime_error("a message to or from a worker is garbled");
    }

    void carry(const Law*& law) {
        std::string name(reading_ ? "" : law->name);
        carry(name);
        law = findLaw(name);
        require(law != nullptr);
    }

    void carry(Case& input) {
        std::string text = reading_ ? "" : toText(input);
        carry(text);
        if (!reading_) return;
        Result<Case> parsed = parseCase(text);
        require(static_cast<bool>(parsed));
        input = *std::move(parsed);
    }

    void carry(std::string& text) {
        text.resize(carryCount(text.size()));
        carryBytes(text.data(), text.size());
    }

    template <class T>
    void carry(std::vector<T>& items) {
        items.resize(carryCount(items.size()));
        for (T& item : items) carry(item);
    }

    template <class T>
    void carry(std::optional<T>& maybe) {
        if (carryCount(maybe ? 1 : 0) == 1) carry(maybe ? *maybe : maybe.emplace());
    }

    template <class T>
    void carry(T& value) {
        static_assert(!std::is_pointer_v<T>, "it would point into the other process");
        if constexpr (std::is_trivially_copyable_v<T>) {
            carryBytes(reinterpret_cast<char*>(&value), sizeof value);
        } else {
            withFields(value, [&](auto&... fields) { (this->carry(fields), ...); });
        }
    }

    std::size_t carryCount(std::size_t count) {
        carry(count);
        require(!reading_ || count <= unread_.size());
        return count;
    }

    void carryBytes(char* bytes, std::size_t count) {
        require(!reading_ || 2 * count <= unread_.size());
        for (std::size_t i = 0; i < count; ++i) {
            const auto byte = static_cast<unsigned char>(bytes[i]);
            if (reading_) {
                bytes[i] =
                    static_cast<char>((unread_[2 * i] - 'a') * 16 + (unread_[2 * i + 1] - 'a'));
            } else {
                written_.push_back(static_cast<char>('a' + byte / 16));
                written_.push_back(static_cast<char>('a' + byte % 16));
            }
        }
        if (reading_) unread_.remove_prefix(2 * count);
    }

    bool reading_ = false;
    std::string written_;
    std::string_view unread_;
};

}  // namespace arcwalk::properties::detail
