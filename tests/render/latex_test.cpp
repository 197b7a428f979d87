// Figures and captions in a real document, compiled by pdflatex.

#include <omegaboard/render/diagram.hpp>
#include <omegaboard/render/outputs/outputs.hpp>
#include <omegaboard/render/scene/characters.hpp>
#include <omegaboard/tests/render/pixels.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/folder.hpp>

#include <cmath>

using namespace omegaboard;
using namespace omegaboard::testing;
namespace scene = omegaboard::detail::scene;

namespace {

const std::string lone_king = "B 0,0";
/// Unicode gives this code to no character.
const std::string unassigned = "\u0378";

Record record_of(const std::string& body) { return parse_record("omegaboard 1\n" + body + "\n"); }

DiagramOptions options_of(DiagramFormat format, const std::vector<std::string>& lines) {
    DiagramOptions options{format};
    for (const std::string& line : lines) {
        options.lines.push_back({line});
    }
    return options;
}

Diagram draw(const std::string& body, DiagramFormat format, const std::vector<std::string>& lines) {
    return draw_diagram(record_of(body), options_of(format, lines));
}

std::string caption(const std::string& text, std::vector<std::string>& warnings) {
    return checked_caption(record_of(lone_king), options_of(DiagramFormat::tikz, {"caption " + text}),
                           warnings);
}

Outcome compile(const Folder& folder, const std::string& packages, const std::string& body) {
    folder.write("a.tex", "\\documentclass{article}\\usepackage{" + packages + "}\\begin{document}\n" + body +
                              "\n\\end{document}\n");
    return folder.shell("pdflatex -halt-on-error -interaction=nonstopmode a.tex");
}

void require_success(const Outcome& outcome) {
    INFO(outcome.out << outcome.err);
    REQUIRE(outcome.status == 0);
}

std::string figure_with(const std::string& caption) {
    return "\\begin{figure}\\caption{" + caption + "}\\label{f}\\end{figure}\\clearpage\n";
}

std::string repeated(const std::string& text, int count) {
    std::string all;
    for (int index = 0; index < count; ++index) {
        all += text;
    }
    return all;
}

} // namespace

TEST_CASE("any caption compiles in \\caption, and in the list of figures") {
    std::vector<std::string> texts{"ω² < ε₀ & 5% #1 a_b {c} ~^\\input{x} $ -- !` [z]",
                                   R"("x" sup "2" sub "Ж" italic "é∀" bold "ß&" ordinal "w^(w^w+1)*2+e_1")",
                                   "e\u0301 ½ ‰ € ≅ ⊢ ℕ 𝔸 ♔ 漢 😀 " + unassigned, "auto"};
    for (const char32_t first : {0x21U, 0xA0U, 0x100U, 0x140U, 0x390U, 0x410U, 0x2010U, 0x2070U, 0x2200U}) {
        std::u32string characters;
        for (char32_t code = first; code < first + (first < 0x100 ? 0x60 : 0x40); ++code) {
            characters += code;
        }
        texts.push_back(scene::utf8(characters));
    }
    std::string body = "\\listoffigures\n";
    std::vector<std::string> warnings;
    for (const std::string& text : texts) {
        body += figure_with(caption(text, warnings));
    }
    for (const char* packages : {"tikz", "tikz,caption,hyperref"}) {
        const Folder folder;
        require_success(compile(folder, packages, body));
        require_success(compile(folder, packages, body));
        CHECK_THAT(folder.read("a.log"), !ContainsSubstring("Missing character"));
        CHECK(folder.shell("pdftotext a.pdf - | grep -c '& 5% #1'").first_line() == "2");
    }
}

TEST_CASE("a caption of usual mathematics needs no package") {
    std::vector<std::string> warnings;
    require_success(compile(Folder(), "textcomp", figure_with(caption("ω² + ω·3 ≤ ε₀", warnings))));
    CHECK(warnings.empty());
}

TEST_CASE("a caption that is too much for LaTeX gets a warning") {
    std::vector<std::string> warnings;
    for (const auto& [word, most] : {std::pair{"many ", 990}, {"Жук ", 100}}) {
        CAPTURE(word);
        const std::string large = caption(repeated(word, most), warnings);
        CHECK(warnings.size() == 1);
        CHECK(compile(Folder(), "tikz", figure_with(large)).status == 1);
        std::string allowed;
        for (int count = most; !warnings.empty(); count = count * 9 / 10) {
            allowed = caption(repeated(word, count), warnings);
        }
        require_success(compile(Folder(), "tikz", figure_with(allowed)));
    }
}

TEST_CASE("pdflatex sets a PNG at the width that was asked for") {
    const Folder folder;
    for (const auto& [lines, inches] : std::vector<std::pair<std::vector<std::string>, double>>{
             {{"width 8cm", "dpi 300"}, 8 / 2.54}, {{"width 2in"}, 2}, {{"width 480px"}, 5}}) {
        const std::string png = draw(lone_king, DiagramFormat::png, lines).bytes;
        CHECK(Pixels(png, 1).width() > 0);
        folder.write("p.png", png);
        const Outcome outcome =
            compile(folder, "graphicx", R"(\sbox0{\includegraphics{p.png}}\typeout{width=\the\wd0}x)");
        require_success(outcome);
        const double points = std::stod(outcome.out.substr(outcome.out.find("width=") + 6));
        CHECK(std::abs(points / 72.27 - inches) < 0.005);
    }
}

