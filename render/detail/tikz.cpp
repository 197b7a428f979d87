#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/render/detail/characters.hpp>
#include <omegaboard/render/detail/marks.hpp>
#include <omegaboard/render/detail/outputs.hpp>
#include <omegaboard/render/detail/tex_text.hpp>
#include <omegaboard/render/detail/typesetting.hpp>

#include <algorithm>
#include <cmath>

namespace omegaboard::detail::scene {
namespace {

std::string coordinate(Point point) { return "(" + decimal(point.x) + "," + decimal(point.y) + ")"; }

std::string rectangle(const Box& box) {
    return coordinate({box.left, box.top}) + " rectangle " + coordinate({box.right, box.bottom});
}

std::string length(double points) { return decimal(points) + "bp"; }

class TikzWriter {
public:
    std::string picture(const Scene& scene) {
        write_all(marks_of(scene));
        std::string tex = "\\begin{tikzpicture}[x=1bp,y=-1bp,even odd rule,miter limit=4]\n";
        for (std::size_t index = 0; index < colours_.size(); ++index) {
            const std::uint32_t rgb = colours_[index].rgb;
            tex += "\\definecolor{ob" + std::to_string(index) + "}{RGB}{" +
                   std::to_string(rgb >> 16 & 0xFFU) + "," + std::to_string(rgb >> 8 & 0xFFU) + "," +
                   std::to_string(rgb & 0xFFU) + "}\n";
        }
        return tex + "\\clip[use as bounding box] " + rectangle({0, 0, scene.width, scene.height}) + ";\n" +
               body_ + "\\end{tikzpicture}%\n";
    }

private:
    std::string name_of(Colour colour) {
        const auto index =
            static_cast<std::size_t>(std::find(colours_.begin(), colours_.end(), colour) - colours_.begin());
        if (index == colours_.size()) {
            colours_.push_back(colour);
        }
        return "ob" + std::to_string(index);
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
        body_ += "\\path[" + options_of(ink.style) + "]";
        for (const Outline& outline : ink.outlines) {
            add_wrapped(coordinate(outline.start));
            for (const Outline::Step& step : outline.steps) {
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

    void write(const Stamps& stamps) {
        // \foreach takes time quadratic in its list.
        constexpr std::size_t batch = 500;
        for (std::size_t first = 0; first < stamps.places.size(); first += batch) {
            body_ += "\\foreach \\obx/\\oby in {";
            for (std::size_t index = first; index < std::min(first + batch, stamps.places.size()); ++index) {
                body_ += index > first ? "," : "";
                add_wrapped(decimal(stamps.places[index].x) + "/" + decimal(stamps.places[index].y));
            }
            body_ += "} {\n\\begin{scope}[shift={(\\obx,\\oby)}]\n";
            write_all(stamps.symbol);
            body_ += "\\end{scope}}\n";
        }
    }

    std::vector<Colour> colours_;
    std::string body_;
};

} // namespace

std::string to_tikz(const Scene& scene, TikzForm form) {
    if (std::max(scene.width, scene.height) > max_tikz_side) {
        throw LimitError("a TikZ picture may be at most " + decimal(max_tikz_side) + " points a side");
    }
    const std::string picture = TikzWriter().picture(scene);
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
