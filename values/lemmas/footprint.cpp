#include <omegaboard/draughts/moves/choices.hpp>
#include <omegaboard/values/lemmas/footprint.hpp>

namespace omegaboard::detail {
namespace {

/// Black's arrival, and two more moves of each side.
constexpr int played_plies = 5;

class BarredPoints {
public:
    explicit BarredPoints(const Lemma& lemma) : lemma_(lemma), bed_(lemma.bed) {}

    std::set<Point> find() {
        black_to_move(bed_.position(), 0);
        // A free move of Red's must not change the zone and what lies beyond an exit at once. The zone
        // holds both ends of every step that matters.
        for (const Point& point : lemma_.red_is_free ? lemma_.zone : std::set<Point>{}) {
            if (!is_in_a_mouth(point)) {
                barred_.insert(point);
            }
        }
        return std::move(barred_);
    }

private:
    [[nodiscard]] bool is_in_a_mouth(const Point& point) const {
        for (std::size_t exit = 0; exit < bed_.gadget().exits.size(); ++exit) {
            if (bed_.mouth(exit).contains(point)) {
                return true;
            }
        }
        return false;
    }

    /// Black leaves only through a mouth that is as it was laid, so until then a mouth may change.
    void bar_changes(const Board& board, bool has_left) {
        const Board& laid = bed_.position().board;
        for (const Board* side : {&laid, &board}) {
            const std::vector<Placement> pieces = *side->pieces();
            for (const auto& [square, piece] : pieces) {
                const Point point = bed_.point(square);
                if (laid.at(square) != board.at(square) && point != Point{} &&
                    (has_left || !is_in_a_mouth(point))) {
                    barred_.insert(point);
                }
            }
        }
    }

    /// Later play must not stir a black piece that stays behind.
    void bar_pieces_left(const Board& board) {
        std::set<Square> squares;
        add_all_surroundings(board, squares);
        for (const Square& square : squares) {
            barred_.insert(bed_.point(square));
        }
    }

    void black_to_move(const Position& position, int ply) {
        std::set<Square> unused;
        bar_changes(position.board, false);
        const auto choices = bed_.black_moves(position, ply == 0 && lemma_.role != Role::start, unused);
        for (const TestBed::Departure& departure : choices.departures) {
            bar_changes(departure.jumper.board(), true);
            bar_pieces_left(departure.jumper.board());
        }
        for (const TestBed::Arrival& arrival : choices.arrivals) {
            bar_changes(arrival.position.board, false);
            auto [replies, is_complete] = list_jumps(arrival.position, max_gadget_moves);
            if (!is_complete) {
                refuse_beyond(max_gadget_moves, "Red has more than {} jumps in a gadget");
            }
            for (const Rest& rest : lemma_.rests) {
                if (ply == 0 && rest.forcing && rest.forcing->step && rest.arrival == arrival.move) {
                    replies.push_back(*rest.forcing);
                }
            }
            for (const Move& reply : replies) {
                const Position next = play_unchecked(arrival.position, reply);
                ply + 2 < played_plies ? black_to_move(next, ply + 2) : bar_changes(next.board, false);
            }
        }
    }

    const Lemma& lemma_;
    const TestBed& bed_;
    std::set<Point> barred_;
};

} // namespace

Footprint footprint_of(const Lemma& lemma) { return {lemma.zone, BarredPoints(lemma).find()}; }

} // namespace omegaboard::detail
