#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/formats/record.hpp>
#include <omegaboard/formats/strategy_file.hpp>
#include <omegaboard/formats/text/text.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/structure/structure.hpp>

#include <algorithm>

namespace omegaboard {
namespace {

using namespace detail;

constexpr int strategy_version = 1;
constexpr std::size_t max_rules = 1'000;
constexpr std::size_t max_moves = 1'000'000;

constexpr std::array<std::pair<std::string_view, StrategyRule::Kind>, 5> plain_rules{
    {{"finish", StrategyRule::Kind::finish},
     {"capture", StrategyRule::Kind::capture},
     {"search", StrategyRule::Kind::search},
     {"choose", StrategyRule::Kind::choose},
     {"branch", StrategyRule::Kind::branch}}};

constexpr std::array<std::pair<std::string_view, StrategyRule::Place>, 3> rule_places{
    {{"fork", StrategyRule::Place::fork},
     {"rest", StrategyRule::Place::rest},
     {"choice", StrategyRule::Place::choice}}};

std::size_t read_count(Scanner& in, std::size_t most, const std::string& otherwise) {
    const std::size_t start = in.mark();
    const Integer count = in.integer();
    if (count.sign() < 0 || count > most) {
        in.fail(count.sign() < 0 ? "a number of moves cannot be negative" : otherwise, start);
    }
    return std::stoul(count.to_string());
}

class StrategyReader {
public:
    StrategyReader(std::string_view text, const Position& start, std::string file)
        : lines_(text), file_(std::move(file)), path_{start} {}

    Strategy read() {
        bool has_header = false;
        while (lines_.next()) {
            Scanner in(lines_.without_comment());
            if (in.at_end()) {
                continue;
            }
            column_ = 1;
            const auto read_all = [&] {
                std::exchange(has_header, true) ? read_line(in) : read_header(in);
                in.expect_end();
            };
            with_place(read_all, [&](const TextPlace& known) {
                return TextPlace{file_, lines_.number(),
                                 column_ + std::max<std::size_t>(known.column, 1) - 1};
            });
        }
        if (!has_header) {
            throw InputError(
                "the file is empty: a strategy file starts with the line 'omegaboard strategy 1'",
                {file_, 1, 1});
        }
        if (strategy_.escapes && strategy_.goal != Strategy::Goal::avoid) {
            throw InputError("'escape' never wins: it needs the line 'goal avoid'", {file_, escape_line_});
        }
        return std::move(strategy_);
    }

private:
    static void read_header(Scanner& in) {
        if (!in.accept("omegaboard") || !in.accept("strategy")) {
            in.expected("the first line of a strategy file, 'omegaboard strategy 1'");
        }
        const std::size_t start = in.mark();
        if (const Integer version = in.integer(); version != strategy_version) {
            in.fail("this strategy has format version " + version.to_string() +
                        ", and this omegaboard reads version 1",
                    start);
        }
    }

    void read_line(Scanner& in) {
        if (in.accept("player")) {
            strategy_.player = read_colour(in);
        } else if (in.accept("goal")) {
            read_goal(in);
        } else if (in.accept("positional")) {
            strategy_.is_positional = true;
        } else if (in.accept("escape")) {
            strategy_.escapes = true;
            escape_line_ = lines_.number();
        } else if (in.accept("line")) {
            read_play(in);
        } else {
            check_limit(strategy_.rules.size() + 1, max_rules, "a strategy may have at most {} rules");
            strategy_.rules.push_back(read_rule(in));
        }
    }

    void read_goal(Scanner& in) {
        const bool is_to_win = in.accept("win");
        if (!is_to_win && !in.accept("avoid")) {
            in.expected("'win', 'avoid' or 'avoid for 10 moves'");
        }
        strategy_.goal = is_to_win ? Strategy::Goal::win : Strategy::Goal::avoid;
        strategy_.horizon.reset();
        if (!is_to_win && in.accept("for")) {
            strategy_.horizon =
                read_count(in, max_moves, "a goal has at most " + std::to_string(max_moves) + " moves");
            if (!in.accept("moves") && !in.accept("move")) {
                in.expected("'moves'");
            }
        }
    }

    StrategyRule read_rule(Scanner& in) {
        for (const auto& [word, kind] : plain_rules) {
            if (in.accept(word)) {
                return {kind};
            }
        }
        if (!in.looks_at("at") && !in.looks_at("when") && !in.looks_at("play")) {
            in.expected("one of player, goal, positional, line, at, when, play, finish, capture, choose, "
                        "branch, search and escape");
        }
        StrategyRule rule;
        if (in.accept("at")) {
            in.accept("any");
            const auto place =
                std::ranges::find_if(rule_places, [&](const auto& named) { return in.accept(named.first); });
            if (place == rule_places.end()) {
                in.expected("'fork' or 'rest', or in a game 'choice'");
            }
            rule.place = place->second;
            in.accept(",");
        }
        if (in.accept("when")) {
            read_pattern(in, rule.pattern);
        }
        in.expect("play", "'play' and a move, with Black's piece as 0,0");
        column_ = in.column(in.mark());
        rule.move = parse_move(in.rest());
        return rule;
    }

