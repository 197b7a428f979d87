#include <omegaboard/formats/checkers.hpp>
#include <omegaboard/render/diagrams/grid.hpp>
#include <omegaboard/tests/support/catch.hpp>

#include <random>

using namespace omegaboard;
using namespace omegaboard::detail::diagram;
namespace scene = omegaboard::detail::scene;

namespace {

const std::string start = "B:W21-32:B1-12";

Settings settings_of(const Position& position, const std::string& line) {
    return read_settings(Record::of(position), {.lines = {{line}}});
}

std::string arrow(const std::string& fen, const std::string& text) {
    try {
        return to_string(settings_of(parse_fen(fen), "arrow " + text).arrows.at(0));
    } catch (const InputError& error) {
        return error.cause();
    }
}

} // namespace

TEST_CASE("an arrow on a checkers board takes the numbers of squares") {
    CHECK(arrow(start, "11-15") == "2,2 to 3,3");
    CHECK(arrow(start, "11 – 15") == "2,2 to 3,3");
    CHECK(arrow(start, "22-18") == "5,5 to 4,4"); // White's, though Black is to move
    CHECK(arrow(start, "15-19") == "3,3 to 2,4"); // from an empty square
    CHECK(arrow(start, "10x17x26") == "4,2 x 6,4 x 4,6");
    CHECK(arrow(start, "2,2 to 3,3") == "2,2 to 3,3");
    CHECK(arrow("W:W14,22:B10", "10x26") == "4,2 x 6,4 x 4,6");
    CHECK_THAT(arrow("B:W14,15,22,23:B10", "10x26"), ContainsSubstring("ambiguous"));
    CHECK_THAT(arrow(start, "11-14"), ContainsSubstring("illegal"));
    CHECK_THAT(arrow(start, "11-33"), ContainsSubstring("1 to 32"));
    CHECK_THAT(arrow(start, "11"), ContainsSubstring("11-15"));
    CHECK_THROWS_AS(settings_of(lift(parse_fen(start)), "arrow 11-15"), InputError);
}

TEST_CASE("so do the other annotations") {
    const auto picture = [](const std::string& line) {
        return draw_diagram(Record::of(parse_fen(start)), {DiagramFormat::tikz, {{line}}}).bytes;
    };
    for (const auto& [numbers, pairs] : {std::pair{"letters 13 20", "letters 7,3 0,4"},
                                         {"label 15 7 up", "label 3,3 7 up"},
                                         {"tint green 1 4 0,2", "tint green 6,0 0,0 0,2"},
                                         {"path 4 29", "path 0,0 7,7"},
                                         {"cross 32", "cross 1,7"},
                                         {"window around 15 2", "window around 3,3 2"}}) {
        CAPTURE(numbers);
        CHECK((picture(numbers) == picture(pairs)));
        CHECK((picture(numbers) != picture("edge fade")));
    }
}

TEST_CASE("in a crowd, tags cover neither each other nor what is forbidden") {
    std::mt19937 random(14);
    for (const double unit : {0.7, 3.0, 8.0 + 1.0 / 3}) {
        const auto spot = [&] {
            return Spot{static_cast<double>(random() % 3000), static_cast<double>(random() % 3000)} *
                   (unit / 100);
        };
        Placer placer(unit, {0, 0, 30 * unit, 30 * unit});
        std::vector<Box> taken;
        for (int index = 0; index < 100; ++index) {
            taken.push_back(box_at(spot(), 0.9 * unit));
            placer.forbid(taken.back());
        }
        Figure figure;
        for (int index = 0; index < 400; ++index) {
            placer.call_out(figure, Lettering::plain(std::to_string(index)), spot(), themes[0], 40);
        }
        CHECK(figure.crowded_out == 0);
        int clashes = 0;
        for (const scene::Shape& shape : figure.shapes) {
            if (const auto* tag = std::get_if<scene::Rectangle>(&shape)) {
                for (const Box& other : taken) {
                    clashes += other.overlaps(tag->box) ? 1 : 0;
                }
                taken.push_back(tag->box);
            }
        }
        CHECK(taken.size() == 500);
        CHECK(clashes == 0);
    }
}

TEST_CASE("skips in any order leave out just the columns that they name") {
    std::mt19937 random(3);
    const Record record = parse_record("omegaboard 1\nB 0,0\nr 30,30 60,60\n");
    for (int round = 0; round < 100; ++round) {
        Settings settings = settings_of(record.position, "window 0,0,60,60");
        settings.skips_automatically = round % 2 == 0;
        const Grid before(choose_frame(record.position, {}, settings), 1);
        std::set<int> skipped;
        for (int count = 0; count < 4; ++count) {
            const int low = 1 + static_cast<int>(random() % 60);
            const int high = low + static_cast<int>(random() % 35);
            settings.skipped_columns.push_back({low, high});
            for (int x = low; x <= high; ++x) {
                skipped.insert(x);
            }
        }
        const Grid after(choose_frame(record.position, {}, settings), 1);
        int wrong = 0;
        for (int x = 0; x <= 60; ++x) {
            wrong +=
                after.centre({x, 0}).has_value() != (before.centre({x, 0}) && !skipped.contains(x)) ? 1 : 0;
        }
        CHECK(wrong == 0);
    }
}
