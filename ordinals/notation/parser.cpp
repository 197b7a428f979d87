// sum     = product { ("+" | "⊕") product }
// product = factor { ["*" | "⊗"] factor }
// factor  = power { "[" sum "]" }
// power   = operand { "^" operand }            grouped from the right
// operand = number | variable | "w" | "e_" operand | name "(" sum "," sum ")" | "(" sum ")" | "{" sum "}"

#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/notation/expression.hpp>
#include <omegaboard/ordinals/notation/tokens.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

using Kind = Expression::Kind;
using Sign = OrdinalToken::Kind;

/// Enough to read back the deepest ordinal, with a call or a few brackets round it.
constexpr std::size_t max_nesting = Ordinal::max_depth + 10;

void reset(Expression& expression, Kind kind, const OrdinalToken& token) {
    expression = {kind, token.line, token.column};
}

/// Makes the expression the first operand of a new one.
[[gnu::noinline]] void wrap(Expression& expression, Kind kind, const OrdinalToken& token) {
    Expression outer{kind, token.line, token.column};
    outer.operands.reserve(2);
    outer.operands.push_back(std::move(expression));
    expression = std::move(outer);
}

[[gnu::noinline]] Expression& next_operand(Expression& expression) {
    return expression.operands.emplace_back();
}

bool mentions_infinity(const Expression& expression) {
    return expression.kind == Kind::omega || expression.kind == Kind::veblen ||
           std::ranges::any_of(expression.operands, mentions_infinity);
}

/// Each rule fills in a blank expression, and messages are built elsewhere: that keeps the frames of the
/// recursion small enough for the deepest nesting.
class Parser {
public:
    Parser(std::vector<OrdinalToken> tokens, std::string file)
        : tokens_(std::move(tokens)), file_(std::move(file)),
          is_tex_(std::ranges::any_of(
              tokens_, [](const OrdinalToken& token) { return token.text.starts_with('\\'); })) {}

    ParsedExpression run() {
        if (peek().kind > Sign::close_square && peek().kind != Sign::end) {
            fail(peek(), "the expression starts with an operator; the shell may have eaten part of it, so "
                         "put it in single quotes");
        }
        Expression root;
        sum(root);
        expect(Sign::end, "an operator or the end of the expression");
        return {std::move(root), std::move(warnings_)};
    }

private:
    [[nodiscard]] const OrdinalToken& peek() const { return tokens_[next_]; }
    [[nodiscard]] const OrdinalToken& previous() const { return tokens_[next_ - 1]; }
    [[nodiscard]] TextPlace place(const OrdinalToken& token) const {
        return {file_, token.line, token.column};
    }

    bool take(Sign sign) {
        const bool found = peek().kind == sign;
        next_ += found ? 1 : 0;
        return found;
    }

    [[noreturn, gnu::noinline]] void fail(const OrdinalToken& token, const char* cause) const {
        throw InputError(cause, place(token));
    }

    [[noreturn, gnu::noinline]] void fail_expecting(const char* wanted) const {
        const std::string found = peek().kind == Sign::end  ? "the expression ends"
                                  : peek().text.size() > 30 ? "found something else"
                                                            : "found '" + std::string(peek().text) + "'";
        throw InputError("expected " + std::string(wanted) + ", but " + found, place(peek()));
    }

    void expect(Sign sign, const char* wanted) {
        if (!take(sign)) {
            fail_expecting(wanted);
        }
    }

    /// Gives each warning once, at the first place that earns it.
    [[gnu::noinline]] void warn(const OrdinalToken& token, const char* message) {
        if (std::ranges::none_of(warnings_,
                                 [&](const std::string& given) { return given.ends_with(message); })) {
            warnings_.emplace_back(InputError(message, place(token)).what());
        }
    }

    [[gnu::noinline]] void descend() {
        if (++nesting_ > max_nesting) {
            refuse_beyond(max_nesting, "the expression is nested too deeply: the limit is {} levels",
                          place(peek()));
        }
    }

