// A proof that Red wins against a few loose black pawns, on a board of any size where jumps are compulsory.
// It tries all of Black's moves and a few of Red's, depth first, so it gives only an upper bound on the
// value. A proof is used again wherever the squares that it read are the same, on later boards too. Red may
// pass in the search; afterwards each pass is paid for with a real step, among squares that the proof did not
// read. See docs/search.md, "The chase".
#pragma once

#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/draughts/search/patch.hpp>
#include <omegaboard/ordinals/base/budget.hpp>

#include <map>

namespace omegaboard::detail {

class Chase {
public:
    /// One search may use this work, and all together a few times as much. After a board on which it runs
    /// out, no other is tried. A position costs a few hundred.
    explicit Chase(std::size_t work);

    struct Win {
        /// Red wins within so many moves.
        std::size_t moves = 0;
        /// If Red is to move.
        std::optional<Move> first;
        /// False if the proof needs squares that are taken, and so proves nothing.
        bool is_apart = true;
    };
    using Taken = std::function<bool(const Square&)>;

    /// Whether the rules and the loose pieces allow a chase at all.
    static bool suits(const Board& board, Rules rules, const PieceGroups& black);
    /// Red is to move. Nothing means only that no proof was found.
    std::optional<Win> win(const Position& position) { return win(position, loose_pieces(position.board)); }
    /// For a caller that knows better which black pieces are loose.
    std::optional<Win> win(const Position& position, const PieceGroups& black);
    /// Black is to move, while another game goes on in the squares that are taken. So Black may also pass
    /// once, at any turn up to its first step.
    std::optional<Win> win_beside(const Position& position, const Taken& is_taken);

private:
    struct Proof {
        std::size_t moves = 0;
        /// The most passes of Red's in one line.
        std::size_t waits = 0;
        Patch::Path first;
        Patch::Marks seen;
        /// Where those squares differ from the patch's base.
        std::vector<std::pair<Patch::Cell, Piece>> changes;
    };
    using Found = std::shared_ptr<const Proof>;
    struct Memory {
        std::vector<Found> proofs;
        /// After a failure in this search, no position with the same guard in play is tried. That can lose a
        /// proof, but it keeps the search from trying every arrangement of the other red pawns.
        Patch::Cells failed_guards;
        std::size_t search = 0;
    };

    /// What is wanted of a line of the search.
    struct Aim {
        /// Whether Black may still pass.
        bool may_pass = false;
        /// If set, Red has so many moves, and tries every step nearby. If not, it follows its guards' plans.
        std::optional<int> moves;
    };

    std::optional<Win> prove(const Position& position, const PieceGroups& black, const Taken& is_taken);
    std::optional<Patch::Cells> show(const Position& position, const PieceGroups& black);
    std::optional<Proof> search(const Patch::Cells& loose, Colour turn);
    std::optional<Proof> attempt(const Patch::Cells& loose, Colour turn, std::optional<int> moves);
    std::optional<Proof> after_black_moves(const Patch::Cells& loose, Aim aim);
    Found with_red_to_move(const Patch::Cells& loose, Aim aim);
    std::optional<Proof> try_red_moves(const Patch::Cells& loose, Aim aim);
    [[nodiscard]] bool is_apart(const Patch::Marks& seen, const Taken& is_taken) const;
    bool applies(const Proof& proof);
    Patch::Cell guard_in_play(const Patch::Cells& loose);
    std::vector<Patch::Path> waiting_moves(const Proof& proof, const Taken& is_taken);

    Budget budget_;
    std::size_t work_of_a_search_;
    std::size_t work_left_;
    std::size_t short_work_left_;
    std::optional<Patch> patch_;
    std::pair<Square, Rules> anchor_;
    /// With Red to move, by the loose pieces and whether Black may pass.
    std::map<std::pair<Patch::Cells, bool>, Memory> memories_;
    std::size_t proofs_kept_ = 0;
    std::size_t searches_ = 0;
    std::size_t style_ = 0;
    /// The loose pieces of the last proof, and the squares that it read.
    std::pair<Patch::Cells, Patch::Marks> last_;
};

} // namespace omegaboard::detail
