#include <omegaboard/formats/examples.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/render/diagrams/contents.hpp>
#include <omegaboard/tests/render/pictures.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/value.hpp>

#include <algorithm>
#include <map>

using namespace omegaboard;
using namespace omegaboard::detail::diagram;

namespace {

const Window everywhere = Window::around({}, 100'000);

Position written(const std::string& body) { return testing::record_of(body).position; }

Position as_plain_pieces(const Position& position) {
    Position plain{{}, position.turn, position.rules};
    plain.board.put(position.board.pieces(everywhere));
    return plain;
}

std::map<Square, Role> tints_of(const Position& position, const Window& window = everywhere) {
    std::map<Square, Role> tints;
    for (const LadderLine& line : ladder_lines(position.board, window)) {
        for (Integer index = 0; index <= line.steps; ++index) {
            tints[line.squares()[index]] = line.role;
        }
    }
    return tints;
}

std::map<Square, std::string> labels_of(const Position& position, const Window& window = everywhere) {
    std::map<Square, std::string> labels;
    for (const Rest& rest : rests_in(position, window, quick_values())) {
        labels[rest.square] = rest.value ? to_string(*rest.value) : "";
    }
    return labels;
}

/// Plays each move of Black's that ends on a label, and Red's best reply, and so on. Collects those labels.
void check_by_play(const Position& position, const std::map<Square, std::string>& labels,
                   std::set<Square>& met) {
    for (const Move& move : legal_moves(position, 2'000).moves) {
        const auto label = labels.find(move.to());
        if (!move.is_jump() || label == labels.end() || label->second.empty() ||
            !met.insert(move.to()).second) {
            continue;
        }
        const Position resting = play(position, move);
        const Value value = evaluate(resting);
        CHECK(to_string(value) == label->second);
        check_by_play(play(resting, value.best_move.value()), labels, met);
    }
}

Position truncation(const std::string& ordinal, int children, const std::string& construction, Rules rules,
                    LayoutKind layout = LayoutKind::doubling) {
    return embed_truncated(Tree::of(parse_ordinal(ordinal)), Construction::named(construction), rules,
                           children, layout);
}

/// A main ladder with an offshoot at 4,4 and a last one at 8,8, each with a dead end.
const std::string two_offshoots = "b 0,0\nr 1,1 3,3 5,5 7,7 3,5 1,7 0,8 7,9 5,11 4,12\n";

} // namespace

TEST_CASE("plain pieces get the tints and values that their construction gives them") {
    const Tree tree = Tree::of_graph(
        std::vector<Tree::Edge>{{0, 1}, {0, 2}, {0, 3}, {2, 4}, {2, 5}, {5, 6}, {3, 7}, {7, 8}, {7, 9}});
    for (const LayoutKind layout : all_layouts) {
        const Position laid = embed(tree, Construction::relay(), Rules::standard, layout);
        const Position plain = as_plain_pieces(laid);
        CHECK(labels_of(plain).size() == 9);
        CHECK(labels_of(plain) == labels_of(laid));
        const auto expected = tints_of(laid);
        const auto found = tints_of(plain);
        const auto square = &std::pair<const Square, Role>::first;
        CHECK(std::ranges::equal(found, expected, {}, square, square));
        // Colours may differ where one ladder turns into the next.
        const auto alike = std::ranges::count_if(found, [&](const auto& tint) {
            return expected.contains(tint.first) && expected.at(tint.first) == tint.second;
        });
        CHECK(static_cast<std::size_t>(alike) * 10 >= found.size() * 8);
    }
}

TEST_CASE("the labels of a truncation are the values that play meets") {
    for (const LayoutKind layout : all_layouts) {
        for (const auto& [construction, rules] : {std::pair{"relay", Rules::standard},
                                                  {"relay", Rules::free_stop},
                                                  {"king-fork", Rules::free_stop},
                                                  {"king-guarded", Rules::unforced},
                                                  {"king-rest", Rules::standard}}) {
            CAPTURE(construction, name(rules), name(layout));
            const bool has_copies = construction == std::string("king-rest");
            const Position position = truncation("w", has_copies ? 2 : 3, construction, rules, layout);
            const auto labels = labels_of(position);
            std::set<Square> met;
            check_by_play(position, labels, met);
            CHECK(met.size() >= 3);
            // Red's best offer leads to only some of the five exits.
            const auto labelled =
                std::ranges::count_if(labels, [](const auto& label) { return !label.second.empty(); });
            CHECK((has_copies ? labels.size() == 7 : met.size() == static_cast<std::size_t>(labelled)));
        }
    }
}

TEST_CASE("a truncation has a main ladder, offshoots and inner ladders") {
    const auto relay = tints_of(truncation("w^2", 3, "relay", Rules::standard));
    CHECK(relay.at({8, 8}) == Role::main);
    CHECK(relay.at({2, 6}) == Role::offshoot);
    CHECK(relay.at({10, 28}) == Role::inner);
    const auto forks = tints_of(truncation("w", 4, "king-fork", Rules::free_stop));
    CHECK(forks.at({30, -30}) == Role::main);
    CHECK(forks.at({16, -28}) == Role::offshoot);
    CHECK(forks.at({8, -28}) == Role::inner);
    const auto places = tints_of(truncation("w^2", 2, "king-rest", Rules::standard));
    CHECK(places.at({16, -24}) == Role::offshoot);
    for (const Square& exit : {Square{-8, -32}, {-3, -39}, {7, -41}, {21, -39}, {28, -36}}) {
        CHECK(places.at(exit) == Role::inner);
    }
}

TEST_CASE("plain ladders follow the pieces, the rules and the turn") {
    using Labels = std::map<Square, std::string>;
    CHECK(labels_of(written(two_offshoots)) == Labels{{{2, 6}, "1"}, {{6, 10}, "1"}});
    const Position cut = written(two_offshoots + "clear 5,5");
    CHECK_FALSE(labels_of(cut).contains({6, 10}));
    // A ladder that ends in open country has no resting square.
    CHECK(labels_of(written(two_offshoots + "clear 4,12")) == Labels{{{2, 6}, "1"}});
    CHECK_FALSE(tints_of(cut).contains({7, 7}));
    // Red takes the pawn before it can jump.
    CHECK(labels_of(written("turn red\n" + two_offshoots)) == Labels{{{0, 0}, "1"}});
    Position forks = truncation("w", 2, "king-fork", Rules::free_stop);
    CHECK(labels_of(forks).contains({6, -6}));
    forks.rules = Rules::standard;
    CHECK_FALSE(labels_of(forks).contains({6, -6}));
    const Position relays = truncation("w", 4, "relay", Rules::standard);
    const Labels resting = labels_of(play(relays, parse_move("0,0 x 22,22 x 18,26")));
    CHECK(resting == Labels{{{18, 26}, "4"}, {{13, 31}, "3"}, {{8, 36}, "2"}, {{3, 41}, "1"}});
}

TEST_CASE("a square has no label if its value depends on the way there") {
    const std::string left = "b 0,0\nr 1,1 3,3 5,5 5,7 5,9 7,11 8,12\n";
    CHECK(labels_of(written(left)).at({6, 10}) == "1");
    // By the right, the pawn on 5,9 stays, and blocks Red's capture.
    CHECK(labels_of(written(left + "r 7,7 7,9")).at({6, 10}).empty());
}

TEST_CASE("a few jumps, a puzzle, a mesh and a board with edges get no tints") {
    std::vector<Position> positions{written("b 0,0\nr 1,1"), written("turn red\nB 0,0\nr 0,2 3,3 5,5 7,7")};
    for (const char* example : {"paper:1", "paper:2", "paper:2-pawn", "paper:3", "paper:5", "paper:6"}) {
        positions.push_back(parse_record(example_file(example).text).position);
    }
    Position edged{Board(Window::around({}, 20))};
    edged.board.put(written(two_offshoots).board.pieces(everywhere));
    positions.push_back(edged);
    Position mesh = written("B 0,0");
    for (int y = -41; y <= 41; y += 2) {
        mesh.board.fill({{-41, y}, {2, 0}, 42}, Piece::red_pawn);
    }
    positions.push_back(mesh);
    for (const Position& position : positions) {
        CHECK(tints_of(position).empty());
        CHECK(labels_of(position).empty());
    }
}

TEST_CASE("the values of plain pieces are asked for within a budget, and not if they are hidden") {
    const Position position = truncation("w", 4, "king-fork", Rules::free_stop);
    std::size_t asked = 0;
    Values unknown;
    unknown.at_rest = [&](const Position&) {
        ++asked;
        return Value{};
    };
    const std::size_t marked = rests_in(position, everywhere, unknown, false).size();
    CHECK(marked == 55);
    CHECK(asked == 0);
    CHECK(labels_of(position).at({6, -6}) == "2");
    for (const Rest& rest : rests_in(position, everywhere, unknown)) {
        CHECK_FALSE(rest.value);
    }
    // A few failures use it up.
    CHECK((asked > 0 && asked < 5));
    CHECK(labels_of(position).at({6, -6}) == "2");
    CHECK_FALSE(rests_in(position, everywhere, quick_values(), false).front().value);
}

TEST_CASE("the walk along endless forks ends, and labels the first offshoots") {
    const Position position =
        written("b 0,0\nray r 1,1 step 2,2\nray r 3,5 step 4,4\nray r 1,7 step 4,4\nray r 0,8 step 4,4");
    CHECK(tints_of(position, Window::around({}, 20)).at({7, 9}) == Role::offshoot);
    CHECK(labels_of(position).at({6, 10}) == "1");
}

TEST_CASE("a long row of plain pieces is followed in one stride") {
    const Position position =
        written("b 0,0\nray r 1,1 step 2,2 count 1000000000001\nr 2000000000002,2000000000002");
    const Square end{2'000'000'000'000, 2'000'000'000'000};
    CHECK(tints_of(position, Window::around(end, 4)).size() == 5);
    CHECK(labels_of(position, Window::around(end, 4)).contains(end));
}
