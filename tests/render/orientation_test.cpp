#include <omegaboard/formats/examples.hpp>
#include <omegaboard/tests/render/pictures.hpp>
#include <omegaboard/tests/render/pixels.hpp>
#include <omegaboard/tests/support/catch.hpp>

#include <algorithm>
#include <cmath>

using namespace omegaboard;
using namespace omegaboard::detail::diagram;
using namespace omegaboard::testing;
namespace scene = omegaboard::detail::scene;

namespace {

DiagramOptions png_options(Lines lines, const Lines& more) {
    lines.insert(lines.end(), more.begin(), more.end());
    return options_of(lines, DiagramFormat::png);
}

/// Some draw lines, and what they do to a picture: swap its axes, and then mirror it.
struct Turn {
    Lines lines;
    bool swaps = false;
    bool mirrors_x = false;
    bool mirrors_y = false;

    [[nodiscard]] scene::Point operator()(scene::Point point, scene::Point turned_size) const {
        point = swaps ? scene::Point{point.y, point.x} : point;
        return {mirrors_x ? turned_size.x - point.x : point.x, mirrors_y ? turned_size.y - point.y : point.y};
    }
};

std::vector<Turn> all_turns() {
    return {{{"flip vertical"}, false, false, true},
            {{"flip horizontal"}, false, true, false},
            {{"rotate 180"}, false, true, true},
            {{"rotate 90"}, true, false, true},
            {{"rotate 270"}, true, true, false},
            {{"flip vertical", "rotate 90"}, true, true, true},
            {{"flip horizontal", "rotate 90"}, true, false, false}};
}

bool is_square(std::uint32_t rgb) {
    return rgb == themes[0].light_square.rgb || rgb == themes[0].dark_square.rgb;
}

/// As an overview's frame is, whose dots start at the top left however the board lies.
bool is_faint(std::uint32_t rgb) {
    const std::uint32_t blue = rgb & 0xFFU;
    return blue >= 0x60 && testing::colour_distance(rgb, blue * 0x010101) < 10;
}

/// The pixels of a picture that are not where a turn should take them.
int misplaced_pixels(const Record& record, const Lines& lines, const Turn& turn) {
    const Pixels upright(draw_diagram(record, png_options(lines, {})).bytes, 1);
    const Pixels turned(draw_diagram(record, png_options(lines, turn.lines)).bytes, 1);
    REQUIRE(turned.width() == (turn.swaps ? upright.height() : upright.width()));
    REQUIRE(turned.height() == (turn.swaps ? upright.width() : upright.height()));
    const scene::Point size{1.0 * turned.width(), 1.0 * turned.height()};
    int misplaced = 0;
    for (int y = 0; y < upright.height(); ++y) {
        for (int x = 0; x < upright.width(); ++x) {
            const scene::Point point{x + 0.5, y + 0.5};
            const std::uint32_t colour = upright.at(point);
            const std::uint32_t other = turned.at(turn(point, size));
            const int most = is_square(colour) && is_square(other) ? 0 : 70;
            misplaced +=
                testing::colour_distance(colour, other) > most && !(is_faint(colour) && is_faint(other)) ? 1
                                                                                                         : 0;
        }
    }
    return misplaced;
}

void add_texts(const std::vector<scene::Shape>& shapes, std::vector<scene::Text>& texts) {
    for (const scene::Shape& shape : shapes) {
        if (const auto* group = std::get_if<scene::Group>(&shape)) {
            add_texts(group->shapes, texts);
        } else if (const auto* text = std::get_if<scene::Text>(&shape)) {
            texts.push_back(*text);
        }
    }
}

/// Where the first text with these letters stands, in the coordinates of its own figure.
scene::Point place_of(const std::string& letters, const Record& record, const Lines& lines,
                      const Turn& turn) {
    std::vector<scene::Text> texts;
    add_texts(
        pages_of(record, settings_with_values(record, png_options(lines, turn.lines))).scenes.front().shapes,
        texts);
    const auto found = std::ranges::find_if(
        texts, [&](const scene::Text& text) { return Lettering{text.runs}.text() == letters; });
    REQUIRE(found != texts.end());
    CHECK(found->degrees == 0);
    return found->at;
}

} // namespace

TEST_CASE("a flipped or turned picture is the upright one, flipped or turned") {
    const Record omega = parse_record("omegaboard 1\ntree relay w\n");
    const Record checkers =
        parse_record(std::ranges::find(example_files(), "paper:1", &ExampleFile::name)->text);
    const std::vector<std::pair<Record, Lines>> pictures{
        {omega,
         {"show ladders, offshoots, resting, dots", "window -2,-1,15,20", "skip columns 6 to 7",
          "skip rows 14 to 16", "arrow offshoot 1"}},
        {omega, {"show ladders, offshoots, dots", "window -2,-1,45,30", "view overview"}},
        {checkers, {"edge plain", "window -3,-3,4,5"}}};
    for (const auto& [record, more] : pictures) {
        Lines lines{"hide all", "square-size 12px"};
        lines.insert(lines.end(), more.begin(), more.end());
        for (const Turn& turn : all_turns()) {
            INFO(lines.back() << ", " << turn.lines.front() << ", " << turn.lines.back());
            CHECK(misplaced_pixels(record, lines, turn) == 0);
        }
    }
}

TEST_CASE("coordinates stay the board's own, at the left and the bottom") {
    const Record record = parse_record("omegaboard 1\nB 0,20\n");
    const Lines lines{"window 0,20,5,28", "square-size 20pt", "edge plain", "label 1,27 A"};
    for (const Turn& turn : all_turns()) {
        INFO(turn.lines.front() << ", " << turn.lines.back());
        const scene::Point size = turn.swaps ? scene::Point{180, 120} : scene::Point{120, 180};
        const scene::Point square = place_of("A", record, lines, turn);
        const scene::Point below = place_of(turn.swaps ? "27" : "1", record, lines, turn);
        const scene::Point left = place_of(turn.swaps ? "1" : "27", record, lines, turn);
        CHECK(square == turn({30, 30}, size));
        CHECK((below.x == square.x && below.y > size.y));
        CHECK((left.y == square.y && left.x < 0));
    }
}

TEST_CASE("the tree turns with the board") {
    const Record record = parse_record("omegaboard 1\ntree relay w^2\n");
    const Lines lines{"hide all", "show values, tree"};
    for (const Turn& turn : all_turns()) {
        INFO(turn.lines.front() << ", " << turn.lines.back());
        const scene::Point way = place_of("ω·2", record, lines, turn) - place_of("ω^2", record, lines, turn);
        const scene::Point expected = turn({1, -1}, {});
        CHECK((way.x * expected.x > 0 && way.y * expected.y > 0));
        const scene::Point back =
            place_of("ranks", record, lines, turn) - place_of("ω^2", record, lines, turn);
        CHECK((std::abs(back.x) > std::abs(back.y)) == turn.swaps);
    }
}
