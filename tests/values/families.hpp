// Position files for the induction prover's tests: combs of relays, of columns and of combs, in any size.
#pragma once

#include <omegaboard/formats/record.hpp>
#include <omegaboard/trees/families/family.hpp>

#include <random>

namespace omegaboard::testing {

/// The main ladder runs along the coordinate a, and the offshoots along b.
struct Comb {
    enum class Tooth : std::uint8_t { relays, column, comb, capture };

    Tooth tooth = Tooth::relays;
    /// Block n has the size slope * n + extra, and the first is block `first`.
    int slope = 1;
    int extra = 0;
    int first = 1;
    /// How much more room is left than is needed.
    int room = 0;
    bool is_mirrored = false;
    std::string rules = "standard";
    /// More lines for each block, for after the blocks, and for the end of the file.
    std::string in_block;
    std::string other_family;
    std::string edits;

    static Comb random(Tooth tooth, std::mt19937& random) {
        const auto below = [&](unsigned end) { return static_cast<int>(random() % end); };
        return {tooth,
                1 + below(3),
                below(3),
                1 + below(3),
                below(4),
                below(2) == 0,
                below(3) == 0 ? "free-stop" : "standard"};
    }

    [[nodiscard]] Integer size(const Integer& n) const { return n * slope + extra; }
    [[nodiscard]] Integer fork(const Integer& n) const {
        return tooth == Tooth::column ? n * n * slope + n * (3 * slope + 2 * extra + 2 * room)
                                      : n * ((tooth == Tooth::comb ? 20 : 8) + 2 * room);
    }
    [[nodiscard]] Square square(const Integer& a, const Integer& b) const {
        return {is_mirrored ? b - a : a - b, a + b};
    }
    /// The edit that ends the main ladder before block n.
    [[nodiscard]] std::string blocked_at(const Integer& n) const {
        return "r " + to_string(square(fork(n), 0)) + "\n";
    }

    [[nodiscard]] std::string text() const {
        const std::string size = "(" + std::to_string(slope) + "n + " + std::to_string(extra) + ")";
        const Integer square_part = (fork(2) - fork(1) * 2) / 2;
        const std::string a = square_part.to_string() + "n^2 + " + (fork(1) - square_part).to_string() + "n";
        std::string block = at(a, "0");
        if (tooth == Tooth::column) {
            block += ray('r', -1, 1, -2, size) + at(a, "2" + size) + ray('r', 0, 2, -2, size + " - 1") +
                     at(a, "4" + size + " - 1") + pawns({{0, 0}, {-1, 1}});
        } else if (tooth == Tooth::capture) {
            block += ray('r', -1, 1, -2, size) + at(a, "2" + size) + pawns({{-1, 1}, {-2, 2}});
        } else {
            const std::string end = "4 + 5" + size;
            block += pawns({{-1, 1}, {-3, 3}}) + at(a, "4") + relays(size) + at(a, end);
            if (tooth == Tooth::relays) {
                block += pawns({{-1, 1}, {-2, 2}});
            } else {
                const std::string b = end + " + 4m^2 + " + std::to_string(12 + 2 * room) + "m";
                block += ray('r', -1, 1, -2, "") + "for m from 1 {\n" + at(a, b) +
                         pawns({{1, 1}, {3, 3}, {5, 5}, {7, 7}, {7, 9}, {5, 11}}) +
                         at(a + " + 8", b + " + 4") + relays("m") + at(a + " + 8", b + " + 4 + 5m") +
                         pawns({{-1, 1}, {-2, 2}}) + "}\n";
            }
        }
        return "omegaboard 1\nrules " + rules + "\nfor n from " + std::to_string(first) + " {\n" + block +
               at(a, "0") + in_block + "}\n" + other_family + (tooth == Tooth::column ? "B" : "b") +
               " 0,0\nray r " + place(1, 1) + " step " + place(2, 2) + "\n" + edits;
    }
    [[nodiscard]] Position position() const { return parse_record(text()).position; }

    [[nodiscard]] std::string at(const std::string& a, const std::string& b) const {
        return "at (" + (is_mirrored ? b : a) + ") - (" + (is_mirrored ? a : b) + "), (" + a + ") + (" + b +
               ")\n";
    }
    [[nodiscard]] std::string place(int x, int y) const { return to_string(Square{is_mirrored ? -x : x, y}); }

