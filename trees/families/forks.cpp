#include <omegaboard/draughts/board/layer.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/families/forks.hpp>

namespace omegaboard::detail {
namespace {

/// So many members of a row, or values of one index, are taken one by one.
constexpr std::size_t max_listed_members = 20'000;
constexpr std::size_t max_slices = 64;
constexpr int max_pace = 64;
constexpr int max_listed_forks = 64;
/// A fork's *place* is so many times the number of jumps that lead to it, plus the number of its side.
constexpr int places_in_a_jump = 4;

/// The places of the forks on the first `length` landing squares of a ladder, and perhaps more.
class ForkPlaces {
public:
    ForkPlaces(const Board& board, const StraightLadder& ladder, const Count& length)
        : ladder_(ladder), along_(offset(ladder.heading)), across_{along_.y, -along_.x} {
        for (side_ = 0; side_ < ladder.sides.size(); ++side_) {
            beside_ = {ladder.first + offset(ladder.sides[side_]), along_ * 2, length};
            if (const IndexedFamilies* families = families_of(board)) {
                for (const auto& spread : families->spreads()) {
                    is_complete_ =
                        is_complete_ && (!belongs_to(spread->row().piece, Colour::red) || add(*spread));
                }
            }
            if (!ladder.ignores_changes) {
                add_changes(board);
            }
        }
        drop_repeats();
    }

    [[nodiscard]] bool is_complete() const { return is_complete_; }

    [[nodiscard]] Integer count_up_to(const Integer& place) const {
        Integer count = std::ranges::upper_bound(singles_, place) - singles_.begin();
        for (const Sequence& sequence : sequences_) {
            for (const Span& span : where_not_negative((place - sequence.place).in(0), sequence.range)) {
                count += span.high.value() - *span.low + 1;
            }
        }
        return count;
    }

    /// The place of the fork of this number.
    [[nodiscard]] std::optional<Integer> operator[](const Integer& number) const {
        Count total = singles_.size();
        for (const Sequence& sequence : sequences_) {
            total = total && sequence.range.high ? Count(*total + *sequence.range.high + 1) : endless;
        }
        if (total && number >= *total) {
            return std::nullopt;
        }
        // It lies after `low`, and not after `high`.
        Integer low = -1;
        Count high = endless;
        const auto probe = [&](const Integer& place) {
            Budget::check();
            if (count_up_to(place) > number) {
                high = least(high, place);
            } else {
                low = std::max(low, place);
            }
        };
        // With one polynomial and no forks but early ones, this finds it at once.
        for (const Sequence& sequence : sequences_) {
            const Integer guess = sequence.place(std::array{number - singles_.size()});
            probe(guess);
            probe(guess - 1);
        }
        while (!high) {
            probe((low + 2) * (low + 2));
        }
        while (*high - low > 1) {
            probe((low + *high) >> 1);
        }
        return high;
    }

private:
    /// A place for each value of variable 0 in a range that begins at 0.
    struct Sequence {
        Polynomial place;
        Span range;

        [[nodiscard]] std::optional<Integer> index_of(const Integer& wanted) const {
            const std::vector<Span> zeros = zeros_of(place - wanted, range);
            return zeros.empty() ? std::nullopt : zeros.front().low;
        }
    };

    static std::vector<Span> zeros_of(const Polynomial& polynomial, const Span& range) {
        std::vector<Span> zeros;
        for (const Span& span : where_not_negative(polynomial.in(0), range)) {
            append_all(zeros, where_not_negative((-polynomial).in(0), span));
        }
        return zeros;
    }

    void add_changes(const Board& board) {
        const Region region = Region::of(beside_);
        any_layer(board, region, [&](const Layer& layer) {
            if (const auto* singles = std::get_if<Squares>(&layer.change)) {
                for_each_in(*singles, region, [&](const Square& square, Piece piece) {
                    if (belongs_to(piece, Colour::red) &&
                        twice_across(square - beside_.first, ladder_.heading).is_zero()) {
                        add(Progression{square});
                    }
                });
            } else if (const auto* fill = std::get_if<Fill>(&layer.change);
                       fill != nullptr && belongs_to(fill->piece, Colour::red)) {
                add(fill->squares);
            }
            return false;
        });
    }

    /// Says whether all its forks were found.
    bool add(const Spread& spread) {
        const Area area(beside_, 0);
        const Row& row = spread.zeroed();
        if (row.indices.size() == 1 && add_blocks(row)) {
            return true;
        }
        if (const auto slices = row.indices.size() > 1 ? spread.slices(area, max_slices) : std::nullopt) {
            return std::ranges::all_of(*slices, [&](const Row& slice) { return add(Spread(slice)); });
        }
        return spread.visit_squares(area, max_listed_members,
                                    [&](const Progression& squares) { add(squares); });
    }

