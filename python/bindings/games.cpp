// What omegaboard/games.py is made of.

#include "convert.hpp"

#include <omegaboard/games/calculator.hpp>
#include <omegaboard/games/impartial.hpp>
#include <omegaboard/render/game_pictures.hpp>

namespace omegaboard::python {
namespace {

using Game = const GameValue&;
using Games = std::vector<GameValue>;
using Fraction = std::tuple<Integer, Integer>;

Fraction fraction_of(const Rational& number) { return {number.numerator(), number.denominator()}; }

const ShortGame& short_game(Game game) {
    if (game.number().sign() != 0) {
        throw InputError("this needs a short game, and " + game.to_string() + " is none");
    }
    return game.game();
}

Surreal number_of(Game game) {
    const std::optional<Surreal> number = game.to_surreal();
    if (!number) {
        throw InputError("this needs a number, and " + game.to_string() + " is none");
    }
    return *number;
}

Games values_of(const std::vector<ShortGame>& games) { return {games.begin(), games.end()}; }

std::vector<ShortGame> short_games(const Games& games) {
    std::vector<ShortGame> found;
    found.reserve(games.size());
    for (Game game : games) {
        found.push_back(short_game(game));
    }
    return found;
}

Mover mover_of(bool is_left) { return is_left ? Mover::left : Mover::right; }

} // namespace

void bind_games(nb::module_& module) {
    define_box<GameValue>(module, "Game");
    define(module, "game_query", [](const std::string& text) {
        const GameAnswer answer = evaluate_game_query(text);
        return std::tuple(answer.text, answer.details, answer.warnings, answer.value);
    });
    define(module, "game_of_fraction", [](const Integer& above, const Integer& below) {
        return GameValue(Surreal(Rational(above, below)));
    });
    define(module, "game_of_ordinal", [](const Ordinal& value) { return GameValue(Surreal(value)); });
    define(module, "game_of_options", [](const Games& lefts, const Games& rights) {
        return GameValue(ShortGame(short_games(lefts), short_games(rights)));
    });
    define(module, "game_text", [](Game game) { return game.to_string(); });
    define(module, "game_number", [](Game game) {
        const std::optional<Surreal> number = game.to_surreal();
        const std::optional<Rational> rational = number ? number->to_rational() : std::nullopt;
        return std::tuple(number.has_value(), rational ? std::optional(fraction_of(*rational)) : std::nullopt,
                          number ? number->to_ordinal() : std::nullopt);
    });
    define(module, "game_negative", [](Game game) { return -game; });
    define(module, "game_sum", [](Game a, Game b) { return a + b; });
    define(module, "game_product", [](Game a, Game b) {
        return a.to_surreal() && b.to_surreal() ? GameValue(number_of(a) * number_of(b))
                                                : GameValue(conway_product(short_game(a), short_game(b)));
    });
    define(module, "game_quotient", [](Game a, Game b) { return GameValue(number_of(a) / number_of(b)); });
    define(module, "game_power", [](Game base, const Integer& exponent) {
        return GameValue(integer_power(number_of(base), exponent));
    });
    define(module, "game_relation", [](Game a, Game b) { return Integer(static_cast<int>(compare(a, b))); });
    define(module, "game_options",
           [](Game game, bool is_left) { return values_of(short_game(game).options(mover_of(is_left))); });
    define(module, "game_stop",
           [](Game game, bool is_left) { return fraction_of(short_game(game).stop(mover_of(is_left))); });
    define(module, "game_birthday", [](Game game) { return short_game(game).birthday(); });
    define(module, "game_mean", [](Game game) { return fraction_of(short_game(game).mean()); });
    define(module, "game_temperature", [](Game game) { return fraction_of(short_game(game).temperature()); });
    define(module, "nimber", [](const Integer& size) { return GameValue(ShortGame::nimber(size)); });
    define(module, "domineering", [](const std::string& board) { return GameValue(domineering(board)); });
    define(module, "clobber", [](const std::string& board) { return GameValue(clobber(board)); });
    define(module, "born_by",
           [](const Integer& day) { return values_of(values_born_by(bounded(day, 0, 3, "the day"))); });
    define(module, "hasse_diagram", [](const Games& games, const std::string& format) {
        return Bytes{draw_hasse_diagram(GameOrder(short_games(games)), parse_diagram_format(format))};
    });
    define(module, "nim_sum", [](const Ordinal& a, const Ordinal& b) { return nim_sum(a, b); });
    define(module, "nim_product", [](const Ordinal& a, const Ordinal& b) { return nim_product(a, b); });
}

} // namespace omegaboard::python
