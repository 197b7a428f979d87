// A view shows only what is there, says when it leaves something out, and does a bounded amount of work.
#include <omegaboard/app/explorer/scenery.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/render/diagrams/contents.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/trees/layouts/layout.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <random>

using namespace omegaboard;
using namespace omegaboard::app;
using namespace omegaboard::app::explorer;
using namespace omegaboard::detail;

namespace {

Position position_of(const std::string& layout, const std::string& tree, const std::string& moves = "") {
    const std::string rules = tree.starts_with("king-fork") ? "rules free-stop\n" : "";
    return parse_record("omegaboard 1\n" + rules + "layout " + layout + "\ntree " + tree + "\n" + moves)
        .position;
}

const Layout& layout_under(const Position& position) {
    return *structure_of(position.board).embedded_tree()->layout;
}

Integer two_to(std::size_t exponent) { return Integer(1) << exponent; }

/// How often some work polls its budget, which it does for each element that it lays or draws.
std::size_t polls_of(const std::function<void()>& work) {
    std::size_t polls = 0;
    const Task task({.should_stop = [&] { return ++polls == 0; }});
    work();
    return polls;
}

/// A window of about this radius, somewhere within a few radii of the start.
Window window_near_start(std::mt19937_64& random, const Integer& radius) {
    const auto shift = [&] { return radius * (static_cast<int>(random() % 601) - 300) / 100; };
    const Square centre{shift(), shift()};
    return {centre - Square{radius, radius}, centre + Square{radius, radius}};
}

Square square_of(const Json& pair) {
    return {Integer::parse(pair[0].get<std::string>()), Integer::parse(pair[1].get<std::string>())};
}

/// Each step of a line, as its lower end and whether it rises to the right.
using Steps = std::set<std::pair<Square, bool>>;

void add_steps(Steps& steps, Square from, Square to) {
    if (to.y < from.y) {
        std::swap(from, to);
    }
    const bool is_rightward = to.x > from.x;
    for (; from.y < to.y; from = from + Square{is_rightward ? 1 : -1, 1}) {
        steps.emplace(from, is_rightward);
    }
}

bool is_laid(const Layout& layout, const Site& site) {
    return std::ranges::any_of(layout.sites_near(layout.square(site->entry.point), 0), [&](const Site& laid) {
        return laid == site && laid->gadget == site->gadget && laid->count == site->count &&
               laid->stage.index == site->stage.index && laid->stage.depth == site->stage.depth &&
               laid->stage.node.rank() == site->stage.node.rank();
    });
}

} // namespace

TEST_CASE("a small view has all the ladders and labels of the full list") {
    const std::string layout = GENERATE("fan", "doubling");
    const std::string tree = GENERATE("relay w", "relay w^2", "king-rest w*2", "king-fork w^w");
    const Position position = position_of(layout, tree, "move offshoot 3\n");
    std::mt19937_64 random(1);
    std::size_t compared = 0;
    for (int round = 0; round < 12; ++round) {
        const Window window = window_near_start(random, 40 + 15 * round);
        INFO(layout << ", " << tree << ", " << to_string(window.low) << " to " << to_string(window.high));
        const Json seen = scenery(position, window, std::nullopt);
        Steps shown;
        Steps all;
        for (const Json& line : seen["ladders"]) {
            add_steps(shown, square_of(line[0]), square_of(line[1]));
        }
        for (const diagram::LadderLine& line : diagram::ladder_lines(position.board, window)) {
            add_steps(all, line.from, line.to());
        }
        CHECK(seen["note"].get<std::string>().empty());
        CHECK((shown == all));
        compared += all.size();

        const auto squares_in = [&](const std::vector<Progression>& rows) {
            std::set<Square> squares;
            for (const Progression& row : rows) {
                for (const Integer& copy : Region::of(window).members(row)) {
                    squares.insert(row[copy]);
                }
            }
            return squares;
        };
        Sight sight(window, 1, 1'000'000);
        CHECK((squares_in(layout_under(position).seen_resting_rows(window, sight)) ==
               squares_in(layout_under(position).resting_rows(window))));
    }
    CHECK(compared > 100);
}

TEST_CASE("a survey visits only sites of the layout, and says if it passes one over") {
    const std::string name = GENERATE("fan", "doubling");
    const std::array trees{"relay w*2", "relay w^2", "king-rest w^2", "king-fork w^w"};
    std::mt19937_64 random(2);
    std::set<bool> verdicts;
    for (int round = 0; round < 96; ++round) {
        const char* tree = trees.at(round / 24);
        const Position position = position_of(name, tree);
        const Layout& layout = layout_under(position);
        // A window of points.
        const Window window = window_near_start(random, 300 << (round % 4));
        INFO(name << ", " << tree << ", " << to_string(window.low) << " to " << to_string(window.high));
        std::set<Point> all;
        layout.visit_sites(window, [&](const Site& site) { all.insert(site->entry.point); });
        std::set<Point> seen;
        Sight sight(window, 1 + round % 3 * 8, round % 2 == 1 ? 10 : 1'000'000);
        layout.visit_seen(window, sight, [&](const Site& site) { seen.insert(site->entry.point); });
        CHECK(std::ranges::includes(all, seen));
        // What lies within a pixel of the start needs no note.
        std::erase_if(all, [&](const Point& entry) { return distance(entry, {}) < sight.grain(); });
        CHECK((sight.is_partial || std::ranges::includes(seen, all)));
        CHECK((round % 2 == 1 || !sight.is_partial));
        verdicts.insert(sight.is_partial);
    }
    CHECK(verdicts.size() == 2);
}

