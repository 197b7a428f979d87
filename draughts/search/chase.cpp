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
/// Then all are forgotten but the last few for each place of the pawns.
constexpr std::ptrdiff_t proofs_spared = 2;
constexpr std::size_t work_of_a_position = 100;
constexpr std::size_t work_of_a_copy = 5;
constexpr int most_moves_of_a_short_win = 6;
/// Short wins have as much work in all as one search, and each may use this fraction of what is left of it.
constexpr std::size_t share_of_a_short_win = 32;
/// Under free-stop the same pawn is chased on hundreds of boards.
constexpr std::size_t searches_in_all = 12;
/// The styles of Red's play, as `steps_of_guards` takes them. Guards in a ladder do best with the first, and
/// those behind a chain of relays with the others. One is kept until it fails.
constexpr std::array far_heights{Patch::height, 24, 16};
/// The patch and its proofs are kept while the lowest loose pawn stays so near its first square.
constexpr int drift_of_an_anchor = 16;

bool can_be_chased(const Patch::Cells& loose) {
    return loose.size() <= most_chased && std::ranges::all_of(loose, Patch::is_inside);
}

} // namespace

Chase::Chase(std::size_t work)
    : budget_({.poll_interval = 1024}), work_of_a_search_(work), work_left_(work * searches_in_all),
      short_work_left_(work) {}

std::optional<Chase::Win> Chase::win(const Position& position, const PieceGroups& black) {
    expect(position.turn == Colour::red, "Red is to move");
    return prove(position, black, [](const Square&) { return false; });
}

std::optional<Chase::Win> Chase::win_beside(const Position& position, const Taken& is_taken) {
    expect(position.turn == Colour::black, "Black is to move");
    return prove(position, loose_pieces(position.board), is_taken);
}

bool Chase::suits(const Board& board, Rules rules, const PieceGroups& black) {
    const auto is_one_pawn = [&](const Progression& group) {
        return group.count == Count(1) && !is_king(board.at(group.first));
    };
    return must_jump(rules) && board.edges() == nullptr && black.complete && !black.groups.empty() &&
           black.groups.size() <= most_chased && std::ranges::all_of(black.groups, is_one_pawn);
}