    /// Adds an operand to a chain of one operator.
    Expression& extend(Expression& chain, bool is_first, Kind kind, const OrdinalToken& token) const {
        if (is_first) {
            wrap(chain, kind, token);
        } else if (chain.kind != kind) {
            fail(token, "ordinary and natural operations have no agreed precedence: add brackets");
        }
        return next_operand(chain);
    }

    void sum(Expression& result) {
        product(result);
        for (bool is_first = true; take(Sign::plus) || take(Sign::natural_plus); is_first = false) {
            const Kind kind = previous().kind == Sign::plus ? Kind::sum : Kind::natural_sum;
            product(extend(result, is_first, kind, previous()));
        }
    }

    void product(Expression& result) {
        factor(result);
        for (bool is_first = true;; is_first = false) {
            const OrdinalToken& before = previous();
            const OrdinalToken& token = peek();
            const bool is_implied = token.kind <= Sign::open_brace;
            if (!is_implied && !take(Sign::times) && !take(Sign::natural_times)) {
                return;
            }
            const Kind kind = token.kind == Sign::natural_times ? Kind::natural_product : Kind::product;
            factor(extend(result, is_first, kind, token));
            if (is_implied) {
                review_implied_product(result.operands.end()[-2], before, token, result.operands.back());
            }
        }
    }

    /// Judges two factors with no sign between them; `last` ends the left one and `first` starts the right.
    void review_implied_product(const Expression& left, const OrdinalToken& last, const OrdinalToken& first,
                                const Expression& right) {
        const bool follows_number = last.kind == Sign::number;
        // As in TeX, one digit is a whole script: \omega^2 3 and \epsilon_0 2 are products. 1 000 is not.
        if (follows_number && first.kind == Sign::number &&
            (last.text.size() > 1 || first.text.starts_with('0') || !mentions_infinity(left))) {
            fail(first, "two numbers stand side by side; write an operator between them, or join them");
        }
        if (follows_number && first.joined && first.text == "e" && (&first)[1].kind == Sign::number) {
            fail(first, "scientific notation is not read; for 1e6 write 10^6");
        }
        const bool numbers_omega = (last.kind == Sign::omega || left.kind == Kind::omega) && first.joined &&
                                   first.kind == Sign::number;
        if (numbers_omega && first.number == 1) {
            fail(first, "w1 looks like omega_1, which is uncountable; for a product write w*1");
        }
        const bool touches_script =
            first.joined && last.kind < Sign::open_round && !first.text.starts_with('\\');
        if (touches_script && left.kind == Kind::power) {
            warn(first, "the exponent ends here: w^w2 is (w^w)*2; add brackets or * to say what you mean");
        } else if (touches_script && left.kind == Kind::veblen) {
            warn(first, "the subscript ends here: e_w2 is (e_w)*2; add brackets or * to say what you mean");
        } else if (numbers_omega) {
            warn(first, "a number after w multiplies it: w2 is w*2; for a power write w^2");
        } else if (!mentions_infinity(left) && mentions_infinity(right)) {
            warn(first, "a number in front multiplies from the left: 2w is 2*w, which is w; for w + w write "
                        "w*2");
        }
    }

    void factor(Expression& result) {
        power(result);
        for (bool is_first = true; take(Sign::open_square); is_first = false) {
            descend();
            sum(extend(result, is_first, Kind::fundamental, previous()));
            expect(Sign::close_square, "']'");
            --nesting_;
        }
    }

    void power(Expression& result) {
        const std::size_t outer_nesting = nesting_;
        Expression* top = &result;
        operand(*top);
        while (take(Sign::caret)) {
            if (top != &result) {
                descend();
                if (tokens_[next_ - 2].kind == Sign::close_brace) {
                    warn(
                        previous(),
                        "powers group from the right: w^{2}^3 is w^(2^3); add brackets to say what you mean");
                }
            }
            review_script();
            wrap(*top, Kind::power, previous());
            top = &next_operand(*top);
            operand(*top);
        }
        nesting_ = outer_nesting;
    }

    /// Call this just after a ^ or an _.
    void review_script() {
        if (is_tex_ && peek().kind == Sign::number && peek().text.size() > 1) {
            warn(peek(), "all these digits are read as one number, though TeX would raise or lower only the "
                         "first; add braces to say what you mean");
        }
    }

