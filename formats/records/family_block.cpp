#include <omegaboard/formats/records/family_block.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_degree = 6;
constexpr std::size_t max_coefficient_bits = 256;
constexpr int max_brackets = 50;
constexpr std::size_t max_rows = 200;

class FamilyReader {
public:
    explicit FamilyReader(Scanner& header) {
        const std::size_t start = header.mark();
        index_ = lower_case(header.word());
        if (index_.size() != 1 || index_[0] < 'a' || index_[0] > 'z') {
            header.fail("expected one letter for the index, as in 'for n from 1 {'", start);
        }
        if (header.accept("from")) {
            first_ = checked(header, {{header.integer()}})(0);
        }
        header.expect("{", "'from' and the first index, or '{'");
        header.expect_end();
    }

    [[nodiscard]] std::string header() const {
        return "for " + index_ + " from " + first_.to_string() + " {\n";
    }

    void read_line(Scanner& in, std::vector<IndexedRow>& rows) {
        if (in.accept("at")) {
            origin_ = square(in);
            return;
        }
        const bool is_ray = in.accept("ray");
        if (!in.looks_at("r")) {
            in.expected(is_ray ? "r or R: a family holds red pieces only"
                               : "at, r, R, ray or '}': a family holds red pieces only");
        }
        const Piece piece = accept_piece(in).value();
        do {
            const std::size_t start = in.mark();
            const auto [x, y] = square(in);
            const auto [step, count] = is_ray ? repetition(in) : std::pair{Square{2, 2}, Polynomial{{1}}};
            if (rows.size() >= max_rows) {
                in.fail("the families of a file have at most " + std::to_string(max_rows) +
                            " squares and rays",
                        start);
            }
            try {
                rows.emplace_back(piece, first_, origin_[0] + x, origin_[1] + y, step, count);
            } catch (const InputError& error) {
                in.fail(error.cause(), start);
            }
        } while (!is_ray && in.accept(";") && !in.at_end());
        if (!in.at_end()) {
            in.expected(is_ray ? "the end of the line" : "';' before the next square");
        }
    }

private:
    std::pair<Square, Polynomial> repetition(Scanner& in) const {
        in.expect("step", "'step' and the offset from one piece to the next");
        const std::size_t start = in.mark();
        Square step = in.dark_square();
        if (step == Square{}) {
            in.fail("a step cannot be 0,0", start);
        }
        in.expect("count", "'count': each block of a family is finite");
        return {std::move(step), sum(in, 0)};
    }

    std::array<Polynomial, 2> square(Scanner& in) const {
        Polynomial x = sum(in, 0);
        in.expect(",", "a comma between the two coordinates of a square");
        return {std::move(x), sum(in, 0)};
    }

    static bool accept_minus(Scanner& in) { return in.accept("-") || in.accept("\u2212"); }

    static Polynomial checked(Scanner& in, Polynomial polynomial) {
        const auto is_large = [](const Integer& term) { return term.bit_length() > max_coefficient_bits; };
        if (polynomial.degree() > max_degree || std::ranges::any_of(polynomial.terms, is_large)) {
            in.fail("a polynomial has a degree of at most " + std::to_string(max_degree) +
                    ", and coefficients of at most " + std::to_string(max_coefficient_bits) + " bits");
        }
        return polynomial;
    }

    Polynomial sum(Scanner& in, int depth) const {
        Polynomial total;
        bool is_negative = accept_minus(in);
        do {
            total = total + product(in, depth) * (is_negative ? -1 : 1);
            is_negative = accept_minus(in);
        } while (is_negative || in.accept("+"));
        return total;
    }

    Polynomial product(Scanner& in, int depth) const {
        Polynomial result = power(in, depth);
        while (in.accept("*") || in.looks_at(index_) || in.looks_at("(")) {
            result = checked(in, result * power(in, depth));
        }
        return result;
    }

    Polynomial power(Scanner& in, int depth) const {
        Polynomial base = atom(in, depth);
        if (!in.accept("^")) {
            return base;
        }
        const std::size_t start = in.mark();
        const Integer exponent = in.integer();
        if (exponent.sign() < 0 || exponent > max_coefficient_bits) {
            in.fail("an exponent is a small natural number", start);
        }
        Polynomial result{{1}};
        for (Integer made = 0; made < exponent; ++made) {
            result = checked(in, result * base);
        }
        return result;
    }

    Polynomial atom(Scanner& in, int depth) const {
        if (in.accept(index_)) {
            return {{0, 1}};
        }
        if (!in.accept("(")) {
            if (!is_digit(in.peek())) {
                in.expected("a whole number, '" + index_ + "' or '('");
            }
            return checked(in, {{in.integer()}});
        }
        if (depth >= max_brackets) {
            in.fail("brackets nest at most " + std::to_string(max_brackets) + " deep");
        }
        Polynomial inner = sum(in, depth + 1);
        in.expect(")", "')' (in a family, a square is written without brackets round it)");
        return inner;
    }

    std::string index_;
    Integer first_;
    std::array<Polynomial, 2> origin_;
};

} // namespace

std::shared_ptr<const IndexedFamilies> read_family_block(Scanner& header, Lines& lines,
                                                         const IndexedFamilies* earlier) {
    const std::size_t opening = lines.number();
    FamilyReader reader(header);
    std::vector<IndexedRow> rows = earlier != nullptr ? earlier->rows() : std::vector<IndexedRow>{};
    std::string text = (earlier != nullptr ? earlier->file_lines() : "") + reader.header();
    while (lines.next()) {
        Scanner in(lines.without_comment());
        const std::string line(Scanner(in).rest());
        if (line == "}") {
            if (rows.empty()) {
                throw InputError("this family has no pieces", {"", opening, 1});
            }
            return std::make_shared<const IndexedFamilies>(std::move(rows), text + "}\n");
        }
        if (!line.empty()) {
            reader.read_line(in, rows);
            in.expect_end();
            text += "  " + line + '\n';
        }
    }
    throw InputError("this family is never closed: end it with a line that has only '}'", {"", opening, 1});
}

} // namespace omegaboard::detail
