#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/render/outputs/outputs.hpp>
#include <omegaboard/render/outputs/tex_text.hpp>
#include <omegaboard/render/scene/characters.hpp>
#include <omegaboard/render/scene/marks.hpp>
#include <omegaboard/render/scene/typesetting.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

namespace omegaboard::detail::scene {
namespace {

std::string coordinate(Point point) { return "(" + decimal(point.x) + "," + decimal(point.y) + ")"; }

std::string rectangle(const Box& box) {
    return coordinate({box.left, box.top}) + " rectangle " + coordinate({box.right, box.bottom});
}

std::string length(double points) { return decimal(points) + "bp"; }

// pdflatex holds a whole picture in its main memory, and LaTeX copies the page as it ships it out. Of the
// 5,000,000 words, 3,150,000 are free for boxes. The costs, in words, were measured with TeX Live 2022 and
// rounded up.
constexpr std::size_t words_for_picture = 2'800'000;
constexpr std::size_t words_per_path = 120;
constexpr std::size_t words_per_point = 20;
constexpr std::size_t words_per_label = 400; // and one for each character of its source
constexpr std::size_t words_per_stamp = 45;

class TikzWriter {
public:
    std::string picture(const Scene& scene) {
        write_all(marks_of(scene));
        std::string tex = "\\begin{tikzpicture}[" + std::string(picture_options) + "]\n";
        for (const auto& [rgb, name] : colours_) {
            tex += "\\definecolor{" + name + "}{RGB}{" + std::to_string(rgb >> 16 & 0xFFU) + "," +
                   std::to_string(rgb >> 8 & 0xFFU) + "," + std::to_string(rgb & 0xFFU) + "}\n";
        }
        return tex + "\\clip[use as bounding box] " + rectangle({0, 0, scene.width, scene.height}) + ";\n" +
               body_ + "\\end{tikzpicture}%\n";
    }

    /// Of the picture that was written.
    [[nodiscard]] bool fits() const { return words_ + words_per_path * colours_.size() <= words_for_picture; }

private:
    std::string name_of(Colour colour) {
        return colours_.try_emplace(colour.rgb, "ob" + std::to_string(colours_.size())).first->second;
    }

    void write_all(const std::vector<Mark>& marks) {
        for (const Mark& mark : marks) {
            std::visit([this](const auto& known) { write(known); }, mark);
        }
    }

    /// TeX refuses very long lines.
    void add_wrapped(const std::string& text) {
        constexpr std::size_t line_length = 100;
        body_ += body_.size() - body_.rfind('\n') > line_length ? "\n  " : " ";
        body_ += text;
    }

    std::string options_of(const Style& style) {
        std::string options = style.fill ? ",fill=" + name_of(*style.fill) : "";
        if (style.stroke) {
            options += ",draw=" + name_of(*style.stroke) + ",line width=" + length(style.line_width);
            options += style.round ? ",line cap=round,line join=round" : "";
            for (std::size_t index = 0; index < style.dashes.size(); ++index) {
                options += index == 0 ? ",dash pattern=" : " ";
                options += (index % 2 == 0 ? "on " : "off ") + length(style.dashes[index]);
            }
        }
        options += style.opacity < 1 ? ",opacity=" + decimal(style.opacity) : "";
        return options.substr(1);
    }

    void write(const Ink& ink) {
        // TikZ takes time quadratic in a path's length. Opaque lines look the same in several paths.
        const std::span outlines(ink.outlines);
        const std::size_t batch = !ink.style.fill && ink.style.opacity == 1 ? 50 : outlines.size();
        for (std::size_t first = 0; first < outlines.size(); first += batch) {
            write_path(outlines.subspan(first, std::min(batch, outlines.size() - first)), ink.style);
        }
    }

    void write_path(std::span<const Outline> outlines, const Style& style) {
        body_ += "\\path[" + options_of(style) + "]";
        words_ += words_per_path;
        for (const Outline& outline : outlines) {
            words_ += words_per_point;
            add_wrapped(coordinate(outline.start));
            for (const Outline::Step& step : outline.steps) {
                words_ += (step.curved ? 3 : 1) * words_per_point;
                add_wrapped(step.curved ? ".. controls " + coordinate(step.first_control) + " and " +
                                              coordinate(step.second_control) + " .. " + coordinate(step.to)
                                        : "-- " + coordinate(step.to));
            }
            body_ += outline.closed ? " -- cycle" : "";
        }
        body_ += ";\n";
    }

    /// TikZ's own fadings need a library. Nested veils need none, and show no seams.
    void write(const Fade& fade) {
        constexpr int veils = 64;
        const auto [clear, solid] = ends_of(fade);
        double uncovered = 1;
        for (int index = 0; index < veils; ++index) {
            const Box veil = fade.box.shared_with(fade.box.moved((solid - clear) * (1.0 * index / veils)));
            const double wanted = 1 - (index + 0.5) / veils;
            body_ += "\\fill[" + name_of(fade.colour) + ",opacity=" + decimal(1 - wanted / uncovered) + "] " +
                     rectangle(veil) + ";\n";
            uncovered = wanted;
            words_ += words_per_path + 5 * words_per_point;
        }
    }

