// The proof of the fan's spacing takes it from the definition that plots stay apart. This looks, for gadgets
// of random extents, which need not pass any lemma.
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/trees/embedding/lay_out.hpp>
#include <omegaboard/trees/fan/measures.hpp>
#include <omegaboard/trees/language.hpp>

#include <algorithm>
#include <random>

using namespace omegaboard;
using namespace omegaboard::detail;

namespace {

int between(std::mt19937& random, int low, int high) {
    return low + static_cast<int>(random() % static_cast<unsigned>(high - low + 1));
}

void widen(Gadget& gadget, std::mt19937& random) {
    const int reach = between(random, 1, 12);
    for (int count = between(random, 0, 2); count > 0; --count) {
        gadget.pieces.push_back(
            {{between(random, -reach, reach), between(random, -reach, reach)}, Piece::red_pawn});
    }
    gadget.tidy();
}

Blueprint random_blueprint(std::mt19937& random) {
    Blueprint blueprint = *Construction::named(random() % 2 == 0 ? "relay" : "king-rest").blueprint();
    Gadget& rest = *blueprint.rest;
    rest.exits.clear();
    const bool chains = random() % 3 == 0;
    for (int count = chains ? 1 : between(random, 1, 5); count > 0; --count) {
        const Point point{chains ? 0 : between(random, -9, 12), between(random, 3, 16)};
        const Port exit{point, chains || random() % 2 == 0 ? Axis::b : Axis::a};
        if (std::ranges::all_of(rest.exits, [&](const Port& old) { return steps_between(old, exit) >= 2; })) {
            rest.exits.push_back(exit);
        }
    }
    blueprint.start.exits[0].point = {between(random, 2, 20), between(random, -14, 14)};
    Gadget& fork = blueprint.fork;
    fork.centre = {2 * between(random, 1, 4), 0};
    fork.exits[0].point = fork.centre + Point{0, 2 * between(random, 1, 4)};
    fork.exits[1].point = fork.centre + Point{2 * between(random, 1, 4), 0};
    for (Gadget* gadget : {&blueprint.start, &fork, &rest, &blueprint.end}) {
        widen(*gadget, random);
    }
    return blueprint;
}

bool is_left_of(const Port& one, const Port& another) {
    if (one.heading != another.heading) {
        return one.heading == Axis::b;
    }
    return one.heading == Axis::b ? one.point.x < another.point.x : one.point.y > another.point.y;
}

/// Gives a blueprint a choice with random exits, in its four forms.
void add_random_choice(Blueprint& blueprint, std::mt19937& random) {
    Gadget choice = Construction::relay().blueprint()->choice();
    do {
        for (Port& exit : choice.exits) {
            exit = {{between(random, -9, 12), between(random, 3, 16)}, random() % 2 == 0 ? Axis::b : Axis::a};
        }
    } while (steps_between(choice.exits[0], choice.exits[1]) < 2 ||
             !is_left_of(choice.exits[0], choice.exits[1]));
    widen(choice, random);
    blueprint.choices.assign(4, choice);
    for (std::size_t form = 1; form < 4; ++form) {
        Gadget& gadget = blueprint.choices[form];
        gadget.leaves = {{form != 2, form != 1}};
        gadget.exits = form == 3 ? std::vector<Port>{} : std::vector{choice.exits[2 - form]};
    }
}

/// For a ladder, its line and the squares on either side.
Window plot_of(const Element& element, const FanMeasures& measures) {
    if (element.gadget == nullptr) {
        const Point side = along(other(element.entry.heading), 1);
        return {element.box.low - side, element.box.high + side};
    }
    const Window plot = measures.plot(*element.gadget);
    return {element.entry.point + plot.low,
            element.entry.point + plot.high + element.stride() * (element.count - 1)};
}

/// Whether a ladder runs straight into a gadget, or straight out of it.
bool is_in_line(const Element& ladder, const Element& gadget) {
    std::vector<Port> ports = gadget.gadget->exits;
    ports.push_back({{}, gadget.entry.heading});
    const Axis across = other(ladder.entry.heading);
    return std::ranges::any_of(ports, [&](const Port& port) {
        return port.heading == ladder.entry.heading &&
               coordinate(gadget.entry.point + port.point, across) == coordinate(ladder.entry.point, across);
    });
}

bool may_touch(const Layout& layout, const Site& a, const Site& b) {
    if (!layout.leads_to(a, b) && !layout.leads_to(b, a)) {
        return false;
    }
    if (a->gadget == nullptr) {
        return b->gadget == nullptr || is_in_line(*a, *b);
    }
    return b->gadget == nullptr && is_in_line(*b, *a);
}

} // namespace

TEST_CASE("the fan keeps all plots apart, and finds each by its place") {
    std::mt19937 random(1);
    const std::vector<Tree> trees = {
        read_tree_program("ordinal(w + 2)").tree, read_tree_program("ordinal(w^w)").tree,
        read_tree_program("[[[], [[]], chain(7)], [chain(k) for k], chain(30), leaf]").tree,
        read_tree_program("[[[chain(2), ordinal(w*2), leaf] for n]]").tree};
    const std::vector<Tree> games = {
        read_tree_program("[red(chain(n), [red(leaf, chain(3)), red(forever, leaf)]) for n]").tree,
        read_tree_program("allow endless; a = [red(a, [a]), [red([[a]], [leaf])], red(leaf, leaf)]; a").tree,
        read_tree_program("allow endless; a = [red(a, a)]; a").tree};
    for (std::size_t trial = 0; trial < 320; ++trial) {
        const bool is_game = trial >= 200;
        Blueprint made = random_blueprint(random);
        if (is_game) {
            add_random_choice(made, random);
        }
        const auto blueprint = std::make_shared<const Blueprint>(std::move(made));
        const FanMeasures measures(*blueprint, is_game);
        const Tree& tree = is_game ? games[trial % games.size()] : trees[trial % trees.size()];
        const auto layout = lay_out(blueprint, tree, LayoutKind::fan);
        std::vector<Site> sites{layout->first_site()};
        for (std::size_t index = 0; index < sites.size() && sites.size() < 150; ++index) {
            std::ranges::copy(layout->exits(sites[index]), std::back_inserter(sites));
        }
        std::string fault;
        for (const Site& site : sites) {
            for (const Point& corner : {site->box.low, site->box.high}) {
                bool is_found = false;
                layout->visit_sites({corner - Point{0, 20}, corner},
                                    [&](const Site& seen) { is_found = is_found || seen == site; });
                fault = is_found ? fault : "nothing is found on " + to_string(corner);
            }
            const Window own = plot_of(*site, measures);
            for (const Site& another : sites) {
                const Window far = plot_of(*another, measures);
                const Integer steps = std::max<Integer>({0, own.low.x - far.high.x, far.low.x - own.high.x}) +
                                      std::max<Integer>({0, own.low.y - far.high.y, far.low.y - own.high.y});
                if (steps < measures.gap && site != another && !may_touch(*layout, site, another)) {
                    fault = to_string(site->entry.point) + " is too near " + to_string(another->entry.point);
                }
            }
        }
        CAPTURE(trial, fault);
        REQUIRE(fault.empty());
    }
}
