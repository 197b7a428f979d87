#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/draughts/search/chase.hpp>
#include <omegaboard/draughts/search/guards.hpp>
#include <omegaboard/ordinals/base/expect.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

constexpr std::size_t most_chased = 3;
/// Each takes about 2 kB.
constexpr std::size_t most_proofs_kept = 30'000;
constexpr std::size_t work_of_a_position = 100;
constexpr std::size_t work_of_a_copy = 5;
/// The patch and its proofs are kept while the lowest loose pawn stays so near its first square.
constexpr int drift_of_an_anchor = 16;

bool can_be_chased(const Patch::Cells& loose) {
    return loose.size() <= most_chased && std::ranges::all_of(loose, Patch::is_inside);
}

} // namespace

Chase::Chase(std::size_t work) : budget_({.work = work, .poll_interval = 1024}) {}

std::optional<Chase::Win> Chase::win(const Position& position) {
    expect(position.turn == Colour::red, "Red is to move");
    return prove(position, [](const Square&) { return false; });
}

std::optional<Chase::Win> Chase::win_beside(const Position& position, const Taken& is_taken) {
    expect(position.turn == Colour::black, "Black is to move");
    return prove(position, is_taken);
}

bool Chase::suits(const Board& board, Rules rules) {
    const PieceGroups black = loose_pieces(board);
    const auto is_one_pawn = [&](const Progression& group) {
        return group.count == Count(1) && !is_king(board.at(group.first));
    };
    return must_jump(rules) && board.edges() == nullptr && black.complete && !black.groups.empty() &&
           black.groups.size() <= most_chased && std::ranges::all_of(black.groups, is_one_pawn);
}

/// Returns the loose pieces, if they can be chased.
std::optional<Patch::Cells> Chase::show(const Position& position) {
    if (!suits(position.board, position.rules)) {
        return std::nullopt;
    }
    const PieceGroups black = loose_pieces(position.board);
    const std::pair anchor{std::ranges::min(black.groups, {}, &Progression::first).first, position.rules};
    if (!patch_ || anchor.second != anchor_.second ||
        distance(anchor.first, anchor_.first) > drift_of_an_anchor) {
        anchor_ = anchor;
        patch_.emplace(anchor.first);
        memories_.clear();
    }
    ++boards_;
    budget_.charge(work_of_a_copy * (patch_->show(position) + patch_->rows()));
    Patch::Cells loose;
    for (const Progression& group : black.groups) {
        const auto cell = patch_->cell(group.first);
        if (!cell) {
            return std::nullopt;
        }
        loose.push_back(*cell);
    }
    std::ranges::sort(loose);
    return loose;
}

std::optional<Chase::Win> Chase::prove(const Position& position, const Taken& is_taken) try {
    const auto loose = show(position);
    std::optional<Proof> proof;
    if (loose && position.turn == Colour::black) {
        proof = after_black_moves(*loose, true);
    } else if (const Found found = loose ? with_red_to_move(*loose, false) : nullptr) {
        proof = *found;
    }
    if (!proof) {
        return std::nullopt;
    }
    Win win{proof->moves};
    for (Patch::Cell cell = 0; cell < static_cast<int>(patch_->rows()) * Patch::side && win.is_apart;
         ++cell) {
        const bool is_dark = (cell + cell / Patch::side) % 2 == 0;
        win.is_apart = !is_dark || !proof->seen.has(cell) || !is_taken(patch_->square(cell));
    }
    const auto waits = win.is_apart ? waiting_moves(*proof, is_taken) : std::vector<Patch::Path>{};
    win.is_apart = win.is_apart && waits.size() == proof->waits;
    if (position.turn == Colour::black) {
        return win;
    }
    if (!win.is_apart) {
        return std::nullopt;
    }
    win.first = patch_->move(proof->first.empty() ? waits.front() : proof->first);
    return win;
} catch (const Budget::Spent&) {
    return std::nullopt;
}

/// Steps that can be made in this order, whatever else is played, and that matter to no black piece.
std::vector<Patch::Path> Chase::waiting_moves(const Proof& proof, const Taken& is_taken) {
    Patch::Marks used = proof.seen;
    const auto is_idle = [&](Patch::Cell cell) {
        const auto sees_black = [&](int shift) {
            return belongs_to(patch_->peek(cell + shift), Colour::black) ||
                   belongs_to(patch_->peek(cell + 2 * shift), Colour::black);
        };
        return Patch::is_inside(cell) && !used.has(cell) && std::ranges::none_of(Patch::shifts, sees_black) &&
               !is_taken(patch_->square(cell));
    };
    std::vector<Patch::Path> steps;
    for (Patch::Cell start = 0; start < Patch::side * Patch::side && steps.size() < proof.waits; ++start) {
        if (!belongs_to(patch_->peek(start), Colour::red) || !is_idle(start)) {
            continue;
        }
        Patch::Cell from = start;
        for (const int shift : {-Patch::side + 1, -Patch::side - 1}) {
            for (; steps.size() < proof.waits && patch_->peek(from + shift) == Piece::none &&
                   is_idle(from + shift);
                 from += shift) {
                steps.push_back({from, from + shift});
                used.add(from + shift);
            }
        }
    }
    return steps;
}

