// A patch of an unbounded board, copied into an array, for play near a few loose black pieces where jumps are
// compulsory. The rules look at squares only through `read`, which notes them. So play goes the same way on
// any board that has the same loose pieces, and agrees on those squares.
#pragma once

#include <omegaboard/draughts/position.hpp>

namespace omegaboard::detail {

class Patch {
public:
    /// A square, counted row by row.
    using Cell = int;
    using Cells = std::vector<Cell>;
    /// The squares on which a piece stands in the course of one move.
    using Path = Cells;
    static constexpr int side = 256;
    static constexpr int height = 320;
    /// In the order of `all_directions`.
    static constexpr std::array<int, 4> shifts{side + 1, side - 1, -side - 1, -side + 1};

    class Marks {
    public:
        void add(Cell cell);
        void add(const Marks& other);
        [[nodiscard]] bool has(Cell cell) const;

    private:
        std::vector<std::uint64_t> words_;
    };

    /// Most of the patch lies above `anchor`.
    explicit Patch(const Square& anchor);
    /// Shows this board from now on. The first one that was shown stays the base of `changed`. Returns the
    /// number of pieces that it copied.
    std::size_t show(const Position& position);

    /// Nothing, or false, where a piece would see beyond the patch.
    [[nodiscard]] std::optional<Cell> cell(const Square& square) const;
    [[nodiscard]] static bool is_inside(Cell cell);
    [[nodiscard]] Square square(Cell cell) const;
    [[nodiscard]] Move move(const Path& path) const;

    /// For guesses, on which no proof relies. Rows are copied when they are first looked at.
    Piece peek(Cell cell) {
        if (static_cast<std::size_t>(cell) >= pieces_.size()) {
            copy_up_to(cell);
        }
        return pieces_[static_cast<std::size_t>(cell)];
    }
    /// The letters of so many cells of one row.
    std::string_view letters(Cell first, int count) {
        peek(first);
        return {reinterpret_cast<const char*>(&pieces_[static_cast<std::size_t>(first)]),
                static_cast<std::size_t>(count)};
    }
    /// The cells that differ from the base.
    [[nodiscard]] const Cells& changed() const { return changed_; }
    [[nodiscard]] std::size_t rows() const { return pieces_.size() / side; }

    // The rules. `loose` is all the black pieces that can step, jump or be jumped, in order.

    /// Nothing if they are too many or too long, or leave the patch.
    std::optional<std::vector<Path>> jumps(Colour colour, const Cells& loose, Marks& seen);
    std::optional<std::vector<Path>> black_steps(const Cells& loose, Marks& seen);
    /// Makes a legal move, and returns the loose pieces after it.
    Cells play(const Path& path, Cells loose, Marks& seen);

    /// Takes back, when it dies, all that was played in its life.
    class Trial {
    public:
        explicit Trial(Patch& patch) : patch_(patch), size_(patch.journal_.size()) {}
        ~Trial() { patch_.take_back(size_); }
        Trial(const Trial&) = delete;
        Trial& operator=(const Trial&) = delete;

    private:
        Patch& patch_;
        std::size_t size_;
    };

private:
    Piece read(Cell cell, Marks& seen);
    void put(Cell cell, Piece piece);
    void store(Cell cell, Piece piece);
    void take_back(std::size_t size);
    [[nodiscard]] std::vector<Piece> copy_of(std::size_t first_row, std::size_t end_row) const;
    void copy_up_to(Cell cell);
    bool can_jump(Cell from, Piece piece, Direction direction, Marks& seen);
    bool is_loose(Cell cell, Marks& seen);
    bool add_jumps(Path& path, Piece piece, std::vector<Path>& found, Marks& seen);

    Square corner_;
    Position position_;
    std::vector<Piece> base_;
    std::vector<Piece> pieces_;
    Cells changed_;
    std::vector<std::pair<Cell, Piece>> journal_;
};

} // namespace omegaboard::detail
