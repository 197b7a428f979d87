#include <omegaboard/draughts/checkers/bitboard.hpp>
#include <omegaboard/draughts/perft.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/tests/support/catch.hpp>

#include <algorithm>
#include <random>

using namespace omegaboard;
using detail::Bitboard;

namespace {

/// From the letters of the 32 dark squares, row by row from the bottom, and from the left within a row.
Position checkers(std::string_view letters, Colour turn = Colour::black, const Square& corner = {0, 0}) {
    Position position{Board({corner, corner + Square{7, 7}}), turn};
    for (int index = 0; index < 32; ++index) {
        const int y = index / 4;
        position.board.put(corner + Square{index % 4 * 2 + y % 2, y}, static_cast<Piece>(letters.at(index)));
    }
    return position;
}

Position start(const Square& corner = {0, 0}) {
    return checkers("bbbbbbbbbbbb........rrrrrrrrrrrr", Colour::black, corner);
}

void check_counts(const Position& position, const std::vector<std::uint64_t>& counts,
                  std::size_t lazy_depth) {
    for (std::size_t depth = 0; depth < counts.size(); ++depth) {
        CAPTURE(depth);
        CHECK(perft(position, depth) == counts[depth]);
        if (depth <= lazy_depth) {
            CHECK(perft(position, depth, Generator::lazy) == counts[depth]);
        }
    }
}

} // namespace

TEST_CASE("both generators give the published counts from the start") {
    // Aart Bik; OEIS A133046.
    check_counts(start(), {1, 7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564}, 6);
}

TEST_CASE("both generators give the published counts of a position with kings") {
    // B:W20,K19,12,8,7,6:B28,27,25,21,K18,13, a Kingsrow test position, counted with the DarkHorse engine.
    const Position position = checkers("...."
                                       "rrr."
                                       "r..."
                                       "...b"
                                       "rRB."
                                       "...b"
                                       "bb.b"
                                       "....");
    check_counts(position, {1, 10, 90, 793, 6009, 50729, 387948, 3213259, 25599330}, 5);
}

TEST_CASE("the generators reach the same positions under every rule set") {
    std::mt19937 random(8);
    std::size_t multiple_jumps = 0;
    for (unsigned round = 0; round < 3000; ++round) {
        const std::string bag =
            std::array{"bBrR.", "brrrB......", "bbbR......r", "bBrR.............."}[round % 4];
        std::string letters;
        std::generate_n(std::back_inserter(letters), 32, [&] { return bag[random() % bag.size()]; });
        Position position = checkers(letters, random() % 2 == 0 ? Colour::black : Colour::red);
        position.rules = all_rules[round % all_rules.size()];
        CAPTURE(round, letters);

        std::vector<Bitboard> lazy;
        for (const Move& move : legal_moves(position, max_perft_moves).moves) {
            lazy.push_back(*Bitboard::of(play(position, move)));
            multiple_jumps += move.runs.size() > 1 ? 1 : 0;
        }
        std::vector<Bitboard> fast = successors(*Bitboard::of(position), position.turn, position.rules);
        std::sort(lazy.begin(), lazy.end());
        std::sort(fast.begin(), fast.end());
        REQUIRE(fast == lazy);
        REQUIRE(perft(position, 1) == lazy.size());
        if (round % 25 == 0) {
            REQUIRE(perft(position, 3) == perft(position, 3, Generator::lazy));
        }
    }
    CHECK(multiple_jumps > 300);
}

TEST_CASE("a king's circle counts once for each way round, and for each place to stop") {
    Position position = checkers(".B.."
                                 "rr.."
                                 "...."
                                 "rr.."
                                 "...."
                                 "...."
                                 "...."
                                 "....");
    for (const auto& [rules, moves] : {std::pair{Rules::standard, 2U},
                                       {Rules::free_stop, 8U},
                                       {Rules::unforced, 8U},
                                       {Rules::must_finish, 2U}}) {
        position.rules = rules;
        check_counts(position, {1, moves}, 1);
    }
}

TEST_CASE("perft works on other boards") {
    const Integer far = Integer::parse("1000000000000000000000000000001");
    CHECK(Bitboard::of(start({far, -far})).has_value());
    CHECK(perft(start({far, -far}), 5) == 7361);

    // Two kings that cannot meet have four steps each.
    Position open;
    open.board.put({{{0, 0}, Piece::black_king}, {{100, 0}, Piece::red_king}});
    CHECK(perft(open, 4) == 256);

    Position narrow{Board({{0, 0}, {1, 9}})};
    narrow.board.put({{{0, 0}, Piece::black_pawn}, {{1, 9}, Piece::red_king}});
    check_counts(narrow, {1, 1, 1, 1, 2}, 4);
}

TEST_CASE("the counts after each move add up") {
    const auto counts = perft_by_move(start(), 5);
    std::uint64_t total = 0;
    for (const auto& entry : counts) {
        total += entry.second;
    }
    CHECK(counts.size() == 7);
    CHECK(total == 7361);
}

TEST_CASE("perft refuses what it cannot count") {
    CHECK_THROWS_AS(perft(start(), max_perft_depth + 1), LimitError);
    Position crowd;
    crowd.board.fill({{0, 0}, {4, 0}, endless}, Piece::black_pawn);
    CHECK_THROWS_AS(perft(crowd, 1), Undecided);
}