std::optional<Chase::Proof> Chase::after_black_moves(const Patch::Cells& loose, bool may_pass) {
    if (!can_be_chased(loose)) {
        return std::nullopt;
    }
    Proof proof;
    auto moves = patch_->jumps(Colour::black, loose, proof.seen);
    const bool are_steps = moves && moves->empty();
    if (are_steps) {
        moves = patch_->black_steps(loose, proof.seen);
    }
    const auto is_answered = [&](const Found& answer) {
        if (answer) {
            proof.moves = std::max(proof.moves, answer->moves);
            proof.waits = std::max(proof.waits, answer->waits);
            proof.seen.add(answer->seen);
        }
        return answer != nullptr;
    };
    const auto loses = [&](const Patch::Path& move) {
        const Patch::Trial trial(*patch_);
        return is_answered(with_red_to_move(patch_->play(move, loose, proof.seen), may_pass && !are_steps));
    };
    if (!moves || !std::ranges::all_of(*moves, loses) ||
        (may_pass && !is_answered(with_red_to_move(loose, false)))) {
        return std::nullopt;
    }
    return proof;
}

std::optional<Chase::Proof> Chase::try_red_moves(const Patch::Cells& loose, bool may_pass) {
    Patch::Marks before;
    const auto jumps = patch_->jumps(Colour::red, loose, before);
    if (!jumps) {
        return std::nullopt;
    }
    for (const Patch::Path& move : jumps->empty() ? steps_of_guards(*patch_, loose, budget_) : *jumps) {
        const Patch::Trial trial(*patch_);
        Patch::Marks seen = before;
        if (auto proof =
                after_black_moves(move.empty() ? loose : patch_->play(move, loose, seen), may_pass)) {
            proof->moves += 1;
            proof->waits += move.empty() ? 1 : 0;
            proof->first = move;
            proof->seen.add(seen);
            return proof;
        }
    }
    return std::nullopt;
}

bool Chase::applies(const Proof& proof) {
    const auto holds = [&](const auto& change) { return patch_->peek(change.first) == change.second; };
    const auto was_seen = [&](Patch::Cell cell) { return proof.seen.has(cell); };
    return std::ranges::all_of(proof.changes, holds) &&
           std::ranges::count_if(patch_->changed(), was_seen) == std::ssize(proof.changes);
}

/// The red pawn that moved last, of those that are not yet left behind; 0 if there is none.
Patch::Cell Chase::guard_in_play(const Patch::Cells& loose) {
    const auto is_in_play = [&](Patch::Cell cell) {
        return patch_->peek(cell) == Piece::red_pawn && std::ranges::any_of(loose, [&](Patch::Cell pawn) {
                   return cell / Patch::side - pawn / Patch::side >=
                          std::abs(cell % Patch::side - pawn % Patch::side);
               });
    };
    const auto found = std::find_if(patch_->changed().rbegin(), patch_->changed().rend(), is_in_play);
    return found == patch_->changed().rend() ? 0 : *found;
}

Chase::Found Chase::with_red_to_move(const Patch::Cells& loose, bool may_pass) {
    const Budget::Level level(budget_);
    if (!level || !can_be_chased(loose)) {
        return nullptr;
    }
    Memory& memory = memories_[{loose, may_pass}];
    budget_.charge(work_of_a_position + memory.proofs.size());
    const auto fits = [&](const Found& proof) { return applies(*proof); };
    if (const auto old = std::find_if(memory.proofs.rbegin(), memory.proofs.rend(), fits);
        old != memory.proofs.rend()) {
        return *old;
    }
    if (std::exchange(memory.board, boards_) != boards_) {
        memory.failed_guards.clear();
    }
    const Patch::Cell guard = guard_in_play(loose);
    if (is_among(guard, memory.failed_guards)) {
        return nullptr;
    }
    std::optional<Proof> proof = try_red_moves(loose, may_pass);
    if (!proof) {
        memory.failed_guards.push_back(guard);
        return nullptr;
    }
    for (const Patch::Cell cell : patch_->changed()) {
        if (proof->seen.has(cell)) {
            proof->changes.emplace_back(cell, patch_->peek(cell));
        }
    }
    if (++proofs_kept_ % most_proofs_kept == 0) {
        for (auto& [pieces, other] : memories_) {
            other.proofs.clear();
        }
    }
    return memory.proofs.emplace_back(std::make_shared<const Proof>(std::move(*proof)));
}

} // namespace omegaboard::detail
