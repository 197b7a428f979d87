// Writes the marks of a scene as SVG. Each letter, symbol, clip and gradient is defined once, and referred to
// wherever it stands. Letters are outlines, so the only text of a user's that is in the file is the title.

#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/render/outputs/outputs.hpp>
#include <omegaboard/render/scene/characters.hpp>
#include <omegaboard/render/scene/marks.hpp>
#include <omegaboard/render/scene/typesetting.hpp>

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <array>
#include <cstdio>
#include <map>

namespace omegaboard::detail::scene {
namespace {

/// Stands for the prefix of the ids until the content, which decides it, is complete.
constexpr char prefix_mark = '\1';

std::string attribute(const std::string& name, const std::string& value) {
    return ' ' + name + "=\"" + value + '"';
}
std::string attribute(const std::string& name, double value) { return attribute(name, decimal(value)); }

std::string svg_point(Point point) { return decimal(point.x) + ' ' + decimal(point.y); }

std::string svg_colour(std::optional<Colour> colour) {
    std::array<char, 8> digits{};
    std::snprintf(digits.data(), digits.size(), "#%06x", colour.value_or(Colour{}).rgb & 0xFFFFFFU);
    return colour ? digits.data() : "none";
}

std::string svg_path(const std::vector<Outline>& outlines, const std::string& attributes = "") {
    std::string data;
    for (const Outline& outline : outlines) {
        data += 'M' + svg_point(outline.start);
        for (const auto& [to, curved, first, second] : outline.steps) {
            data += (curved ? 'C' + svg_point(first) + ' ' + svg_point(second) + ' ' : "L") + svg_point(to);
        }
        data += outline.closed ? "Z" : "";
    }
    return "<path" + attributes + attribute("d", data) + "/>\n";
}

class SvgWriter {
public:
    /// A viewer shows what overhangs the page if it gives the picture more room, so the page is a clip.
    std::string page(const Scene& scene) {
        return element(Clipped{{0, 0, scene.width, scene.height}, marks_of(scene)});
    }

    /// What the pages refer to.
    [[nodiscard]] std::string definitions() const { return "\n<defs>\n" + definitions_ + "</defs>\n"; }

private:
    /// The reference to an element of that name, in which `rest` follows the id.
    std::string define(const std::string& name, const std::string& rest) {
        const auto [entry, is_new] = ids_.try_emplace(name + rest, prefix_mark + std::to_string(ids_.size()));
        if (is_new) {
            definitions_ += '<' + name + attribute("id", entry->second) + rest + "</" + name + ">\n";
        }
        return '#' + entry->second;
    }

    static std::string use(const std::string& reference, Point at) {
        return "<use" + attribute("xlink:href", reference) + attribute("x", at.x) + attribute("y", at.y) +
               "/>\n";
    }

    std::string elements(const std::vector<Mark>& marks) {
        return join(marks, "", [this](const Mark& mark) {
            return std::visit([this](const auto& known) { return this->element(known); }, mark);
        });
    }

    static std::string element(const Ink& ink) {
        const Style& style = ink.style;
        std::string paint = attribute("fill", svg_colour(style.fill)) + attribute("fill-rule", "evenodd");
        if (style.stroke) {
            paint +=
                attribute("stroke", svg_colour(style.stroke)) + attribute("stroke-width", style.line_width);
            paint += style.round ? R"( stroke-linecap="round" stroke-linejoin="round")" : "";
            const std::string dashes = join(style.dashes, " ", [](double dash) { return decimal(dash); });
            paint += dashes.empty() ? "" : attribute("stroke-dasharray", dashes);
        }
        if (style.opacity < 1) {
            paint += attribute("fill-opacity", style.opacity) + attribute("stroke-opacity", style.opacity);
        }
        return svg_path(ink.outlines, paint);
    }

