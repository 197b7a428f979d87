#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/tests/families/support.hpp>
#include <omegaboard/trees/families/family.hpp>

#include <algorithm>
#include <set>

using namespace omegaboard;
using namespace omegaboard::detail;
using namespace omegaboard::test;

namespace {

Line random_line(Dice& dice) {
    Line line{.piece = "rrRb"[dice(0, 3)], .first = dice(-2, 2), .is_nested = dice.one_in(3)};
    const auto formula = [&] {
        const auto sometimes = [&](bool may) { return may && dice.one_in(3) ? dice(-1, 1) : 0; };
        return Formula{dice(-6, 6),
                       dice(-4, 4),
                       sometimes(true),
                       line.is_nested ? dice(-3, 3) : 0,
                       sometimes(line.is_nested),
                       sometimes(line.is_nested)};
    };
    const Formula a = formula();
    const Formula b = formula();
    line.x = a.plus(b, -1);
    line.y = a.plus(b);
    const std::vector<naive::Point> steps{{2, 2},   {-2, 2}, {1, 1},  {2, -2},
                                          {-2, -2}, {0, 2},  {-5, 5}, {3, 1}};
    line.step = steps[static_cast<std::size_t>(dice(0, 7))];
    line.count = Formula{dice(1, 4), dice(0, 1), 0, line.is_nested ? dice(0, 1) : 0};
    line.count = dice.one_in(5) ? std::nullopt : dice.one_in(4) ? Formula{1} : line.count;
    return line;
}

naive::Pieces listed(const Board& board, long radius) {
    naive::Pieces pieces;
    for (const auto& [square, piece] : board.pieces(Window::around({}, radius))) {
        pieces[naive::point_of(square)] = letter(piece);
    }
    return pieces;
}

/// A row of black pieces and the rows of their cages, of which one may be spoilt.
std::vector<Line> random_cages(Dice& dice, bool is_spoilt) {
    Line black{.piece = dice.one_in(3) ? 'B' : 'b', .first = dice(0, 1), .is_nested = dice.one_in(3)};
    const Formula a{dice(-4, 0), dice(6, 9), dice(0, 1)};
    const Formula b{dice(-4, 4), dice(-2, 2), 0, black.is_nested ? 8 : 0, black.is_nested ? 3 : 0};
    black.x = a.plus(b, -1);
    black.y = a.plus(b);
    black.step = {-5, 5};
    black.count = black.is_nested ? Formula{.m = 1} : Formula{dice(0, 1), dice(0, 1)};
    black.count = !black.is_nested && dice.one_in(4) ? std::nullopt : black.count;
    std::vector<Line> lines{black};
    for (const auto& [x, y] : naive::headings('B')) {
        for (long steps = 1; steps <= (y > 0 || black.piece == 'B' ? 2 : 1); ++steps) {
            Line& bar = lines.emplace_back(black);
            bar.piece = dice.one_in(4) ? 'R' : 'r';
            bar.x.one += x * steps;
            bar.y.one += y * steps;
        }
    }
    Line& spoilt = lines[static_cast<std::size_t>(dice(1, static_cast<long>(lines.size()) - 1))];
    switch (is_spoilt ? dice(0, 4) : -1) {
    case 0: spoilt.first += dice(1, 2); break;
    case 1: spoilt.count = Formula{dice(0, 2)}; break;
    case 2: spoilt.y.n += 2; break;
    case 3: spoilt.step = {-10, 10}; break;
    case 4: spoilt.piece = 'b'; break;
    default: break;
    }
    return lines;
}

} // namespace

