#pragma once

// Sets of short games: those born by a day, their order, and what they can tell apart.

#include <omegaboard/games/short_game.hpp>

#include <map>

namespace omegaboard {

/// The values born by this day, oldest first. Beyond day 3 it throws LimitError at once.
std::vector<ShortGame> values_born_by(std::size_t day);

/// Every form whose options are values born before this day. Beyond day 2 it throws LimitError at once.
std::vector<GameForm> forms_born_by(std::size_t day);

/// The distinct sums of two of the games, a game and itself included, oldest first.
std::vector<ShortGame> pairwise_sums(const std::vector<ShortGame>& games);

/// The partial order on a set of values.
class GameOrder {
public:
    static constexpr std::size_t max_games = 4'096;
    static constexpr std::size_t max_counted_width = 22;

    /// Repeated values count once.
    explicit GameOrder(const std::vector<ShortGame>& games);

    /// A lesser game always comes before a greater one.
    [[nodiscard]] const std::vector<ShortGame>& games() const { return games_; }
    /// The Hasse diagram: the indices of the games just below this one, with nothing between.
    [[nodiscard]] const std::vector<std::size_t>& covered_by(std::size_t index) const {
        return covers_.at(index);
    }
    [[nodiscard]] std::size_t comparable_pairs() const;
    /// A largest set of games that are confused with each other. Its size is the width.
    [[nodiscard]] std::vector<ShortGame> widest_antichain() const;
    /// The empty one counts. Beyond max_counted_width it throws LimitError at once.
    [[nodiscard]] std::size_t count_antichains() const;

private:
    std::vector<ShortGame> games_;
    /// below_[i][j], for j < i, is whether game j is less than game i.
    std::vector<std::vector<bool>> below_;
    std::vector<std::vector<std::size_t>> covers_;
};

/// The X of the universe for which a + X and b + X have different outcomes. If there are none, a and b
/// are equal relative to that universe, which does not make them equal.
std::vector<ShortGame> separators(const ShortGame& a, const ShortGame& b,
                                  const std::vector<ShortGame>& universe);

/// Nothing for equal games. Otherwise an oldest separator born by day 3, or failing that -a or -b.
std::optional<ShortGame> separating_context(const ShortGame& a, const ShortGame& b);

/// How well a universe tells apart those of its own members that have the same outcome.
struct SeparationCensus {
    std::size_t pairs = 0;
    std::size_t separated = 0;
    /// The number of pairs whose oldest separator has each birthday.
    std::map<Integer, std::size_t> by_birthday;
};
SeparationCensus separation_census(const std::vector<ShortGame>& universe);

} // namespace omegaboard
