#include <omegaboard/draughts/board/region.hpp>
#include <omegaboard/formats/examples.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/render/diagrams/contents.hpp>
#include <omegaboard/render/diagrams/framing.hpp>
#include <omegaboard/render/pages/pages.hpp>
#include <omegaboard/tests/render/pictures.hpp>
#include <omegaboard/tests/render/pixels.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/value.hpp>

#include <cmath>
#include <random>

using namespace omegaboard;
using namespace omegaboard::detail::diagram;
using omegaboard::detail::Region;
using namespace omegaboard::testing;
namespace scene = omegaboard::detail::scene;

namespace {

Frame frame_of(const Record& record, const Lines& lines = {}) {
    return choose_frame(record.position,
                        record.moves.empty() ? std::nullopt : std::optional(record.moves.back()),
                        read_settings(record, options_of(lines)));
}

Contents usual_contents(const Record& record) {
    return contents_of(record.position, frame_of(record).window, quick_values());
}

std::size_t rests_of_value(const Contents& contents, const Ordinal& value) {
    return static_cast<std::size_t>(std::count_if(contents.rests.begin(), contents.rests.end(),
                                                  [&](const Rest& rest) { return rest.value == value; }));
}

bool is_on(const std::vector<LadderLine>& lines, const Square& square) {
    return std::any_of(lines.begin(), lines.end(), [&](const LadderLine& line) {
        return !Region::of(square).members(line.squares()).empty();
    });
}

/// Counts the squares whose pixels disagree with the board, in a bare picture with squares of 20 pixels.
int wrong_squares(const Pixels& pixels, const Board& board, const Window& window, const Theme& theme) {
    int wrong = 0;
    for (int row = 0; row < pixels.height() / 20; ++row) {
        for (int column = 0; column < pixels.width() / 20; ++column) {
            const Square square{window.low.x + column, window.high.y - row};
            const Piece piece = board.at(square);
            const scene::Point centre{20.0 * column + 10, 20.0 * row + 10};
            Paint expected = square.is_dark() ? theme.dark_square : theme.light_square;
            if (piece != Piece::none) {
                expected = belongs_to(piece, Colour::red) ? theme.red_piece : theme.black_piece;
            }
            const bool has_ring =
                testing::colour_distance(pixels.at(centre + scene::Point{5, 0}), expected.rgb) > 60;
            wrong += pixels.at(centre) != expected.rgb || has_ring != is_king(piece) ? 1 : 0;
        }
    }
    return wrong;
}

} // namespace

TEST_CASE("every square of a picture agrees with the board") {
    std::size_t round = 0;
    for (const char* body : {"tree relay w\nclear 5,5\nR 8,2", "rules unforced\ntree king-guarded w*2",
                             "tree relay w^2\nmove offshoot 150", "B 0,0\nray r 1,1 step 2,2\nb -3,5"}) {
        INFO(body);
        const Record record = record_of(body);
        const Theme& theme = themes.at(round++ % themes.size());
        const Lines lines{"hide all", "edge plain", "square-size 20px", "theme " + std::string(theme.name)};
        const Pixels pixels(draw_diagram(record, options_of(lines, DiagramFormat::png)).bytes, 1);
        const Window window = frame_of(record).window;
        REQUIRE(Square{pixels.width(), pixels.height()} == (window.high - window.low + Square{1, 1}) * 20);
        CHECK(wrong_squares(pixels, record.position.board, window, theme) == 0);
        CHECK(wrong_squares(pixels, Board(), window, theme) > 0);
    }
}

TEST_CASE("tints have their colours, and a skip leaves out just what it names") {
    const Lines lines{
        "hide all",         "show ladders, offshoots", "edge plain",           "square-size 10px",
        "window 0,0,19,19", "tint rgb 123456 19,1",    "skip columns 12 to 16"};
    const Pixels pixels(draw_diagram(record_of("tree relay w"), options_of(lines, DiagramFormat::png)).bytes,
                        1);
    const auto at = [&](int column, int y) { return pixels.at({10.0 * column + 5, 195 - 10.0 * y}); };
    CHECK(pixels.width() == 10 * (12 + 1 + 3));
    CHECK(at(2, 2) == themes[0].tint(Hue::blue).rgb);
    CHECK(at(2, 6) == themes[0].tint(Hue::violet).rgb);
    CHECK(at(13, 17) == themes[0].red_piece.rgb);
    CHECK(at(15, 1) == 0x123456);
}

