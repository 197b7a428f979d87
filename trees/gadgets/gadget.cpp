#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/gadgets/gadget.hpp>

#include <algorithm>
#include <map>

namespace omegaboard::detail {
namespace {

Point swapped(const Point& point) { return {point.y, point.x}; }

/// The axis along which a ladder piece stands next to a port: ahead of it, or behind it.
Axis heading_at(const Gadget& gadget, const Point& port, int side) {
    return gadget.at(port + along(Axis::a, side)) != Piece::none ? Axis::a : Axis::b;
}

} // namespace

Piece Gadget::at(const Point& point) const {
    const auto found =
        std::lower_bound(pieces.begin(), pieces.end(), point,
                         [](const Placement& placed, const Point& p) { return placed.square < p; });
    return found != pieces.end() && found->square == point ? found->piece : Piece::none;
}

std::optional<std::size_t> Gadget::exit_of(std::size_t option) const {
    const auto [first_is_leaf, second_is_leaf] = leaves.value();
    if (option == 0 ? first_is_leaf : second_is_leaf) {
        return std::nullopt;
    }
    return first_is_leaf ? 0 : option;
}

Gadget Gadget::mirrored() const {
    Gadget image{name, {}, other(heading), {}, swapped(centre)};
    for (const auto& [point, piece] : pieces) {
        image.pieces.push_back({swapped(point), piece});
    }
    for (auto exit = exits.rbegin(); exit != exits.rend(); ++exit) {
        image.exits.push_back({swapped(exit->point), other(exit->heading)});
    }
    image.tidy();
    return image;
}

bool Gadget::can_chain() const {
    return exits.size() == 1 && exits[0].heading == heading &&
           coordinate(exits[0].point, other(heading)).is_zero();
}

void Gadget::tidy() {
    std::ranges::sort(pieces, [](const auto& a, const auto& b) { return a.square < b.square; });
    box = {};
    const auto include = [&](const Point& point) {
        box.low = {std::min(box.low.x, point.x), std::min(box.low.y, point.y)};
        box.high = {std::max(box.high.x, point.x), std::max(box.high.y, point.y)};
    };
    for (const Placement& placement : pieces) {
        include(placement.square);
    }
    for (const Port& exit : exits) {
        include(exit.point);
    }
}

Gadget draw_gadget(std::string name, Growth growth, const std::vector<std::string_view>& rows) {
    std::multimap<char, Square> marks;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); column += 2) {
            marks.emplace(rows[row][column], Square{column / 2, -Integer(row)});
        }
    }
    const char origin_mark = marks.contains('>') ? '>' : (marks.contains('B') ? 'B' : 'b');
    if (marks.count(origin_mark) != 1) {
        throw InputError("the gadget '" + name + "' needs one entry '>', or else one black piece");
    }
    const Square origin = marks.find(origin_mark)->second;
    Gadget gadget{std::move(name)};
    for (const auto& [mark, square] : marks) {
        if (mark == ' ' || mark == '.') {
            continue;
        }
        if (!(square - origin).is_dark()) {
            throw InputError("the gadget '" + gadget.name + "' has '" + mark + "' on a light square");
        }
        const Point point = to_point(square - origin, growth);
        if (mark == 'o') {
            gadget.centre = point;
        } else if (mark >= '1' && mark <= '9') {
            gadget.exits.push_back({point});
        } else if (mark != '>') {
            gadget.pieces.push_back({point, static_cast<Piece>(mark)});
        }
    }
    gadget.tidy();
    gadget.heading = heading_at(gadget, {}, 1);
    for (Port& exit : gadget.exits) {
        exit.heading = heading_at(gadget, exit.point, -1);
    }
    return gadget;
}

} // namespace omegaboard::detail
