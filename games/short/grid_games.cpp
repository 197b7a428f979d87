// Domineering and Clobber on bitboards. A position is the sum of its connected regions.

#include <omegaboard/games/short/store.hpp>
#include <omegaboard/ordinals/base/limit.hpp>

#include <bit>
#include <unordered_map>

namespace omegaboard {

using namespace detail::games;

namespace {

constexpr std::size_t max_squares = 64;

using Squares = std::uint64_t;

/// The squares still in play, and those of them that hold Left's stones.
struct Region {
    Squares live = 0;
    Squares lefts = 0;

    friend auto operator<=>(const Region&, const Region&) = default;
};

struct RegionHash {
    std::size_t operator()(const Region& region) const {
        return region.live + region.lefts * 0x9e3779b97f4a7c15U;
    }
};

struct Ruleset {
    const char* name;
    /// For a square out of play, one in play, and one of Left's.
    std::string_view letters;
    bool has_stones;
    /// Work grows with the pairs of neighbours in a region, so these tell at once what is out of reach.
    int max_pairs;
};

constexpr Ruleset domineering_rules{"Domineering", "#.", false, 49};
constexpr Ruleset clobber_rules{"Clobber", ".ox", true, 25};

Squares lowest(Squares squares) { return squares & (~squares + 1); }

class Solver {
public:
    Solver(Store& store, const Ruleset& rules, std::size_t rows, std::size_t columns)
        : store_(store), rules_(rules), columns_(columns), has_rows_(rows > 1) {
        for (std::size_t square = 0; square < rows * columns; ++square) {
            first_column_ |= Squares{square % columns == 0 ? 1U : 0U} << square;
            places_[square] = {square / columns, square % columns};
        }
    }

    Id value(const Region& position) {
        Id total = zero;
        for (Squares rest = position.live; rest != 0;) {
            Squares part = lowest(rest);
            for (Squares before = 0; part != before;) {
                before = part;
                part |= neighbours(part) & rest;
            }
            rest &= ~part;
            if (!std::has_single_bit(part)) {
                total = store_.sum(total, connected_value(least_image({part, position.lefts & part})));
            }
        }
        return total;
    }

private:
    [[nodiscard]] Squares west(Squares squares) const { return (squares & ~first_column_) >> 1; }
    [[nodiscard]] Squares north(Squares squares) const { return has_rows_ ? squares >> columns_ : 0; }
    [[nodiscard]] Squares south(Squares squares) const { return has_rows_ ? squares << columns_ : 0; }
    [[nodiscard]] Squares neighbours(Squares squares) const {
        return west(squares) | (squares << 1 & ~first_column_) | north(squares) | south(squares);
    }

    /// The same for all shifts and reflections of a region.
    [[nodiscard]] Region least_image(const Region& region) const {
        spend(6);
        std::size_t top = places_.size();
        std::size_t bottom = 0;
        std::size_t first = columns_;
        std::size_t last = 0;
        for (Squares rest = region.live; rest != 0; rest &= rest - 1) {
            const auto [row, column] = places_[std::countr_zero(rest)];
            top = std::min(top, row);
            bottom = row;
            first = std::min(first, column);
            last = std::max(last, column);
        }
        std::array<Region, 4> images;
        for (Squares rest = region.live; rest != 0; rest &= rest - 1) {
            const int square = std::countr_zero(rest);
            const auto [row, column] = places_[square];
            for (std::size_t image = 0; image < images.size(); ++image) {
                const std::size_t place = (image < 2 ? row - top : bottom - row) * columns_ +
                                          (image % 2 == 0 ? column - first : last - column);
                images[image].live |= Squares{1} << place;
                images[image].lefts |= (region.lefts >> square & 1) << place;
            }
        }
        return std::min(std::min(images[0], images[1]), std::min(images[2], images[3]));
    }

