#pragma once

#include <omegaboard/trees/gadgets/blueprint.hpp>
#include <omegaboard/values/strategy.hpp>

#include <set>
#include <unordered_map>

namespace omegaboard::detail {

/// Tells apart positions of few pieces and no background; on the unbounded board, up to a shift.
struct Fingerprint {
    std::string text;
    /// The square that `text` counts from.
    Square origin;
};
std::optional<Fingerprint> fingerprint(const Position& position);

/// Whether the centre of a gadget is such a place.
bool is_place(const Blueprint& blueprint, const Gadget* gadget, StrategyRule::Place place);
/// Whether a square of a board is such a place.
bool is_place(const Board& board, const Square& square, StrategyRule::Place place);

/// The move that one rule gives, if any. `is_at` says whether a square is the rule's place, and `read` gets
/// the squares that a rule of Kind::move looks at. Throws Undecided if a limit keeps it from telling.
std::optional<Move> apply_rule(const StrategyRule& rule, const Position& position, const ValueLimits& limits,
                               const std::function<bool(const Square&)>& is_at, std::set<Square>& read);

/// Why a move may be worse than the one that the strategy means: a rule that plays well ran into a limit.
/// Play with such a move can still prove the strategy, but cannot refute it.
enum class Doubt : std::uint8_t { none, search, escape };

/// A strategy's lines and rules, ready to be played from one position.
class Book {
public:
    /// How far a game has followed the lines; nothing once they have no more to say.
    using Mark = std::optional<std::size_t>;

    struct Answer {
        std::optional<Move> move;
        Doubt doubt = Doubt::none;
    };

    /// Throws InputError if a line is illegal, or gives another move than an earlier one.
    Book(const Position& start, const Strategy& strategy);

    [[nodiscard]] Mark start() const { return marked(0); }
    [[nodiscard]] Mark after(Mark mark, const Move& move) const;
    /// The moves with which lines go on.
    [[nodiscard]] std::vector<Move> continuations(Mark mark) const;
    [[nodiscard]] Answer consult(const Position& position, Mark mark, const ValueLimits& limits) const;
    [[nodiscard]] std::optional<Move> answer(const Position& position, Mark mark,
                                             const ValueLimits& limits) const {
        return consult(position, mark, limits).move;
    }
    /// Whether, without a mark, the answer depends on the position's fingerprint alone.
    [[nodiscard]] bool is_memoryless() const;

private:
    [[nodiscard]] Mark marked(std::size_t node) const;
    std::size_t add(std::size_t node, const Position& position, const Move& move);

    const Strategy& strategy_;
    /// The lines as a tree: each node's moves, and the nodes that they lead to.
    std::vector<std::vector<std::pair<Move, std::size_t>>> nodes_{1};
    /// For a positional strategy, with moves that count from the fingerprint's origin.
    std::unordered_map<std::string, Move> table_;
};

} // namespace omegaboard::detail
