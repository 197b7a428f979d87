// Long work asks its stop token often, says what it is doing, and needs no large stack.
#include <omegaboard/draughts/perft.hpp>
#include <omegaboard/formats/checkers.hpp>
#include <omegaboard/games/calculator.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/render/diagram.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/trees.hpp>
#include <omegaboard/trees/language.hpp>
#include <omegaboard/values/strategy.hpp>

#include <map>

#include <pthread.h>

using namespace omegaboard;
using namespace omegaboard::testing;

namespace {

std::function<bool()> after_polls(int polls) {
    return [left = std::make_shared<int>(polls)] { return --*left < 0; };
}

void on_small_stack(std::function<void()> work) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, std::size_t{512} << 10);
    const auto run = [](void* task) -> void* {
        (*static_cast<std::function<void()>*>(task))();
        return nullptr;
    };
    pthread_t thread{};
    REQUIRE(pthread_create(&thread, &attributes, run, &work) == 0);
    pthread_join(thread, nullptr);
    pthread_attr_destroy(&attributes);
}

} // namespace

TEST_CASE("long work ends when its token says so") {
    const Record far = parse_record("omegaboard 1\ntree relay w^2\ndraw window -190,0,190,380\n");
    const Position opening = parse_fen("B:W21-32:B1-12");
    const std::map<std::string, std::function<void()>> jobs{
        {"a far offshoot", [&] { static_cast<void>(offshoot_move(far.position, 16'000)); }},
        {"perft", [&] { static_cast<void>(perft(opening, 20)); }},
        {"lazy perft", [&] { static_cast<void>(perft(opening, 20, Generator::lazy)); }},
        {"a drawing", [&] { draw_diagram(far); }},
        {"a game", [] { evaluate_game_query("Domineering(5,5)"); }},
        {"a tree", [] {
             static_cast<void>(
                 read_tree_program("t(0) = leaf\nt(n+1) = [t(n), t(n)]\n[t(n) for n]").tree.child(90'000));
         }}};
    for (const auto& [name, job] : jobs) {
        CAPTURE(name);
        const detail::Task task({.should_stop = after_polls(20)});
        CHECK_THROWS_AS(job(), Stopped);
    }
}

TEST_CASE("a stop at any moment gives only what is true, and spoils no later answer") {
    for (const Setting& setting : all_settings) {
        const Ordinal rank = parse_ordinal("w*2+1");
        int unknown = 0;
        for (int polls = 0; polls < 2'000; polls += 1 + polls) {
            CAPTURE(setting.construction, polls);
            const Position position = setting.of(Tree::of(rank));
            const Value value = evaluate(position, Colour::red, {.should_stop = after_polls(polls)});
            unknown += value.is_known() ? 0 : 1;
            CHECK((!value.is_none && value.at_least <= rank && rank <= value.at_most.value_or(rank)));
            CHECK(verify(position, {.limits = {.should_stop = after_polls(polls)}}).verdict !=
                  Verdict::refuted);
            CHECK(evaluate(position).exact() == rank);
        }
        CHECK(unknown > 0);
    }
}

TEST_CASE("deep play needs only a small stack") {
    const auto chain = [](int length) {
        return embed_truncated(Tree::of(length), Construction::relay(), Rules::standard, 1);
    };
    Value value;
    Verdict verdict = Verdict::undecided;
    on_small_stack([&] {
        value = evaluate(chain(30'000));
        verdict = verify_strategy(chain(200), find_strategy(chain(200))).verdict;
    });
    CHECK(value.exact() == Ordinal(30'000));
    CHECK(verdict == Verdict::proved);
}
