#include "running/wire.h"

#include <stdexcept>
#include <type_traits>
#include <vector>

#include "running/run_law.h"

namespace arcwalk::properties::detail {
namespace {

// Walks a message's fields, writing each or reading it. Each byte travels as two letters.
class Wire {
public:
    Wire() = default;
    explicit Wire(std::string_view line) : reading_(true), unread_(line) {}

    std::string written;

    template <class... Fields>
    void operator()(Fields&... fields) {
        (carry(fields), ...);
    }

private:
    void carry(Question& q) { (*this)(q.law, q.input, q.narrate); }
    void carry(Focus& f) { (*this)(f.where, f.tick, f.madePath, f.oddities); }
    void carry(Observation& o) { (*this)(o.applicable, o.met, o.flaws, o.harnessFault); }
    void carry(Marks& m) { (*this)(m.expected, m.actual, m.from); }
    void carry(Flaw& f) {
        (*this)(f.symptom, f.check, f.expected, f.actual, f.focus, f.quantity, f.error, f.allowed,
                f.worst, f.exact, f.marks);
    }

    void carry(Finding& f) { (*this)(f.input, f.flaw, f.output, f.repeats, f.hasInput, f.known); }
    void carry(LawResult& r) {
        (*this)(r.status, r.reason, r.cases, r.findings, r.fixed, r.output);
    }

    void carry(Case& input) {
        std::string text = toText(input);
        carry(text);
        Result<Case> parsed = parseCase(text);
        if (!parsed) throw std::runtime_error("a worker's reply is garbled");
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
    void carry(T& plain) {
        static_assert(std::is_trivially_copyable_v<T>);
        carryBytes(reinterpret_cast<char*>(&plain), sizeof plain);
    }

    std::size_t carryCount(std::size_t count) {
        carry(count);
        if (reading_ && count > unread_.size())
            throw std::runtime_error("a worker's reply is garbled");
        return count;
    }

    void carryBytes(char* bytes, std::size_t count) {
        if (reading_ && 2 * count > unread_.size())
            throw std::runtime_error("a worker's reply is garbled");
        for (std::size_t i = 0; i < count; ++i) {
            const auto byte = static_cast<unsigned char>(bytes[i]);
            if (reading_) {
                bytes[i] =
                    static_cast<char>((unread_[2 * i] - 'a') * 16 + (unread_[2 * i + 1] - 'a'));
            } else {
                written.push_back(static_cast<char>('a' + byte / 16));
                written.push_back(static_cast<char>('a' + byte % 16));
            }
        }
        if (reading_) unread_.remove_prefix(2 * count);
    }

    bool reading_ = false;
    std::string_view unread_;
};

}  // namespace

template <class Message>
std::string encode(Message message) {
    Wire wire;
    wire(message);
    return std::move(wire.written);
}

template <class Message>
Message decode(std::string_view line) {
    Message message;
    Wire{line}(message);
    return message;
}

template std::string encode(Question);
template std::string encode(Focus);
template std::string encode(Observation);
template std::string encode(LawResult);
template LawResult decode(std::string_view);
template Question decode(std::string_view);
template Focus decode(std::string_view);
template Observation decode(std::string_view);

}  // namespace arcwalk::properties::detail
