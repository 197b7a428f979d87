#include <omegaboard/render/outputs/tex_text.hpp>

#include <omegaboard/render/scene/characters.hpp>
#include <omegaboard/render/scene/typesetting.hpp>

#include <map>

namespace omegaboard::detail::scene {
namespace {

using Spellings = std::map<char32_t, std::string>;

/// Reads pairs such as "α alpha ", and adds each with its name between `before` and `after`.
void add_spellings(Spellings& spellings, std::u32string_view table, const char* before, const char* after) {
    while (!table.empty()) {
        const std::size_t end = table.find(U' ', 2);
        spellings[table[0]] = before + utf8(table.substr(2, end - 2)) + after;
        table.remove_prefix(end + 1);
    }
}

Spellings make_spellings() {
    // Braces keep TeX from joining -- or !` into one sign. The default font has no straight quote.
    Spellings spellings = {{U' ', "\\ "},
                           {U'\u00A0', "~"},
                           {U'-', "-{}"},
                           {U'`', "{`}"},
                           {U'\'', "{'}"},
                           {U',', "{,}"},
                           {U'"', "\\texttt{\\char34}"},
                           {U'−', "$-$"},
                           {U'′', "$'$"}};
    add_spellings(spellings, U"# # $ $ % % & & _ _ { { } } ", "\\", "{}");
    add_spellings(spellings,
                  U"\\ backslash < less > greater | bar ^ asciicircum ~ asciitilde – endash — emdash "
                  U"‘ quoteleft ’ quoteright “ quotedblleft ” quotedblright … ellipsis ",
                  "\\text", "{}");
    add_spellings(
        spellings,
        U"α alpha β beta γ gamma δ delta ε varepsilon ϵ epsilon ζ zeta η eta θ theta ι iota κ kappa "
        U"λ lambda μ mu ν nu ξ xi π pi ρ rho σ sigma ς varsigma τ tau υ upsilon φ varphi ϕ phi χ chi "
        U"ψ psi ω omega Γ Gamma Δ Delta Θ Theta Λ Lambda Ξ Xi Π Pi Σ Sigma Υ Upsilon Φ Phi Ψ Psi "
        U"Ω Omega · cdot ⋅ cdot × times ± pm ≤ leq ≥ geq ≠ neq ∞ infty ℵ aleph ⋯ cdots ∗ ast "
        U"→ rightarrow ← leftarrow ↑ uparrow ↓ downarrow ⊕ oplus ⊗ otimes ∈ in ∅ emptyset ",
        "$\\", "$");
    add_spellings(spellings, U"⁰ 0 ¹ 1 ² 2 ³ 3 ⁴ 4 ⁵ 5 ⁶ 6 ⁷ 7 ⁸ 8 ⁹ 9 ⁺ + ⁻ $-$ ⁿ n ", "\\textsuperscript{",
                  "}");
    add_spellings(spellings, U"₀ 0 ₁ 1 ₂ 2 ₃ 3 ₄ 4 ₅ 5 ₆ 6 ₇ 7 ₈ 8 ₉ 9 ₊ + ₋ $-$ ₙ n ", "\\textsubscript{",
                  "}");
    return spellings;
}

/// Whether LaTeX can set this Latin letter in its default encoding.
bool is_accented_latin(char32_t code) {
    constexpr std::u32string_view lacking = U"ÐÞðþ÷ĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų";
    return code >= 0xC0 && code < 0x17F && lacking.find(code) == std::u32string_view::npos;
}

/// A character that pdflatex would stop at, as a small picture on the baseline.
std::string drawn(char32_t code, const Run& run) {
    const Span span{{code}, tex_design_size, run.italic, run.bold};
    const auto point = [](Point at) { return "{" + decimal(at.x, 2) + "bp}{" + decimal(-at.y, 2) + "bp}"; };
    const auto pgf = [](const std::string& command) { return "\\protect\\pgf" + command; };
    const SpanSize size = size_of(span);
    std::string tex = "{" + pgf("picture") + pgf("setbaseline{0pt}") + pgf("setnonzerorule") +
                      pgf("pathrectanglecorners") + "{" + pgf("qpoint") + point({0, size.ink.top}) + "}{" +
                      pgf("qpoint") + point({size.advance, size.ink.bottom}) + "}" +
                      pgf("usepath{use as bounding box}%\n");
    for (const Outline& outline : outlines_of(span)) {
        tex += pgf("pathqmoveto") + point(outline.start);
        for (const Outline::Step& step : outline.steps) {
            tex += step.curved ? pgf("pathqcurveto") + point(step.first_control) + point(step.second_control)
                               : pgf("pathqlineto");
            tex += point(step.to) + "%\n";
        }
    }
    return tex + pgf("usepath{fill}") + "\\protect\\endpgfpicture}";
}

std::string letters_of(const Run& run) {
    static const Spellings spellings = make_spellings();
    std::string tex;
    for (const char32_t code : printable(run.text)) {
        if (const auto found = spellings.find(code); found != spellings.end()) {
            tex += found->second;
        } else if (code < 0x80 || is_accented_latin(code)) {
            tex += utf8({&code, 1});
        } else {
            tex += drawn(code, run);
        }
    }
    if (!run.italic && !run.bold) {
        return tex;
    }
    return std::string("{") + (run.italic ? "\\itshape" : "") + (run.bold ? "\\bfseries" : "") + " " + tex +
           "}";
}

std::string tex_at_depth(const std::vector<Run>& runs, int depth) {
    const auto script = [&](const std::vector<Run>& part, double rise) {
        const std::string inner = tex_at_depth(part, depth + 1);
        const double scale = script_scale(depth);
        return "\\protect\\raisebox{" + decimal(rise) + "em}{" +
               (scale == 1 ? inner : "\\protect\\scalebox{" + decimal(scale) + "}{" + inner + "}") + "}";
    };
    const auto width = [](const std::vector<Run>& part) { return typeset({.runs = part}).box.width(); };
    std::string tex;
    for (const Run& run : runs) {
        tex += letters_of(run);
        std::string wider = run.superscript.empty() ? "" : script(run.superscript, superscript_rise);
        std::string narrower = run.subscript.empty() ? "" : script(run.subscript, -subscript_drop);
        if (width(run.superscript) <= width(run.subscript)) {
            std::swap(wider, narrower);
        }
        tex += narrower.empty() ? "" : "\\protect\\rlap{" + narrower + "}";
        tex += wider;
    }
    return tex;
}

} // namespace

std::string tex_of(const std::vector<Run>& runs) { return tex_at_depth(runs, 0); }

} // namespace omegaboard::detail::scene