TEST_CASE("Inequalities in one variable are solved exactly") {
    Dice dice(1);
    for (int round = 0; round < 1'500; ++round) {
        // Products of linear factors have many roots.
        Polynomial product = dice(-2, 2);
        for (long factors = dice(0, 5); factors > 0; --factors) {
            product = product * (Polynomial::variable(0) * dice(1, 3) - dice(-30, 30));
        }
        const Coefficients polynomial = (product + dice(-9, 9)).in(0);
        const Span range{dice(-40, 10), dice.one_in(2) ? Count(dice(0, 40)) : endless};
        const std::vector<Span> spans = where_not_negative(polynomial, range);
        bool agrees = true;
        for (int n = -45; n < 60; ++n) {
            agrees = agrees && std::ranges::count_if(spans, [&](const Span& span) {
                                   return span.contains(n);
                               }) == (range.contains(n) && value_at(polynomial, n).sign() >= 0 ? 1 : 0);
        }
        CAPTURE(product.to_string("n"));
        REQUIRE(agrees);
    }
    const Integer far = pow(Integer(10), 100);
    const Polynomial off = Polynomial::variable(0) - far;
    const auto near = where_not_negative((9 - off * off).in(0), {0, endless});
    REQUIRE(near.size() == 1);
    CHECK((near[0].low == far - 3 && near[0].high == far + 3));
}

TEST_CASE("A bound that is claimed for several variables holds") {
    Dice dice(2);
    const Polynomial n = Polynomial::variable(0);
    const Polynomial m = Polynomial::variable(1);
    int claimed = 0;
    for (int round = 0; round < 400; ++round) {
        const Formula f{dice(-9, 9), dice(-9, 9), dice(0, 2), dice(-9, 9), dice(0, 2), dice(-1, 2)};
        const Polynomial p = f.one + n * f.n + n * n * f.nn + m * f.m + m * m * f.mm + n * m * f.nm;
        REQUIRE(p.with(std::array{m + 1, n})(std::array<Integer, 2>{4, 6}) == f.at(7, 4));
        long lowest = 0;
        for (long index = 0; index < 900; ++index) {
            lowest = index == 0 ? f.one : std::min(lowest, f.at(index / 30, index % 30));
        }
        claimed += lower_bound(p) ? 1 : 0;
        REQUIRE(lower_bound(p).value_or(lowest) <= lowest);
    }
    CHECK(claimed > 100);
    CHECK((n * n * 4 - n * m + 1).to_string("nm") == "4n^2 - nm + 1");
}

TEST_CASE("Random families have the pieces of their expansion, and claim no false repetition") {
    constexpr long radius = 20;
    Dice dice(3);
    int nested = 0;
    int long_runs = 0;
    for (int round = 0; round < 120; ++round) {
        std::string text;
        naive::Pieces expected;
        for (long rows = dice(1, 3); rows > 0;) {
            const Line line = random_line(dice);
            try {
                written(line.text());
            } catch (const InputError&) {
                continue;
            }
            text += line.text();
            line.expand(expected, radius, line.is_nested ? 70 : 400);
            nested += line.is_nested ? 1 : 0;
            --rows;
        }
        CAPTURE(text);
        const Position position = written(text);
        const Board& board = position.board;
        REQUIRE(listed(board, radius) == expected);
        REQUIRE(naive::window_of(position, Window::around({}, radius)).pieces == expected);
        REQUIRE(listed(parse_record(to_string(Record::of(position))).position.board, radius) == expected);
        for (int trial = 0; trial < 8; ++trial) {
            const long x = dice(-radius, radius);
            const Square from{x, x + 2 * dice(-8, 8)};
            const Direction way = all_directions[static_cast<std::size_t>(dice(0, 3))];
            const int width = dice.one_in(2) ? 2 : 0;
            const Integer jumps = *least(repeating_jumps(board, from, way, width == 0), 20);
            long_runs += jumps > 3 ? 1 : 0;
            const Square along = offset(way);
            bool repeats = true;
            for (Integer step = 1; step + 2 <= jumps * 2; ++step) {
                for (int across = -width; across <= width; ++across) {
                    const Square square = from + along * step + Square{along.y, -along.x} * across;
                    repeats = repeats && board.at(square) == board.at(square + along * 2);
                }
            }
            REQUIRE(repeats);
            const Progression ray{from, along * 2, endless};
            const Span near = board.background()->members_near(ray);
            for (int index = 0; index < 12; ++index) {
                const Window window = Window::around(ray[index], reach_of_a_jump);
                const bool is_empty = board.pieces(window).empty();
                REQUIRE((is_empty || near.contains(index)));
                REQUIRE((is_empty ||
                         board.background()->may_meet({{window.low.x, endless}, {endless, window.high.y}})));
            }
        }
    }
    CHECK(nested > 20);
    CHECK(long_runs > 200);
}

