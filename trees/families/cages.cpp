#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/families/cages.hpp>

namespace omegaboard::detail {
namespace {

/// The value of each index at which a guess is made.
constexpr int sampled_index = 37;
constexpr std::size_t trials_for_a_sample = 64;
/// So many pieces at the ends of a row may owe their neighbours to other rows than the rest do.
constexpr int max_peeled = 3;
constexpr int max_splits = 8;
constexpr std::size_t max_free_pieces = 200;
/// Of a row in doubt, so many members and so many pieces of each are named, to look for jumps there.
constexpr int named_in_doubt = 3;

/// Here a row's indices are all counted from 0.
class CageProver {
public:
    explicit CageProver(const Spreads& spreads) : spreads_(spreads) {}

    Cages run() && {
        for (const auto& spread : spreads_) {
            const Row& row = spread->zeroed();
            if (belongs_to(row.piece, Colour::black) && (cages_.doubtful_line || !accounts_for(row, 0))) {
                cages_.doubtful_line = cages_.doubtful_line.value_or(row.line);
                name_some(row);
            }
        }
        sort_distinct(cages_.free_pieces);
        return std::move(cages_);
    }

private:
    void name_some(const Row& row) {
        for (int value = 0; value < named_in_doubt && cages_.free_pieces.size() < max_free_pieces; ++value) {
            const Progression squares = row.member(std::vector<Integer>(row.indices.size(), value));
            for (const Integer& index : Span::indices(least(squares.count, named_in_doubt))) {
                cages_.free_pieces.push_back(squares[index]);
            }
        }
    }

    /// Whether each piece of a row is proved to be caged, or else named as free.
    bool accounts_for(const Row& row, int splits) {
        if (is_caged(row)) {
            return true;
        }
        if (row.indices.empty()) {
            const Progression squares = row.member({});
            if (!squares.count || *squares.count + cages_.free_pieces.size() > max_free_pieces) {
                return false;
            }
            for (const Integer& index : Span::indices(squares.count)) {
                cages_.free_pieces.push_back(squares[index]);
            }
            return true;
        }
        if (splits == max_splits) {
            return false;
        }
        // The indices take turns at being the one that is split.
        const std::size_t last = row.indices.size() - 1;
        std::vector<Polynomial> rotation;
        for (std::size_t variable = 0; variable <= last; ++variable) {
            rotation.push_back(variable == 0 ? Polynomial::variable(last) + 1
                                             : Polynomial::variable(variable - 1));
        }
        return accounts_for(row.with(rotation), splits + 1) && accounts_for(row.inner(0), 0);
    }

    [[nodiscard]] bool is_caged(Row row) const {
        if (!row.count) {
            // The number of a piece in an endless row is one more index.
            row.start = row.start + IndexedSquare::of(row.step) * Polynomial::variable(row.indices.size());
            row.indices.emplace_back();
            row.count = 1;
        }
        const auto has_piece = [&](const Square& shift) {
            Row beside = row;
            beside.start = row.start + IndexedSquare::of(shift);
            return is_occupied(beside, max_peeled);
        };
        return std::ranges::all_of(all_directions, [&](Direction way) {
            return has_piece(offset(way)) && (!may_head(row.piece, way) || has_piece(offset(way, 2)));
        });
    }

    [[nodiscard]] bool is_occupied(const Row& row, int peelings) const {
        if (is_never_negative(-*row.count) ||
            std::ranges::any_of(spreads_, [&](const auto& other) { return lies_in(row, *other); })) {
            return true;
        }
        if (peelings == 0 || row.count == Polynomial(1)) {
            return false;
        }
        const IndexedSquare step = IndexedSquare::of(row.step);
        for (const bool is_first : {true, false}) {
            Row end = row;
            Row rest = row;
            end.count = 1;
            rest.count = *row.count - 1;
            (is_first ? rest : end).start = row.start + step * (is_first ? 1 : *rest.count);
            if (is_occupied(end, 0) && is_occupied(rest, peelings - 1)) {
                return true;
            }
        }
        return false;
    }

    /// The indices of some member that has this square.
    static std::optional<std::vector<Integer>> member_on(const Spread& spread, const Square& square) {
        std::optional<std::vector<Integer>> found;
        spread.visit(Region::of(square), trials_for_a_sample,
                     [&](std::span<const Integer> offsets, const Progression& squares) {
                         if (!found && !Region::of(square).members(squares).empty()) {
                             found.emplace(offsets.begin(), offsets.end());
                         }
                     });
        return found;
    }

    /// A guess at the indices of the member in which a row begins, as linear functions of the row's own.
    static std::optional<std::vector<Polynomial>> guess_member(const Row& row, const Spread& other) {
        std::vector<Integer> sample(row.indices.size(), sampled_index);
        const auto base = member_on(other, row.start(sample));
        if (!base) {
            return std::nullopt;
        }
        std::vector<Polynomial> guess(base->begin(), base->end());
        for (std::size_t variable = 0; variable < sample.size(); ++variable) {
            ++sample[variable];
            const auto next = member_on(other, row.start(sample));
            --sample[variable];
            if (!next) {
                return std::nullopt;
            }
            for (std::size_t index = 0; index < guess.size(); ++index) {
                guess[index] +=
                    (Polynomial::variable(variable) - sampled_index) * ((*next)[index] - (*base)[index]);
            }
        }
        return guess;
    }

    /// True only if, for all indices, the row's squares are among those of one member of the other.
    static bool lies_in(const Row& row, const Spread& other) {
        const auto indices = guess_member(row, other);
        if (!indices || !std::ranges::all_of(*indices, is_never_negative)) {
            return false;
        }
        const Row member = other.zeroed().with(*indices);
        const auto first = multiple_of(row.start - member.start, member.step);
        const auto pace =
            row.count == Polynomial(1) ? Polynomial() : multiple_of(IndexedSquare::of(row.step), member.step);
        const auto is_within = [&](const Polynomial& number) {
            return is_never_negative(number) &&
                   (!member.count || is_never_negative(*member.count - 1 - number));
        };
        return first && pace && is_within(*first) && is_within(*first + *pace * (*row.count - 1));
    }

    const Spreads& spreads_;
    Cages cages_;
};

} // namespace

Cages cages_of(const Spreads& spreads) { return CageProver(spreads).run(); }

} // namespace omegaboard::detail
