#pragma once

#include <omegaboard/draughts/search/zone.hpp>

namespace omegaboard::detail {

/// A transposition table. It starts small, grows as it fills, and at its cap overwrites old entries.
class Table {
public:
    struct Entry {
        Key key;
        /// What the proof of `at_least` depends on.
        Zone zone;
        /// The defender's step that proved it.
        Grid::Start defence;
        std::uint16_t at_least = 0;
        std::uint16_t at_most = 0xffff;
    };

    static constexpr std::size_t max_bytes = std::size_t{48} << 20;

    /// The entry, valid until the next `claim`, or null.
    [[nodiscard]] const Entry* find(const Key& key) const {
        const Entry& entry = entries_[place(key)];
        return entry.key == key ? &entry : nullptr;
    }

    /// The key's entry, which is fresh if there was none.
    Entry& claim(const Key& key) {
        if (2 * claims_ > entries_.size() && 4 * entries_.size() * sizeof(Entry) <= max_bytes) {
            for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(4 * entries_.size()))) {
                if (entry.key != Key{}) {
                    entries_[place(entry.key)] = entry;
                }
            }
        }
        Entry& entry = entries_[place(key)];
        if (entry.key != key) {
            ++claims_;
            entry = {.key = key};
        }
        return entry;
    }

private:
    [[nodiscard]] std::size_t place(const Key& key) const { return key.low & (entries_.size() - 1); }

    std::vector<Entry> entries_ = std::vector<Entry>(128);
    std::size_t claims_ = 0;
};

} // namespace omegaboard::detail
