#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/render/outputs/outputs.hpp>
#include <omegaboard/render/scene/characters.hpp>
#include <omegaboard/render/scene/typesetting.hpp>
#include <omegaboard/tests/render/pixels.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/folder.hpp>

#include <cmath>

using namespace omegaboard;
using namespace omegaboard::detail::scene;
using namespace omegaboard::testing;

namespace {

constexpr Colour white{0xFFFFFF};
constexpr Colour black{0x000000};
constexpr Colour red{0xCC0000};
constexpr Colour blue{0x0000FF};
constexpr Colour grey{0xCCCCCC};
const std::string awkward = R"(<b> & 5% a_b \input{x} $#^~|"-- é ω ≤ Ж)";

std::vector<Run> tower(int height) {
    std::vector<Run> runs;
    for (int level = 0; level < height; ++level) {
        runs = {{.text = "ω", .italic = true, .superscript = runs}};
    }
    return runs;
}

std::vector<Shape> king() { return {Circle{{}, 8, {red, black, 0.5}}, Circle{{}, 5, {{}, white}}}; }

/// One of each kind of shape, some of them reaching very far.
Scene sampler() {
    const std::vector<Shape> panel = {
        Checker{{-2e9, -2e9}, 20, 200'000'000, 200'000'000, grey, white},
        Repeat{king(), {{10, 10}, {30, 30}, {80, 40}, {9e6, 10}}},
        Path{{Outline::line({{-1e9, 70 + 1e8}, {1e9, 70 - 1e8}})}, {{}, blue, 4}}};
    return {
        300,
        200,
        {Group{panel, {10, 10}, 1, Box{0, 0, 80, 80}}, Group{panel, {110, 10}, 0.5, Box{0, 0, 80, 80}},
         Rectangle{{170, 10, 270, 30}, {black}}, Fade{{170, 10, 270, 30}, white, Side::right},
         Rectangle{{170, 40, 210, 70}, {.fill = blue, .opacity = 0.5}, 10},
         Path{{Outline::line({{110, 80}, {210, 80}})}, {{}, black, 4, {10, 10}}},
         Path{{Outline::line({{220, 50}, {290, 50}})}, {{}, red, 2}, 16, 16},
         Path{{Outline{{220, 90}}.curve_to({230, 60}, {260, 60}, {290, 90})}, {{}, blue, 2, {0, 4}, true}, 8},
         Circle{{150, 1e6 + 190}, 1e6, {blue}}, Text{{10, 115}, {{awkward}}, 12},
         Text{{10, 150}, tower(4), 20, red},
         Text{{80, 150}, {{"α", true, false, {{"2"}}, {{"n", true}, {"+1"}}}, {" bold", false, true}}, 20},
         Text{.at = {220, 150}, .runs = tower(2), .size = 20, .tex = "$\\omega^\\omega$"},
         Text{{285, 140}, {{"turned"}}, 12, blue, Horizontal::centre, Vertical::middle, 90}},
        white,
        awkward};
}

void check_sampler(const std::string& png) {
    const Pixels pixels(png, 2);
    CHECK(std::abs(pixels.width() - 600) <= 1);
    CHECK(std::abs(pixels.height() - 400) <= 1);
    struct Probe {
        const char* what;
        Point at;
        Colour colour;
    };
    const std::vector<Probe> probes = {
        {"symbol", {20, 20}, red},          {"symbol again", {40, 40}, red},
        {"clipped symbol", {88, 50}, red},  {"beyond the clip", {92, 50}, white},
        {"dark square", {60, 20}, grey},    {"light square", {40, 20}, white},
        {"next row", {20, 40}, white},      {"long line", {60, 75}, blue},
        {"scaled symbol", {125, 25}, red},  {"scaled square", {135, 15}, grey},
        {"fade", {195, 20}, {0x404040}},    {"fade", {245, 20}, {0xBFBFBF}},
        {"opacity", {190, 55}, {0x8080FF}}, {"round corner", {171, 41}, white},
        {"dash", {135, 80}, black},         {"gap", {125, 80}, white},
        {"arrowhead", {276, 54}, red},      {"first arrowhead", {234, 54}, red},
        {"by the shaft", {255, 54}, white}, {"huge circle", {150, 193}, blue},
        {"above it", {150, 187}, white}};
    for (const Probe& probe : probes) {
        CAPTURE(probe.what, pixels.at(probe.at));
        CHECK(colour_distance(pixels.at(probe.at), probe.colour.rgb) <= 12);
    }
}

void shell(const Folder& folder, const std::string& line) {
    const Outcome outcome = folder.shell(line);
    INFO(outcome.out + outcome.err);
    REQUIRE(outcome.status == 0);
}