TEST_CASE("the usual window shows what matters") {
    const Record omega = record_of("tree relay w");
    CHECK(frame_of(omega).side() <= 64);
    CHECK(rests_of_value(usual_contents(omega), 1) >= 4);
    for (const std::string ordinal : {"w*2", "w^2"}) {
        const Record record = record_of("tree relay " + ordinal);
        const Contents contents = usual_contents(record);
        CHECK(frame_of(record).side() <= 64);
        CHECK(rests_of_value(contents, Ordinal::omega() + 1) >= 1);
        CHECK(rests_of_value(contents, 3) >= 1);
        CHECK(std::any_of(contents.ladders.begin(), contents.ladders.end(),
                          [](const LadderLine& line) { return line.role == Role::inner && line.leaves; }));
    }
    for (const char* body : {"tree relay 0", "tree relay 7", "tree king-rest 2", "B 40,40\nr 90,-20"}) {
        const Record record = record_of(body);
        CHECK(usual_contents(record).pieces == record.position.board.pieces().value());
    }
    const Inventory long_chain = inventory_of(record_of("tree relay 10^30"));
    CHECK(long_chain.says("10^30−1"));
    CHECK(std::count(long_chain.texts.begin(), long_chain.texts.end(), "1") == 1);

    const Record far = record_of("tree relay w^2\nmove offshoot 150");
    CHECK(frame_of(far).window.contains(far.moves.back().to()));
    CHECK(inventory_of(far).says("ω·150+1"));
    CHECK(inventory_of(far).says("digits)"));
}

TEST_CASE("a subtree's window holds the square where Black enters it") {
    for (const char* body : {"tree relay w^2", "rules free-stop\ntree king-fork w^2", "tree king-rest w"}) {
        for (const int child : {1, 2, 20}) {
            INFO(body << ", child " << child);
            const Record record = record_of(body);
            const Window window = frame_of(record, {"window subtree " + std::to_string(child)}).window;
            CHECK(window.contains(offshoot_move(record.position, child).to()));
        }
    }
    const Record deep = record_of("tree relay w^2\nmove offshoot 2\nmove forced\nmove offshoot 1");
    CHECK(frame_of(record_of("tree relay w^2"), {"window subtree 2.1"})
              .window.contains(deep.moves.back().to()));
}

TEST_CASE("ladders are tinted where Black can jump, and not where they are gone") {
    const Window window = Window::around({}, 40);
    std::mt19937 random(6);
    for (const char* body : {"tree relay w*2", "rules free-stop\ntree king-fork w", "tree king-rest w"}) {
        INFO(body);
        Position position = record_of(body).position;
        const std::vector<LadderLine> whole = ladder_lines(position.board, window);
        const Move move = offshoot_move(position, 1);
        CHECK(is_on(whole, {1, move.runs[0].direction == Direction::north_east ? 1 : -1}));
        CHECK(is_on(whole, move.to()) == window.contains(move.to()));
        CHECK_FALSE(is_on(ladder_lines(play(position, endless_move(position)).board, window),
                          offset(move.runs[0].direction, 9)));

        position = play(position, move);
        for (const Placement& placed : position.board.pieces(window)) {
            if (random() % 8 == 0) {
                position.board.put(placed.square, Piece::none);
            }
        }
        const std::vector<LadderLine> left = ladder_lines(position.board, window);
        int gaps = 0;
        for (const LadderLine& line : left) {
            for (Integer step = 0; step < line.steps; ++step) {
                const auto is_red = [&](const Integer& index) {
                    return belongs_to(position.board.at(line.squares()[index]), Colour::red);
                };
                gaps += is_red(step) || is_red(step + 1) ? 0 : 1;
            }
        }
        CHECK_FALSE(left.empty());
        CHECK(gaps == 0);
    }
    const std::vector<LadderLine> ray =
        ladder_lines(record_of("ray r 1,1 step 2,2\nclear 5,5").position.board, window);
    CHECK((is_on(ray, {3, 3}) && !is_on(ray, {5, 5}) && is_on(ray, {39, 39})));
}