TEST_CASE("Among caged families the jumps are the naive engine's, or else they are said to be in doubt") {
    constexpr long radius = 44;
    constexpr long trusted = 30;
    Dice dice(4);
    int doubted = 0;
    int compared_jumps = 0;
    for (int round = 0; round < 100; ++round) {
        const bool is_spoilt = dice.one_in(2);
        naive::State state;
        std::string text;
        for (const Line& line : random_cages(dice, is_spoilt)) {
            text += line.text();
            line.expand(state.pieces, radius, 12);
        }
        CAPTURE(text);
        Position position = written(text);
        if (!loose_pieces(position.board).complete) {
            REQUIRE(is_spoilt);
            ++doubted;
            continue;
        }
        for (int edit = 0; edit < 3 && !state.pieces.empty(); ++edit) {
            for (const Colour colour : {Colour::black, Colour::red}) {
                position.turn = colour;
                state.turn = naive::side_of(colour);
                const auto is_wanted = [&](const naive::Path& path) {
                    return std::abs(path[0].first) <= trusted && std::abs(path[0].second) <= trusted &&
                           std::abs(path[0].first - path[1].first) == 2;
                };
                std::set<naive::Path> expected;
                for (const auto& [from, piece] : state.pieces) {
                    naive::Path path{from};
                    std::vector<naive::Move> jumps;
                    if (naive::side_of(piece) == state.turn) {
                        naive::State lifted = state;
                        lifted.pieces.erase(from);
                        naive::add_jumps(lifted, path, piece, jumps);
                    }
                    for (const naive::Move& jump : jumps) {
                        expected.insert(jump.path);
                    }
                }
                std::erase_if(expected, std::not_fn(is_wanted));
                std::set<naive::Path> found;
                for (const Move& move :
                     has_jump(position) ? legal_moves(position, 200).moves : std::vector<Move>{}) {
                    found.insert(naive::path_of(move));
                }
                std::erase_if(found, std::not_fn(is_wanted));
                REQUIRE(found == expected);
                compared_jumps += static_cast<int>(found.size());
            }
            const auto gone =
                std::next(state.pieces.begin(), dice(0, static_cast<long>(state.pieces.size()) - 1));
            position.board.put({gone->first.first, gone->first.second}, Piece::none);
            state.pieces.erase(gone);
        }
    }
    CHECK(doubted > 10);
    CHECK(compared_jumps > 20);
}

TEST_CASE("A cage that opens only in a far block is not taken to be shut") {
    const std::string cages = "for n {\nat 10n,0\nb 0,0\nr 1,1; -1,1; 2,2; -2,2; 1,-1\n";
    CHECK_FALSE(has_jump(written(cages + "r -1,-1\n}\nturn red\n")));
    const Position opened = written(cages + "r -1,-1\n}\nturn red\nclear 9999999999999,-1\n");
    CHECK(to_string(parse_move(opened, "forced")) == "10000000000001,1 x 9999999999999,-1");
    // This row is missing from the cages after the first 1,001, and that one from the first three.
    const Position late = written(cages + "}\nturn red\nray r -1,-1 step 10,0 count 1001\n");
    CHECK_THROWS_WITH(has_jump(late), ContainsSubstring("line 4 are not proved to be caged"));
    CHECK_FALSE(legal_moves(late, 5).complete);
    const MoveList early = legal_moves(written(cages + "}\nfor k from 3 {\nr 10k - 1,-1\n}\nturn red\n"), 9);
    CHECK((early.complete && early.moves.size() == 3));
}

TEST_CASE("A cage may be made of rows that are counted otherwise") {
    // The pawns ahead are a block behind, run backward, and end in a single piece.
    const Position position = written("for n from 1 {\nat 20n,0\nray b 0,0 step 0,8 count n\n"
                                      "ray r 1,-1 step 0,2 count 4n\nray r -1,-1 step 0,2 count 4n\n"
                                      "ray r 2,2 step 0,8 count n - 1\nr 2,8n - 6\n}\n"
                                      "for k {\nray r 20k + 18,8k + 2 step 0,-8 count k + 1\n}\n");
    CHECK(loose_pieces(position.board).surely_none());
}