    static void read_pattern(Scanner& in, std::vector<Placement>& pattern) {
        std::optional<Piece> content;
        do {
            if (const auto next = in.accept("empty") ? Piece::none : accept_piece(in)) {
                content = next;
            } else if (!content) {
                in.expected("b, B, r, R or 'empty', and squares");
            }
            pattern.push_back({in.dark_square(), *content});
            in.accept(",");
        } while (!in.at_end() && !in.looks_at("play"));
    }

    void read_play(Scanner& in) {
        StrategyLine line{.place = {file_, lines_.number()}};
        if (in.accept("after")) {
            line.shared =
                read_count(in, path_.size() - 1,
                           "the line before has only " + std::to_string(path_.size() - 1) + " moves");
            in.expect(":", "':' and the moves that follow");
        }
        path_.resize(line.shared + 1);
        column_ = in.column(in.mark());
        std::string_view rest = in.rest();
        do {
            const std::string_view text = rest.substr(0, rest.find(';'));
            check_limit(++moves_, max_moves, "a strategy may have at most {} moves");
            line.moves.push_back(parse_move(path_.back(), text));
            path_.push_back(play(path_.back(), line.moves.back()));
            rest.remove_prefix(std::min(rest.size(), text.size() + 1));
            column_ += Scanner(text).column(text.size());
        } while (!rest.empty());
        strategy_.lines.push_back(std::move(line));
    }

    Lines lines_;
    std::string file_;
    Strategy strategy_;
    /// The positions along the last line of play.
    std::vector<Position> path_;
    /// Where the text begins that an error's column counts from.
    std::size_t column_ = 1;
    std::size_t moves_ = 0;
    std::size_t escape_line_ = 0;
};

std::string rule_text(const StrategyRule& rule) {
    for (const auto& [word, kind] : plain_rules) {
        if (kind == rule.kind) {
            return std::string(word);
        }
    }
    std::string text;
    for (const auto& [word, place] : rule_places) {
        text += place == rule.place ? "at " + std::string(word) + ' ' : "";
    }
    text += rule.pattern.empty() ? "" : "when ";
    for (const auto& [square, piece] : rule.pattern) {
        text +=
            (piece == Piece::none ? "empty" : std::string(1, letter(piece))) + ' ' + to_string(square) + ' ';
    }
    return text + "play " + to_string(rule.move);
}

/// `moves_of` is asked for each line in turn.
std::string strategy_text(const Strategy& strategy, const std::string& comment,
                          const std::function<std::vector<std::string>(const StrategyLine&)>& moves_of) {
    if (strategy.function) {
        throw InputError("a strategy that is a function cannot be written to a file");
    }
    std::string text = "omegaboard strategy 1\n" + prefixed("# ", decode_text(comment, ""));
    text += "player " + lower_case(name(strategy.player)) + '\n';
    text += strategy.goal == Strategy::Goal::win ? "goal win" : "goal avoid";
    text += strategy.horizon ? " for " + std::to_string(*strategy.horizon) + " moves\n" : "\n";
    text += strategy.escapes ? "escape\n" : "";
    text += strategy.is_positional ? "positional\n" : "";
    for (const StrategyLine& line : strategy.lines) {
        text += line.shared == 0 ? "line" : "line after " + std::to_string(line.shared) + ':';
        text += (line.moves.empty() ? "" : " ") + join(moves_of(line), "; ") + '\n';
    }
    for (const StrategyRule& rule : strategy.rules) {
        text += rule_text(rule) + '\n';
    }
    return text;
}

} // namespace

Strategy parse_strategy(std::string_view text, const Position& start, const std::string& file) {
    return read_decoded(text, file,
                        [&](std::string_view plain) { return StrategyReader(plain, start, file).read(); });
}

std::string to_string(const Strategy& strategy, const std::string& comment) {
    return strategy_text(strategy, comment, [](const StrategyLine& line) {
        return mapped(line.moves, [](const Move& move) { return to_string(move); });
    });
}

std::string to_string(const Strategy& strategy, const Position& start, const std::string& comment) {
    const EmbeddedTree* embedded = structure_of(start.board).embedded_tree();
    if (embedded == nullptr || !embedded->is_game) {
        return to_string(strategy, comment);
    }
    std::vector<Position> path{start};
    return strategy_text(strategy, comment, [&](const StrategyLine& line) {
        if (line.shared >= path.size()) {
            throw InputError("a line shares more moves than the line before has", line.place);
        }
        path.resize(line.shared + 1);
        std::vector<std::string> texts;
        for (const Move& move : line.moves) {
            texts.push_back(move_text(path.back(), move));
            path.push_back(play(path.back(), move));
        }
        return texts;
    });
}

} // namespace omegaboard
