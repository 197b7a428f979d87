#pragma once

#include <omegaboard/trees/gadgets/gadget_shape.hpp>
#include <omegaboard/values/lemmas/lemma.hpp>

namespace omegaboard::detail {

/// The gadget that is wanted. It is entered on 0,0, heading to the right.
struct GadgetQuery {
    /// Any but Part::zero.
    Part part = Part::fork;
    /// For a fork: whether Black is to rest on it, as in the paper.
    bool rests_on_fork = false;
    /// For a resting place: how many exits it has.
    std::size_t exits = 1;
    Rules rules = Rules::standard;
    Growth growth = Growth::down;
    Piece runner = Piece::black_king;
    Piece rung = Piece::red_pawn;
    /// What it may be made of. Black ones stand in cages, and only in a resting place.
    std::vector<Piece> pieces{Piece::red_pawn, Piece::red_king};
    /// Holds its pieces, centre and exits, in the board's coordinates.
    Window window;
    std::size_t max_pieces = 40;
    /// Without the sieve every arrangement goes to the lemma checker. Tests compare the two.
    bool uses_sieve = true;
};

struct GadgetFinding {
    enum class End : std::uint8_t { found, window_exhausted, piece_limit, stopped };

    End end = End::stopped;
    /// One with the fewest pieces.
    std::optional<Gadget> gadget;
    /// No gadget of so many pieces or fewer passes.
    std::size_t ruled_out = 0;
    std::uint64_t candidates = 0;
    std::uint64_t lemmas_checked = 0;
};

/// Looks for a gadget that a construction file would accept, whose lemma holds, and in which Black rests,
/// if at all, on the centre. `should_stop` is asked often, with the state so far. Throws InputError for a
/// query that makes no sense, and LimitError for a window that is too large.
GadgetFinding find_gadget(const GadgetQuery& query,
                          const std::function<bool(const GadgetFinding&)>& should_stop = {});

} // namespace omegaboard::detail