void check_pdf(const Folder& folder) {
    shell(folder, "pdftoppm -r 144 -png -singlefile a.pdf a && pdftotext a.pdf");
    check_sampler(folder.read("a.png"));
    CHECK_THAT(folder.read("a.txt"), ContainsSubstring("<b> & 5%") && ContainsSubstring("\\input{x}"));
}

/// Every word that follows `before`.
std::multiset<std::string> words_after(const std::string& text, const std::string& before) {
    std::multiset<std::string> words;
    for (std::size_t at = text.find(before); at != std::string::npos; at = text.find(before, at)) {
        at += before.size();
        words.insert(text.substr(at, text.find_first_of("\")", at) - at));
    }
    return words;
}

} // namespace

TEST_CASE("a PNG shows every shape") { check_sampler(to_png(sampler(), 2)); }

TEST_CASE("an SVG shows the same, as does an animation at rest") {
    const Folder folder;
    const Scene dark{100, 100, {}, black};
    for (const std::string& svg : {to_svg(sampler()), to_animated_svg({sampler(), dark}, 1)}) {
        folder.write("a.svg", svg);
        shell(folder, "rsvg-convert -d 144 -p 144 a.svg -o a.png");
        check_sampler(folder.read("a.png"));
    }
}

TEST_CASE("a PDF shows the same, and each page has its own size") {
    const Folder folder;
    folder.write("a.pdf", to_pdf({sampler(), Scene{50, 40, {}, red}}));
    check_pdf(folder);
    shell(folder, "pdftoppm -r 72 -f 2 -png -singlefile a.pdf b");
    const Pixels second(folder.read("b.png"), 1);
    CHECK(second.width() == 50);
    CHECK(second.at({25, 20}) == red.rgb);
}

TEST_CASE("TikZ shows the same, and any character compiles") {
    const Folder folder;
    folder.write("a.tex", to_tikz(sampler(), TikzForm::standalone));
    shell(folder, "pdflatex -halt-on-error a.tex");
    check_pdf(folder);

    Scene letters{max_tikz_side, max_tikz_side, sampler().shapes};
    for (const char32_t first : {0x0U, 0x80U, 0x100U, 0x380U}) {
        std::u32string characters;
        for (char32_t code = first; code < first + 0x80; ++code) {
            characters += code;
        }
        letters.shapes.emplace_back(Text{{max_tikz_side - 5, 300}, {{utf8(characters) + "\xFF漢"}}});
    }
    letters.shapes.emplace_back(Text{{10, 300}, tower(max_script_depth + 1)});
    folder.write("figure.tex", to_tikz(letters, TikzForm::fragment));
    folder.write("b.tex",
                 R"(\documentclass{article}\usepackage{tikz}\begin{document}\input{figure}\end{document})");
    shell(folder, "pdflatex -halt-on-error b.tex");
}

TEST_CASE("the same scene gives the same bytes") {
    const auto all = [] {
        const Scene scene = sampler();
        return std::vector{to_png(scene, 1), to_svg(scene), to_pdf(scene), to_tikz(scene, TikzForm::fragment),
                           to_animated_svg({scene, scene}, 1)};
    };
    CHECK((all() == all()));
    const Folder folder;
    folder.write("a.pdf", to_pdf(sampler()));
    CHECK_THAT(folder.shell("pdfinfo -rawdates a.pdf").out, ContainsSubstring("20000101000000"));
}

TEST_CASE("SVGs in one page share no id, and every reference is met") {
    Scene other = sampler();
    other.shapes.pop_back();
    const std::string page = to_svg(sampler()) + to_svg(other) + to_animated_svg({other, other}, 1);
    const auto ids = words_after(page, " id=\"");
    CHECK(ids.size() > 100);
    CHECK(std::adjacent_find(ids.begin(), ids.end()) == ids.end());
    for (const char* reference : {"href=\"#", "url(#"}) {
        const auto used = words_after(page, reference);
        CHECK_FALSE(used.empty());
        CHECK(std::all_of(used.begin(), used.end(), [&](const std::string& id) { return ids.contains(id); }));
    }
}

TEST_CASE("an animation's frames take turns") {
    const std::string svg = to_animated_svg(std::vector(4, Scene{10, 10}), 0.5);
    CHECK(words_after(svg, "keyTimes=\"") ==
          std::multiset<std::string>{"0;0;0.25", "0;0.25;0.5", "0;0.5;0.75", "0;0.75;1"});
    CHECK(words_after(svg, "dur=\"").count("2s") == 4);
}

