#include "ordinal.hpp"

#include "reader.hpp"

#include <algorithm>

namespace checker {
namespace {

constexpr int max_nesting = 2'100;

/// Compares two terms without their counts.
int compare_terms(const Term& a, const Term& b) {
    const int levels = compare(*a.level, *b.level);
    if (levels == 0) {
        return compare(*a.argument, *b.argument);
    }
    // The term of the higher level is a fixed point of the lower level's function.
    return levels < 0 ? compare(*a.argument, {{b.level, b.argument, "1"}})
                      : compare({{a.level, a.argument, "1"}}, *b.argument);
}

bool is_fixed_point(const Ordinal& level, const Ordinal& a) {
    return a.size() == 1 && a[0].count == "1" && compare(*a[0].level, level) > 0;
}

Ordinal phi(const Ordinal& level, const Ordinal& argument) {
    if (is_fixed_point(level, argument)) {
        return argument;
    }
    return {{std::make_shared<const Ordinal>(level), std::make_shared<const Ordinal>(argument), "1"}};
}

bool is_successor(const Ordinal& a) {
    return !a.empty() && a.back().level->empty() && a.back().argument->empty();
}

/// Takes away one copy of the last term.
Ordinal without_last(Ordinal a) {
    std::string& digits = a.back().count;
    const std::size_t borrow = digits.find_last_not_of('0');
    --digits[borrow];
    std::fill(digits.begin() + static_cast<std::ptrdiff_t>(borrow) + 1, digits.end(), '9');
    digits.erase(0, digits.find_first_not_of('0'));
    if (digits.empty()) {
        a.pop_back();
    }
    return a;
}

/// Element n for the single term phi(level, argument).
Ordinal fundamental_of_term(const Ordinal& level, const Ordinal& argument, int n) {
    if (is_limit(argument)) {
        return phi(level, fundamental(argument, n));
    }
    Ordinal element = argument.empty() ? Ordinal{} : phi(level, without_last(argument));
    if (level.empty()) {
        element[0].count = std::to_string(n);
        return n == 0 ? Ordinal{} : element;
    }
    element = argument.empty() ? element : plus(element, "1");
    if (is_limit(level)) {
        return phi(fundamental(level, n), element);
    }
    for (int i = 0; i < n; ++i) {
        element = phi(without_last(level), element);
    }
    return element;
}

/// sum = term {'+' term};  term = atom ['*' digits];
/// atom = digits | 'w' ['^' atom] | 'e_' atom | 'phi(' sum ',' sum ')' | '(' sum ')'.
class Parser {
public:
    explicit Parser(const std::string& text) : text_(text) {}

    Ordinal whole() {
        Ordinal result = sum();
        demand(accept("") && at_ == text_.size());
        return result;
    }

private:
    void demand(bool holds) const {
        if (!holds) {
            throw Rejection(quoted(text_) + " is not an ordinal in normal form");
        }
    }

    bool accept(const std::string& token) {
        at_ = std::min(text_.find_first_not_of(' ', at_), text_.size());
        const bool is_next = text_.compare(at_, token.size(), token) == 0;
        at_ += is_next ? token.size() : 0;
        return is_next;
    }

    std::string digits() {
        accept("");
        const std::size_t start = at_;
        at_ = std::min(text_.find_first_not_of("0123456789", at_), text_.size());
        demand(at_ > start && (text_[start] != '0' || at_ == start + 1));
        return text_.substr(start, at_ - start);
    }

    Ordinal closed_by(const std::string& token) {
        Ordinal inside = sum();
        demand(accept(token));
        return inside;
    }

    Ordinal atom() {
        if (++nesting_ > 2 * max_nesting) {
            throw Unreadable("an ordinal is nested too deeply");
        }
        Ordinal result;
        if (accept("(")) {
            result = closed_by(")");
        } else if (accept("w")) {
            result = phi({}, accept("^") ? atom() : plus({}, "1"));
        } else if (accept("e_")) {
            result = phi(plus({}, "1"), atom());
        } else if (accept("phi(")) {
            const Ordinal level = closed_by(",");
            result = phi(level, closed_by(")"));
        } else if (const std::string number = digits(); number != "0") {
            result = plus({}, number);
        }
        --nesting_;
        return result;
    }

    Ordinal sum() {
        Ordinal result;
        do {
            Ordinal next = atom();
            if (next.empty() && result.empty()) {
                return result;
            }
            demand(next.size() == 1 && (result.empty() || compare_terms(result.back(), next[0]) > 0));
            if (accept("*")) {
                demand(next[0].count == "1");
                next[0].count = digits();
                demand(next[0].count != "0");
            }
            result.push_back(next[0]);
        } while (accept("+"));
        return result;
    }

    const std::string& text_;
    std::size_t at_ = 0;
    int nesting_ = 0;
};

} // namespace

Ordinal parse_ordinal(const std::string& text) { return Parser(text).whole(); }

int compare(const Ordinal& a, const Ordinal& b) {
    for (std::size_t i = 0; i < a.size() && i < b.size(); ++i) {
        if (const int order = compare_terms(a[i], b[i])) {
            return order;
        }
        if (a[i].count != b[i].count) {
            return std::pair(a[i].count.size(), a[i].count) < std::pair(b[i].count.size(), b[i].count) ? -1
                                                                                                       : 1;
        }
    }
    return a.size() == b.size() ? 0 : a.size() < b.size() ? -1 : 1;
}

bool is_limit(const Ordinal& a) { return !a.empty() && !is_successor(a); }

Ordinal plus(Ordinal a, const std::string& n) {
    if (!is_successor(a)) {
        a.push_back({std::make_shared<const Ordinal>(), std::make_shared<const Ordinal>(), ""});
    }
    std::string& digits = a.back().count;
    digits.insert(0, std::max(digits.size(), n.size()) + 1 - digits.size(), '0');
    int carry = 0;
    for (std::size_t place = 1; place <= digits.size(); ++place, carry /= 10) {
        char& digit = digits[digits.size() - place];
        carry += digit - '0' + (place <= n.size() ? n[n.size() - place] - '0' : 0);
        digit = static_cast<char>('0' + carry % 10);
    }
    digits.erase(0, digits.find_first_not_of('0'));
    return a;
}

Ordinal fundamental(const Ordinal& limit, int n) {
    // The element is below the term that it replaces, so the sum stays in normal form.
    Ordinal element = without_last(limit);
    const Ordinal tail = fundamental_of_term(*limit.back().level, *limit.back().argument, n);
    element.insert(element.end(), tail.begin(), tail.end());
    return element;
}

} // namespace checker
