#include <omegaboard/formats/records/family_block.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_degree = 6;
constexpr std::size_t max_coefficient_bits = 256;
constexpr int max_brackets = 50;
constexpr std::size_t max_rows = 200;
constexpr std::size_t max_nesting = 3;

class FamilyReader {
public:
    FamilyReader(Lines& lines, const IndexedFamilies* earlier) : lines_(lines) {
        if (earlier != nullptr) {
            spreads_ = earlier->spreads();
            text_ = earlier->file_lines();
            for (const Row& row : earlier->rows()) {
                blocks_ = std::max(blocks_, row.indices.back().block + 1);
            }
        }
    }

    std::shared_ptr<const IndexedFamilies> read(Scanner& header) && {
        read_block(header, {});
        return std::make_shared<const IndexedFamilies>(std::move(spreads_), std::move(text_));
    }

private:
    void write(const std::string& line) { text_ += std::string(2 * indices_.size(), ' ') + line + '\n'; }

    void open_block(Scanner& header) {
        const std::size_t start = header.mark();
        const std::string name = lower_case(header.word());
        if (name.size() != 1 || name[0] < 'a' || name[0] > 'z') {
            header.fail("expected one letter for the index, as in 'for n from 1 {'", start);
        }
        if (letters_.find(name) != std::string::npos) {
            header.fail(name + " is the index of a block round this one: choose another letter", start);
        }
        if (indices_.size() == max_nesting) {
            header.fail("blocks nest at most " + std::to_string(max_nesting) + " deep", start);
        }
        Polynomial first;
        if (header.accept("from")) {
            header.accept("+");
            const std::size_t place = header.mark();
            first = sum(header, 0);
            if (first.degree() > 1) {
                header.fail("the first index is a number, or linear in the indices round it", place);
            }
        }
        header.expect("{", "'from' and the first index, or '{'");
        header.expect_end();
        write("for " + name + " from " + first.to_string(letters_) + " {");
        indices_.push_back({name[0], first, blocks_++});
        letters_ += name;
    }

    void read_block(Scanner& header, IndexedSquare origin) {
        const TextPlace opening{"", lines_.number(), 1};
        const std::size_t rows_before = indices_.empty() ? 0 : spreads_.size();
        open_block(header);
        while (lines_.next()) {
            Scanner in(lines_.without_comment());
            const std::string line(Scanner(in).rest());
            if (line == "}") {
                if (spreads_.size() == rows_before) {
                    throw InputError("this family has no pieces", opening);
                }
                indices_.pop_back();
                letters_.pop_back();
                write(line);
                return;
            }
            if (in.accept("for")) {
                read_block(in, origin);
            } else if (!line.empty()) {
                if (in.accept("at")) {
                    origin = square(in);
                } else {
                    read_pieces(in, origin);
                }
                in.expect_end();
                write(line);
            }
        }
        throw InputError("this family is never closed: end it with a line that has only '}'", opening);
    }

    void read_pieces(Scanner& in, const IndexedSquare& origin) {
        const bool is_ray = in.accept("ray");
        const std::optional<Piece> piece = accept_piece(in);
        if (!piece) {
            in.expected(is_ray ? "what the ray is made of: b, B, r or R" : "at, b, B, r, R, ray, for or '}'");
        }
        do {
            const std::size_t start = in.mark();
            Row row{
                .piece = *piece, .indices = indices_, .start = origin + square(in), .line = lines_.number()};
            if (is_ray) {
                read_repetition(in, row);
            }
            if (!in.at_end() && (is_ray || !in.looks_at(";"))) {
                in.expected(!is_ray     ? "';' before the next square"
                            : row.count ? "the end of the line"
                                        : "'count', or the end of the line");
            }
            if (spreads_.size() >= max_rows) {
                in.fail("the families of a file have at most " + std::to_string(max_rows) +
                            " squares and rays",
                        start);
            }
            try {
                spreads_.push_back(std::make_shared<const Spread>(std::move(row)));
            } catch (const InputError& error) {
                in.fail(error.cause(), start);
            }
        } while (in.accept(";") && !in.at_end());
    }

    void read_repetition(Scanner& in, Row& row) const {
        in.expect("step", "'step' and the offset from one piece to the next");
        const std::size_t start = in.mark();
        row.step = in.dark_square();
        if (row.step == Square{}) {
            in.fail("a step cannot be 0,0", start);
        }
        row.count = in.accept("count") ? std::optional(sum(in, 0)) : std::nullopt;
    }

    IndexedSquare square(Scanner& in) const {
        Polynomial x = sum(in, 0);
        in.expect(",", "a comma between the two coordinates of a square");
        return {std::move(x), sum(in, 0)};
    }

    /// The variable that comes next, if it begins a word that has only the letters of indices, as `nm` has.
    std::optional<std::size_t> index_ahead(Scanner& in) const {
        in.mark();
        std::string word;
        while (is_letter(in.peek(word.size())) && word.size() <= max_degree) {
            word += in.peek(word.size());
        }
        word = lower_case(word);
        const bool is_product = !word.empty() && word.find_first_not_of(letters_) == std::string::npos;
        return is_product ? std::optional(letters_.find(word[0])) : std::nullopt;
    }

    static bool accept_minus(Scanner& in) { return in.accept("-") || in.accept("\u2212"); }

    static Polynomial checked(Scanner& in, Polynomial polynomial) {
        const auto is_large = [](const auto& term) {
            return term.second.bit_length() > max_coefficient_bits;
        };
        if (polynomial.degree() > max_degree || std::ranges::any_of(polynomial.terms(), is_large)) {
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
        while (in.accept("*") || index_ahead(in) || in.looks_at("(")) {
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
        Polynomial result = 1;
        for (Integer made = 0; made < exponent; ++made) {
            result = checked(in, result * base);
        }
        return result;
    }

    Polynomial atom(Scanner& in, int depth) const {
        if (const auto variable = index_ahead(in)) {
            in.skip(1);
            return Polynomial::variable(*variable);
        }
        if (!in.accept("(")) {
            if (!is_digit(in.peek())) {
                const auto listed = [](char letter) { return std::string(", '") + letter + "'"; };
                in.expected("a whole number" + join(letters_, "", listed) + " or '('");
            }
            return checked(in, in.integer());
        }
        if (depth >= max_brackets) {
            in.fail("brackets nest at most " + std::to_string(max_brackets) + " deep");
        }
        Polynomial inner = sum(in, depth + 1);
        in.expect(")", "')' (in a family, a square is written without brackets round it)");
        return inner;
    }

    Lines& lines_;
    Spreads spreads_;
    std::string text_;
    std::size_t blocks_ = 0;
    /// Those of the blocks that are open, and their letters.
    std::vector<Index> indices_;
    std::string letters_;
};

} // namespace

std::shared_ptr<const IndexedFamilies> read_family_block(Scanner& header, Lines& lines,
                                                         const IndexedFamilies* earlier) {
    return FamilyReader(lines, earlier).read(header);
}

} // namespace omegaboard::detail
