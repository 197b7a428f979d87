#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace omegaboard::detail::games {

/// A flat hash table from 64 bits to 32. Comparing games is mostly looking things up in one.
class WordTable {
public:
    static constexpr std::uint32_t absent = UINT32_MAX;

    static std::uint64_t key(std::uint32_t high, std::uint32_t low) {
        return std::uint64_t{high} << 32 | low;
    }

    [[nodiscard]] std::uint32_t find(std::uint64_t key) const { return slots_[place(key)].value; }

    /// The key must be absent.
    void insert(std::uint64_t key, std::uint32_t value) {
        if (++size_ * 2 > slots_.size()) {
            --shift_;
            for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2))) {
                if (slot.value != absent) {
                    slots_[place(slot.key)] = slot;
                }
            }
        }
        slots_[place(key)] = {key, value};
    }

    /// For a table that only saves time: it starts afresh when it is large.
    void remember(std::uint64_t key, std::uint32_t value) {
        constexpr std::size_t most = 4'000'000;
        if (size_ >= most) {
            *this = {};
        }
        insert(key, value);
    }

private:
    struct Slot {
        std::uint64_t key = 0;
        std::uint32_t value = absent;
    };

    [[nodiscard]] std::size_t place(std::uint64_t key) const {
        std::size_t index = ((key ^ key >> 29) * 0x9e3779b97f4a7c15U) >> shift_;
        while (slots_[index].value != absent && slots_[index].key != key) {
            index = (index + 1) & (slots_.size() - 1);
        }
        return index;
    }

    std::vector<Slot> slots_ = std::vector<Slot>(64);
    int shift_ = 58;
    std::size_t size_ = 0;
};

} // namespace omegaboard::detail::games
