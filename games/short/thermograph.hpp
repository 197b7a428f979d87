#pragma once

#include <omegaboard/games/short/store.hpp>

#include <unordered_map>

namespace omegaboard::detail::games {

/// A broken line from temperature 0 upwards, which is upright after its last corner.
struct Corner {
    Rational temperature;
    Rational value;
};
using Wall = std::vector<Corner>;

/// Each wall is a player's stop in the cooled game, with the sign that makes larger better for that
/// player. Both end at the foot of the mast.
struct Thermograph {
    std::array<Wall, 2> walls;

    [[nodiscard]] const Rational& mean() const { return walls[left].back().value; }
    /// 0 for a number.
    [[nodiscard]] const Rational& temperature() const { return walls[left].back().temperature; }
};

class Thermographs {
public:
    explicit Thermographs(Store& store) : store_(store) {}
    const Thermograph& of(Id game);

private:
    Store& store_;
    std::unordered_map<Id, Thermograph> known_;
};

} // namespace omegaboard::detail::games
