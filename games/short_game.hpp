#pragma once

// Conway's short games under normal play. Every call may throw LimitError (see docs/games.md).

#include <omegaboard/games/rational.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <memory>
#include <vector>

namespace omegaboard {

namespace detail::games {
class Session;
class Store;
} // namespace detail::games

/// Left is Blue, and likes positive values. Right is Red.
enum class Mover { left, right };
/// Who wins: Left or Right whoever starts, or the player who moves first, or second.
enum class OutcomeClass { left, right, first, second };
enum class GameRelation { less, equal, greater, confused };

/// The value number + ups·↑ + *nimber.
struct NumberUpStar {
    Rational number;
    Integer ups;
    Integer nimber;

    friend bool operator==(const NumberUpStar&, const NumberUpStar&) = default;
};

/// The value of a short game, held in canonical form. Copies are cheap. All values share one table,
/// which threads take turns to use, and which is freed with the last of them.
class ShortGame {
public:
    ShortGame() = default;
    /// Throws InputError unless the number is dyadic and the nimber is not negative.
    explicit ShortGame(const NumberUpStar& parts);
    /// The value of {lefts | rights}.
    ShortGame(const std::vector<ShortGame>& lefts, const std::vector<ShortGame>& rights);

    static ShortGame number(const Rational& value) { return ShortGame(NumberUpStar{value, 0, 0}); }
    static ShortGame nimber(const Integer& size) { return ShortGame(NumberUpStar{0, 0, size}); }
    static ShortGame ups(const Integer& count) { return ShortGame(NumberUpStar{0, count, 0}); }

    [[nodiscard]] std::optional<NumberUpStar> parts() const;
    [[nodiscard]] std::optional<Rational> to_number() const;
    /// The options of the canonical form, in the order in which they are printed.
    [[nodiscard]] std::vector<ShortGame> options(Mover mover) const;
    [[nodiscard]] OutcomeClass outcome() const;
    /// The depth of the canonical form.
    [[nodiscard]] Integer birthday() const;
    /// The number that best play reaches when `mover` starts.
    [[nodiscard]] Rational stop(Mover mover) const;
    [[nodiscard]] Rational mean() const;
    /// A number with denominator d has temperature -1/d.
    [[nodiscard]] Rational temperature() const;
    /// In CGSuite's notation.
    [[nodiscard]] std::string to_string() const;
    /// Good for as long as this value lives.
    [[nodiscard]] std::size_t hash() const noexcept { return id_; }

    ShortGame operator-() const;
    friend ShortGame operator+(const ShortGame& a, const ShortGame& b);
    friend ShortGame operator-(const ShortGame& a, const ShortGame& b) { return a + -b; }
    friend bool operator==(const ShortGame& a, const ShortGame& b) { return a.id_ == b.id_; }

private:
    friend class detail::games::Session;

    std::shared_ptr<detail::games::Store> store_;
    std::uint32_t id_ = 0;
};

GameRelation compare(const ShortGame& a, const ShortGame& b);

/// Conway's product of the two canonical forms. Except on numbers and on nimbers, other forms of the
/// same values may have another product.
ShortGame conway_product(const ShortGame& a, const ShortGame& b);

/// {0 || 0 | -game}. Its negative is miny.
ShortGame tiny(const ShortGame& game);

/// Domineering, in which Left plays upright dominoes. Rows are parted by '|'; '.' is a free square
/// and '#' a filled one.
ShortGame domineering(std::string_view board);
ShortGame domineering(std::size_t rows, std::size_t columns);

/// Clobber. Rows are parted by '|'; 'x' is Left's stone, 'o' is Right's, and '.' is empty.
ShortGame clobber(std::string_view board);
/// A full board, chequered, with 'x' in the top left corner.
ShortGame clobber(std::size_t rows, std::size_t columns);

/// A game as it was written, with nothing deleted or bypassed.
class GameForm {
public:
    static constexpr std::size_t max_nesting = 1'000;

    /// The canonical form.
    GameForm(ShortGame value = {}) : value_(std::move(value)) {}
    GameForm(std::vector<GameForm> lefts, std::vector<GameForm> rights);

    [[nodiscard]] const ShortGame& value() const { return value_; }
    [[nodiscard]] std::vector<GameForm> options(Mover mover) const;
    /// The length of the longest line of moves.
    [[nodiscard]] Integer depth() const;
    [[nodiscard]] std::string to_string() const;
    GameForm operator-() const;

    /// One deletion or bypass.
    struct Step;
    /// The way to the canonical form, innermost braces first.
    [[nodiscard]] std::vector<Step> reduction() const;

    /// Compares by playing out a - b on the forms, with no use of their canonical forms.
    friend GameRelation play_difference(const GameForm& a, const GameForm& b);

private:
    struct Braces;
    struct Walks;

    ShortGame value_;
    std::shared_ptr<const Braces> braces_;
};

struct GameForm::Step {
    enum class Kind { dominated, reversible };

    Kind kind = Kind::dominated;
    Mover mover = Mover::left;
    ShortGame option;
    /// The option that dominates it, or the reply through which it reverses.
    ShortGame reason;
    /// The braces that the step changes, with each option in canonical form.
    GameForm before;
    GameForm after;
};

} // namespace omegaboard

template <>
struct std::hash<omegaboard::ShortGame> {
    std::size_t operator()(const omegaboard::ShortGame& game) const noexcept { return game.hash(); }
};