TEST_CASE("labels give the board's values, not the tree's") {
    // The pawn shuts offshoot 3 after its second relay.
    const Record edited = record_of("tree relay w\nr 10,34");
    const Move move = offshoot_move(edited.position, 3);
    const auto value = evaluate(play(edited.position, move)).exact();
    REQUIRE(value.has_value());
    CHECK(*value != 4);
    CHECK(contents_of(edited.position, {move.to(), move.to()}, quick_values()).rests.at(0).value == value);
    CHECK(inventory_of(record_of("tree relay w\nr 22,22")).says("value 3"));
}

TEST_CASE("figure 7 has its ladders and values without annotations") {
    const Record record = record_of("pattern bait-columns");
    const Contents contents = usual_contents(record);
    CHECK((is_on(contents.ladders, {9, 9}) && is_on(contents.ladders, {7, 13})));
    CHECK_FALSE(is_on(contents.ladders, {6, 16})); // a bait
    CHECK(contents.rests.at(2).square == Square{12, 24});
    CHECK(contents.rests.at(2).value == Ordinal(3));
    const Position played = play(record.position, offshoot_move(record.position, 1));
    CHECK_FALSE(is_on(ladder_lines(played.board, Window::around({}, 20)), {7, 13}));
}

TEST_CASE("guardians and cages are found") {
    const Window start = Window::around({}, 7);
    CHECK(contents_of(record_of("tree king-guarded w").position, start, {}).guardians.size() == 3);
    CHECK(contents_of(record_of("tree king-fork w").position, start, {}).guardians.empty());
    CHECK_FALSE(contents_of(record_of("tree relay 0").position, start, {}).cages.empty());
    CHECK(contents_of(record_of("tree relay 0\nclear 2,2").position, start, {}).cages.empty());
}

TEST_CASE("labels cover neither pieces nor each other") {
    const Lines crowd{"label 3,13 caged", "label 4,14 \"a long label on a piece\"",
                      "label 6,14 ordinal w^w^w+1", "label 6,14 again", "show main-line, tree"};
    for (const char* body : {"tree relay w", "tree relay w^(w^w)+w*5+2", "tree king-rest w"}) {
        INFO(body);
        const Inventory inventory = inventory_of(record_of(body), crowd);
        CHECK(inventory.says("a long label on a piece"));
        CHECK(inventory.clashes() == 0);
    }
    for (const ExampleFile& example : example_files()) {
        INFO(example.name);
        CHECK(inventory_of(parse_record(example.text)).clashes() == 0);
    }
    Inventory bad = inventory_of(record_of("tree relay 1"));
    bad.labels.push_back(bad.pieces.front());
    CHECK(bad.clashes() == 1);
}

TEST_CASE("hidden values are nowhere in the picture") {
    const Record record = record_of("tree relay w^2\nmove offshoot 2\nmove forced");
    for (const char* form : {"view board", "view overview", "view schematic", "game panels"}) {
        INFO(form);
        Lines lines{form, "show tree", "caption auto"};
        CHECK(inventory_of(record, lines).says("ω"));
        lines.emplace_back("hide values");
        CHECK_FALSE(inventory_of(record, lines).says("ω"));
        CHECK_FALSE(inventory_of(record, lines).says("value"));
    }
}

TEST_CASE("schematics, panels and frames") {
    const Inventory wedges =
        inventory_of(record_of("rules free-stop\ntree king-fork w+1"), {"view schematic 3"});
    CHECK(std::count(wedges.texts.begin(), wedges.texts.end(), "ω") == 3);
    CHECK(inventory_of(record_of("tree relay w"), {"view schematic", "hide values"}).says("α_4"));

    const Record game = record_of("tree relay w\nmove offshoot 1\nmove forced\nmove forced\nmove forced");
    const Inventory panels = inventory_of(game, {"game panels 5"});
    for (const char* part :
         {"0. Black to move, value ω", "1. Red to move, value 2", "4. Black has no move"}) {
        CHECK(panels.says(part));
    }
    const std::vector<Diagram> frames = draw_frames(game, options_of({"dpi 72"}, DiagramFormat::png));
    REQUIRE(frames.size() == 5);
    CHECK(Pixels(frames[0].bytes, 1).width() == Pixels(frames[4].bytes, 1).width());
    CHECK((frames[0].bytes != frames[1].bytes));
}