    /// An offshoot of so many relays and a leaf, from this place on the main ladder.
    [[nodiscard]] std::string chain(const std::string& a, const std::string& size) const {
        return at(a, "0") + pawns({{-1, 1}, {-3, 3}}) + at(a, "4") + relays(size) +
               at(a, "4 + 5(" + size + ")") + pawns({{-1, 1}, {-2, 2}});
    }

private:
    [[nodiscard]] std::string ray(char piece, int x, int y, int across, const std::string& count) const {
        return std::string("ray ") + piece + " " + place(x, y) + " step " + place(across, -across) +
               (count.empty() ? "" : " count " + count) + "\n";
    }
    [[nodiscard]] std::string pawns(const std::vector<std::pair<int, int>>& squares) const {
        std::string lines;
        for (const auto& [x, y] : squares) {
            lines += "r " + place(x, y) + "\n";
        }
        return lines;
    }
    [[nodiscard]] std::string relays(const std::string& count) const {
        std::string lines = ray('b', -3, -1, -5, count);
        for (const auto& [x, y] :
             {std::pair{-1, 1}, {-2, 2}, {-4, 4}, {-2, 0}, {-2, -2}, {-4, 0}, {-5, 1}, {-4, -2}}) {
            lines += ray('r', x, y, -5, count);
        }
        return lines;
    }
};

/// Files that are not laid out as a Comb is, each with its value.
inline std::vector<std::pair<std::string, std::string>> other_shapes() {
    const auto block = [](const std::string& lines) { return "for n from 1 {\n" + lines + "}\n"; };
    const auto chains = [&](const std::string& a, const std::string& size) {
        return block(Comb{}.chain(a, size));
    };
    const std::string head = "omegaboard 1\n";
    const std::string start = "b 0,0\nray r 1,1 step 2,2\n";
    return {// Two families take turns, and the better one changes.
            {head + chains("16n", "n + 1000") + chains("16n + 8", "2n") + start, "w"},
            {head + chains("16n", "n + 1000") + chains("16n + 8", "2n") + start + "r 16000,16000\n", "2000"},
            {head + chains("16n", "n + 1000") + chains("16n + 8", "2n") + start + "r 32000,32000\n", "3999"},
            // The gaps are no polynomial with whole coefficients, so a round has two forks.
            {head + chains("n^3 + 7n", "n") + start, "w"},
            {head + chains("8n", "(n - 1000)^2 + 1") + start + "r 8000,8000\n", "998003"},
            // The main ladder is laid by blocks, upward or downward.
            {head + "for n from 0 {\nr 2n + 1, 2n + 1\n}\n" + chains("8n", "n") + "b 0,0\n", "w"},
            {head + block("ray r 8n - 7, 8n - 7 step 2,2 count 4\n") + chains("8n", "n") + "b 0,0\n", "w"},
            {head + block("ray r n^2 + 7n - 1, n^2 + 7n - 1 step -2,-2 count n + 3\n") +
                 chains("n^2 + 7n", "n") + "b 0,0\n",
             "w"},
            // An endless column of baits, and a jump that takes all Red's pieces.
            {head + "turn red\nB 0,0\nray r 0,2 step -2,2\n", "none"},
            {head + start, "none"}};
}

/// The finite position with the first so many blocks of each family, and so many pieces of each endless ray.
inline Position truncated(const Position& position, int blocks, int ray_length) {
    Position cut{{}, position.turn, position.rules};
    const std::vector<detail::Row> rows = detail::rows_of(position.board).value();
    for (const detail::Row& given : rows) {
        const detail::Row row = given.from_zero();
        for (int outer = 0; outer < (row.indices.empty() ? 1 : blocks); ++outer) {
            for (int inner = 0; inner < (row.indices.size() < 2 ? 1 : blocks); ++inner) {
                const Progression squares = row.member(std::array<Integer, 2>{outer, inner});
                std::vector<Placement> pieces;
                for (const Integer& index : detail::Span::indices(squares.count.value_or(ray_length))) {
                    pieces.push_back({squares[index], row.piece});
                }
                cut.board.put(std::move(pieces));
            }
        }
    }
    return cut;
}

} // namespace omegaboard::testing