TEST_CASE("far out, a survey's sites are those that a look at their squares finds") {
    const std::string tree = GENERATE("relay w^2", "relay w^w+3", "king-rest w^2", "king-fork w*2");
    const std::size_t scale = GENERATE(40, 41, 150);
    const Position position = position_of("fan", tree);
    const Window window{{-two_to(scale), -two_to(scale)}, {two_to(scale), two_to(scale)}};
    std::vector<Site> sites;
    {
        Sight sight(window, two_to(scale - 10), 6'000);
        layout_under(position).for_each_seen(window, sight, [&](const Site& site) { sites.push_back(site); });
        CHECK(sight.is_partial);
    }
    CHECK(sites.size() > 100);
    CHECK(
        std::ranges::all_of(sites, [&](const Site& site) { return is_laid(layout_under(position), site); }));
}

TEST_CASE("a wide view of the comb has its main ladder, as play has left it, and offshoots all along") {
    const Integer radius = two_to(400);
    const Window window{{-radius, -radius}, {radius, radius}};
    const auto main_ladder = [&](const std::string& moves) {
        const Json seen = scenery(position_of("fan", "relay w", moves), window, std::nullopt);
        CHECK_THAT(seen["note"].get<std::string>(), ContainsSubstring("Too many ladders"));
        std::set<Integer> tenths;
        Integer length = 0;
        for (const Json& line : seen["ladders"]) {
            const Square from = square_of(line[0]);
            if (line[2] == static_cast<int>(LadderRole::main)) {
                length += distance(from, square_of(line[1]));
            } else {
                tenths.insert(from.y * 10 / radius);
            }
        }
        CHECK(tenths.size() >= 10);
        return length;
    };
    const Integer whole = main_ladder("");
    CHECK(whole > radius - 100);
    const Position before = position_of("fan", "relay w");
    const Integer number = two_to(395);
    const Integer jumped = offshoot_move(before, number).corners().front().y;
    CHECK(abs(whole - jumped - main_ladder("move offshoot " + number.to_string() + "\n")) < 100);
}

TEST_CASE("an empty view beside a crowded part costs nothing") {
    const Position position = position_of(GENERATE("fan", "doubling"), "relay w^2");
    const Integer side = two_to(26);
    for (const Window& window :
         {Window{{-side, -side}, {side, -100}}, Window{{side + 100, -side}, {side * 3, side}}}) {
        CHECK(polls_of([&] {
                  const Json seen = scenery(position, window, std::nullopt);
                  CHECK(seen["ladders"].empty());
                  CHECK(seen["note"].get<std::string>().empty());
                  CHECK(resting_values(position, window, side / 20).empty());
              }) < 100);
    }
}

TEST_CASE("the work of a view is bounded at every scale") {
    const std::string layout = GENERATE("fan", "doubling");
    const std::string tree = GENERATE("relay w", "relay w^2", "king-fork w^w");
    const Position position =
        position_of(layout, tree, layout == "fan" ? "move offshoot 10^100\n" : "move offshoot 5\n");
    static_cast<void>(resting_values(position, Window::around({}, 200), 1)); // This proves the lemmas.
    for (const std::size_t scale : {14, 26, 100, 670}) {
        INFO(layout << ", " << tree << ", 2^" << scale);
        const Integer radius = two_to(scale);
        const Window window{{-radius, -radius}, {radius, radius}};
        CHECK(polls_of([&] { CHECK_FALSE(scenery(position, window, std::nullopt)["ladders"].empty()); }) <
              80'000);
        CHECK(polls_of([&] { static_cast<void>(resting_values(position, window, radius / 10)); }) < 80'000);
    }
}

TEST_CASE("a view with too many pieces has its ladders, and says so") {
    const Position position = position_of("fan", "relay w");
    const Window crowded = Window::around({0, 2'000}, 599);
    const Json seen = scenery(position, crowded, crowded);
    CHECK_THAT(seen["note"].get<std::string>(), ContainsSubstring("Too many pieces"));
    CHECK((seen["detailed"].is_null() && seen["pieces"].empty() && !seen["ladders"].empty()));
    const Window near = Window::around({0, 2'000}, 30);
    CHECK(scenery(position, near, near)["pieces"].size() == position.board.pieces(near).size());
}

TEST_CASE("a view stops when it is cancelled") {
    const Position position = position_of(GENERATE("fan", "doubling"), GENERATE("relay w", "relay w^2"));
    const Window window{{-two_to(30), -two_to(30)}, {two_to(30), two_to(30)}};
    for (const bool has_labels : {false, true}) {
        int polls = 0;
        const Task task({.should_stop = [&] { return ++polls > 100; }});
        CHECK_THROWS_AS(has_labels ? resting_values(position, window, two_to(26))
                                   : scenery(position, window, std::nullopt),
                        Stopped);
    }
}
