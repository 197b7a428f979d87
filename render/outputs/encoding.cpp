#include <omegaboard/render/outputs/encoding.hpp>

#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/base/unicode.hpp>
#include <omegaboard/render/scene/characters.hpp>
#include <omegaboard/render/scene/fonts.hpp>

#include <algorithm>
#include <set>

namespace omegaboard::detail {
namespace {

/// Collects the characters that no installed font has.
struct MissingGlyphs {
    bool in_tex = false;
    std::set<char32_t> characters;

    void add(const std::vector<scene::Run>& runs) {
        for (const scene::Run& run : runs) {
            for (const char32_t character : scene::printable(in_tex && run.stands_for_tex ? "" : run.text)) {
                if (!scene::has_glyph(character, run.bold)) {
                    characters.insert(character);
                }
            }
            add(run.superscript);
            add(run.subscript);
        }
    }

    void add(const std::vector<scene::Shape>& shapes) {
        for (const scene::Shape& shape : shapes) {
            if (const auto* text = std::get_if<scene::Text>(&shape)) {
                add(text->runs);
            } else if (const auto* group = std::get_if<scene::Group>(&shape)) {
                add(group->shapes);
            } else if (const auto* repeat = std::get_if<scene::Repeat>(&shape)) {
                add(repeat->symbol);
            }
        }
    }

    [[nodiscard]] std::vector<std::string> warnings() const {
        constexpr std::size_t most_listed = 8;
        if (characters.empty()) {
            return {};
        }
        std::vector<char32_t> listed(characters.begin(), characters.end());
        listed.resize(std::min(listed.size(), most_listed));
        const auto name = [](char32_t code) { return to_utf8({&code, 1}) + " (" + code_name(code) + ")"; };
        const std::size_t more = characters.size() - listed.size();
        return {"no installed font has " + join(listed, ", ", name) +
                (more > 0 ? " or " + std::to_string(more) + " more" : "") + ", so \uFFFD is shown instead"};
    }
};

} // namespace

std::string bytes_of(const scene::Scene& page, DiagramFormat format, double pixels_per_point) {
    switch (format) {
    case DiagramFormat::png: return scene::to_png(page, pixels_per_point);
    case DiagramFormat::svg: return scene::to_svg(page);
    case DiagramFormat::pdf: return scene::to_pdf(page);
    case DiagramFormat::tikz: return scene::to_tikz(page, scene::TikzForm::fragment);
    case DiagramFormat::tex: return scene::to_tikz(page, scene::TikzForm::standalone);
    }
    return {};
}

std::vector<std::string> warnings_about(const std::vector<scene::Scene>& pages, DiagramFormat format) {
    MissingGlyphs missing{is_tex(format)};
    double side = 0;
    for (const scene::Scene& page : pages) {
        missing.add(page.shapes);
        side = std::max({side, page.width, page.height});
    }
    std::vector<std::string> warnings = missing.warnings();
    if (is_tex(format) && !std::ranges::all_of(pages, scene::fits_in_tex)) {
        warnings.emplace_back("this picture may exceed the memory of pdflatex: include it as a PDF, compile "
                              "with lualatex, or choose a smaller window");
    }
    if (format == DiagramFormat::pdf && side > scene::max_pdf_side) {
        warnings.push_back("the page's longer side is " + scene::decimal(side, 1) +
                           " points, and some viewers of PDF show only " +
                           scene::decimal(scene::max_pdf_side));
    }
    return warnings;
}

std::vector<std::string> warnings_about_caption(const std::vector<scene::Run>& runs, const std::string& tex) {
    // \caption first sets its text on one line, which TeX cannot measure beyond 16,383 points. It also writes
    // the text as one line of the .aux file, and TeX reads at most 200,000 characters a line.
    constexpr double widest = 12'000; // in type of 10 points, for a document of 12
    constexpr std::size_t longest = 150'000;
    MissingGlyphs missing{true};
    missing.add(runs);
    std::vector<std::string> warnings = missing.warnings();
    if (scene::measure({.runs = runs}).width() > widest) {
        warnings.emplace_back("this text may be too long for \\caption: put part of it in the running text");
    } else if (tex.size() > longest) {
        warnings.emplace_back(
            "this caption has too many characters that LaTeX lacks for the list of figures: "
            "give it a short form, as in \\caption[short]{...}");
    }
    return warnings;
}

} // namespace omegaboard::detail
