#include <omegaboard/render/views/patch.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

namespace omegaboard::detail::diagram {

void Patch::draw(Sheet sheet, scene::Shape shape) { shapes_[sheet].emplace_back(std::move(shape), Spot{}); }

void Patch::stamp(Sheet sheet, std::uint32_t key, std::vector<scene::Shape> symbol, Spot at) {
    stamps_.try_emplace({sheet, key}, scene::Repeat{std::move(symbol)}).first->second.places.push_back(at);
}

void Patch::add(const Patch& other, Spot offset) {
    for (const auto& [sheet, shapes] : other.shapes_) {
        for (const auto& [shape, at] : shapes) {
            shapes_[sheet].emplace_back(shape, at + offset);
        }
    }
    for (const auto& [key, repeat] : other.stamps_) {
        scene::Repeat& own = stamps_.try_emplace(key, scene::Repeat{repeat.symbol}).first->second;
        for (const Spot place : repeat.places) {
            own.places.push_back(place + offset);
        }
    }
    for (const auto* boxes : {&other.taken_, &other.shared_}) {
        for (const Box& box : *boxes) {
            take(box.moved(offset));
        }
    }
}

Placer Patch::placer() const {
    constexpr double everywhere = 1e9;
    Placer placer(unit_, box_at({}, everywhere));
    for (const auto* boxes : {&taken_, &shared_}) {
        for (const Box& box : *boxes) {
            placer.forbid(box);
        }
    }
    return placer;
}

bool Patch::fits(const Placer& placer, Spot offset, double margin) const {
    return std::ranges::all_of(
        taken_, [&](const Box& box) { return placer.is_free(box.moved(offset).grown(margin)); });
}

Spot Patch::take_near(Placer& placer, const Box& box, Spot target) {
    constexpr int directions = 24;
    for (int ring = 1;; ++ring) {
        for (int index = 0; index < directions; ++index) {
            const double angle = 2 * std::numbers::pi * index / directions;
            const Spot centre = target + Spot{std::cos(angle), std::sin(angle)} * (ring * unit_ / 4);
            if (const Box room = box.moved(centre).grown(0.3 * unit_); placer.is_free(room)) {
                placer.forbid(room);
                take(room);
                return centre;
            }
        }
    }
}

Figure Patch::figure() const {
    Figure figure{.box = box_at({}, unit_)};
    for (const Box& box : taken_) {
        figure.box = figure.box.joined(box);
    }
    figure.box = figure.box.grown(1.2 * unit_);
    for (const Sheet sheet : {Sheet::ground, Sheet::tints, Sheet::marks, Sheet::pieces, Sheet::labels}) {
        for (const auto& [key, repeat] : stamps_) {
            if (key.first == sheet) {
                scene::Repeat distinct = repeat;
                std::set<std::pair<long, long>> seen;
                std::erase_if(distinct.places, [&](Spot place) {
                    return !seen.emplace(std::lround(place.x / unit_), std::lround(place.y / unit_)).second;
                });
                figure.shapes.emplace_back(std::move(distinct));
            }
        }
        if (const auto shapes = shapes_.find(sheet); shapes != shapes_.end()) {
            for (const auto& [shape, at] : shapes->second) {
                figure.shapes.emplace_back(scene::Group{{shape}, at});
            }
        }
    }
    return figure;
}

} // namespace omegaboard::detail::diagram