    void operand(Expression& result) {
        const OrdinalToken& token = peek();
        if (token.kind > Sign::open_brace) {
            fail_expecting("an ordinal");
        }
        if (token.kind <= Sign::omega) {
            leaf(result);
            return;
        }
        descend();
        ++next_;
        switch (token.kind) {
        case Sign::open_round:
        case Sign::open_brace: group(result); break;
        case Sign::epsilon: fixed_point(result, 1); break;
        case Sign::zeta: fixed_point(result, 2); break;
        case Sign::eta: fixed_point(result, 3); break;
        case Sign::phi: call(result, Kind::veblen); break;
        case Sign::natural_sum: call(result, Kind::natural_sum); break;
        case Sign::natural_product: call(result, Kind::natural_product); break;
        case Sign::left_subtract: call(result, Kind::left_subtract); break;
        case Sign::quotient: call(result, Kind::quotient); break;
        case Sign::remainder: call(result, Kind::remainder); break;
        default: call(result, Kind::comparison); break;
        }
        --nesting_;
    }

    [[gnu::noinline]] void leaf(Expression& result) {
        const OrdinalToken& token = tokens_[next_++];
        if (token.kind == Sign::number) {
            reset(result, Kind::number, token);
            result.number = token.number;
        } else if (token.kind == Sign::variable) {
            reset(result, Kind::variable, token);
            result.variable = to_size(token.number);
        } else {
            if (take(Sign::underscore)) {
                descend();
                subscript(result);
                --nesting_;
                if (result.kind != Kind::number || !result.number.is_zero()) {
                    fail(token, "omega_1 and the later omegas are uncountable, and every game value in "
                                "draughts is countable; only ordinals below Gamma_0 can be written");
                }
            }
            reset(result, Kind::omega, token);
        }
    }

    /// The rest of a bracket that has just been opened.
    void group(Expression& result) {
        const bool is_round = previous().kind == Sign::open_round;
        sum(result);
        expect(is_round ? Sign::close_round : Sign::close_brace, is_round ? "')'" : "'}'");
    }

    /// A subscript and its brackets are one level of nesting, which the caller has counted.
    void subscript(Expression& result) {
        review_script();
        if (take(Sign::open_round) || take(Sign::open_brace)) {
            group(result);
        } else {
            operand(result);
        }
    }

    /// e_x, e(x) or e0, and the same for zeta and eta.
    void fixed_point(Expression& result, int level) {
        result.number = level;
        wrap(result, Kind::veblen, previous());
        if (!take(Sign::underscore) && peek().kind != Sign::open_round &&
            (peek().kind != Sign::number || !peek().joined)) {
            fail_expecting("a subscript, as in e_0");
        }
        if (previous().kind == Sign::underscore) {
            subscript(next_operand(result));
        } else {
            operand(next_operand(result));
        }
    }

    /// name(a, b), or phi_a(b).
    void call(Expression& result, Kind kind) {
        const OrdinalToken& name = previous();
        if (kind == Kind::veblen && take(Sign::underscore)) {
            subscript(result);
            expect(Sign::open_round, "'('");
        } else {
            expect(Sign::open_round, "'('");
            sum(result);
            expect(Sign::comma, "',' and a second argument");
        }
        wrap(result, kind, name);
        sum(next_operand(result));
        if (kind == Kind::veblen && peek().kind == Sign::comma) {
            fail(peek(), "phi takes two arguments; with three it reaches Gamma_0 = phi(1,0,0), and only "
                         "ordinals below that can be written");
        }
        expect(Sign::close_round, "')'");
    }

    std::vector<OrdinalToken> tokens_;
    std::string file_;
    bool is_tex_;
    std::size_t next_ = 0;
    std::size_t nesting_ = 0;
    std::vector<std::string> warnings_;
};

} // namespace

ParsedExpression parse_expression(std::string_view text, std::span<const std::string> variables,
                                  const TextPlace& origin) {
    return Parser(ordinal_tokens(text, variables, origin), origin.file).run();
}

} // namespace omegaboard::detail