TEST_CASE("a large window compiles as TikZ") {
    const Diagram diagram =
        draw("tree relay w^2", DiagramFormat::tikz, {"window -300,0,299,799", "view board"});
    CHECK(diagram.warnings.empty());
    const Folder folder;
    folder.write("figure.tex", diagram.bytes);
    require_success(compile(folder, "tikz", "\\input{figure}"));
}

TEST_CASE("TikZ that pdflatex has no memory for is known beforehand") {
    const auto dots = [](int count) {
        return scene::Scene{100,
                            100,
                            {scene::Repeat{{scene::Circle{{}, 1, {scene::Colour{}}}},
                                           std::vector(count, scene::Point{50, 50})}}};
    };
    int count = 100'000;
    const Folder folder;
    const auto compiled = [&] {
        folder.write("figure.tex", scene::to_tikz(dots(count), scene::TikzForm::fragment));
        return compile(folder, "tikz", "\\input{figure}");
    };
    CHECK_FALSE(scene::fits_in_tex(dots(count)));
    CHECK_THAT(compiled().out, ContainsSubstring("TeX capacity exceeded"));
    while (!scene::fits_in_tex(dots(count))) {
        count = count / 10 * 9;
    }
    require_success(compiled());

    std::vector<std::string> lines{"window 0,0,99,99"};
    for (int index = 0; index < 9'000; ++index) {
        lines.push_back("label " + std::to_string(index % 100) + "," + std::to_string(index / 100) + " 1");
    }
    lines.emplace_back("square-size 10pt");
    CHECK_THAT(draw("r 99,99", DiagramFormat::tikz, lines).warnings.at(0), ContainsSubstring("memory"));
}

TEST_CASE("a character that no font has is named in a warning, and leaves a mark") {
    for (const DiagramFormat format : {DiagramFormat::png, DiagramFormat::svg, DiagramFormat::pdf,
                                       DiagramFormat::tikz, DiagramFormat::tex}) {
        for (const std::string& line :
             {"caption a" + unassigned, "label 2,2 \"x\" sup \"" + unassigned + "\""}) {
            CAPTURE(format, line);
            CHECK_THAT(draw(lone_king, format, {line}).warnings.at(0), ContainsSubstring("U+0378"));
            CHECK_THAT(draw_frames(record_of(lone_king), options_of(format, {line})).at(0).warnings.at(0),
                       ContainsSubstring("U+0378"));
        }
        CHECK(draw(lone_king, format, {"caption ω² Ж é ∀ ♔"}).warnings.empty());
        const bool is_tex = format == DiagramFormat::tikz || format == DiagramFormat::tex;
        CHECK(draw(lone_king, format, {"caption tex \"x\" or \"" + unassigned + "\""}).warnings.empty() ==
              is_tex);
    }
    CHECK((draw(lone_king, DiagramFormat::png, {"label 2,2 " + unassigned}).bytes ==
           draw(lone_king, DiagramFormat::png, {"label 2,2 \uFFFD"}).bytes));
    std::vector<std::string> warnings;
    caption(unassigned, warnings);
    CHECK_THAT(warnings.at(0), ContainsSubstring("U+0378"));
}

TEST_CASE("each limit that a message states is accepted, in every unit") {
    for (const std::string name : {"width", "height", "square-size"}) {
        for (const std::string unit : {"cm", "mm", "in", "pt", "px"}) {
            const auto line = [&](const std::string& number) { return (name + " ").append(number + unit); };
            std::string message;
            try {
                draw(lone_king, DiagramFormat::svg, {line("99999")});
            } catch (const LimitError& error) {
                message = error.cause();
            }
            std::istringstream words(message.substr(message.find("from")));
            std::string word;
            std::string least;
            std::string most;
            words >> word >> least >> word >> most;
            most.resize(most.size() - unit.size());
            for (const char* window : {"window auto", "window 0,0,0,0", "window 0,0,2,40"}) {
                CAPTURE(message, name, window);
                for (const std::string& number : {least, most}) {
                    CHECK_NOTHROW(
                        draw(lone_king, DiagramFormat::svg, {line(number), window, "label 0,0 king"}));
                }
            }
            CHECK_THROWS_AS(
                draw(lone_king, DiagramFormat::svg, {line(std::to_string(std::stod(most) + 0.01))}),
                LimitError);
        }
    }
}

TEST_CASE("the largest pages have the size that was asked for") {
    const Folder folder;
    const Diagram tall = draw(lone_king, DiagramFormat::pdf, {"width 14400pt"});
    folder.write("a.pdf", tall.bytes);
    CHECK_THAT(folder.shell("pdfinfo a.pdf").out, ContainsSubstring(" 14400 x "));
    CHECK_THAT(tall.warnings.at(0), ContainsSubstring("some viewers"));
    CHECK(draw(lone_king, DiagramFormat::pdf, {"height 508cm"}).warnings.empty());
    for (const char* window : {"window auto", "window 0,0,0,0"}) {
        folder.write("a.tex", draw(lone_king, DiagramFormat::tex, {"height 5000pt", window}).bytes);
        require_success(folder.shell("pdflatex -halt-on-error a.tex"));
        CHECK_THAT(folder.shell("pdfinfo a.pdf").out, ContainsSubstring(" x 5000 "));
    }
}
