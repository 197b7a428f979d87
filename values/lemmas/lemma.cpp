#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/trees/embedding/lay_out.hpp>
#include <omegaboard/values/lemmas/footprint.hpp>

#include <algorithm>
#include <mutex>

namespace omegaboard::detail {
namespace {

/// Two jumps of a plain ladder, the second along `then`.
Gadget ladder(const Blueprint& blueprint, std::string name, Axis first, Axis then) {
    const Point corner = along(first, 2);
    Gadget gadget{std::move(name),
                  {{along(first, 1), blueprint.rung}, {corner + along(then, 1), blueprint.rung}},
                  first,
                  {{corner + along(then, 2), then}},
                  corner};
    gadget.tidy();
    return gadget;
}

/// The engine and the lemmas both count on a gadget's own black pieces being captives until Black arrives.
std::optional<Refutation> find_loose_piece(const TestBed& bed) {
    Board waiting = bed.position().board;
    waiting.put(Square{}, Piece::none);
    for (const auto& [point, piece] : bed.gadget().pieces) {
        const Square square = bed.square(point);
        const auto is_open = [&, kind = piece](Direction direction) {
            return !belongs_to(waiting.at(square + offset(direction)), Colour::red) ||
                   can_jump(waiting, square, kind, direction);
        };
        if (belongs_to(piece, Colour::black) && point != Point{} &&
            std::ranges::any_of(all_directions, is_open)) {
            return Refutation{"the black piece on " + to_string(square) +
                                  " is not caged: it needs a red piece on all four sides, and no jump",
                              bed.position(),
                              {}};
        }
    }
    return std::nullopt;
}

/// Empty unless there is just one way through, which leaves nothing where the copy before it ends. Only then
/// is the board after many copies known without playing them.
std::vector<Placement> main_line_of(const Lemma& lemma) {
    std::vector<Placement> changes;
    if (lemma.rests.size() != 1 || !lemma.rests.front().forcing || lemma.red_tries != 1) {
        return changes;
    }
    const Rest& rest = lemma.rests.front();
    std::set<Square> read;
    const auto ways =
        lemma.bed.black_moves(play_unchecked(rest.position, *rest.forcing), false, read).departures;
    if (ways.size() != 1 || !lemma.bed.black_moves(lemma.bed.position(), true, read).departures.empty()) {
        return changes;
    }
    for (const Point& point : {Point{}, along(lemma.bed.gadget().heading, -1)}) {
        if (ways.front().jumper.board().at(lemma.bed.square(point)) != Piece::none) {
            return changes;
        }
    }
    for (const Point& point : lemma.zone) {
        const Square square = lemma.bed.square(point);
        const Piece piece = ways.front().jumper.board().at(square);
        if (point != Point{} && piece != lemma.bed.position().board.at(square)) {
            changes.push_back({point, piece});
        }
    }
    return changes;
}

Lemmas check_lemmas(const Layout& layout, Rules rules) {
    const Blueprint& blueprint = layout.blueprint();
    Lemmas lemmas{.kind = layout.embedded_tree()->kind};
    const auto add = [&](const Gadget& gadget, Role role) {
        const Lemma& lemma = lemmas.all.emplace_back(check_lemma(blueprint, gadget, role, rules));
        for (const Point& point : lemma.zone) {
            while (!Region::of(gadget.box).grown(lemmas.margin).contains(point)) {
                ++lemmas.margin;
            }
        }
        // No subtree holds the start, so its lemma licenses nothing: `value` plays it out.
        if (role != Role::start) {
            lemmas.upper = lemmas.upper && !lemma.upper_failure;
            lemmas.lower = lemmas.lower && !lemma.lower_failure;
            lemmas.collapses = lemmas.collapses && !lemma.upper_failure && lemma.rests.empty();
            lemmas.red_is_free = lemmas.red_is_free || lemma.red_is_free;
            lemmas.is_all_captures = lemmas.is_all_captures && lemma.is_all_captures;
        }
    };
    add(blueprint.start, Role::start);
    add(ladder(blueprint, "ladder", Axis::a, Axis::a), Role::passage);
    add(ladder(blueprint, "leftward turn", Axis::a, Axis::b), Role::passage);
    add(ladder(blueprint, "rightward turn", Axis::b, Axis::a), Role::passage);
    add(blueprint.fork, blueprint.rests_on_forks() ? Role::resting_fork : Role::passage);
    if (blueprint.rest) {
        add(*blueprint.rest, Role::rest);
    }
    add(blueprint.end, Role::passage);
    for (std::size_t form = 0; layout.embedded_tree()->is_game && form < blueprint.choices.size(); ++form) {
        add(blueprint.choices[form], Role::choice);
    }
    // Red's free moves could stir the captives of other gadgets, which no lemma sees.
    lemmas.lower = lemmas.lower && !(lemmas.red_is_free && blueprint.has_captives());
    if (lemmas.upper || lemmas.lower) {
        const auto footprint = [&](const Gadget& gadget) { return footprint_of(lemmas.of(gadget)); };
        lemmas.crowding = layout.find_crowding(footprint, lemmas.red_is_free ? 2 : 1);
    }
    if (lemmas.crowding) {
        lemmas.upper = lemmas.lower = lemmas.collapses = false;
    }
    lemmas.ground = std::make_shared<const Ground>(ground_of(lemmas));
    return lemmas;
}

} // namespace

Lemma check_lemma(const Blueprint& blueprint, const Gadget& gadget, Role role, Rules rules) {
    Lemma lemma{TestBed(blueprint, gadget, rules), role};
    std::set<Square> read;
    if (role == Role::choice) {
        check_choice(lemma, read);
    } else if (const auto loose = find_loose_piece(lemma.bed)) {
        lemma.upper_failure = lemma.lower_failure = loose;
    } else {
        check_upper_bound(lemma, read);
        lemma.is_all_captures = !lemma.upper_failure && is_all_captures(lemma);
        check_lower_bound(lemma, read);
    }
    for (const Square& square : read) {
        lemma.zone.insert(lemma.bed.point(square));
    }
    for (const Placement& placement : gadget.pieces) {
        lemma.zone.insert(placement.square);
    }
    // Black has just jumped over this one, so it is empty whatever was laid there.
    if (role != Role::start) {
        lemma.zone.erase(along(gadget.heading, -1));
    }
    lemma.main_line = main_line_of(lemma);
    return lemma;
}

const Lemma& Lemmas::of(const Gadget& gadget) const {
    const auto same = [&](const Lemma& lemma) {
        return lemma.bed.gadget().name == gadget.name && lemma.bed.gadget().pieces == gadget.pieces;
    };
    const auto found = std::ranges::find_if(all, same);
    if (found == all.end()) {
        throw std::logic_error("the gadget '" + gadget.name + "' has no lemma");
    }
    return *found;
}

std::shared_ptr<const Lemmas> lemmas_of(const std::shared_ptr<const Blueprint>& blueprint, Rules rules,
                                        LayoutKind kind, bool for_games) {
    struct Entry {
        std::weak_ptr<const Blueprint> blueprint;
        Rules rules;
        LayoutKind kind;
        bool for_games;
        std::shared_ptr<const Lemmas> lemmas;
    };
    static std::mutex mutex;
    static std::vector<Entry> known;
    const std::lock_guard lock(mutex);
    std::erase_if(known, [](const Entry& entry) { return entry.blueprint.expired(); });
    for (const Entry& entry : known) {
        if (entry.rules == rules && entry.kind == kind && entry.for_games == for_games &&
            entry.blueprint.lock() == blueprint) {
            return entry.lemmas;
        }
    }
    known.push_back(
        {blueprint, rules, kind, for_games,
         std::make_shared<const Lemmas>(check_lemmas(*lay_out(blueprint, Tree(), kind, for_games), rules))});
    return known.back().lemmas;
}

} // namespace omegaboard::detail
