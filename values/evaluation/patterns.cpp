#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/search.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/trees/families/pattern.hpp>
#include <omegaboard/values/evaluation/bounds.hpp>
#include <omegaboard/values/evaluation/patterns.hpp>
#include <omegaboard/values/lemmas/column_lemma.hpp>

#include <deque>

namespace omegaboard::detail {
namespace {

/// So many of figure 7's squares are searched although the lemma would give their values. Both figures are
/// walked by the engine at least as high as that.
constexpr std::size_t searched_columns = 6;
constexpr std::size_t spaced_columns = 100;
/// A leg of a jump is one unit of work, and so is each bait that is read.
constexpr std::size_t legs_per_effort = 200;
/// A search that settles nothing has used its whole limit, so few are allowed.
constexpr int max_failed_searches = 2;

bool has_columns(const Board& board) { return pattern_of(board) == bait_columns().get(); }

/// For a lone black king, where jumps are compulsory.
class PatternEvaluator {
public:
    PatternEvaluator(const ValueLimits& limits, const PlainSearch& search)
        : limits_(limits), search_(search), is_quick_(limits.effort <= ValueLimits::quick().effort) {}

    Value red_to_move(const Position& position) {
        if (const MoveList list = has_jump(position) ? legal_moves(position, 1) : MoveList{};
            !list.moves.empty()) {
            ++captured_;
            return {1, 1, false, "the capture of Black's only piece", list.moves.front()};
        }
        const auto size = column_step(position.rules).failure ? std::nullopt : column_size(position.board);
        Value value = at_least(1);
        if (size ? !is_quick_ && *size <= searched_columns : failed_searches_ < max_failed_searches) {
            value = search_(position);
            ++(value.is_known() ? searched_ : failed_searches_);
        }
        if (value.is_known() || !size) {
            return value;
        }
        ++by_lemma_;
        work_ += *size;
        return {*size, *size, false,
                "the column lemma, whose step the engine has checked: the only pieces within " +
                    std::to_string(2 * *size) + " steps of the king are a column of " +
                    counted(*size - 1, "bait"),
                column_reply(*lone_king(position.board), *size)};
    }

    /// The supremum over the king's jumps. Each branch is walked to its end, or to an untouched part.
    Value black_to_jump(const Position& position, const Square& king) {
        const Integer walked_rows = is_quick_ ? 0 : column_fork(searched_columns).y;
        const bool is_comb = has_columns(position.board);
        const bool may_skip = !is_comb || !column_step(position.rules).failure;
        Value supremum = exactly(0);
        std::deque<Jumper> waiting{Jumper(position, king)};
        for (; !waiting.empty() && !supremum.is_none && !is_spent(); ++work_) {
            const Jumper jumper = std::move(waiting.front());
            waiting.pop_front();
            if (jumper.may_stop()) {
                raise(supremum, red_to_move(jumper.landed()));
            }
            for (const Direction direction : jumper.options()) {
                if (may_skip && jumper.square().y >= walked_rows &&
                    enters_untouched(jumper.board(), jumper.square(), direction)) {
                    ++untouched_;
                    raise(supremum, exactly(is_comb ? Ordinal::omega() : 1));
                } else {
                    const Count jumps = must_go_on(position.rules) ? jumper.leg(direction) : 1;
                    waiting.push_back(jumper.after({direction, jumps.value_or(1)}));
                }
            }
        }
        if (!waiting.empty()) {
            raise(supremum, at_least(1));
        }
        if (!supremum.is_none) {
            supremum.reason = supremum.exact() ? method(is_comb)
                              : waiting.empty()
                                  ? "a jump ends where no lemma applies, and the search reached its limit"
                                  : "Black's jumps were not all followed past the changes to the board";
        }
        return supremum;
    }

private:
    [[nodiscard]] bool is_spent() const {
        return work_ >= limits_.effort * legs_per_effort || (limits_.should_stop && limits_.should_stop());
    }

