#include <omegaboard/formats/checkers.hpp>
#include <omegaboard/formats/checkers/pdn_moves.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>
#include <set>

namespace omegaboard::detail::pdn {
namespace {

/// How many ways to read a game are followed at once, to settle an ambiguous capture.
constexpr std::size_t max_readings = 256;

Path path_of(const Move& move) {
    Square square = move.from;
    Path path{checkers_number(square)};
    if (move.step) {
        path.push_back(checkers_number(move.to()));
    }
    for (const Run& run : move.runs) {
        for (Integer jump = 0; jump < run.jumps; ++jump) {
            square = square + offset(run.direction, 2);
            path.push_back(checkers_number(square));
        }
    }
    return path;
}

/// Moves that have the same result count once: a king may go round a circle either way.
std::vector<Move> distinct(const Position& position, std::vector<Move> moves) {
    if (moves.size() > 1) {
        std::set<std::string> results;
        std::erase_if(moves,
                      [&](const Move& move) { return !results.insert(to_fen(play(position, move))).second; });
    }
    return moves;
}

} // namespace

std::string pdn_text(const Move& move, const Orientation& orientation, bool in_letters) {
    return join(path_of(move), move.step ? "-" : "x",
                [&](int number) { return orientation.name(number, in_letters); });
}

std::string listed(const std::vector<Move>& moves, const Orientation& orientation, bool in_letters) {
    constexpr std::size_t most = 12;
    const auto text_of = [&](const Move& move) { return pdn_text(move, orientation, in_letters); };
    return join(std::span(moves).first(std::min(moves.size(), most)), ", ", text_of) +
           (moves.size() > most ? " and more" : "");
}

std::vector<Move> meanings(const std::vector<Move>& legal, const Path& written) {
    std::vector<Move> found;
    for (const Move& move : legal) {
        const Path path = path_of(move);
        if (path == written) {
            return {move};
        }
        std::size_t met = 1;
        for (std::size_t index = 1; index + 1 < path.size() && met + 1 < written.size(); ++index) {
            met += path[index] == written[met] ? 1 : 0;
        }
        if (met + 1 == written.size() && path.front() == written.front() && path.back() == written.back()) {
            found.push_back(move);
        }
    }
    return found;
}

bool begins_a_move(const std::vector<Move>& legal, const Path& written) {
    return std::ranges::any_of(legal, [&](const Move& move) {
        const Path path = path_of(move);
        return path.size() >= written.size() && std::equal(written.begin(), written.end(), path.begin());
    });
}

Path numbers(const PdnMove& move, const Orientation& orientation) {
    return mapped(move.squares, [&](std::string_view square) { return orientation.number(square); });
}

Match match(const Position& position, const std::vector<Move>& legal, Rest rest,
            const Orientation& orientation) {
    Path path = numbers(rest.front(), orientation);
    for (rest = rest.subspan(1); !rest.empty() && meanings(legal, path).empty() && begins_a_move(legal, path);
         rest = rest.subspan(1)) {
        const Path more = numbers(rest.front(), orientation);
        if (more.empty() || more.front() != path.back()) {
            break;
        }
        path.insert(path.end(), more.begin() + 1, more.end());
    }
    return {path, distinct(position, meanings(legal, path)), rest};
}

std::optional<Move> settle(const Position& position, const Match& doubt, const Orientation& orientation) {
    struct Reading {
        const Move* choice;
        Position position;
        Rest rest;
    };
    std::vector<Reading> readings = mapped(doubt.meanings, [&](const Move& move) {
        return Reading{&move, play(position, move), doubt.rest};
    });
    for (bool goes_on = true; goes_on && !readings.empty() && readings.size() <= max_readings;) {
        if (readings.front().choice == readings.back().choice) {
            return *readings.front().choice;
        }
        goes_on = false;
        for (const Reading& reading : std::exchange(readings, {})) {
            if (reading.rest.empty() || reading.rest.front().is_setup()) {
                readings.push_back(reading);
                continue;
            }
            goes_on = true;
            try {
                const Match next = match(reading.position, legal_moves(reading.position, all_moves).moves,
                                         reading.rest, orientation);
                for (const Move& move : next.meanings) {
                    readings.push_back({reading.choice, play(reading.position, move), next.rest});
                }
            } catch (const InputError&) {
                // A square that does not exist settles nothing.
                return std::nullopt;
            }
        }
    }
    return std::nullopt;
}

} // namespace omegaboard::detail::pdn
