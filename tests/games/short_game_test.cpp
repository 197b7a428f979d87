// The figures are those of the essays "How old a value is" and "Equal in every company".

#include <omegaboard/games/calculator.hpp>
#include <omegaboard/games/census.hpp>
#include <omegaboard/tests/support/catch.hpp>

#include <algorithm>
#include <random>

using namespace omegaboard;

namespace {

using Games = std::vector<ShortGame>;

ShortGame game(const std::string& text) { return evaluate_game_query(text).value->game(); }

GameForm random_form(std::mt19937& random, int depth, unsigned largest_nimber) {
    if (depth == 0 || random() % 4 == 0) {
        const auto near_zero = [&](unsigned odds) {
            return random() % odds == 0 ? static_cast<int>(random() % 5) - 2 : 0;
        };
        return ShortGame(
            {Rational(near_zero(2), 2), near_zero(3), random() % 2 * (random() % (largest_nimber + 1))});
    }
    std::vector<GameForm> sides[2];
    for (auto& side : sides) {
        for (auto count = (random() % 7 + 2) / 3; count > 0; --count) {
            side.push_back(random_form(random, depth - 1, largest_nimber));
        }
    }
    return {sides[0], sides[1]};
}

/// The sum by its definition, as a form whose options are canonical.
GameForm sum_form(const ShortGame& a, const ShortGame& b) {
    std::vector<GameForm> sides[2];
    for (const Mover mover : {Mover::left, Mover::right}) {
        for (const auto& [moved, still] : {std::pair(a, b), std::pair(b, a)}) {
            for (const ShortGame& option : moved.options(mover)) {
                sides[static_cast<int>(mover)].emplace_back(option + still);
            }
        }
    }
    return {sides[0], sides[1]};
}

GameForm written_out(const ShortGame& value) {
    const GameForm form(value);
    return {form.options(Mover::left), form.options(Mover::right)};
}

} // namespace

TEST_CASE("Canonical forms, comparisons and sums agree with playing the games out") {
    // Nimbers beyond 7 are seldom expanded, so the second round checks the short cuts.
    for (const unsigned largest_nimber : {3U, 14U}) {
        std::mt19937 random(largest_nimber);
        for (int trial = 0; trial < 150; ++trial) {
            const GameForm a = random_form(random, 3, largest_nimber);
            const GameForm b = random_form(random, trial % 3, largest_nimber);
            INFO(a.to_string() << " and " << b.to_string());
            REQUIRE(play_difference(a, a.value()) == GameRelation::equal);
            REQUIRE(written_out(a.value()).reduction().empty());
            REQUIRE(play_difference(a, b) == compare(a.value(), b.value()));
            const ShortGame sum = a.value() + b.value();
            REQUIRE(play_difference(sum_form(a.value(), b.value()), sum) == GameRelation::equal);
            REQUIRE(sum - b.value() == a.value());
            REQUIRE(sum.mean() == a.value().mean() + b.value().mean());
            REQUIRE(sum.birthday() == written_out(sum).depth());
            REQUIRE(a.value().birthday() <= a.depth());
            REQUIRE(game(sum.to_string()) == sum);
            REQUIRE(game(a.to_string()) == a.value());
        }
    }
}

TEST_CASE("Each step of a reduction keeps the value, and the last reaches the canonical form") {
    for (const GameForm& form : forms_born_by(2)) {
        GameForm last = form;
        for (const GameForm::Step& step : form.reduction()) {
            REQUIRE(play_difference(step.before, step.after) == GameRelation::equal);
            last = step.after;
        }
        for (const Mover mover : {Mover::left, Mover::right}) {
            REQUIRE(last.options(mover).size() == form.value().options(mover).size());
        }
    }
}

TEST_CASE("Every value of day three reads back from its name") {
    for (const ShortGame& value : values_born_by(3)) {
        REQUIRE(game(value.to_string()) == value);
    }
}

TEST_CASE("Temperature is the least tax that cools a game to a number") {
    const auto cooled = [](const auto& self, const ShortGame& value, const Rational& tax) -> ShortGame {
        if (value.temperature() < tax) {
            return ShortGame::number(value.mean());
        }
        Games sides[2];
        for (const int side : {0, 1}) {
            for (const ShortGame& option : value.options(static_cast<Mover>(side))) {
                sides[side].push_back(self(self, option, tax) + ShortGame::number(side == 0 ? -tax : tax));
            }
        }
        return {sides[0], sides[1]};
    };
    for (const ShortGame& value : values_born_by(3)) {
        if (!value.to_number()) {
            const ShortGame frozen = cooled(cooled, value, value.temperature());
            REQUIRE((!frozen.to_number() && frozen.stop(Mover::left) == value.mean() &&
                     frozen.stop(Mover::right) == value.mean()));
        }
    }
}

