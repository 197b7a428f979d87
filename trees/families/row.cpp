#include <omegaboard/trees/families/row.hpp>

namespace omegaboard::detail {

Row Row::of(const Progression& squares, Piece piece) {
    return {piece,
            {},
            IndexedSquare::of(squares.first),
            squares.step,
            squares.count ? std::optional<Polynomial>(*squares.count) : std::nullopt};
}

Row Row::with(std::span<const Polynomial> values) const {
    return {piece, indices, start.with(values), step, count ? std::optional(count->with(values)) : count,
            line};
}

Row Row::from_zero() const {
    std::vector<Polynomial> values;
    values.reserve(indices.size());
    for (const Index& index : indices) {
        values.push_back(index.first.with(values) + Polynomial::variable(values.size()));
    }
    Row row = with(values);
    for (Index& index : row.indices) {
        index.first = 0;
    }
    return row;
}

Row Row::inner(const Integer& value) const {
    std::vector<Polynomial> values{value};
    while (values.size() < indices.size()) {
        values.push_back(Polynomial::variable(values.size() - 1));
    }
    Row row = with(values);
    row.indices.erase(row.indices.begin());
    for (Index& index : row.indices) {
        index.first = index.first.with(values);
    }
    return row;
}

std::string Row::letters() const {
    std::string text;
    for (const Index& index : indices) {
        text += index.letter;
    }
    return text;
}

std::optional<Polynomial> multiple_of(const IndexedSquare& shift, const Square& step) {
    const auto times = step.x.is_zero() ? shift.y.divided_by(step.y) : shift.x.divided_by(step.x);
    return times && IndexedSquare::of(step) * *times == shift ? times : std::nullopt;
}

} // namespace omegaboard::detail
