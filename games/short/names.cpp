// Canonical forms as text, in the notation of CGSuite.

#include <omegaboard/games/short/names.hpp>
#include <omegaboard/games/short/thermograph.hpp>

#include <algorithm>
#include <tuple>

namespace omegaboard::detail::games {
namespace {

/// Where a game stands in the text, which decides the brackets that it needs.
enum class Setting { alone, only_option, after_switch };

/// ↑<n> or ↑[n] = ↑ + ↑<2> + ... + ↑<n>, or a negative of these, with a nimber added.
struct UpPower {
    Hand hand = left;
    std::size_t order = 1;
    Integer nimber;
    bool is_sum = true;
};

std::string star_text(const Integer& nimber) {
    return nimber == 0 ? "" : nimber == 1 ? "*" : "*" + nimber.to_string();
}

class Namer {
public:
    explicit Namer(Store& store) : store_(store), thermographs_(store) {}

    void sort(Ids& games) {
        std::ranges::sort(games, [this](Id a, Id b) { return precedes(a, b); });
    }

    std::string run(Id game) {
        write(game, Setting::alone);
        return std::move(text_);
    }

private:
    /// A game that would need longer bars than these takes braces.
    static constexpr std::size_t longest_bar = 4;

    const Options& sorted(Id game) {
        if (const auto found = sorted_.find(game); found != sorted_.end()) {
            return found->second;
        }
        Options options = store_.options(game);
        sort(options[left]);
        sort(options[right]);
        return sorted_[game] = std::move(options);
    }

    bool precedes(Id a, Id b) {
        const Descent descent;
        const NumberUpStar* x = store_[a].name.get();
        const NumberUpStar* y = store_[b].name.get();
        if (a == b || (x == nullptr) != (y == nullptr)) {
            return a != b && x != nullptr;
        }
        if (x != nullptr) {
            const auto key = [this](Id game, const NumberUpStar& parts) {
                return std::tuple(!store_[game].is_number, parts.number != 0 || parts.ups != 0, parts.number,
                                  parts.ups, parts.nimber);
            };
            return key(a, *x) < key(b, *y);
        }
        const Hand hand = sorted(a)[left] == sorted(b)[left] ? right : left;
        const Ids& first = sorted(a)[hand];
        const Ids& second = sorted(b)[hand];
        const auto [i, j] = std::mismatch(first.begin(), first.end(), second.begin(), second.end());
        return j != second.end() && (i == first.end() || precedes(*i, *j));
    }

    /// ↑[n]*m is {↑[n-1]*m | *m + *}, with 0 as a further Left option when m is 1.
    std::optional<UpPower> as_up_sum(Id game, Hand hand, Id stop) {
        const Descent descent;
        const Node& node = store_[game];
        if (node.name) {
            const bool fits = node.stops[left] == stop && node.name->ups == sign_of(hand);
            return fits ? std::optional(UpPower{hand, 1, node.name->nimber}) : std::nullopt;
        }
        const Ids& own = node.options[hand];
        if (node.options[1 - hand].size() != 1 || own.size() > 2 || (own.size() == 2 && own[0] != stop)) {
            return {};
        }
        std::optional<UpPower> power = as_up_sum(own.back(), hand, stop);
        if (!power || (own.size() == 2) != (power->nimber == 1) ||
            node.options[1 - hand][0] != store_.named({store_.number(stop), 0, power->nimber ^ 1})) {
            return {};
        }
        ++power->order;
        return power;
    }

    /// ↑<n>*m is {0, *, ..., *m | ↓[n-1]*m + *}.
    std::optional<UpPower> as_up_power(Id game) {
        const Node& node = store_[game];
        const Id stop = node.stops[left];
        if (stop != node.stops[right]) {
            return {};
        }
        for (const Hand hand : {left, right}) {
            if (std::optional<UpPower> power = as_up_sum(game, hand, stop)) {
                return power;
            }
            const Ids& own = node.options[hand];
            const Ids& other = node.options[1 - hand];
            const auto reply = other.size() == 1 ? as_up_sum(other[0], 1 - hand, stop) : std::nullopt;
            if (reply && (reply->nimber ^ 1) + 1 == own.size() && std::ranges::all_of(own, [&](Id id) {
                    const Node& option = store_[id];
                    return option.name && option.stops[left] == stop && option.name->ups == 0 &&
                           option.name->nimber < own.size();
                })) {
                return UpPower{hand, reply->order + 1, reply->nimber ^ 1, false};
            }
        }
        return {};
    }

