// Makes Cairo's SVG repeatable, smaller, and safe to inline. Cairo writes letters as outlines, so no
// user's text is in what is rewritten here.

#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/render/outputs/cairo_outputs.hpp>
#include <omegaboard/render/outputs/outputs.hpp>
#include <omegaboard/render/scene/characters.hpp>

#include <algorithm>
#include <charconv>
#include <map>

namespace omegaboard::detail::scene {
namespace {

/// Stands for the prefix of the ids until the content, which decides it, is complete.
constexpr char prefix_mark = '\1';

std::string rounded_numbers(std::string_view path) {
    std::string result;
    for (const char *next = path.data(), *end = next + path.size(); next != end;) {
        double value = 0;
        const auto [stop, error] = std::from_chars(next, end, value, std::chars_format::fixed);
        if (error == std::errc()) {
            result += decimal(value);
            next = stop;
        } else {
            result += *next++;
        }
    }
    return result;
}

/// What is inside the <svg> element, with paths rounded and ids numbered in order of appearance.
std::string body_of(const Scene& scene, std::size_t frame) {
    const std::string svg = cairo_svg(scene);
    const std::size_t end = svg.rfind("</svg>");
    std::map<std::string, std::size_t> numbers;
    // A viewer shows what overhangs the page if it gives the picture more room, as a style sheet may.
    const std::string page = prefix_mark + std::to_string(frame);
    std::string body = "\n<clipPath id=\"" + page + "\"><rect width=\"" + decimal(scene.width) +
                       "\" height=\"" + decimal(scene.height) + "\"/></clipPath>\n<g clip-path=\"url(#" +
                       page + ")\">";
    for (std::size_t index = svg.find('>', svg.find("<svg")) + 1; index < end;) {
        body += svg[index++];
        const bool id = body.ends_with(" id=\"") || body.ends_with("href=\"#") || body.ends_with("url(#");
        if (id || body.ends_with(" d=\"")) {
            const std::string value = svg.substr(index, svg.find_first_of("\")", index) - index);
            index += value.size();
            body += id ? page + "-" + std::to_string(numbers.emplace(value, numbers.size()).first->second)
                       : rounded_numbers(value);
        }
    }
    return body + "</g>\n";
}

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
    std::string result;
    for (const char byte : marked) {
        result += byte == prefix_mark ? std::string_view(prefix) : std::string_view(&byte, 1);
    }
    return result;
}

} // namespace

std::string to_svg(const Scene& scene) {
    return document({scene.width, scene.height}, scene.title, body_of(scene, 0));
}

std::string to_animated_svg(const std::vector<Scene>& frames, double seconds_per_frame) {
    check_frame_count(frames.size());
    if (const bool sensible = seconds_per_frame >= 0.01 && seconds_per_frame <= 3600; !sensible) {
        throw LimitError("a frame must last from 0.01 to 3600 seconds");
    }
    const auto count = static_cast<double>(frames.size());
    Point size;
    std::string body = "\n";
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const Scene& frame = frames[index];
        size = {std::max(size.x, frame.width), std::max(size.y, frame.height)};
        const auto number = static_cast<double>(index);
        body +=
            std::string("<g display=\"") + (index == 0 ? "inline" : "none") +
            R"("><animate attributeName="display" calcMode="discrete" values="none;inline;none" keyTimes="0;)" +
            decimal(number / count, 7) + ";" + decimal((number + 1) / count, 7) + "\" dur=\"" +
            decimal(count * seconds_per_frame) + "s\" repeatCount=\"indefinite\"/>" + body_of(frame, index) +
            "</g>\n";
    }
    return document(size, frames.front().title, body);
}

} // namespace omegaboard::detail::scene
