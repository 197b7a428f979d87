// A gadget's lemma says what the gadget does to the value. It is proved by playing every line on a test bed,
// while noting each square that the play looks at. Those squares are the gadget's *zone*: on any board that
// agrees with the bed there, play goes the same way. This takes milliseconds, once for each construction and
// rule set.
#pragma once

#include <omegaboard/trees/layouts/crowding.hpp>
#include <omegaboard/trees/structure/structure.hpp>
#include <omegaboard/values/lemmas/ground.hpp>
#include <omegaboard/values/lemmas/test_bed.hpp>

namespace omegaboard::detail {

/// What a gadget is claimed to do. In each, a move of Black's may also *lose at once*: Red then has a
/// reply that leaves Black without a move.
enum class Role : std::uint8_t {
    /// A passage in which Black's move begins.
    start,
    /// Black can leave by any exit, and do nothing else. One with no exit has the value 1.
    passage,
    /// Black can rest and then leave, and Red can make Black leave after one move: it adds 1 to the value.
    rest,
    /// The same, where Red can make Black take exit 0, and Black can also pass on through exit 1.
    resting_fork,
    /// Black must rest, and Red has just two moves, each of which sends Black out by its option's exit. It
    /// adds
    /// 1 to the lesser value.
    choice
};

/// After its first rest, Black may need one more before it jumps out.
constexpr int further_rests = 1;

/// A move with which Black stops in a gadget and does not lose at once.
struct Rest {
    Move arrival;
    Position position;
    /// Red's move after which Black leaves by an exit to the child, or loses at once.
    std::optional<Move> forcing;
    /// Whether Black gets to an untouched exit from here, whatever Red does.
    bool is_safe = false;
};

/// The outcome of playing through one gadget exhaustively. Squares are those of its test bed.
struct Lemma {
    TestBed bed;
    Role role = Role::passage;
    /// Why the value may be above, or below, what the role says.
    std::optional<Refutation> upper_failure;
    std::optional<Refutation> lower_failure;
    std::vector<Rest> rests;
    /// In a choice: Red's capture for each option.
    std::vector<Move> options;
    /// Whether Red moves freely while Black rests here, and not by forced captures.
    bool red_is_free = false;
    /// Whether play here needs no quiet board: each answer of Red's is a capture, after which nothing is
    /// loose, or Black has a jump and Red has none.
    bool is_all_captures = false;
    /// The points that the proof relies on. Whatever stands elsewhere, Red's pieces included, is harmless.
    std::set<Point> zone;
    /// What the main line changes, from entry to exit, in diagonal coordinates.
    std::vector<Placement> main_line;

    /// The cases that were played: Black's moves; and Red's moves, passes, spoiled exits and stray kings.
    std::size_t black_moves = 0;
    std::size_t red_tries = 0;

    [[nodiscard]] bool holds() const { return !upper_failure && !lower_failure; }
};

Lemma check_lemma(const Blueprint& blueprint, const Gadget& gadget, Role role, Rules rules);

/// The halves of check_lemma. Each adds the squares that it relied on to `read`.
void check_upper_bound(Lemma& lemma, std::set<Square>& read);
void check_lower_bound(Lemma& lemma, std::set<Square>& read);

/// For a lemma whose upper bound holds.
bool is_all_captures(const Lemma& lemma);

/// Both halves at once, for a choice.
void check_choice(Lemma& lemma, std::set<Square>& read);

/// Whether Red has a move that leaves Black without one. Pieces on `off_limits` are not used.
bool red_wins_at_once(const Position& position, std::set<Square>& read,
                      const std::set<Square>& off_limits = {});
/// Whether Black leaves no piece in play behind, and leaves Red a move in case the jump goes on for ever.
bool leaves_cleanly(const TestBed& bed, const TestBed::Departure& departure, std::set<Square>& read);

/// The lemmas of every piece that a construction's layout lays, under one rule set.
struct Lemmas {
    LayoutKind kind = LayoutKind::doubling;
    /// The start, the straight ladder, both turns, the fork, the resting place if any, and the end. For
    /// games, then the forms of the choice.
    std::vector<Lemma> all;
    /// Whether an untouched subtree's rank bounds its value from above, and from below.
    bool upper = true;
    bool lower = true;
    /// Whether Black can rest nowhere, so that every untouched subtree has the value 1.
    bool collapses = true;
    bool red_is_free = false;
    bool is_all_captures = true;
    /// How far a zone reaches beyond its gadget's box.
    int margin = 1;
    /// Set if some layout may put gadgets too close. The lemmas then bound nothing.
    std::optional<Crowding> crowding;
    /// All this as a report gives it.
    std::shared_ptr<const Ground> ground;

    [[nodiscard]] const Lemma& of(const Gadget& gadget) const;
};

/// What one lemma says, and how it fared.
Evidence describe(const Lemma& lemma);
/// Whether the spacing is proved for all trees.
Evidence describe_spacing(const Lemmas& lemmas);
Ground ground_of(const Lemmas& lemmas);

/// Checks them when first asked, and remembers the outcome while the blueprint lives.
std::shared_ptr<const Lemmas> lemmas_of(const std::shared_ptr<const Blueprint>& blueprint, Rules rules,
                                        LayoutKind kind = LayoutKind::doubling, bool for_games = false);
inline std::shared_ptr<const Lemmas> lemmas_of(const EmbeddedTree& embedded, Rules rules) {
    return lemmas_of(embedded.named, rules, embedded.kind, embedded.is_game);
}

} // namespace omegaboard::detail