    void write(const Text& text) {
        const double scale = text.size / tex_design_size;
        const Line line = typeset(text);
        // TeX sets the label at the design size before scaling it.
        if (line.box.width() / scale > max_label_width) {
            throw LimitError("a label is too long for TeX");
        }
        const char* anchor = "base";
        if (text.horizontal != Horizontal::centre) {
            anchor = text.horizontal == Horizontal::left ? "base west" : "base east";
        }
        const std::string size = length(tex_design_size);
        // The document's font may be wider than ours, and a label must keep to the room that it was given.
        const std::string room = length(line.box.width() / scale + 0.3 * tex_design_size);
        const std::string label = "\\sbox0{" + (text.tex.empty() ? tex_of(text.runs) : text.tex) +
                                  "}\\ifdim\\wd0>" + room + "\\resizebox{" + room +
                                  "}{!}{\\usebox0}\\else\\usebox0\\fi";
        words_ += words_per_label + label.size();
        body_ += "\\path[shift={" + coordinate(text.at) + "}" +
                 (text.degrees != 0 ? ",rotate=" + decimal(text.degrees) : "") + "] " +
                 coordinate({0, line.baseline}) +
                 " node[transform shape,inner sep=0,outer sep=0,anchor=" + anchor +
                 ",scale=" + decimal(scale, 4) + ",text=" + name_of(text.colour) + "]\n  {\\fontsize{" +
                 size + "}{" + size + "}\\selectfont" + label + "};\n";
    }

    void write(const Clipped& clipped) {
        body_ += "\\begin{scope}\n\\clip " + rectangle(clipped.clip) + ";\n";
        write_all(clipped.marks);
        body_ += "\\end{scope}\n";
    }

    /// The symbol is set once, in a box, and pdflatex stores that once in the PDF. Drawing it anew at each
    /// place would take many times the memory.
    void write(const Stamps& stamps) {
        const Box room = stamps.reach.grown(1);
        body_ += "\\pgftext[left,base]{\\setbox0\\hbox{%\n\\begin{tikzpicture}[reset cm," +
                 std::string(picture_options) + "]\n\\useasboundingbox " + rectangle(room) + ";\n";
        write_all(stamps.symbol);
        body_ += "\\end{tikzpicture}}%\n\\ifdefined\\pdfxform\\ifnum\\pdfoutput>0 "
                 "\\immediate\\pdfxform resources{\\the\\pdfpageresources}0\n"
                 "\\setbox0\\hbox{\\pdfrefxform\\pdflastxform}\\fi\\fi\\wd0=0pt\\ht0=0pt\n";
        for (const Point place : stamps.places) {
            const std::string across = length(place.x + room.left);
            body_ += "\\kern" + across + "\\lower" + length(place.y + room.bottom);
            body_ += "\\copy0\\kern-" + across + "\n";
        }
        body_ += "}\n";
        words_ += words_per_label + words_per_stamp * stamps.places.size();
    }

    static constexpr const char* picture_options = "x=1bp,y=-1bp,even odd rule,miter limit=4";

    std::map<std::uint32_t, std::string> colours_;
    std::size_t words_ = 0;
    std::string body_;
};

} // namespace

bool fits_in_tex(const Scene& scene) {
    TikzWriter writer;
    writer.picture(scene);
    return writer.fits();
}

std::string to_tikz(const Scene& scene, TikzForm form) {
    if (std::max(scene.width, scene.height) > max_tikz_side) {
        throw LimitError("a TikZ picture may be at most " + decimal(max_tikz_side) + " points a side, not " +
                         decimal(scene.width, 1) + " by " + decimal(scene.height, 1));
    }
    TikzWriter writer;
    std::string picture = writer.picture(scene);
    if (!writer.fits()) {
        picture.insert(0, "% This picture may exceed the memory of pdflatex. lualatex has enough.\n");
    }
    if (form == TikzForm::fragment) {
        return "% Drawn by omegaboard. It needs \\usepackage{tikz}.\n" + picture;
    }
    // The class `standalone` is not in a small TeX installation; `geometry` is.
    return "% Drawn by omegaboard.\n\\documentclass{article}\n\\usepackage[paperwidth=" +
           length(scene.width) + ",paperheight=" + length(scene.height) +
           ",margin=0pt]{geometry}\n\\usepackage{tikz}\n\\pagestyle{empty}\n\\setlength{\\topskip}{0pt}\n"
           "\\begin{document}\n\\vbox to 0pt{\\hbox to 0pt{%\n" +
           picture + "\\hss}\\vss}\n\\end{document}\n";
}

} // namespace omegaboard::detail::scene