    std::string element(const Fade& fade) {
        const auto [clear, solid] = ends_of(fade);
        const std::string stop = "<stop" + attribute("stop-color", svg_colour(fade.colour));
        const std::string gradient = define(
            "linearGradient", attribute("x1", clear.x) + attribute("y1", clear.y) + attribute("x2", solid.x) +
                                  attribute("y2", solid.y) + R"( gradientUnits="userSpaceOnUse">)" + stop +
                                  R"( offset="0" stop-opacity="0"/>)" + stop + R"( offset="1"/>)");
        return svg_path({Outline::polygon(fade.box.corners())}, attribute("fill", "url(" + gradient + ')'));
    }

    std::string element(const Text& text) {
        const std::string turn = text.degrees != 0 ? " rotate(" + decimal(-text.degrees) + ')' : "";
        std::string group = "<g" + attribute("fill", svg_colour(text.colour)) +
                            attribute("transform", "translate(" + svg_point(text.at) + ')' + turn) + ">\n";
        for (const Span& span : typeset(text).spans) {
            for (const Glyph& glyph : glyphs_of(span)) {
                const auto outlines = outlines_of({{glyph.character}, span.size, span.italic, span.bold});
                group += outlines.empty() ? "" : use(define("g", '>' + svg_path(outlines)), glyph.at);
            }
        }
        return group + "</g>\n";
    }

    std::string element(const Clipped& clipped) {
        const std::string clip =
            define("clipPath", '>' + svg_path({Outline::polygon(clipped.clip.corners())}));
        return "<g" + attribute("clip-path", "url(" + clip + ')') + ">\n" + elements(clipped.marks) +
               "</g>\n";
    }

    std::string element(const Stamps& stamps) {
        const std::string symbol = define("g", '>' + elements(stamps.symbol));
        return join(stamps.places, "", [&](Point place) { return use(symbol, place); });
    }

    std::map<std::string, std::string> ids_;
    std::string definitions_;
};

std::string escaped(const std::string& text) {
    std::string result;
    for (const char32_t code : printable(text)) {
        const bool plain = code < 0x80 && code != '<' && code != '>' && code != '&';
        result += plain ? std::string(1, static_cast<char>(code)) : "&#" + std::to_string(code) + ";";
    }
    return result;
}

std::string document(Point size, const std::string& title, const std::string& body) {
    const std::string width = decimal(size.x);
    const std::string height = decimal(size.y);
    const std::string marked =
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" width=")" +
        width + "pt\" height=\"" + height + "pt\" viewBox=\"0 0 " + width + " " + height + "\">" +
        (title.empty() ? "" : "\n<title>" + escaped(title) + "</title>") + body + "</svg>\n";
    // FNV-1a, since std::hash differs between libraries.
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : marked) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    std::string prefix;
    for (int letters = 0; letters < 10; ++letters, hash /= 26) {
        prefix += static_cast<char>('a' + hash % 26);
    }
    return boost::replace_all_copy(marked, std::string(1, prefix_mark), prefix);
}

} // namespace

std::string to_svg(const Scene& scene) {
    SvgWriter writer;
    const std::string page = writer.page(scene);
    return document({scene.width, scene.height}, scene.title, writer.definitions() + page);
}

std::string to_animated_svg(const std::vector<Scene>& frames, double seconds_per_frame) {
    check_frame_count(frames.size());
    if (const bool sensible = seconds_per_frame >= 0.01 && seconds_per_frame <= 3600; !sensible) {
        throw LimitError("a frame must last from 0.01 to 3600 seconds");
    }
    const auto count = static_cast<double>(frames.size());
    Point size;
    SvgWriter writer;
    std::string body;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const Scene& frame = frames[index];
        size = {std::max(size.x, frame.width), std::max(size.y, frame.height)};
        const auto number = static_cast<double>(index);
        body +=
            std::string("<g display=\"") + (index == 0 ? "inline" : "none") +
            R"("><animate attributeName="display" calcMode="discrete" values="none;inline;none" keyTimes="0;)" +
            decimal(number / count, 7) + ";" + decimal((number + 1) / count, 7) + "\" dur=\"" +
            decimal(count * seconds_per_frame) + "s\" repeatCount=\"indefinite\"/>" + writer.page(frame) +
            "</g>\n";
    }
    return document(size, frames.front().title, writer.definitions() + body);
}

} // namespace omegaboard::detail::scene
