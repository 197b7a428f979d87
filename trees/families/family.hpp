// The board of a position file's `for` blocks. Each question is put to each row, as spread.hpp describes. The
// squares that `at` has been asked about are kept in small tiles, as play keeps coming back to them.
#pragma once

#include <omegaboard/draughts/board/background.hpp>
#include <omegaboard/trees/families/cages.hpp>
#include <omegaboard/trees/structure/structure.hpp>

#include <mutex>
#include <unordered_map>

namespace omegaboard::detail {

/// A later row overrides an earlier one.
class IndexedFamilies final : public Background, public Structure {
public:
    /// The text is what a file says to lay them.
    IndexedFamilies(Spreads spreads, std::string text);

    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    [[nodiscard]] const Spreads& spreads() const { return spreads_; }
    using MemberVisitor =
        std::function<void(const Row&, std::span<const Integer> indices, const Progression&)>;
    /// Visits the members that have a piece in a window, row by row.
    void for_each_member(const Window& window, const MemberVisitor& visit) const;

    [[nodiscard]] std::string file_lines() const override { return text_; }
    [[nodiscard]] Offshoots offshoots() const override { return Offshoots::numbered; }

    [[nodiscard]] Piece at(const Square& square) const override;
    void for_each(const Window& window, const PieceVisitor& visit) const override;
    [[nodiscard]] Count repeating_jumps(const Square& from, Direction direction) const override {
        return alike_jumps(from, direction, reach_of_a_jump);
    }
    [[nodiscard]] Count open_jumps(const Square& from, Direction direction) const override {
        return alike_jumps(from, direction, 0);
    }
    [[nodiscard]] std::shared_ptr<const Trail> trail(const Square& from) const override;
    [[nodiscard]] bool has_rays() const override;
    [[nodiscard]] std::vector<Square> free_pieces() const override { return cages().free_pieces; }
    [[nodiscard]] std::optional<std::string> doubt() const override;
    [[nodiscard]] bool has_captives() const override { return has_captives_; }
    [[nodiscard]] std::optional<std::vector<Square>> captives_near(const Progression& squares) const override;
    [[nodiscard]] Region region() const override { return region_; }
    [[nodiscard]] bool may_meet(const Region& other) const override;
    [[nodiscard]] Span members_near(const Progression& squares) const override;

private:
    static constexpr std::size_t tile_bits = 4;
    using Tile = std::array<Piece, std::size_t{1} << (2 * tile_bits)>;

    /// As repeating_jumps, for a band of so many steps to either side.
    [[nodiscard]] Count alike_jumps(const Square& from, Direction direction, int width) const;
    [[nodiscard]] const Cages& cages() const;

    Spreads spreads_;
    std::vector<Row> rows_;
    std::string text_;
    Region region_;
    bool has_captives_ = false;
    mutable std::mutex mutex_;
    mutable std::optional<Cages> cages_;
    mutable std::unordered_map<Square, Tile> tiles_;
};

/// The families that are a board's background, or null.
const IndexedFamilies* families_of(const Board& board);

/// The whole board as rows, of which a later one overrides an earlier one: those of its families, and then
/// its changes. Nothing if it has edges, or another kind of background.
std::optional<std::vector<Row>> rows_of(const Board& board);

} // namespace omegaboard::detail
