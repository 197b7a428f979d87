#include <omegaboard/draughts/search/head_start.hpp>

namespace omegaboard::detail {
namespace {

class Race {
public:
    Race(std::span<const Spot> pieces, Colour turn, Colour attacker, Rules rules)
        : pieces_(pieces), is_forced_(must_jump(rules)), moves_first_(turn == attacker),
          forward_(attacker == Colour::red ? 1 : -1) {
        attackers_.reserve(pieces.size());
        defenders_.reserve(pieces.size());
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            if ((pieces[index].content & bit_of(attacker)) != 0) {
                attackers_.push_back({pieces[index]});
            } else {
                defenders_.push_back(index);
            }
        }
        range_ = is_forced_ ? 2 * (std::ssize(attackers_) - 1) : 0;
    }

    std::optional<Runner> best() {
        if (defenders_.size() > max_head_start_pieces) {
            return std::nullopt;
        }
        for (Attacker& attacker : attackers_) {
            for (std::size_t number = 0; is_forced_ && number < defenders_.size(); ++number) {
                attacker.takers |=
                    may_take_unmoved(pieces_[defenders_[number]], attacker.spot) ? 1U << number : 0;
            }
        }
        std::optional<Runner> found;
        for (std::size_t number = 0; number < defenders_.size(); ++number) {
            for (const Direction direction : all_directions) {
                if (!may_head(static_cast<Content>(pieces_[defenders_[number]].content), direction)) {
                    continue;
                }
                if (const std::int64_t lack = shortfall(number, direction);
                    !found || lack < found->shortfall) {
                    found = {lack, defenders_[number], direction};
                }
            }
        }
        return found;
    }

private:
    struct Attacker {
        Spot spot;
        /// A bit for each defending piece to which it is exposed.
        unsigned takers = 0;
    };
    /// A square, as the runner sees it when it heads north-east from 0,0.
    struct Place {
        std::int64_t x;
        std::int64_t y;

        [[nodiscard]] std::int64_t lag() const { return std::max(-x, -y); }
    };

    static bool is_pawn(const Spot& spot) { return (spot.content & king_bit) == 0; }

    /// Whether jumps alone might bring a bystander next to this piece where it stands now.
    [[nodiscard]] bool may_take_unmoved(const Spot& bystander, const Spot& victim) const {
        const int ahead = forward_ * (victim.point.y - bystander.point.y);
        return ahead % 2 != 0 && distance(bystander.point, victim.point) < range_ &&
               (!is_pawn(bystander) || std::abs(victim.point.x - bystander.point.x) <= ahead);
    }

    [[nodiscard]] bool is_harmless(const Place& receding_pawn) const {
        const auto [x, y] = receding_pawn;
        return is_forced_ ? y <= -2 || x - y >= 4 : y <= 0 || x - y >= 2;
    }

    [[nodiscard]] std::int64_t shortfall(std::size_t runner, Direction direction) const {
        const Point from = pieces_[defenders_[runner]].point;
        const std::int64_t right = is_rightward(direction) ? 1 : -1;
        const std::int64_t up = is_upward(direction) ? 1 : -1;
        const int start = moves_first_ ? 1 : 0;
        const auto place_of = [&](const Spot& spot) {
            return Place{right * (spot.point.x - from.x) + start, up * (spot.point.y - from.y) + start};
        };
        const auto lacking = [](std::int64_t has, std::int64_t needs) {
            return std::max<std::int64_t>(0, needs - has);
        };
        // The weights only guide the search: any positive ones would be as sound.
        std::int64_t sum = 0;
        std::optional<std::int64_t> least_lag;
        for (const std::size_t index : defenders_) {
            if (index != defenders_[runner]) {
                const Place place = place_of(pieces_[index]);
                sum += place.x == place.y && place.x > 0 ? 2 : 0;
                least_lag = std::min(place.lag(), least_lag.value_or(place.lag()));
            }
        }
        const auto is_exposed = [&](const Attacker& attacker) {
            return (attacker.takers & ~(1U << runner)) != 0;
        };
        const std::int64_t all_exposed = std::ranges::count_if(attackers_, is_exposed);
        const std::int64_t bystanders = std::ssize(defenders_) - 1;
        const int margin = is_forced_ ? 2 : 1;
        for (const Attacker& chaser : attackers_) {
            const Place place = place_of(chaser.spot);
            if (is_pawn(chaser.spot) && up == forward_ && is_harmless(place)) {
                continue;
            }
            const std::int64_t exposed = all_exposed - (is_exposed(chaser) ? 1 : 0);
            const std::int64_t by_steps = lacking(place.lag(), exposed + margin);
            const std::int64_t by_captures = lacking(place.lag(), exposed + 2 * bystanders + 1);
            const std::int64_t of_bystanders = least_lag ? lacking(*least_lag, exposed + 2 + range_) : 0;
            sum += 3 * lacking(place.lag(), margin) + 2 * by_steps +
                   std::min(by_captures, by_steps + of_bystanders);
        }
        return sum;
    }

    std::span<const Spot> pieces_;
    bool is_forced_;
    bool moves_first_;
    /// The way that the defender's pawns move.
    int forward_;
    std::vector<Attacker> attackers_;
    std::vector<std::size_t> defenders_;
    /// How far its jumps can carry a bystander while any one attacking piece survives.
    std::int64_t range_ = 0;
};

} // namespace

std::optional<Runner> best_runner(std::span<const Spot> pieces, Colour turn, Colour attacker, Rules rules) {
    return Race(pieces, turn, attacker, rules).best();
}

std::vector<Spot> spots_of(const std::vector<Placement>& pieces, const Square& origin) {
    std::vector<Spot> spots;
    spots.reserve(pieces.size());
    for (const auto& [square, piece] : pieces) {
        const Square apart = square - origin;
        spots.push_back(
            {{static_cast<std::int32_t>(*apart.x.to_int64()), static_cast<std::int32_t>(*apart.y.to_int64())},
             content_of(piece)});
    }
    return spots;
}

} // namespace omegaboard::detail
