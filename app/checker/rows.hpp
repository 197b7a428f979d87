// A board that depends on indices: rows of pieces, of which a later one overrides an earlier one.
#pragma once

#include "polynomial.hpp"
#include "rules.hpp"

#include <memory>
#include <optional>

namespace checker {

/// Variables 0 to 3 are the indices of a proof. A row has the next three for its blocks, and the last for a
/// place.
inline constexpr std::size_t max_indices = 4;
inline constexpr std::size_t max_blocks = 3;

/// A square that depends on indices.
struct Spot {
    Polynomial x;
    Polynomial y;

    [[nodiscard]] Spot moved(Square way, const Polynomial& times = 1) const {
        return {x + times * way.x, y + times * way.y};
    }
    Spot operator-(const Spot& other) const { return {x - other.x, y - other.y}; }
    [[nodiscard]] Polynomial dot(Square way) const { return x * way.x + y * way.y; }
    auto operator<=>(const Spot&) const = default;
};

/// Nothing stands for infinitely many.
using Count = std::optional<Polynomial>;

/// The values of the indices of which a claim speaks. It is made for all of them at once.
struct Context {
    System system;
    std::size_t size = 0;

    /// With one more index, which runs from 0 to `count` - 1.
    [[nodiscard]] Context within(const Count& count) const;
    [[nodiscard]] bool is_never_negative(const Polynomial& p) const {
        return is_impossible(joined(system, {-1 - p}));
    }
};

/// For all values of the indices of its blocks: a piece on start + t * step, for each natural t with 2t <=
/// reach.
struct Row {
    Piece piece = empty;
    Spot start;
    Square step{2, 2};
    Count reach = 0;
    std::size_t blocks = 0;
};

/// Values for the indices of blocks, at which to look for a piece. Any are sound.
using Hints = std::vector<std::vector<Polynomial>>;

class RowBoard {
public:
    RowBoard(const std::vector<Row>& rows, const Hints& hints);

    [[nodiscard]] const Context& context() const { return base_->context; }
    /// The same pieces in a narrower context, or with rows on top.
    [[nodiscard]] RowBoard with(const Context& context, const std::vector<Row>& rows = {}) const;
    void put(const Spot& square, Piece piece);
    /// True only if this is a copy of `start` in which `put` has made just these changes.
    [[nodiscard]] bool is(const RowBoard& start, const std::map<Spot, Piece>& changes) const {
        return base_ == start.base_ && start.recent_.empty() && recent_ == changes;
    }

    /// At least all that stands on a square, anywhere in the context.
    [[nodiscard]] std::string possible(const Spot& square) const;
    /// Visits at least all the pieces of some kinds that stand in an area, with new indices to number them.
    void for_each(const std::string& kinds, const std::function<System(const Spot&, Piece)>& area,
                  const std::function<void(const Context&, const Spot&)>& visit) const;

private:
    struct Base {
        Context context;
        std::vector<std::shared_ptr<const Row>> rows;
        const Hints* hints = nullptr;
        std::map<Spot, std::string> seen;
    };

    [[nodiscard]] bool is_by_recent(const Spot& square) const;
    void drop_covered(std::vector<System>& cases, std::size_t indices, const Row& row,
                      const Spot& square) const;

    std::shared_ptr<Base> base_;
    /// Changes on top of the rows. Their squares differ by constants, so no two ever meet.
    std::map<Spot, Piece> recent_;
};

} // namespace checker
