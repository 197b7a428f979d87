// "At least": Black can leave by each exit that it should, and can rest so that Red cannot keep it in.
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/values/lemmas/lemma.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

bool is_quiet(const Jumper& jumper) { return loose_pieces(jumper.board()).surely_none(); }

std::size_t count_black(const Board& board) {
    const std::vector<Placement> pieces = *board.pieces();
    return static_cast<std::size_t>(
        std::ranges::count_if(pieces, [](const Placement& p) { return belongs_to(p.piece, Colour::black); }));
}

class RestChecker {
public:
    RestChecker(Lemma& lemma, const Rest& rest)
        : lemma_(lemma), bed_(lemma.bed), rest_(rest),
          passed_{rest.position.board, Colour::black, rest.position.rules} {}

    /// Nothing if the rest is safe.
    std::optional<Refutation> check(std::set<Square>& read) {
        const bool is_free = !must_jump(rest_.position.rules) || !has_jump(rest_.position);
        const auto support = defend(rest_.position);
        // The defence covers these cases already. They are played out too, as a check and for a line.
        std::optional<Refutation> failure = try_each_move();
        if (!failure && is_free) {
            failure = try_from_outside(support ? support->squares : std::set<Square>{});
        }
        if (!failure && !support) {
            failure = refute("Red moves freely here, and no defence against all its moves was found");
        }
        if (!failure) {
            read.insert(support->squares.begin(), support->squares.end());
            lemma_.red_is_free = lemma_.red_is_free || is_free;
        }
        return failure;
    }

private:
    std::optional<Defence::Support> defend(const Position& position,
                                           const std::vector<std::size_t>& spoiled = {}) const {
        const auto reached = [&](const Jumper& jumper) {
            const auto exit = bed_.exit_reached(jumper);
            return exit && is_quiet(jumper) ? exit : std::nullopt;
        };
        Defence defence({reached, std::equal_to<>()}, count_black(bed_.position().board) == 1);
        auto support = defence.find(position, further_rests, spoiled);
        if (!support && defence.was_cut()) {
            throw Undecided("the search for Black's defence in the gadget '" + bed_.gadget().name +
                            "' reached its limit");
        }
        return support;
    }

    bool holds(const Position& position, const std::vector<std::size_t>& spoiled = {}) {
        ++lemma_.red_tries;
        return defend(position, spoiled).has_value();
    }

    /// `helper` is the square of a red king that is added to the test bed, to make the move.
    [[nodiscard]] Refutation refute(const std::string& reason, const std::optional<Move>& move = {},
                                    bool helper = false) const {
        Refutation refutation{reason, bed_.position(), {rest_.arrival}};
        if (move) {
            refutation.moves.push_back(*move);
        }
        if (helper) {
            refutation.start.board.put(move->from, Piece::red_king);
        }
        return refutation;
    }

    std::optional<Refutation> try_each_move() {
        for (const Move& move : TestBed::red_moves(rest_.position)) {
            if (!holds(play_unchecked(rest_.position, move))) {
                return refute("after this move of Red's, Black cannot be sure of an untouched exit", move);
            }
        }
        return std::nullopt;
    }

    std::optional<Refutation> try_from_outside(const std::set<Square>& zone) {
        if (!holds(passed_)) {
            const Move far{.from = bed_.square(bed_.gadget().box.low - Point{8, 8}),
                           .step = Direction::north_east};
            return refute("Red waits, and Black cannot be sure of an untouched exit", far, true);
        }
        for (std::size_t exit = 0; exit < bed_.gadget().exits.size(); ++exit) {
            if (!holds(passed_, {exit})) {
                return refute("Red spoils the ladder beyond exit " + std::to_string(exit + 1) +
                              ", and Black cannot be sure of another");
            }
        }
        for (const Square& square : zone) {
            const auto outside = std::ranges::find_if(all_directions, [&](Direction direction) {
                const Square from = square - offset(direction);
                return !zone.contains(from) && passed_.board.is_open(from);
            });
            if (outside != all_directions.end() && passed_.board.is_open(square)) {
                Position next = passed_;
                next.board.put(square, Piece::red_king);
                if (!holds(next)) {
                    return refute("a stray red king steps in, and Black cannot be sure of an untouched exit",
                                  Move{.from = square - offset(*outside), .step = *outside}, true);
                }
            }
        }
        return std::nullopt;
    }

    Lemma& lemma_;
    const TestBed& bed_;
    const Rest& rest_;
    Position passed_;
};

std::optional<Refutation> check_rests(Lemma& lemma, const TestBed::Choices& choices, std::set<Square>& read) {
    const Square centre = lemma.bed.square(lemma.bed.gadget().centre);
    const auto on_centre = [&](const Move& move) { return move.to() == centre; };
    std::ranges::stable_partition(lemma.rests, [&](const Rest& rest) { return on_centre(rest.arrival); });
    std::optional<Refutation> first_failure;
    for (Rest& rest : lemma.rests) {
        auto failure = RestChecker(lemma, rest).check(read);
        if (!failure) {
            rest.is_safe = true;
            return std::nullopt;
        }
        first_failure = first_failure ? first_failure : failure;
    }
    if (first_failure) {
        return first_failure;
    }
    for (const auto& [move, position] : choices.arrivals) {
        for (const Move& reply : on_centre(move) ? TestBed::red_moves(position) : std::vector<Move>{}) {
            if (!has_move(play_unchecked(position, reply))) {
                return Refutation{
                    "Black loses at once on its resting square", lemma.bed.position(), {move, reply}};
            }
        }
    }
    return Refutation{"Black has nowhere to rest: it must go on, or lose at once", lemma.bed.position(), {}};
}

} // namespace

void check_lower_bound(Lemma& lemma, std::set<Square>& read) {
    const TestBed& bed = lemma.bed;
    const TestBed::Choices choices = bed.black_moves(bed.position(), lemma.role != Role::start, read);
    const std::size_t exits = bed.gadget().exits.size();
    for (std::size_t exit = 0; exit < exits && lemma.role != Role::rest; ++exit) {
        const auto leaves = [&](const TestBed::Departure& way) {
            return way.exit == exit && is_quiet(way.jumper);
        };
        if (std::ranges::none_of(choices.departures, leaves)) {
            lemma.lower_failure = {
                "Black cannot jump from the entry to exit " + std::to_string(exit + 1), bed.position(), {}};
            return;
        }
    }
    if (lemma.role == Role::rest || lemma.role == Role::resting_fork) {
        lemma.lower_failure = check_rests(lemma, choices, read);
    } else if (exits == 0 && choices.arrivals.empty()) {
        lemma.lower_failure = {"Black has no move", bed.position(), {}};
    }
    for (std::size_t exit = 0; exit < exits && lemma.red_is_free && !lemma.lower_failure; ++exit) {
        for (std::size_t earlier = 0; earlier < exit; ++earlier) {
            if (Region::of(bed.mouth(exit)).grown(1).meets(Region::of(bed.mouth(earlier)))) {
                lemma.lower_failure = {"exits " + std::to_string(earlier + 1) + " and " +
                                           std::to_string(exit + 1) +
                                           " are so close that one move of Red's can spoil both",
                                       bed.position(),
                                       {lemma.rests.front().arrival}};
            }
        }
    }
}

} // namespace omegaboard::detail
