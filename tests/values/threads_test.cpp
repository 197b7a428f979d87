#include <omegaboard/formats/record.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/value.hpp>

#include <future>

using namespace omegaboard;

TEST_CASE("threads may use copies of one position, whose layout is made as they ask", "[threads]") {
    const std::string tree = GENERATE("w^2", "{\n[graft(chain(n), [chain(k) for k]) for n]\n}");
    const std::string text = "omegaboard 1\ntree relay " + tree + "\n";
    const auto explore = [](const Position& position, int offshoot) {
        const Move move = offshoot_move(position, offshoot);
        const Position next = play(position, move);
        return std::pair(to_string(evaluate(next)), next.board.pieces(Window::around(move.to(), 30)));
    };
    const Position shared = parse_record(text).position;
    std::vector<std::future<decltype(explore(shared, 0))>> results;
    results.reserve(4);
    for (int offshoot = 20; offshoot < 24; ++offshoot) {
        results.push_back(std::async(std::launch::async, explore, shared, offshoot));
    }
    for (int offshoot = 20; auto& result : results) {
        const bool is_as_alone = result.get() == explore(parse_record(text).position, offshoot++);
        CHECK(is_as_alone);
    }
}