TEST_CASE("a large board is a small file, with no bitmap in it") {
    Repeat pieces{king()};
    for (int index = 0; index < 600; ++index) {
        pieces.places.push_back(Point{index % 64 + 0.5, index * 37 % 61 + 0.5} * 20);
    }
    const Scene board{
        460,
        460,
        {Group{{Checker{{}, 20, 64, 64, grey, white}, pieces}, {3.3, 3.3}, 0.354, Box{0, 0, 1280, 1280}}}};
    for (const std::string& bytes : {to_svg(board), to_pdf(board), to_tikz(board, TikzForm::fragment)}) {
        CHECK(bytes.size() < 150'000);
        CHECK(bytes.find("<image") == std::string::npos);
        CHECK(bytes.find("/Subtype /Image") == std::string::npos);
    }
}

TEST_CASE("a user's text stays text") {
    CHECK_THAT(to_svg(sampler()),
               !ContainsSubstring("<b>") && ContainsSubstring("<title>&#60;b&#62; &#38; 5%"));
    const std::string tikz = to_tikz(sampler(), TikzForm::fragment);
    CHECK_THAT(tikz, !ContainsSubstring("\\input") && ContainsSubstring("5\\%") && ContainsSubstring("a\\_"));
    CHECK_THAT(tikz, ContainsSubstring("$\\omega^\\omega$"));
    CHECK(utf8(printable("aé∞😀")) == "aé∞😀");
    CHECK(utf8(printable("\n\xC0\x80\xED\xA0\x80\x80\xE2\x88!")) == " ����!");
}

TEST_CASE("a measured box fits the ink") {
    for (const Horizontal horizontal : {Horizontal::left, Horizontal::centre, Horizontal::right}) {
        for (const Vertical vertical :
             {Vertical::baseline, Vertical::top, Vertical::middle, Vertical::bottom}) {
            const double degrees = vertical == Vertical::top ? 90 : 0;
            const Text text{
                {60, 60}, {{"g", true, false, tower(2), {{"1"}}}}, 24, black, horizontal, vertical, degrees};
            const Box ink = Pixels(to_png({120, 120, {text}}, 1), 1).ink();
            CHECK(measure(text).grown(0.6).contains(ink));
            CHECK(ink.grown(2).contains(measure(text)));
        }
    }
    const Box centred = measure({{60, 60}, {{"H"}}, 24, black, Horizontal::centre, Vertical::middle});
    CHECK(std::abs(centred.left + centred.right - 120) + std::abs(centred.top + centred.bottom - 120) < 0.01);
    for (int height = 1; height < 6; ++height) {
        CHECK(measure({{}, tower(height + 1)}).top < measure({{}, tower(height)}).top);
    }
}

TEST_CASE("a missing font is noticed") {
    CHECK(font_is_installed("DejaVu Serif"));
    CHECK_FALSE(font_is_installed("No Such Family"));
    // Fontconfig reads its settings once, so another test runs in a new process that has no fonts.
    const Folder folder;
    folder.write("fonts.conf", "<fontconfig></fontconfig>");
    const Outcome outcome =
        folder.shell("FONTCONFIG_FILE=$PWD/fonts.conf " + shell_quoted(OMEGABOARD_TEST_PROGRAM) +
                     " 'a measured box fits the ink'");
    CHECK(outcome.status != 0);
    CHECK_THAT(outcome.out, ContainsSubstring("fonts-dejavu-core"));
}

TEST_CASE("absurd sizes are refused") {
    Group deep;
    for (int level = 0; level < 100; ++level) {
        deep = Group{{Shape(deep)}};
    }
    const std::vector<Scene> scenes = {{1e9, 10},
                                       {10, 0},
                                       {NAN, 10},
                                       {10, 10, {Circle{{NAN, 0}, 1, {red}}}},
                                       {10, 10, {Circle{{}, 1, {{}, red, 1e9}}}},
                                       {10, 10, {Checker{{}, 1e-8, 1'000'000'000, 1'000'000'000}}},
                                       {10, 10, {Text{{}, {{"x"}}, 1e9}}},
                                       {10, 10, {Text{{}, tower(100)}}},
                                       {10, 10, {Text{{}, {{std::string(100'000, 'x')}}}}},
                                       {10, 10, {deep}}};
    for (const Scene& scene : scenes) {
        CHECK_THROWS_AS(to_png(scene, 1), LimitError);
        CHECK_THROWS_AS(to_svg(scene), LimitError);
        CHECK_THROWS_AS(to_pdf(scene), LimitError);
        CHECK_THROWS_AS(to_tikz(scene, TikzForm::fragment), LimitError);
    }
    for (const double pixels_per_point : {0.0, 200.0, 1e300, std::nan("")}) {
        CHECK_THROWS_AS(to_png({100, 100}, pixels_per_point), LimitError);
    }
    CHECK_THROWS_AS(to_tikz({10'000, 10}, TikzForm::fragment), LimitError);
    CHECK_THROWS_AS(to_animated_svg({}, 1), LimitError);
    CHECK_THROWS_AS(to_animated_svg({Scene{10, 10}}, 0), LimitError);
}
