// Kleene's tree, as a position of infinite draughts: a computable binary tree that has infinite branches, but
// no computable one. So the position is a draw, and yet every program that plays Black loses in the end.
//
// Black chooses bits. The string s is in the tree if, for each e below its length, s[e] is not the bit that
// program e gives for the input e within that many steps. The branch that differs from every program that
// halts is infinite. But if program e chooses Black's bits, then s[e] is its own answer for e, and Black
// loses as soon as the string is long enough for that answer to be found.
//
//     kleene [PROGRAM...]
//
// draws the position in kleene.svg, and lets each program play Black on the board. Programs are in Brainfuck,
// with natural numbers in the cells, and so compute all that can be computed. The input is in the first cell,
// and the answer is the parity of the cell on which the program stops.
#include <omegaboard/render/diagram.hpp>
#include <omegaboard/trees/callback.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/value.hpp>

#include <fstream>
#include <iostream>
#include <map>

using namespace omegaboard;

namespace {

constexpr std::string_view letters = "[-]+><";
/// The demonstration gives up after so many moves, and after so many steps for one move.
constexpr std::size_t most_moves = 600;
constexpr std::size_t most_steps = 1'000'000;

/// All texts, the shorter first.
std::string program(std::size_t number) {
    std::string text;
    for (; number > 0; number = (number - 1) / letters.size()) {
        text.insert(text.begin(), letters[(number - 1) % letters.size()]);
    }
    return text;
}

/// Nothing if it has not halted in time. A program that jumps to a missing bracket never halts.
std::optional<bool> run(const std::string& text, std::size_t input, std::size_t steps) {
    std::map<long, std::size_t> cells{{0, input}};
    long head = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (steps-- == 0) {
            return std::nullopt;
        }
        const char letter = text[at];
        std::size_t& cell = cells[head];
        cell += letter == '+' ? 1 : 0;
        cell -= letter == '-' && cell > 0 ? 1 : 0;
        head += letter == '>' ? 1 : letter == '<' ? -1 : 0;
        const bool jumps = letter == (cell == 0 ? '[' : ']');
        for (int open = jumps ? 1 : 0; open > 0;) {
            at = letter == '[' ? at + 1 : at - 1;
            if (at >= text.size()) {
                return std::nullopt;
            }
            open += text[at] == letter ? 1 : text[at] == '[' || text[at] == ']' ? -1 : 0;
        }
    }
    return cells[head] % 2 == 1;
}

bool is_in_tree(const std::vector<bool>& bits) {
    for (std::size_t e = 0; e < bits.size(); ++e) {
        if (run(program(e), e, bits.size()) == bits[e]) {
            return false;
        }
    }
    return true;
}

/// Child 0 and child 1 add that bit. A string that has left the tree is a leaf.
Tree kleene(const std::vector<bool>& bits) {
    const auto child = [bits](const Integer& bit) {
        std::vector<bool> longer = bits;
        longer.push_back(!bit.is_zero());
        return kleene(longer);
    };
    return is_in_tree(bits) ? callback_game({.children = 2, .child = child}) : Tree();
}

/// Given the bits so far, the next one.
using Player = std::function<bool(const std::vector<bool>& bits)>;

void let_play(const std::string& name, const Player& player, Position position) {
    std::vector<bool> bits;
    while (has_move(position) && bits.size() < most_moves) {
        bits.push_back(player(bits));
        position = play(position, offshoot_move(position, bits.back() ? 1 : 0));
        position = play(position, parse_move(position, "forced"));
    }
    std::cout << name << (has_move(position) ? " has not yet lost at move " : " loses at move ")
              << bits.size() << '\n';
}

/// A better player, and a program too: it avoids each answer that it finds with so many steps of foresight.
Player foreseeing(std::size_t steps) {
    return [steps](const std::vector<bool>& bits) {
        const std::size_t e = bits.size();
        return run(program(e), e, e + 1 + steps) == false;
    };
}

} // namespace

int main(int count, char** words) try {
    const Position start = embed(kleene({}), Construction::relay(), Rules::standard);
    std::ofstream("kleene.svg") << draw_diagram(Record::of(start), {.lines = {{"depth 4"}}}).bytes;
    std::cout << "value: " << to_string(evaluate(start)) << '\n';
    for (const std::string& text : count > 1 ? std::vector<std::string>(words + 1, words + count)
                                             : std::vector<std::string>{">", ">+", "+"}) {
        const auto player = [&](const std::vector<bool>& bits) {
            const std::optional<bool> bit = run(text, bits.size(), most_steps);
            return bit ? *bit : throw InputError("the program " + text + " does not answer");
        };
        let_play("the program " + text, player, start);
    }
    for (const std::size_t steps :
         count > 1 ? std::vector<std::size_t>{} : std::vector<std::size_t>{0, 100}) {
        let_play("foresight of " + std::to_string(steps) + " steps", foreseeing(steps), start);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