/// Returns the loose pieces, if they can be chased.
std::optional<Patch::Cells> Chase::show(const Position& position, const PieceGroups& black) {
    if (!suits(position.board, position.rules, black)) {
        return std::nullopt;
    }
    const std::pair anchor{std::ranges::min(black.groups, {}, &Progression::first).first, position.rules};
    if (!patch_ || anchor.second != anchor_.second ||
        distance(anchor.first, anchor_.first) > drift_of_an_anchor) {
        anchor_ = anchor;
        patch_.emplace(anchor.first);
        memories_.clear();
        last_.first.clear();
    }
    work_left_ -= std::min(work_left_, work_of_a_copy * (patch_->show(position) + patch_->rows()));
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

std::optional<Chase::Win> Chase::prove(const Position& position, const PieceGroups& black,
                                       const Taken& is_taken) {
    const auto loose = work_left_ > 0 ? show(position, black) : std::nullopt;
    // A proof on a board much like the last one would need the same squares.
    if (loose == last_.first && position.turn == Colour::black && !is_apart(last_.second, is_taken)) {
        return std::nullopt;
    }
    const auto proof = loose ? search(*loose, position.turn) : std::nullopt;
    if (!proof) {
        return std::nullopt;
    }
    last_ = {*loose, proof->seen};
    Win win{proof->moves, {}, is_apart(proof->seen, is_taken)};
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
}

bool Chase::is_apart(const Patch::Marks& seen, const Taken& is_taken) const {
    for (Patch::Cell cell = 0; cell < static_cast<int>(patch_->rows()) * Patch::side; ++cell) {
        if ((cell + cell / Patch::side) % 2 == 0 && seen.has(cell) && is_taken(patch_->square(cell))) {
            return false;
        }
    }
    return true;
}

std::optional<Chase::Proof> Chase::search(const Patch::Cells& loose, Colour turn) {
    std::optional<Proof> proof;
    const std::size_t start = budget_.used();
    budget_.allow(short_work_left_ / share_of_a_short_win);
    for (int moves = 1; moves <= most_moves_of_a_short_win && !proof && !budget_.is_spent(); ++moves) {
        proof = attempt(loose, turn, moves);
    }
    short_work_left_ -= std::min(short_work_left_, budget_.used() - start);
    bool has_run_out = false;
    for (std::size_t tried = 0; !proof && tried < far_heights.size() && work_left_ > 0; ++tried) {
        const std::size_t before = budget_.used();
        budget_.allow(std::min(work_of_a_search_, work_left_));
        ++searches_;
        proof = attempt(loose, turn, std::nullopt);
        has_run_out = has_run_out || budget_.is_spent();
        work_left_ -= std::min(work_left_, budget_.used() - before);
        style_ = proof ? style_ : (style_ + 1) % far_heights.size();
    }
    work_left_ = has_run_out && !proof ? 0 : work_left_;
    return proof;
}

std::optional<Chase::Proof> Chase::attempt(const Patch::Cells& loose, Colour turn,
                                           std::optional<int> moves) try {
    if (turn == Colour::black) {
        return after_black_moves(loose, {true, moves});
    }
    const Found found = with_red_to_move(loose, {false, moves});
    return found ? std::optional(*found) : std::nullopt;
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
    for (Patch::Cell start = 0; start < Patch::side * Patch::height && steps.size() < proof.waits; ++start) {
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

std::optional<Chase::Proof> Chase::after_black_moves(const Patch::Cells& loose, Aim aim) {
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
        return is_answered(
            with_red_to_move(patch_->play(move, loose, proof.seen), {aim.may_pass && !are_steps, aim.moves}));
    };
    if (!moves || !std::ranges::all_of(*moves, loses) ||
        (aim.may_pass && !is_answered(with_red_to_move(loose, {false, aim.moves})))) {
        return std::nullopt;
    }
    return proof;
}

std::optional<Chase::Proof> Chase::try_red_moves(const Patch::Cells& loose, Aim aim) {
    Patch::Marks before;
    const auto jumps = patch_->jumps(Colour::red, loose, before);
    if (!jumps) {
        return std::nullopt;
    }
    const auto steps = [&] {
        return aim.moves ? steps_nearby(*patch_, loose, 2 * *aim.moves - 1)
                         : steps_of_guards(*patch_, loose, far_heights.at(style_), budget_);
    };
    const Aim next{aim.may_pass, aim.moves ? std::optional(*aim.moves - 1) : std::nullopt};
    for (const Patch::Path& move : jumps->empty() ? steps() : *jumps) {
        const Patch::Trial trial(*patch_);
        Patch::Marks seen = before;
        if (auto proof = after_black_moves(move.empty() ? loose : patch_->play(move, loose, seen), next)) {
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

Chase::Found Chase::with_red_to_move(const Patch::Cells& loose, Aim aim) {
    const Budget::Level level(budget_);
    if (!level || !can_be_chased(loose)) {
        return nullptr;
    }
    Memory& memory = memories_[{loose, aim.may_pass}];
    budget_.charge(work_of_a_position + memory.proofs.size());
    const auto fits = [&](const Found& proof) { return applies(*proof); };
    if (const auto old = std::find_if(memory.proofs.rbegin(), memory.proofs.rend(), fits);
        old != memory.proofs.rend()) {
        return *old;
    }
    if (aim.moves == 0) {
        return nullptr;
    }
    if (std::exchange(memory.search, searches_) != searches_) {
        memory.failed_guards.clear();
    }
    const Patch::Cell guard = guard_in_play(loose);
    if (!aim.moves && is_among(guard, memory.failed_guards)) {
        return nullptr;
    }
    std::optional<Proof> proof = try_red_moves(loose, aim);
    if (!proof) {
        if (!aim.moves) {
            memory.failed_guards.push_back(guard);
        }
        return nullptr;
    }
    for (const Patch::Cell cell : patch_->changed()) {
        if (proof->seen.has(cell)) {
            proof->changes.emplace_back(cell, patch_->peek(cell));
        }
    }
    if (++proofs_kept_ % most_proofs_kept == 0) {
        for (auto& [pieces, other] : memories_) {
            other.proofs.erase(other.proofs.begin(),
                               other.proofs.end() - std::min(std::ssize(other.proofs), proofs_spared));
        }
    }
    return memory.proofs.emplace_back(std::make_shared<const Proof>(std::move(*proof)));
}

} // namespace omegaboard::detail
