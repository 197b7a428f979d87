#pragma once

#include <omegaboard/games/short/effort.hpp>
#include <omegaboard/games/short/word_table.hpp>
#include <omegaboard/games/short_game.hpp>

#include <array>
#include <deque>
#include <mutex>

namespace omegaboard::detail::games {

/// A canonical form. Equal values have equal ids.
using Id = std::uint32_t;
using Ids = std::vector<Id>;
constexpr Id zero = 0;
constexpr Id no_id = WordTable::absent;

/// A player as an index, so that each rule is written once. The opponent of `hand` is `1 - hand`.
using Hand = std::size_t;
constexpr Hand left = 0;
constexpr Hand right = 1;
inline Hand hand_of(Mover mover) { return mover == Mover::left ? left : right; }
inline int sign_of(Hand hand) { return hand == left ? 1 : -1; }

using Options = std::array<Ids, 2>;

struct Node {
    /// For a named node, empty until Store::options() is asked.
    Options options;
    std::array<Id, 2> stops{};
    /// The stops, rounded. Where these differ, the stops themselves need not be fetched.
    std::array<std::int32_t, 2> rough_stops{};
    Id negative = no_id;
    bool is_number = false;
    bool has_options = false;
    /// Set exactly when the value is a number plus ups plus a nimber.
    std::unique_ptr<const NumberUpStar> name;

    /// How this compares with the form under reduction, if `stamp` is that reduction's.
    std::array<bool, 2> verdict{};
    std::array<std::uint64_t, 2> stamp{};
};

/// Every canonical form met so far, each stored once. References to nodes stay valid.
class Store {
public:
    static constexpr std::size_t max_values = 3'000'000;
    /// The largest nimber whose options are ever listed.
    static constexpr std::size_t max_listed_nimber = 4'096;
    /// Beyond this, a nimber's options are reasoned about instead.
    static constexpr int small_nimber = 7;

    Store() { named({}); }

    Node& operator[](Id id) { return nodes_[id]; }
    const Rational& number(Id id) { return nodes_[id].name->number; }

    Id named(const NumberUpStar& parts);
    /// Options that are sorted and already canonical, of a game that is no number.
    Id intern(Options options);
    const Options& options(Id game);
    bool is_large_nimber(Id game);

    /// Sorted sizes j, from 0, such that every x*k from one to the next compares with the games as x*j does.
    std::vector<Integer> telling_nimbers(Ids games);
    /// Enough options of a large nimber to tell whether any of them is above, or below, one of the games.
    Ids telling_options(Id nimber, Ids games);

    /// Whether `a` is at least as good as `b` for this player.
    bool as_good(Hand hand, Id a, Id b) { return hand == left ? at_most(b, a) : at_most(a, b); }
    bool at_most(Id a, Id b);
    /// The same for two numbers, and strict.
    bool better_number(Hand hand, Id a, Id b) {
        return hand == left ? higher_stop(nodes_[a], left, nodes_[b], left)
                            : higher_stop(nodes_[b], left, nodes_[a], left);
    }
    /// For each player, the best of the stops that the opponent reaches from that player's options; no_id
    /// if there are none.
    std::array<Id, 2> best_stops(const Options& options);

    /// The value of any form with these options.
    Id reduce(Options options);
    Id negative(Id game);
    Id sum(Id a, Id b);

private:
    bool higher_stop(const Node& a, Hand first, const Node& b, Hand second) {
        if (a.rough_stops[first] != b.rough_stops[second] || a.stops[first] == b.stops[second]) {
            return a.rough_stops[first] > b.rough_stops[second];
        }
        return number(a.stops[first]) > number(b.stops[second]);
    }

    Id add_node(std::uint64_t key);
    Options named_options(const NumberUpStar& parts);
    std::optional<NumberUpStar> name_of(const Options& options);
    bool outbids_nimbers(Id game, Hand hand);

    std::deque<Node> nodes_;
    WordTable index_;
    WordTable comparisons_;
    WordTable sums_;
    std::uint64_t reductions_ = 0;
};

/// The use of the shared store by this thread, as one Calculation. Sessions may nest.
class Session {
public:
    Session();

    Store& operator*() const { return *store_; }
    Store* operator->() const { return store_.get(); }

    static Id id(const ShortGame& game) { return game.id_; }
    static Ids ids(const std::vector<ShortGame>& games);
    [[nodiscard]] ShortGame game(Id id) const;
    [[nodiscard]] std::vector<ShortGame> games(const Ids& ids) const;

private:
    std::unique_lock<std::recursive_mutex> lock_;
    std::shared_ptr<Store> store_;
    Calculation calculation_;
};

/// Whether a player who has just moved to a game of this outcome wins.
inline bool is_safe(Mover mover, OutcomeClass outcome) {
    return outcome == OutcomeClass::second ||
           outcome == (mover == Mover::left ? OutcomeClass::left : OutcomeClass::right);
}

/// Of a dyadic number.
Integer number_birthday(const Rational& number);

} // namespace omegaboard::detail::games
