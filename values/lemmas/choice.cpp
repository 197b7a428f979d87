// The lemma of a choice. Black comes to rest on the centre, or loses at once. Red must then capture, in one
// of exactly two ways. Each leaves Black one exit, and otherwise only moves that lose at once; or, where the
// option is a leaf, no move at all. So both bounds hold together. The cost is that of playing a dozen short
// lines.
#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/values/lemmas/lemma.hpp>

namespace omegaboard::detail {
namespace {

class ChoiceChecker {
public:
    ChoiceChecker(Lemma& lemma, std::set<Square>& read) : lemma_(lemma), bed_(lemma.bed), read_(read) {}

    void check() {
        Board waiting = bed_.position().board;
        waiting.put(Square{}, Piece::none);
        if (!loose_pieces(waiting).surely_none()) {
            return fail("a black piece can move or be taken before Black arrives", {});
        }
        const TestBed::Choices choices = black_moves(bed_.position(), true);
        if (!choices.departures.empty()) {
            return fail("Black jumps through, and leaves Red no choice",
                        {choices.departures[0].jumper.move()});
        }
        for (const auto& [move, position] : choices.arrivals) {
            if (move.to() == bed_.square(bed_.gadget().centre) && lemma_.rests.empty()) {
                lemma_.rests.push_back({move, position});
            } else if (!red_wins_at_once(position, read_)) {
                return fail("Black stops where it should lose at once, and does not", {move});
            }
        }
        if (lemma_.rests.empty()) {
            return fail("Black cannot come to rest on the centre", {});
        }
        check_captures(lemma_.rests.front());
    }

private:
    void fail(const std::string& reason, const std::vector<Move>& moves) {
        if (lemma_.holds()) {
            lemma_.upper_failure = lemma_.lower_failure = Refutation{reason, bed_.position(), moves};
        }
    }

    TestBed::Choices black_moves(const Position& position, bool is_passing) {
        TestBed::Choices choices = bed_.black_moves(position, is_passing, read_);
        lemma_.black_moves += choices.departures.size() + choices.arrivals.size();
        return choices;
    }

    void check_captures(const Rest& rest) {
        if (!must_jump(rest.position.rules) || !has_jump(rest.position)) {
            return fail("Red chooses by a capture, and here Red need not capture", {rest.arrival});
        }
        add_all_surroundings(rest.position.board, read_);
        std::vector<Move> captures = TestBed::red_moves(rest.position);
        lemma_.red_tries = captures.size();
        if (captures.size() != 2) {
            return fail("Red has " + counted(captures.size(), "move") + ", and should have two",
                        {rest.arrival});
        }
        std::array exits{exit_after(rest, captures[0]), exit_after(rest, captures[1])};
        const std::array wanted{bed_.gadget().exit_of(0), bed_.gadget().exit_of(1)};
        if (exits != wanted) {
            std::swap(exits[0], exits[1]);
            std::swap(captures[0], captures[1]);
        }
        if (exits != wanted) {
            const std::size_t wrong = exits[0] == wanted[0] || exits[0] == wanted[1] ? 1 : 0;
            fail(exits.at(wrong) ? "both of Red's captures send Black out by the same exit"
                                 : "after this capture Black has no move, though it should leave by an exit",
                 {rest.arrival, captures[wrong]});
        }
        lemma_.options = std::move(captures);
    }

    /// The exit to which a capture sends Black. Nothing if Black has no move.
    std::optional<std::size_t> exit_after(const Rest& rest, const Move& capture) {
        // Every square of a jump is next to a black piece, and so has been read.
        const TestBed::Choices choices = black_moves(play_unchecked(rest.position, capture), false);
        for (const auto& [move, position] : choices.arrivals) {
            if (choices.departures.empty() || !red_wins_at_once(position, read_)) {
                fail(choices.departures.empty()
                         ? "after this capture Black can move, and cannot reach an exit"
                         : "Black neither leaves nor loses at once",
                     {rest.arrival, capture, move});
            }
        }
        for (const TestBed::Departure& way : choices.departures) {
            const Move move = way.jumper.after({*way.jumper.heading(), 1}).move();
            if (!leaves_cleanly(bed_, way, read_)) {
                fail("Black leaves a piece in play behind, or Red without a spare move",
                     {rest.arrival, capture, move});
            } else if (way.exit != choices.departures.front().exit) {
                fail("after this capture Black, and not Red, chooses the exit",
                     {rest.arrival, capture, move});
            }
        }
        return choices.departures.empty() ? std::nullopt : std::optional(choices.departures.front().exit);
    }

    Lemma& lemma_;
    const TestBed& bed_;
    std::set<Square>& read_;
};

} // namespace

void check_choice(Lemma& lemma, std::set<Square>& read) { ChoiceChecker(lemma, read).check(); }

} // namespace omegaboard::detail
