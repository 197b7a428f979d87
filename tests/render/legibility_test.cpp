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

/// The shapes of a picture by their kind, in the coordinates of their own figures.
struct Shapes {
    std::vector<scene::Text> texts;
    std::vector<scene::Path> paths;
    /// The rounded boxes under labels and knots.
    std::vector<scene::Rectangle> tags;

    Shapes(const std::string& body, const Lines& lines) {
        const Record record = record_of(body);
        add(pages_of(record, settings_with_values(record, options_of(lines))).scenes.front().shapes);
    }

    void add(const std::vector<scene::Shape>& shapes) {
        for (const scene::Shape& shape : shapes) {
            if (const auto* group = std::get_if<scene::Group>(&shape)) {
                add(group->shapes);
            } else if (const auto* text = std::get_if<scene::Text>(&shape)) {
                texts.push_back(*text);
            } else if (const auto* path = std::get_if<scene::Path>(&shape)) {
                paths.push_back(*path);
            } else if (const auto* tag = std::get_if<scene::Rectangle>(&shape);
                       tag != nullptr && tag->corner_radius > 0) {
                tags.push_back(*tag);
            }
        }
    }

    [[nodiscard]] Lines words() const {
        Lines found;
        for (const scene::Text& text : texts) {
            found.push_back(Lettering{text.runs}.text());
        }
        return found;
    }

    [[nodiscard]] Lines words_on(const std::function<bool(const scene::Rectangle&)>& is_wanted) const {
        Lines found;
        for (const scene::Rectangle& tag : tags) {
            for (const scene::Text& text : texts) {
                if (is_wanted(tag) && tag.box.contains(scene::Box::around({text.at}))) {
                    found.push_back(Lettering{text.runs}.text());
                }
            }
        }
        return found;
    }
};

Shapes tree_of(const std::string& body) {
    return {body, {"hide all", "show values, tree", "window 0,0,1,1"}};
}

Lines ranks_cut_off(const std::string& body) {
    return tree_of(body).words_on([](const scene::Rectangle& tag) { return !tag.style.dashes.empty(); });
}

} // namespace

TEST_CASE("an overview's labels keep off its ladders") {
    for (const char* body : {"tree relay w^2", "tree relay w^w", "rules unforced\ntree king-guarded w^2"}) {
        INFO(body);
        const Shapes shapes(body, {"view overview"});
        int covered = 0;
        for (const scene::Path& path : shapes.paths) {
            for (const scene::Outline& line :
                 path.style.round ? path.outlines : std::vector<scene::Outline>{}) {
                for (int part = 0; part <= 200; ++part) {
                    const scene::Box spot = scene::Box::around(
                        {line.start + (line.steps.back().to - line.start) * (part / 200.0)});
                    covered +=
                        std::ranges::any_of(
                            shapes.tags, [&](const scene::Rectangle& tag) { return tag.box.contains(spot); })
                            ? 1
                            : 0;
                }
            }
        }
        CHECK(shapes.tags.size() >= 5);
        CHECK(covered == 0);
    }
}

TEST_CASE("an overview labels every offshoot of the main ladder before any other") {
    Lines words = Shapes("tree relay w^2", {"view overview"}).words();
    words.resize(5);
    CHECK(words == Lines{"1", "ω+1", "ω·2+1", "ω·3+1", "ω·4+1"});
}

TEST_CASE("the tree has no leaves where the board has none, and then numbers its offshoots") {
    const auto all = [](const scene::Rectangle&) { return true; };
    const auto leaves = [&](const std::string& body) {
        return std::ranges::count(tree_of(body).words_on(all), "0");
    };
    CHECK(leaves("rules free-stop\ntree king-fork w") == 0);
    CHECK(leaves("rules unforced\ntree king-guarded w^2") == 0);
    CHECK(leaves("rules free-stop\nlayout fan\ntree king-fork w") == 5);
    CHECK(leaves("tree king-rest w") == 5);

    const Shapes unranked("rules free-stop\ntree king-fork w", {"hide all", "show tree"});
    CHECK(unranked.words() == Lines{"1", "2", "3", "4", "5"});
}