    [[nodiscard]] std::string method(bool is_comb) const {
        std::string text = "Definition 1 over the engine's moves";
        const auto add = [&](std::size_t count, const std::string& how) {
            text += count > 0 ? "; " + counted(count, "stop") + how : "";
        };
        add(captured_, " where the king is captured at once");
        add(searched_, " solved by exact search");
        add(by_lemma_, " valued by the column lemma");
        if (untouched_ > 0 && is_comb) {
            text += "; further up the board is untouched, so the infinite jump has value 1, and square n has "
                    "value n by the column lemma, whose step the engine has checked";
        } else if (untouched_ > 0) {
            text +=
                "; further up the tree is untouched and has no leaves, so the king is captured if it stops, "
                "and otherwise vanishes, leaving Red a move on a branch that it did not take";
        }
        return text;
    }

    const ValueLimits& limits_;
    const PlainSearch& search_;
    bool is_quick_;
    std::size_t work_ = 0;
    std::size_t captured_ = 0;
    std::size_t searched_ = 0;
    std::size_t failed_searches_ = 0;
    std::size_t by_lemma_ = 0;
    std::size_t untouched_ = 0;
};

/// The lemma against plain search, and its premise against the pattern, on the figure as it starts.
std::vector<Evidence> check_columns(Rules rules, const ValueLimits& limits) {
    const Position start{pattern_board(bait_columns()->name()), Colour::black, rules};
    Evidence spacing{Evidence::Kind::sample, "spacing: for n up to " + std::to_string(spaced_columns) +
                                                 ", only its own column is within 2n steps of square n"};
    Evidence searched{Evidence::Kind::sample};
    std::size_t solved = 0;
    for (std::size_t n = 1; n <= spaced_columns; ++n) {
        const Move move = column_move(start, n - 1);
        const Position rest = play(start, move);
        const auto fail = [&](Evidence& evidence, const std::string& what) {
            evidence.failure = {"square " + std::to_string(n) + what, start, {move}};
        };
        if (column_size(rest.board) != n) {
            fail(spacing, " is not as the column lemma assumes");
        }
        if (n <= searched_columns) {
            const SearchResult result = search(rest, Colour::red, {.should_stop = limits.should_stop});
            solved += result.at_most == n && result.at_least == n ? 1 : 0;
            if (result.no_value || result.at_least > n || result.at_most.value_or(n) < n) {
                fail(searched, " has another value by search than by the column lemma");
            }
        }
    }
    searched.text = "search: without the lemma, square n has value exactly n for " + std::to_string(solved) +
                    " of the first " + std::to_string(searched_columns);
    return {column_step(rules),
            spacing,
            searched,
            {Evidence::Kind::argument, "induction on the column gives value n to square n, and all further "
                                       "squares are spaced like those checked (docs/paper.md)"}};
}

} // namespace

Value pattern_value(const Position& position, const ValueLimits& limits, const PlainSearch& search) {
    const auto king = must_jump(position.rules) ? lone_king(position.board) : std::nullopt;
    if (king) {
        PatternEvaluator evaluator(limits, search);
        try {
            if (position.turn == Colour::red) {
                return evaluator.red_to_move(position);
            }
            if (has_jump(position)) {
                return evaluator.black_to_jump(position, *king);
            }
        } catch (const Undecided& error) {
            return {.reason = error.what()};
        }
    }
    return search(position);
}

std::vector<Evidence> check_pattern(const Position& position, const ValueLimits& limits) {
    if (pattern_of(position.board) == nullptr || !must_jump(position.rules)) {
        return {};
    }
    if (has_columns(position.board)) {
        return check_columns(position.rules, limits);
    }
    return {{Evidence::Kind::argument,
             "every level of the binary tree is laid by one rule, so it has no leaves (docs/paper.md)"}};
}

} // namespace omegaboard::detail
