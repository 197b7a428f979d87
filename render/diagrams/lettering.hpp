#pragma once

#include <omegaboard/ordinals/ordinal.hpp>
#include <omegaboard/render/scene/scene.hpp>

namespace omegaboard::detail::diagram {

/// Some text that is never broken across lines, for each kind of output.
struct Lettering {
    std::vector<scene::Run> runs;
    /// LaTeX for text mode.
    std::string tex;

    /// No character has a special meaning.
    static Lettering plain(const std::string& text);
    static Lettering of(const scene::Run& run);
    /// With true scripts. A long one is shortened, with dots where something is left out.
    static Lettering of(const Ordinal& ordinal);
    /// A formula in n, as a tree gives it. Nothing if it is too long for a label.
    static std::optional<Lettering> formula(std::string_view text);
    /// 12, 10³⁰ − 1, or the first and last digits of a long number.
    static Lettering number(const Integer& number);
    /// An italic letter with a subscript, such as α₁.
    static Lettering indexed(const std::string& letter, const std::string& tex, const std::string& index);

    Lettering& operator+=(const Lettering& more);
    friend Lettering operator+(Lettering a, const Lettering& b) { return a += b; }

    /// With ^ and _ for the scripts.
    [[nodiscard]] std::string text() const;
};

/// Text that may be broken between its words.
struct Phrase {
    std::vector<Lettering> words;

    /// Starts a new word after each blank.
    Phrase& operator<<(const std::string& text);
    /// Goes on with the last word.
    Phrase& operator<<(const Lettering& more);
    Phrase& operator<<(const Phrase& more);

    [[nodiscard]] Lettering on_one_line() const;
};

} // namespace omegaboard::detail::diagram