TEST_CASE("The census of the first days") {
    CHECK(values_born_by(0).size() == 1);
    CHECK(values_born_by(1).size() == 4);
    CHECK(values_born_by(2).size() == 22);
    CHECK(values_born_by(3).size() == 1474);
    CHECK_THROWS_AS(values_born_by(4), LimitError);
    std::map<std::string, int> cells;
    for (const GameForm& form : forms_born_by(2)) {
        ++cells[form.depth().to_string() + form.value().birthday().to_string()];
    }
    CHECK(cells == std::map<std::string, int>{{"00", 1}, {"11", 3}, {"20", 15}, {"21", 9}, {"22", 228}});

    const GameOrder day_two(values_born_by(2));
    CHECK(day_two.comparable_pairs() == 179);
    CHECK(day_two.count_antichains() == 98);
    CHECK(day_two.widest_antichain().size() == 4);
}

TEST_CASE("Day three has width 86") {
    const Games widest = GameOrder(values_born_by(3)).widest_antichain();
    CHECK(widest.size() == 86);
    CHECK(GameOrder(widest).comparable_pairs() == 0);
    CHECK_THROWS_AS(GameOrder(widest).count_antichains(), LimitError);
}

TEST_CASE("The Hasse diagram has an edge just where nothing lies between") {
    const GameOrder order(values_born_by(2));
    const Games& games = order.games();
    const auto less = [](const ShortGame& a, const ShortGame& b) {
        return compare(a, b) == GameRelation::less;
    };
    for (std::size_t high = 0; high < games.size(); ++high) {
        for (std::size_t low = 0; low < games.size(); ++low) {
            const bool covers = less(games[low], games[high]) &&
                                std::none_of(games.begin(), games.end(), [&](const ShortGame& middle) {
                                    return less(games[low], middle) && less(middle, games[high]);
                                });
            REQUIRE(std::count(order.covered_by(high).begin(), order.covered_by(high).end(), low) ==
                    (covers ? 1 : 0));
        }
    }
}

TEST_CASE("What the 184 contexts separate") {
    const Games contexts = pairwise_sums(values_born_by(2));
    CHECK(contexts.size() == 184);
    const SeparationCensus small = separation_census(values_born_by(2));
    CHECK((small.pairs == 66 && small.separated == 66));
    const SeparationCensus large = separation_census(contexts);
    CHECK((large.pairs == 5790 && large.separated == 5790));
    CHECK(large.by_birthday == std::map<Integer, std::size_t>{{1, 4463}, {2, 1212}, {3, 115}});
    CHECK(separators(game("*"), game("*2"), contexts).size() == 26);
    CHECK(separators(game("^"), game("1/2"), contexts).size() == 30);
    CHECK(separators(game("{2|0}"), game("{1|0}"), contexts).size() == 36);

    const ShortGame two = game("Tiny(2)");
    const ShortGame four = game("Tiny(4)");
    CHECK(separators(two, four, contexts).empty());
    CHECK(separators(two, four, {game("Miny(2)")}).size() == 1);
    const ShortGame context = *separating_context(two, four);
    CHECK((two + context).outcome() != (four + context).outcome());
    CHECK(!separating_context(two, game("{0||0|-2}")));
    CHECK(separation_census({two, four}).separated == 0);
}

TEST_CASE("Three plausible statements that are false") {
    // A sum of two values born by day two can be born on day four: 2 + 2 is.
    CHECK(pairwise_sums(values_born_by(2)).back().birthday() == 4);
    // Of the 15 forms of zero of depth two, only six leave a player without a move.
    const std::vector<GameForm> forms = forms_born_by(2);
    CHECK(std::count_if(forms.begin(), forms.end(), [](const GameForm& form) {
              return form.depth() == 2 && form.value() == ShortGame() &&
                     (form.options(Mover::left).empty() || form.options(Mover::right).empty());
          }) == 6);
    // The games are no ring: half of star, taken twice, is not star.
    const ShortGame half_star = conway_product(game("1/2"), game("*"));
    CHECK(half_star + half_star != conway_product(game("1"), game("*")));
}

TEST_CASE("Boards") {
    // Of the 2 x 2 Clobber boards, the striped one is zero, and the usual chequered one is not.
    CHECK(clobber(2, 2) == game("*"));
    CHECK(clobber("xx|oo") == ShortGame());
    CHECK(clobber("xox|ox.").to_string() == "{^^*|*,v}"); // CGSuite's GameGridTest
    CHECK(clobber("xxo") == game("^"));
    CHECK(domineering(".#|..") == game("*"));
    CHECK(domineering(3, 5) == -domineering(5, 3));
    CHECK(domineering(1, 64) == game("-32"));
    CHECK(domineering(64, 1) == game("32"));
    CHECK(domineering(0, 3) == ShortGame());
    CHECK_THROWS_AS(domineering("..|."), InputError);
    CHECK_THROWS_AS(clobber("x?"), InputError);
    CHECK_THROWS_AS(domineering(8, 8), LimitError);
}
