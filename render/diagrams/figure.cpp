#include <omegaboard/render/diagrams/figure.hpp>

#include <algorithm>

namespace omegaboard::detail::diagram {

double label_size(double unit) { return std::max(0.6 * unit, std::min(6.5, 1.6 * unit)); }

double note_size(double unit) { return std::max(0.42 * unit, std::min(8.0, 2.2 * unit)); }

scene::Text centred(const Lettering& text, Spot at, double size, Paint paint) {
    return {at, text.runs, size, paint, scene::Horizontal::centre, scene::Vertical::middle, 0, text.tex};
}

void Figure::write(const scene::Text& text) {
    box = box.joined(scene::measure(text).grown(text.size / 4));
    shapes.emplace_back(text);
}

void Figure::put(Figure other, Spot offset) {
    box = shapes.empty() ? other.box.moved(offset) : box.joined(other.box.moved(offset));
    crowded_out += other.crowded_out;
    shapes.emplace_back(scene::Group{std::move(other.shapes), offset});
}

void Figure::write_below(const Phrase& phrase, double size, Paint paint, double width) {
    const double middle = (box.left + box.right) / 2;
    const auto text_of = [&](const Phrase& line) {
        scene::Text text = centred(line.on_one_line(), {middle, 0}, size, paint);
        text.vertical = scene::Vertical::baseline;
        return text;
    };
    double baseline = box.bottom + 0.1 * size;
    const auto finish = [&](const Phrase& line) {
        scene::Text text = text_of(line);
        baseline += std::max(1.3 * size, 0.4 * size - scene::measure(text).top);
        text.at.y = baseline;
        write(text);
    };
    Phrase line;
    for (const Lettering& word : phrase.words) {
        line.words.push_back(word);
        if (line.words.size() > 1 && scene::measure(text_of(line)).width() > width - size / 2) {
            line.words.pop_back();
            finish(line);
            line.words = {word};
        }
    }
    finish(line);
    box.bottom = std::max(box.bottom, baseline + 0.5 * size);
}

Box add_dots(Figure& figure, Spot first, Spot step, double radius, Paint paint) {
    for (int index = 0; index < 3; ++index) {
        figure.shapes.emplace_back(scene::Circle{first + step * index, radius, {paint}});
    }
    const Box room = Box::around({first, first + step * 2}).grown(1.5 * radius);
    figure.box = figure.box.joined(room);
    return room;
}

} // namespace omegaboard::detail::diagram