    /// Adds the piece that each block of a row with one index has on the diagonal, if it has at most one.
    bool add_blocks(const Row& row) {
        const Integer pace = row.step.x * across_.x + row.step.y * across_.y;
        if (row.count == Polynomial(1)) {
            add(row.start, {0, endless});
            return true;
        }
        const Polynomial gap = (IndexedSquare::of(beside_.first) - row.start).dot(across_);
        if (pace.is_zero() || (abs(pace) > max_pace && gap.degree() > 0)) {
            return false;
        }
        // Whether a whole number of steps crosses the gap depends on the index modulo the pace.
        const Integer period = (gap - gap.constant_term()).divided_by(pace) ? 1 : abs(pace);
        for (const Integer& residue : Span::indices(period)) {
            const std::array index{Polynomial::variable(0) * period + residue};
            const Row part = row.with(index);
            const auto steps = gap.with(index).divided_by(pace);
            for (const Span& after :
                 steps ? where_not_negative(steps->in(0), {0, endless}) : std::vector<Span>{}) {
                const Polynomial left = part.count ? *part.count - 1 - *steps : 0;
                for (const Span& within : where_not_negative(left.in(0), after)) {
                    add(part.start + IndexedSquare::of(row.step) * *steps, within);
                }
            }
        }
        return true;
    }

    void add(const Progression& squares) {
        add(IndexedSquare::of(squares.first) + IndexedSquare::of(squares.step) * Polynomial::variable(0),
            Span::indices(squares.count));
    }

    /// Adds those of the squares that lie beside a landing square.
    void add(const IndexedSquare& square, const Span& range) {
        const IndexedSquare shift = square - IndexedSquare::of(beside_.first);
        const Polynomial place = shift.dot(along_);
        // Whether a square of the diagonal is beside a landing square repeats with this period, if not
        // sooner.
        std::vector<int> residues;
        for (int residue = 0; residue < places_in_a_jump; ++residue) {
            if ((place(std::array{Integer(residue)}) % places_in_a_jump).is_zero()) {
                residues.push_back(residue);
            }
        }
        const int period = residues.size() == places_in_a_jump ? 1 : places_in_a_jump;
        residues.resize(period == 1 ? 1 : residues.size());
        for (const Span& on_diagonal : zeros_of(shift.dot(across_), range)) {
            for (const Span& ahead : where_not_negative(place.in(0), on_diagonal)) {
                for (const int residue : residues) {
                    const Span rounds = Span{}.where(residue, period, ahead);
                    const Polynomial index = (Polynomial::variable(0) + *rounds.low) * period + residue;
                    keep({place.with(0, index) + side_,
                          {0, rounds.high ? Count(*rounds.high - *rounds.low) : endless}});
                }
            }
        }
    }

    void keep(Sequence sequence) {
        if (!sequence.range.high || *sequence.range.high >= max_listed_forks) {
            sequences_.push_back(std::move(sequence));
            return;
        }
        for (const Integer& index : sequence.range) {
            singles_.push_back(sequence.place(std::array{index}));
        }
    }

    /// A row may lay again the pieces of another, as kings for instance.
    void drop_repeats() {
        const auto includes = [](const Sequence& whole, const Sequence& part) {
            const auto shift = whole.index_of(part.place.constant_term());
            return shift && whole.place.with(0, Polynomial::variable(0) + *shift) == part.place &&
                   (!whole.range.high || (part.range.high && *part.range.high + *shift <= *whole.range.high));
        };
        for (Sequence& next : std::exchange(sequences_, {})) {
            if (std::ranges::none_of(sequences_,
                                     [&](const Sequence& kept) { return includes(kept, next); })) {
                std::erase_if(sequences_, [&](const Sequence& kept) { return includes(next, kept); });
                sequences_.push_back(std::move(next));
            }
        }
        sort_distinct(singles_);
        std::erase_if(singles_, [&](const Integer& place) {
            return std::ranges::any_of(
                sequences_, [&](const Sequence& kept) { return kept.index_of(place).has_value(); });
        });
    }

    const StraightLadder& ladder_;
    Square along_;
    Square across_;
    /// The side that is being read, and its squares beside the landing squares.
    std::size_t side_ = 0;
    Progression beside_;
    std::vector<Integer> singles_;
    std::vector<Sequence> sequences_;
    bool is_complete_ = true;
};

} // namespace

std::optional<Fork> fork_at(const Board& board, const StraightLadder& ladder, const Integer& number) {
    const auto fork = [&](const Integer& place) {
        return Fork{ladder.first + offset(ladder.heading, place / places_in_a_jump * 2),
                    ladder.sides[to_size(place % places_in_a_jump)]};
    };
    if (const ForkPlaces all(board, ladder, endless); all.is_complete()) {
        const auto place = all[number];
        return place ? std::optional(fork(*place)) : std::nullopt;
    }
    // Rows that follow no polynomial along the ladder are read member by member, ever farther.
    for (Integer length = max_listed_forks; length.bit_length() < 64; length *= 4) {
        const ForkPlaces first(board, ladder, length);
        if (!first.is_complete()) {
            break;
        }
        if (first.count_up_to(length * places_in_a_jump - 1) > number) {
            return fork(*first[number]);
        }
    }
    throw LimitError("the pieces beside this ladder are too irregular to count its offshoots that far");
}

std::optional<Integer> forks_up_to(const Board& board, const StraightLadder& ladder, const Square& square) {
    const Integer place = twice_along(square - ladder.first, ladder.heading);
    const ForkPlaces places(board, ladder, std::max<Integer>(place, 0) / places_in_a_jump + 1);
    const int side = twice_across(square - ladder.first, ladder.heading).sign() < 0 ? 1 : 0;
    return places.is_complete() ? std::optional(places.count_up_to(place + side)) : std::nullopt;
}

} // namespace omegaboard::detail