TEST_CASE("ordinals have true scripts, and long ones are shortened visibly") {
    const auto shown = [](const std::string& text) { return Lettering::of(parse_ordinal(text)); };
    CHECK(shown("w^(w+1)*3 + 5").tex == "$\\omega ^{\\omega {+}1}{\\cdot}3{+}5$");
    CHECK(shown("e_1*2 + w^w").text() == "ε_1·2+ω^ω");
    CHECK(shown("w*" + std::string(29, '9') + "8 + 5*10^20").text() == "ω·(10^30−2)+5×10^20");
    CHECK(shown("2^100").text() == "1267…5376");
    CHECK(shown("(w+1)^40").text().ends_with("+…+1"));
}

TEST_CASE("a user's text stays text unless it is marked as TeX") {
    const Record record =
        record_of("B 0,0\ndraw label 2,2 \"<a & 5% b_c \\\\input{x}\"\ndraw caption \"</svg>&\"");
    const std::string tikz =
        draw_diagram(record, options_of({"label 0,2 tex \"$\\aleph_1$\""}, DiagramFormat::tikz)).bytes;
    CHECK(tikz.find("\\input") == std::string::npos);
    CHECK(tikz.find("5\\%{}") != std::string::npos);
    CHECK(tikz.find("{$\\aleph_1$}") != std::string::npos);
    const std::string svg = draw_diagram(record).bytes;
    CHECK(svg.find("</svg>") == svg.rfind("</svg>"));
    CHECK(inventory_of(record).says("<a & 5% b_c \\input{x}"));
}

TEST_CASE("pictures repeat, have the size asked for, and stay small") {
    for (const DiagramFormat format :
         {DiagramFormat::png, DiagramFormat::svg, DiagramFormat::pdf, DiagramFormat::tikz}) {
        const auto draw = [&] {
            return draw_diagram(record_of("tree relay w"),
                                options_of({"window -10,0,53,63", "dpi 72"}, format))
                .bytes;
        };
        const std::string bytes = draw();
        CHECK((bytes == draw()));
        CHECK(bytes.size() < 300'000);
    }
    const Record record = record_of("tree relay 3");
    const auto page = [&](const std::string& line) {
        return pages_of(record, settings_with_values(record, options_of({line}))).scenes.front();
    };
    CHECK(std::abs(page("width 8cm").width - 8 * 72 / 2.54) < 1e-6);
    CHECK(std::abs(page("height 2.5in").height - 180) < 1e-6);
    CHECK(Pixels(draw_diagram(record, options_of({"width 333px"}, DiagramFormat::png)).bytes, 1).width() ==
          333);
}

TEST_CASE("bad lines and absurd sizes are refused") {
    const Record record = record_of("tree relay w^w");
    const std::vector<std::pair<Lines, std::string>> cases{
        {{"width 1000000cm"}, "must be from"},
        {{"width 8"}, "units"},
        {{"width -8cm"}, "positive"},
        {{"width nan"}, "positive"},
        {{"square-size 30mm", "dpi 4800"}, "pixels"},
        {{"window 0,0,5000,5000", "view board"}, "square by square"},
        {{"window 0,0,100000000000,100000000000"}, "smaller one"},
        {{"window subtree 0.1"}, "no offshoot 1"},
        {{"window"}, "X0,Y0,X1,Y1"},
        {{"skip rows -100 to 100"}, "nothing"},
        {{"show ladder"}, "ladders"},
        {{"path 0,0 1,2"}, "diagonal"},
        {{"tint pink 0,0"}, "violet"},
        {{"label 0,0"}, "a text"},
        {{"game animation"}, "SVG"}};
    for (const auto& [lines, cause] : cases) {
        INFO(lines.front() << ": " << refusal(record, lines));
        CHECK(refusal(record, lines).find(cause) != std::string::npos);
    }
    CHECK(
        refusal(record_of("B 0,0\ndraw label 1,1 ordinal w^^2"), {}).starts_with("p.pos: line 3, column 26"));
    CHECK(refusal(record_of("B 0,0"), {"show tree"}).find("'tree' line") != std::string::npos);
}