    /// For x + tiny(G) = {x || x | x - G} with G of positive mean, G; for Right, the same of miny.
    Id tiny_subscript(Id game, Hand hand) {
        const Options& options = store_[game].options;
        if (options[left].size() != 1 || options[right].size() != 1 || !store_[options[hand][0]].is_number ||
            store_[options[1 - hand][0]].name) {
            return no_id;
        }
        const Id x = options[hand][0];
        const Options& threat = store_[options[1 - hand][0]].options;
        if (threat[hand] != Ids{x} || threat[1 - hand].size() != 1 ||
            (store_.number(x) - thermographs_.of(threat[1 - hand][0]).mean()).sign() != sign_of(hand)) {
            return no_id;
        }
        const Id difference = store_.sum(x, store_.negative(threat[1 - hand][0]));
        return hand == left ? difference : store_.negative(difference);
    }

    /// The pieces of a name, side by side.
    void write_name(const Rational& number, const std::string& middle, const Integer& nimber,
                    Setting setting) {
        const std::string front = number != 0 || (middle.empty() && nimber == 0) ? number.to_string() : "";
        const std::string back = star_text(nimber);
        const std::string whole = front + middle + back;
        const bool is_compound = whole != front && whole != middle && whole != back;
        text_ += setting == Setting::after_switch && is_compound ? "(" + whole + ")" : whole;
    }

    void write_named(const NumberUpStar& parts, Setting setting) {
        const char arrow = parts.ups.sign() > 0 ? '^' : 'v';
        const Integer count = abs(parts.ups);
        std::string arrows = count > 2 ? arrow + count.to_string() : std::string(to_size(count), arrow);
        if (parts.ups > 2 && parts.number != 0) {
            arrows.insert(0, "+"); // CGSuite's 2^3 would read back as a power
        }
        write_name(parts.number, arrows, parts.nimber, setting);
    }

    /// Returns the longest bar that stands outside all braces.
    std::size_t write_list(const Ids& games, Setting setting) {
        std::size_t bar = 0;
        for (const Id game : games) {
            text_ += game == games.front() ? "" : ",";
            bar = write(game, games.size() == 1 ? setting : Setting::alone);
        }
        return bar;
    }

    bool write_tiny(Id game, Hand hand, Setting setting) {
        const Id subscript = tiny_subscript(game, hand);
        if (subscript == no_id) {
            return false;
        }
        const Rational& x = store_.number(store_[game].options[hand][0]);
        text_ += setting == Setting::after_switch ? "(" : "";
        text_ += (x != 0 ? x.to_string() : "") + (hand == left ? "Tiny(" : "Miny(");
        write(subscript, Setting::alone);
        text_ += setting == Setting::after_switch ? "))" : ")";
        return true;
    }

    std::size_t write(Id game, Setting setting) {
        const Descent descent;
        spend(10);
        check_length(text_);
        const Node& node = store_[game];
        if (node.name) {
            write_named(*node.name, setting);
        } else if (const std::optional<UpPower> power = as_up_power(game)) {
            const std::string order = std::to_string(power->order);
            write_name(store_.number(node.stops[left]),
                       (power->hand == left ? "^" : "v") +
                           (power->is_sum ? "[" + order + "]" : "<" + order + ">"),
                       power->nimber, setting);
        } else if (store_.negative(game) == game) {
            const Ids& options = sorted(game)[left];
            text_ += options.size() > 1 ? "+-{" : "+-";
            write_list(options, Setting::after_switch);
            text_ += options.size() > 1 ? "}" : "";
        } else if (!write_tiny(game, left, setting) && !write_tiny(game, right, setting)) {
            const std::size_t start = text_.size();
            std::size_t bar = write_list(sorted(game)[left], Setting::only_option);
            const std::size_t middle = text_.size();
            bar = 1 + std::max(bar, write_list(sorted(game)[right], Setting::only_option));
            spend((text_.size() - start) / 256);
            text_.insert(middle, bar, '|');
            if (setting == Setting::only_option && bar < longest_bar) {
                return bar;
            }
            text_.insert(start, "{");
            text_ += '}';
        }
        return 0;
    }

    Store& store_;
    Thermographs thermographs_;
    std::unordered_map<Id, Options> sorted_;
    std::string text_;
};

} // namespace

void sort_for_print(Store& store, Ids& games) { Namer(store).sort(games); }

std::string name(Store& store, Id game) { return Namer(store).run(game); }

} // namespace omegaboard::detail::games
