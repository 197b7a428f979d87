#pragma once

#include <omegaboard/draughts/position.hpp>
#include <omegaboard/trees/tree.hpp>

namespace omegaboard {

namespace detail {
struct Blueprint;
}

/// A way to turn a tree into a board.
class Construction {
public:
    explicit Construction(std::shared_ptr<const detail::Blueprint> blueprint)
        : blueprint_(std::move(blueprint)) {}

    /// Pawns only, and Red has no choice but those of the tree.
    static Construction relay();
    /// The construction with one black king that suits these rules.
    static Construction king(Rules rules);
    /// relay, king-fork, king-guarded, king-rest or king-finish. Throws InputError for any other name.
    static Construction named(std::string_view name);

    [[nodiscard]] const std::string& name() const;
    /// Whose construction it is, as a phrase.
    [[nodiscard]] const std::string& credit() const;
    /// Whether it was made for these rules. What holds under them is for `verify` to say.
    [[nodiscard]] bool is_meant_for(Rules rules) const;

    [[nodiscard]] const std::shared_ptr<const detail::Blueprint>& blueprint() const { return blueprint_; }

private:
    std::shared_ptr<const detail::Blueprint> blueprint_;
};

/// Where the gadgets stand (docs/mathematics.md). In `doubling`, offshoot n has coordinates of about n binary
/// digits, and in `fan` of about 2 log n.
enum class LayoutKind : std::uint8_t { doubling, fan };

inline constexpr std::array all_layouts{LayoutKind::doubling, LayoutKind::fan};
constexpr std::string_view name(LayoutKind layout) { return layout == LayoutKind::fan ? "fan" : "doubling"; }
/// Throws InputError, listing the names, if there is no such layout.
LayoutKind parse_layout(std::string_view text);

/// The position of a tree, with Black to move. Its pieces do not depend on the rules. A game (Tree::is_game)
/// is always laid as a fan, and throws InputError if the construction has no `choice`.
Position embed(const Tree& tree, const Construction& construction, Rules rules,
               LayoutKind layout = LayoutKind::doubling);

/// A position of finitely many plain pieces, from the first `children` children of each node. Its value
/// is in general not the tree's rank. Throws LimitError beyond Board::max_listed_pieces.
Position embed_truncated(const Tree& tree, const Construction& construction, Rules rules,
                         const Integer& children, LayoutKind layout = LayoutKind::doubling);

/// The construction that a position's background comes from, if it has one.
std::optional<Construction> construction_of(const Position& position);
/// The same for its layout.
std::optional<LayoutKind> layout_of(const Position& position);
/// Whose construction it is, as it is laid there. Empty if the position has none.
std::string credit_of(const Position& position);

/// Black's move to the resting square of child `number` on the ladder ahead, or to the end of that
/// offshoot of a hand-written ladder. Throws InputError, with the
/// reason, if the engine finds no such move.
Move offshoot_move(const Position& position, const Integer& number);

/// The jump for ever along the ladder ahead, on any board. Throws InputError if the engine finds none.
Move endless_move(const Position& position);

} // namespace omegaboard
