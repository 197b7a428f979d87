#pragma once

#include <omegaboard/draughts/board/background.hpp>
#include <omegaboard/trees/structure/structure.hpp>

namespace omegaboard::detail {

/// A polynomial in the index of a family, with its constant term first.
struct Polynomial {
    std::vector<Integer> terms;

    [[nodiscard]] Integer operator()(const Integer& n) const;
    [[nodiscard]] std::size_t degree() const { return terms.empty() ? 0 : terms.size() - 1; }
    /// 1 if it grows without bound, -1 if it falls, and 0 if it is constant.
    [[nodiscard]] int trend() const { return degree() == 0 ? 0 : terms.back().sign(); }

    friend Polynomial operator+(Polynomial a, const Polynomial& b);
    friend Polynomial operator*(const Polynomial& a, const Polynomial& b);
    friend Polynomial operator*(const Polynomial& a, const Integer& b) { return a * Polynomial{{b}}; }
};

/// For every n from `first` on: count(n) red pieces, on x(n),y(n) and on every step from there.
class IndexedRow {
public:
    /// Throws InputError if a square is light or a count negative for some n, or if infinitely many of the
    /// rows may meet one window.
    IndexedRow(Piece piece, Integer first, Polynomial x, Polynomial y, Square step, Polynomial count);

    [[nodiscard]] Piece piece() const { return piece_; }
    [[nodiscard]] Progression member(const Integer& n) const { return {{x_(n), y_(n)}, step_, count_(n)}; }
    /// Two ranges that hold every n whose row meets a region. Both are finite if the region is.
    [[nodiscard]] std::array<Span, 2> candidates(const Region& region) const;
    [[nodiscard]] Region region() const;

private:
    /// The least and greatest value on row n of x, y, x + y or x - y.
    struct Extent {
        Polynomial low;
        Polynomial high;
    };

    [[nodiscard]] Span where_at_most(const Polynomial& polynomial, int sign, const Integer& bound) const;

    Piece piece_;
    Integer first_;
    Polynomial x_;
    Polynomial y_;
    Square step_;
    Polynomial count_;
    std::vector<Extent> extents_;
    /// From this n on, the count and every extent are monotone.
    Integer settled_;
};

/// The pieces of a position file's `for` sections. A later row overrides an earlier one.
class IndexedFamilies final : public Background, public Structure {
public:
    IndexedFamilies(std::vector<IndexedRow> rows, std::string text);

    [[nodiscard]] const std::vector<IndexedRow>& rows() const { return rows_; }
    [[nodiscard]] std::string file_lines() const override { return text_; }
    [[nodiscard]] Move endless_move(const Position&) const override {
        throw InputError(
            "no infinite jump is looked for among indexed families: write the move by its squares");
    }

    [[nodiscard]] Piece at(const Square& square) const override;
    void for_each(const Window& window, const PieceVisitor& visit) const override;
    [[nodiscard]] Count repeating_jumps(const Square& from, Direction direction) const override;
    [[nodiscard]] std::shared_ptr<const Trail> trail(const Square&) const override { return nullptr; }
    [[nodiscard]] std::vector<Square> free_pieces() const override { return {}; }
    [[nodiscard]] bool has_captives() const override { return false; }
    [[nodiscard]] std::optional<std::vector<Square>> captives_near(const Progression&) const override {
        return std::vector<Square>{};
    }
    [[nodiscard]] Region region() const override { return region_; }
    [[nodiscard]] bool may_meet(const Region& other) const override;
    [[nodiscard]] Span members_near(const Progression& squares) const override {
        return region_.grown(reach_of_a_jump).members(squares);
    }

private:
    std::vector<IndexedRow> rows_;
    std::string text_;
    Region region_;
};

/// The families that are a board's background, or null.
const IndexedFamilies* families_of(const Board& board);

} // namespace omegaboard::detail