TEST_CASE("Endless black rays outside a block are caged or loose as they stand, beside a family too") {
    std::string relays = "b 0,0\nr 1,1\nray b -1,5 step -5,5\n";
    for (const char* start : {"0,6", "-2,6", "0,4", "-2,4", "1,7", "-3,7"}) {
        relays += std::string("ray r ") + start + " step -5,5\n";
    }
    for (const std::string family : {"", "for n from 4 {\nray r 8n,8n step -2,2\n}\n"}) {
        CHECK(to_string(parse_move(written(family + relays), "forced")) == "0,0 x 2,2");
        const Position opened =
            written(family + relays + "turn red\nclear 0,0 -5000000000000,5000000000004\n");
        CHECK(parse_move(opened, "forced").to() == Square{-5'000'000'000'000, 5'000'000'000'004});
    }
}

TEST_CASE("Far blocks have the pieces of near ones") {
    const Board board = example("two-combs").board;
    const auto around_rest = [&](const Integer& n, const Integer& m) {
        const Integer out = m * (m * 3 + 13);
        const Square rest{n * 11 - 12 - out, n * 21 + 4 + out};
        return naive::window_of({board}, Window::around(rest, 9), rest).pieces;
    };
    const naive::Pieces near = around_rest(5, 5);
    CHECK(near.size() > 20);
    for (const int digits : {12, 100, 2'000}) {
        const Integer far = pow(Integer(10), digits);
        CHECK((around_rest(far, 5) == near && around_rest(5, far) == near && around_rest(far, far) == near));
    }
    // Here the inner index has to be found first.
    const Board squares = written("for n {\nfor m {\nray r 2n^2,2m^2 step 2,0 count m\n}\n}\n").board;
    CHECK(squares.at({pow(Integer(10), 50) * 2 + 4, 18}) == Piece::red_pawn);
    CHECK(squares.at({pow(Integer(10), 50) * 2 + 6, 18}) == Piece::none);
}

TEST_CASE("An inner block may start at an outer index, and keeps its offset to itself") {
    const Board board = written("for n from 1 {\nat 10n,0\nfor m from n + 1 {\nr 0,2m\nat 10n,-2m\nR 0,0\n}\n"
                                "r 1,1\n}\n")
                            .board;
    CHECK(listed(board, 10) == naive::Pieces{{{10, -10}, 'R'},
                                             {{10, -8}, 'R'},
                                             {{10, -6}, 'R'},
                                             {{10, -4}, 'R'},
                                             {{10, 4}, 'r'},
                                             {{10, 6}, 'r'},
                                             {{10, 8}, 'r'},
                                             {{10, 10}, 'r'}});
    CHECK((board.at({21, 1}) == Piece::red_pawn && board.at({20, 4}) == Piece::none));
}

TEST_CASE("A faulty family is refused with its place and cause") {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"for m {\nr n + m, 2m + n\n}", "line 4, column 3: for n = 0, m = 1 this is 1,2, a light square"},
        {"for m {\nb 2n,0\n}", "line 4, column 3: these pieces must move away as m grows"},
        {"for m {\nr 2n - 2m,0\n}", "must move away as n grows"},
        {"ray r n,n step -1,-1", "line 3, column 7: these pieces must move away as n grows"},
        {"for m {\nray r 2n,2m step 2,2 count 1000 + n - m\n}", "negative for n = 0, m = 1001"},
        {"ray r 2n,0 step 0,2 count (n - 500)(n - 502)", "negative for the index 501"},
        {"for n {\nr n,n\n}", "line 3, column 5: n is the index of a block round this one"},
        {"for m {\n}", "line 3, column 1: this family has no pieces"},
        {"for m {\nr 2n,2m", "line 2, column 1: this family is never closed"},
        {"for m {\nr 2n,2m\n}\nr 2n,2m", "line 6, column 7: expected ';'"},
        {"for m from n^2 {", "linear"},
        {"for a {\nfor b {\nfor c {", "line 5, column 5: blocks nest at most 3 deep"},
        {"ray r 2n,0 step 0,2 n", "expected 'count', or the end of the line"}};
    for (const auto& [lines, message] : mistakes) {
        CHECK_THROWS_WITH(written("for n {\n" + lines + "\n}\n"), ContainsSubstring(message));
    }
}