    Options dominoes(Squares free) {
        Options moves;
        for (Squares tops = free & north(free); tops != 0; tops &= tops - 1) {
            moves[left].push_back(value({free ^ lowest(tops) ^ south(lowest(tops))}));
        }
        for (Squares ends = free & west(free); ends != 0; ends &= ends - 1) {
            moves[right].push_back(value({free ^ lowest(ends) * 3}));
        }
        return moves;
    }

    Options clobberings(const Region& region) {
        Options moves;
        for (Squares blacks = region.lefts; blacks != 0; blacks &= blacks - 1) {
            const Squares black = lowest(blacks);
            for (Squares whites = neighbours(black) & region.live & ~region.lefts; whites != 0;
                 whites &= whites - 1) {
                const Squares white = lowest(whites);
                moves[left].push_back(value({region.live ^ black, region.lefts ^ black ^ white}));
                moves[right].push_back(value({region.live ^ white, region.lefts ^ black}));
            }
        }
        return moves;
    }

    Id connected_value(const Region& region) {
        if (const auto found = known_.find(region); found != known_.end()) {
            return found->second;
        }
        const int across = std::popcount(region.live & west(region.live));
        const int down = std::popcount(region.live & north(region.live));
        const bool is_empty_strip = !rules_.has_stones && (across == 0 || down == 0);
        if (across + down > rules_.max_pairs && !is_empty_strip) {
            detail::refuse_beyond(
                static_cast<std::size_t>(rules_.max_pairs),
                "the board is out of reach: the limit is {} pairs of neighbouring squares in one region");
        }
        return known_[region] =
                   store_.reduce(rules_.has_stones ? clobberings(region) : dominoes(region.live));
    }

    Store& store_;
    const Ruleset& rules_;
    std::size_t columns_;
    bool has_rows_;
    Squares first_column_ = 0;
    std::array<std::pair<std::size_t, std::size_t>, max_squares> places_{};
    std::unordered_map<Region, Id, RegionHash> known_;
};

/// `letter` gives the index in the ruleset's letters of what is on a square.
template <typename Letter>
ShortGame solve(const Ruleset& rules, std::size_t rows, std::size_t columns, Letter letter) {
    detail::check_limit(std::max({rows, columns, rows * columns}), max_squares,
                        "the board is out of reach: the limit is {} squares");
    Region position;
    for (std::size_t square = 0; square < rows * columns; ++square) {
        const std::size_t kind = letter(square / columns, square % columns);
        position.live |= Squares{kind > 0 ? 1U : 0U} << square;
        position.lefts |= Squares{kind > 1 ? 1U : 0U} << square;
    }
    const Session session;
    return session.game(Solver(*session, rules, rows, columns).value(position));
}

ShortGame solve(const Ruleset& rules, std::string_view board) {
    const std::size_t columns = std::min(board.find('|'), board.size());
    const std::size_t rows = (board.size() + 1) / (columns + 1);
    bool fits = rows * (columns + 1) == board.size() + 1;
    for (std::size_t index = 0; fits && index < board.size(); ++index) {
        fits = index % (columns + 1) == columns ? board[index] == '|'
                                                : rules.letters.find(board[index]) != std::string_view::npos;
    }
    if (!fits) {
        throw InputError(std::string("a ") + rules.name +
                         " board is rows of equal length, parted by '|', in the letters '" +
                         std::string(rules.letters) + "'");
    }
    return solve(rules, rows, columns, [&](std::size_t row, std::size_t column) {
        return rules.letters.find(board[row * (columns + 1) + column]);
    });
}

} // namespace

ShortGame domineering(std::string_view board) { return solve(domineering_rules, board); }

ShortGame domineering(std::size_t rows, std::size_t columns) {
    return solve(domineering_rules, rows, columns, [](std::size_t, std::size_t) { return std::size_t{1}; });
}

ShortGame clobber(std::string_view board) { return solve(clobber_rules, board); }

ShortGame clobber(std::size_t rows, std::size_t columns) {
    return solve(clobber_rules, rows, columns,
                 [](std::size_t row, std::size_t column) { return 2 - (row + column) % 2; });
}

} // namespace omegaboard
