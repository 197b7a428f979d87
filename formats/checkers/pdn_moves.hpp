#pragma once

// Matches the moves written in PDN with the legal ones.

#include <omegaboard/formats/checkers/pdn.hpp>

#include <span>

namespace omegaboard::detail::pdn {

/// More than any position of checkers has, under any rule set.
constexpr std::size_t all_moves = 100'000;

/// The numbers of a move's squares.
using Path = std::vector<int>;

/// The written moves that are still to be played.
using Rest = std::span<const PdnMove>;

/// The next written move, matched with the legal ones.
struct Match {
    Path path;
    std::vector<Move> meanings;
    /// What follows it. Some sites write each jump of a multiple capture as a move of its own.
    Rest rest;
};

std::string pdn_text(const Move& move, const Orientation& orientation = {}, bool in_letters = false);
std::string listed(const std::vector<Move>& moves, const Orientation& orientation, bool in_letters);

/// The moves that a written path may mean: the one that it spells out, or else all that it abridges.
std::vector<Move> meanings(const std::vector<Move>& legal, const Path& written);
bool begins_a_move(const std::vector<Move>& legal, const Path& written);
Path numbers(const PdnMove& move, const Orientation& orientation);
Match match(const Position& position, const std::vector<Move>& legal, Rest rest,
            const Orientation& orientation);

/// Of the captures that a written move may mean, the only one under which the game goes on, if there is one.
std::optional<Move> settle(const Position& position, const Match& doubt, const Orientation& orientation);

} // namespace omegaboard::detail::pdn