TEST_CASE("the tree shows what edits cut off") {
    CHECK(ranks_cut_off("tree relay w\nr 22,22") == Lines{"3", "4"});
    CHECK(ranks_cut_off("tree relay w\nr 10,34") == Lines{"1"});
    CHECK(ranks_cut_off("tree relay w\nclear 9,11") == Lines{"1"});
    CHECK(ranks_cut_off("tree relay w\nr 10,34\nmove offshoot 1") == Lines{"1"});
    CHECK(ranks_cut_off("rules free-stop\ntree king-fork w\nclear 17,-17") == Lines{"3", "4", "5"});
    CHECK(ranks_cut_off("layout fan\ntree relay w^2\nclear 9,9") == Lines{"ω", "ω·2"});
    // Four more exits of the rest lead to copies of the child.
    CHECK(ranks_cut_off("tree king-rest w*2\nclear -21,-17").empty());
}

TEST_CASE("moves cut nothing off the tree") {
    for (const std::string layout : {"", "layout fan\n"}) {
        for (const char* game :
             {"tree relay w^2\nmove offshoot 2", "tree relay w^2\nmove offshoot 2\nmove forced",
              "tree relay w^2\nmove offshoot 2\nmove forced\nmove offshoot 1",
              "tree relay w\nmove offshoot 0\nmove forced", "tree king-rest w^2\nmove offshoot 1",
              "rules unforced\ntree king-guarded w^2\nmove offshoot 2"}) {
            INFO(layout << game);
            CHECK(ranks_cut_off(layout + game).empty());
        }
    }
}

TEST_CASE("the numbers of the main line are told from values, and stand apart from them") {
    for (const Theme& theme : themes) {
        INFO(theme.name);
        const Shapes shapes("tree relay w", {"hide coordinates", "show main-line", "square-size 7pt",
                                             "theme " + std::string(theme.name)});
        const auto filled = [&](Paint paint) {
            return shapes.words_on([&](const scene::Rectangle& tag) { return tag.style.fill == paint; });
        };
        CHECK(filled(theme.black_arrow) == Lines{"1", "3", "5", "7"});
        CHECK(filled(theme.red_arrow) == Lines{"2", "4", "6", "8"});
        double nearest = HUGE_VAL;
        for (const scene::Rectangle& tag : shapes.tags) {
            for (const scene::Text& value : shapes.texts) {
                const scene::Point way =
                    value.at - scene::Point{tag.box.left + tag.box.right, tag.box.top + tag.box.bottom} * 0.5;
                nearest = value.colour == theme.ink ? std::min(nearest, std::hypot(way.x, way.y)) : nearest;
            }
        }
        CHECK(nearest > 2 * 7);
    }
}

TEST_CASE("Red's arrows in the main line are not hidden") {
    for (const Theme& theme : themes) {
        INFO(theme.name);
        const Lines lines{"hide all", "show values, resting, main-line", "window -2,-2,8,12",
                          "square-size 40px", "theme " + std::string(theme.name)};
        const Pixels pixels(
            draw_diagram(record_of("tree relay w"), options_of(lines, DiagramFormat::png)).bytes, 1);
        std::vector<scene::Point> red;
        for (int y = 0; y < pixels.height(); ++y) {
            for (int x = 0; x < pixels.width(); ++x) {
                if (pixels.at({x + 0.5, y + 0.5}) == theme.red_arrow.rgb) {
                    red.push_back({1.0 * x, 1.0 * y});
                }
            }
        }
        // More than a number's tag, which is a fifth of a square, and the ends of a straight arrow.
        CHECK(red.size() > 40 * 40 / 2);
    }
}
