#include <omegaboard/render/diagrams/plain_ladders.hpp>

#include <omegaboard/trees/families/family.hpp>

#include <algorithm>
#include <set>

namespace omegaboard::detail::diagram {
namespace {

/// Three jumps in a line make a ladder.
constexpr int least_ladder_steps = 6;
/// In a mesh, more legs than this end on each square.
constexpr std::size_t most_legs_to_a_square = 4;
/// Ladders that only an offer leads to must be so long in all. A few tints would give a puzzle away.
constexpr int least_offered_steps = 24;

bool has_ladder(const std::vector<Leg>& legs) {
    std::vector<Integer> straight(legs.size());
    std::set<Square> ends;
    Integer steps;
    bool found = false;
    for (std::size_t index = 1; index < legs.size(); ++index) {
        const Leg& leg = legs[index];
        const Leg& before = legs[leg.before];
        const bool goes_on = leg.from == before.end && leg.direction == before.direction;
        straight[index] = leg.steps + (goes_on ? straight[leg.before] : 0);
        found = found || straight[index] >= least_ladder_steps;
        steps += ends.insert(leg.end).second ? leg.steps : 0;
    }
    return found && legs.size() <= most_legs_to_a_square * ends.size() &&
           (legs[1].start != Leg::Start::opening || steps >= least_offered_steps);
}

/// Where Black rests on the forks, each turn at one leads a level down.
std::vector<Role> roles_by_turns(const std::vector<Leg>& legs) {
    std::vector<Role> roles(legs.size(), Role::main);
    for (std::size_t index = 1; index < legs.size(); ++index) {
        const Leg& leg = legs[index];
        const Leg& before = legs[leg.before];
        const Role outer = roles[leg.before];
        const bool turns_off = leg.before > 0 && before.ways > 1 && leg.direction != before.direction;
        roles[index] = !turns_off ? outer : outer == Role::offshoot ? Role::inner : Role::offshoot;
    }
    return roles;
}

/// The legs that end where Black chooses a child, and not just a way through a resting place.
std::vector<bool> true_forks(const std::vector<Leg>& legs) {
    std::vector<bool> forks(legs.size());

    for (std::size_t index = 0; index < legs.size(); ++index) {
        const Leg& leg = legs[index];
        const Leg& before = legs[leg.before];
        forks[index] = leg.ways > 1 && !leg.is_way_out && !leg.is_haven;
        if (leg.start == Leg::Start::opening && before.steps == 2 &&
            before.direction == legs[before.before].direction) {
            forks[before.before] = false;
        }
    }
    return forks;
}

/// Elsewhere a ladder is an offshoot from its last fork on. The first move that forks has the main ladder.
std::vector<Role> roles_by_forks(const std::vector<Leg>& legs) {
    const std::vector<bool> forks = true_forks(legs);
    std::vector<bool> leads_to_fork = forks;
    for (std::size_t index = legs.size(); index-- > 1;) {
        const Leg& leg = legs[index];
        if (leads_to_fork[index] && leg.start == Leg::Start::onward &&
            (forks[leg.before] || legs[leg.before].ways == 1)) {
            leads_to_fork[leg.before] = true;
        }
    }
    std::vector<Role> roles(legs.size(), Role::main);
    std::vector<bool> has_forked(legs.size());
    for (std::size_t index = 1; index < legs.size(); ++index) {
        const Leg& leg = legs[index];
        const Role outer = roles[leg.before];
        has_forked[index] = has_forked[leg.before] || forks[leg.before];
        if (has_forked[index] && !leads_to_fork[index]) {
            roles[index] = Role::offshoot;
        } else {
            roles[index] = outer == Role::offshoot ? Role::inner : outer;
        }
    }
    return roles;
}

/// All but the legs that end blindly within a resting place.
std::vector<bool> leading_on(const std::vector<Leg>& legs) {
    std::vector<bool> leads_on(legs.size());
    for (std::size_t index = legs.size(); index-- > 0;) {
        if (leads_on[index] || !legs[index].is_way_out) {
            leads_on[index] = true;
            leads_on[legs[index].before] = true;
        }
    }
    return leads_on;
}

PlainLadders find_on(const Board& board, const std::optional<Window>& goal) {
    PlainLadders found{board, goal, walk_of(board, goal)};
    const std::vector<Leg>& legs = found.walk.legs;
    if (!has_ladder(legs)) {
        return {board, goal};
    }
    const auto rests_on_fork = [](const Leg& leg) { return leg.ways > 1 && leg.is_haven; };
    const auto passes_fork = [](const Leg& leg) { return leg.ways > 1 && !leg.is_haven && leg.steps > 0; };
    const bool rests_on_forks =
        std::ranges::any_of(legs, rests_on_fork) && std::ranges::none_of(legs, passes_fork);
    const std::vector<Role> roles = rests_on_forks ? roles_by_turns(legs) : roles_by_forks(legs);
    const std::vector<bool> leads_on = leading_on(legs);
    std::set<std::pair<Square, Square>> drawn;
    std::set<Square> ends;
    for (std::size_t index = 0; index < legs.size(); ++index) {
        const Leg& leg = legs[index];
        if (leg.steps > 0 && leads_on[index] && drawn.insert(std::minmax(leg.from, leg.end)).second) {
            const LadderLine line{leg.from, leg.direction, leg.steps, roles[index]};
            found.lines.emplace_back(line, Region::of(line.squares()));
        }
        if (leg.resting && (index == 0 || board.at(leg.end) == Piece::none)) {
            found.rests[leg.end].push_back(index);
        }
        found.ways_meet = !ends.insert(leg.end).second || found.ways_meet;
    }
    // Black's own square is a resting square only as one of several.
    if (found.rests.size() == 1 && found.rests.begin()->second[0] == 0) {
        found.rests.clear();
    }
    return found;
}

bool serves(const PlainLadders& found, const Board& board, const Window& window) {
    if (found.board.changes() != board.changes() || found.board.background() != board.background()) {
        return false;
    }
    const bool is_known_rest = window.low == window.high && found.rests.contains(window.low);
    return !found.goal || found.goal == window || is_known_rest;
}

} // namespace

std::shared_ptr<const PlainLadders> plain_ladders(const Board& board, const Window& window) {
    if (board.edges() != nullptr || (board.background() && families_of(board) == nullptr)) {
        return std::make_shared<const PlainLadders>();
    }
    thread_local std::shared_ptr<const PlainLadders> last;
    if (!last || !serves(*last, board, window)) {
        const bool never_ends = board.background() || (board.changes() && board.changes()->has_rays &&
                                                       board.changes()->has_black_fills);
        last = std::make_shared<const PlainLadders>(
            find_on(board, never_ends ? std::optional(window) : std::nullopt));
    }
    return last;
}

} // namespace omegaboard::detail::diagram
