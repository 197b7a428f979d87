#include <omegaboard/render/diagrams/phrase_reader.hpp>

#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/notation.hpp>

namespace omegaboard::detail::diagram {
namespace {

constexpr std::size_t max_label_bytes = 500;

/// The word before a quoted part, or "" for plain text.
std::string_view accept_style(Scanner& in) {
    for (const std::string_view style : {"ordinal", "tex", "sub", "sup", "italic", "bold"}) {
        if (in.accept(style)) {
            return style;
        }
    }
    return {};
}

Lettering ordinal(const Scanner& in, std::string_view text, std::size_t start,
                  std::vector<std::string>& warnings) {
    const OrdinalReading reading = read_nested(in, start, [&] { return read_ordinal(text); });
    warnings.insert(warnings.end(), reading.warnings.begin(), reading.warnings.end());
    return Lettering::of(reading.value);
}

/// Outputs other than TikZ show what follows `or`, or else the source itself.
Lettering tex(Scanner& in, const std::string& source) {
    Lettering shown = Lettering::plain(in.accept("or") ? in.quoted() : source);
    shown.runs.front().stands_for_tex = true;
    shown.tex = "{" + source + "}";
    return shown;
}

void read_part(Scanner& in, Phrase& phrase, std::vector<std::string>& warnings) {
    const std::string_view style = accept_style(in);
    const std::size_t start = in.mark();
    const std::string text = in.quoted();
    if (style.empty()) {
        phrase << text;
    } else if (style == "ordinal") {
        phrase << ordinal(in, text, start + 1, warnings);
    } else if (style == "tex") {
        phrase << tex(in, text);
    } else if (style == "sub") {
        phrase << Lettering::of(scene::Run{.subscript = {{text}}});
    } else if (style == "sup") {
        phrase << Lettering::of(scene::Run{.superscript = {{text}}});
    } else {
        phrase << Lettering::of(scene::Run{text, style == "italic", style == "bold"});
    }
}

} // namespace

Phrase read_phrase(Scanner& in, std::size_t max_bytes, std::vector<std::string>& warnings) {
    if (in.at_end()) {
        in.expected("a text");
    }
    check_limit(Scanner(in).rest().size(), max_bytes, "this text may have at most {} bytes",
                TextPlace{"", 0, in.column(in.mark())});
    Scanner ahead = in;
    accept_style(ahead);
    Phrase phrase;
    if (!ahead.looks_at("\"")) {
        return phrase << std::string(in.rest());
    }
    while (!in.at_end()) {
        read_part(in, phrase, warnings);
    }
    return phrase;
}

Lettering read_label(Scanner& in, std::vector<std::string>& warnings) {
    if (Scanner ahead = in; !ahead.accept("ordinal") || ahead.looks_at("\"")) {
        return read_phrase(in, max_label_bytes, warnings).on_one_line();
    }
    in.accept("ordinal");
    const std::size_t start = in.mark();
    return ordinal(in, in.rest(), start, warnings);
}

} // namespace omegaboard::detail::diagram
