// "At most": every move of Black's leaves by an exit, loses at once, or rests where Red can force an exit.
#include <omegaboard/draughts/moves/choices.hpp>
#include <omegaboard/draughts/moves/steps.hpp>
#include <omegaboard/values/lemmas/lemma.hpp>

#include <algorithm>

namespace omegaboard::detail {

bool red_wins_at_once(const Position& position, std::set<Square>& read, const std::set<Square>& off_limits) {
    const auto wins = [&](const Move& move) {
        if (off_limits.contains(move.from) || off_limits.contains(move.to())) {
            return false;
        }
        const Position next = play_unchecked(position, move);
        if (has_move(next)) {
            return false;
        }
        add_all_surroundings(position.board, read);
        add_all_surroundings(next.board, read);
        read.insert({move.from, move.to()});
        return true;
    };
    const MoveList jumps = list_jumps(position, max_gadget_moves);
    if (std::ranges::any_of(jumps.moves, wins)) {
        return true;
    }
    if (!jumps.complete) {
        refuse_beyond(max_gadget_moves, "Red has more than {} jumps in a gadget");
    }
    return (jumps.moves.empty() || !must_jump(position.rules)) &&
           for_each_step(position.board, Colour::red, wins) == Listing::stopped;
}

namespace {

/// Something that Black can do, and that the lemma does not allow.
struct Escape {
    std::string reason;
    Move move;
};

/// What is wrong with the board that Black leaves behind, if anything.
std::optional<Escape> check_departure(const TestBed& bed, const TestBed::Departure& departure,
                                      std::set<Square>& read) {
    const Jumper& jumper = departure.jumper;
    Move move = jumper.move();
    move.extend({*jumper.heading(), 1});
    add_all_surroundings(jumper.board(), read);
    if (!loose_pieces(jumper.board()).surely_none()) {
        return Escape{"Black leaves a piece behind that can still move or be taken", move};
    }
    // An infinite jump passes forks, and is worth 1 only if Red then has a move.
    if (bed.gadget().exits.size() > 1) {
        std::set<Square> ladders;
        for (const Port& exit : bed.gadget().exits) {
            ladders.insert({bed.square(exit.point), bed.square(exit.point + along(exit.heading, 1))});
        }
        if (!red_wins_at_once({jumper.board(), Colour::red, jumper.rules()}, read, ladders)) {
            return Escape{"Red may have no move left if Black goes on to jump for ever", move};
        }
    }
    return std::nullopt;
}

std::vector<Escape> escapes_after(Lemma& lemma, const Position& position, std::set<Square>& read,
                                  std::size_t& tried) {
    std::vector<Escape> escapes;
    const TestBed::Choices choices = lemma.bed.black_moves(position, false, read);
    tried = choices.departures.size() + choices.arrivals.size();
    for (const auto& [move, reached] : choices.arrivals) {
        if (!red_wins_at_once(reached, read)) {
            escapes.push_back({"Black neither leaves nor loses at once", move});
        }
    }
    for (const TestBed::Departure& departure : choices.departures) {
        auto escape = check_departure(lemma.bed, departure, read);
        if (!escape && lemma.role == Role::resting_fork && departure.exit != 0) {
            escape = {"Black goes on along the main ladder",
                      departure.jumper.after({*departure.jumper.heading(), 1}).move()};
        }
        if (escape) {
            escapes.push_back(*escape);
        }
    }
    return escapes;
}

/// Finds Red's forcing move, or else refutes the move that comes closest.
std::optional<Refutation> force(Lemma& lemma, Rest& rest, std::set<Square>& read) {
    Refutation closest{"Black rests, and Red has no move", lemma.bed.position(), {rest.arrival}};
    std::size_t fewest = 0;
    for (const Move& move : TestBed::red_moves(rest.position)) {
        std::set<Square> seen{move.from, move.to()};
        std::size_t tried = 0;
        const std::vector<Escape> escapes =
            escapes_after(lemma, play_unchecked(rest.position, move), seen, tried);
        if (escapes.empty()) {
            rest.forcing = move;
            lemma.black_moves += tried;
            add_all_surroundings(rest.position.board, read);
            read.merge(seen);
            return std::nullopt;
        }
        if (fewest == 0 || escapes.size() < fewest) {
            fewest = escapes.size();
            closest.reason =
                "no move of Red's forces Black out; after the best try, " + escapes.front().reason;
            closest.moves = {rest.arrival, move, escapes.front().move};
        }
    }
    return closest;
}

} // namespace

bool leaves_cleanly(const TestBed& bed, const TestBed::Departure& departure, std::set<Square>& read) {
    return !check_departure(bed, departure, read);
}

bool is_all_captures(const Lemma& lemma) {
    // The zone is that of the first jump that wins, so no other will do.
    const auto is_taken = [](const TestBed::Arrival& arrival) {
        for (const Move& jump : list_jumps(arrival.position, max_gadget_moves).moves) {
            if (const Position next = play_unchecked(arrival.position, jump); !has_move(next)) {
                return loose_pieces(next.board).surely_none();
            }
        }
        return false;
    };
    std::set<Square> read;
    const auto is_sent_on = [&](const Rest& rest) {
        if (!rest.forcing || !rest.forcing->is_jump()) {
            return false;
        }
        const Position next = play_unchecked(rest.position, *rest.forcing);
        return has_jump(next) && pieces_that_can_jump(next.board, Colour::red).surely_none() &&
               std::ranges::all_of(lemma.bed.black_moves(next, false, read).arrivals, is_taken);
    };
    const auto is_answered = [&](const TestBed::Arrival& arrival) {
        return is_taken(arrival) || std::ranges::any_of(lemma.rests, [&](const Rest& rest) {
                   return rest.arrival == arrival.move;
               });
    };
    const Position& start = lemma.bed.position();
    return must_jump(start.rules) && std::ranges::all_of(lemma.rests, is_sent_on) &&
           std::ranges::all_of(lemma.bed.black_moves(start, lemma.role != Role::start, read).arrivals,
                               is_answered);
}

void check_upper_bound(Lemma& lemma, std::set<Square>& read) {
    const TestBed& bed = lemma.bed;
    const auto fail = [&](std::optional<Refutation> refutation) {
        if (!lemma.upper_failure) {
            lemma.upper_failure = std::move(refutation);
        }
    };
    const TestBed::Choices choices = bed.black_moves(bed.position(), lemma.role != Role::start, read);
    lemma.black_moves += choices.departures.size() + choices.arrivals.size();
    for (const TestBed::Departure& departure : choices.departures) {
        if (const auto escape = check_departure(bed, departure, read)) {
            fail(Refutation{escape->reason, bed.position(), {escape->move}});
        }
    }
    for (const auto& [move, position] : choices.arrivals) {
        if (red_wins_at_once(position, read)) {
            continue;
        }
        lemma.rests.push_back({move, position});
        if (lemma.role == Role::start || lemma.role == Role::passage) {
            fail(
                Refutation{"Black stops where it should lose at once, and does not", bed.position(), {move}});
        } else if (!lemma.upper_failure) {
            fail(force(lemma, lemma.rests.back(), read));
        }
    }
}

} // namespace omegaboard::detail
