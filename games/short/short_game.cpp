#include <omegaboard/games/impartial.hpp>
#include <omegaboard/games/short/names.hpp>
#include <omegaboard/games/short/thermograph.hpp>

namespace omegaboard {

using namespace detail::games;

namespace {

Integer name_birthday(const NumberUpStar& parts) {
    const Integer base = number_birthday(parts.number);
    if (parts.ups.is_zero()) {
        return base + parts.nimber;
    }
    // The longest line sheds an up at each move, and gains a star.
    const Integer last = parts.ups.is_odd() ? parts.nimber ^ 1 : parts.nimber;
    return base + abs(parts.ups) + std::max<Integer>(last, 1);
}

Integer birthday_of(Store& store, Id game, std::unordered_map<Id, Integer>& known) {
    const Descent descent;
    const Node& node = store[game];
    if (node.name) {
        return name_birthday(*node.name);
    }
    Integer& birthday = known[game];
    if (birthday.is_zero()) {
        for (const Ids& side : node.options) {
            for (const Id option : side) {
                birthday = std::max(birthday, birthday_of(store, option, known) + 1);
            }
        }
    }
    return birthday;
}

Id multiple(Store& store, const Integer& count, Id game) {
    Id result = zero;
    for (std::size_t bit = count.bit_length(); bit-- > 0;) {
        result = store.sum(store.sum(result, result), count.bit(bit) ? game : zero);
    }
    return count.sign() < 0 ? store.negative(result) : result;
}

/// The products that need no recursion.
Id plain_product(Store& store, Id a, Id b) {
    if (store[a].is_number && store[b].is_number) {
        return store.named({store.number(a) * store.number(b), 0, 0});
    }
    for (const auto& [count, game] : {std::pair(a, b), std::pair(b, a)}) {
        if (store[count].is_number && store.number(count).is_integer()) {
            return multiple(store, store.number(count).numerator(), game);
        }
    }
    const auto is_nimber = [&](Id game) {
        return store[game].name && store[game].stops[left] == zero && store[game].name->ups.is_zero();
    };
    if (is_nimber(a) && is_nimber(b)) {
        return store.named({0, 0, nim_product(store[a].name->nimber, store[b].name->nimber).finite_part()});
    }
    return no_id;
}

Id product(Store& store, Id a, Id b, WordTable& known) {
    const Descent descent;
    const std::uint64_t key = WordTable::key(a, b);
    Id result = known.find(key);
    if (result != no_id) {
        return result;
    }
    result = plain_product(store, a, b);
    if (result == no_id) {
        Options moves;
        for (const Hand first : {left, right}) {
            for (const Hand second : {left, right}) {
                for (const Id x : store.options(a)[first]) {
                    for (const Id y : store.options(b)[second]) {
                        const Id both = store.sum(product(store, x, b, known), product(store, a, y, known));
                        moves[first == second ? left : right].push_back(
                            store.sum(both, store.negative(product(store, x, y, known))));
                    }
                }
            }
        }
        result = store.reduce(std::move(moves));
    }
    known.remember(key, result);
    return result;
}

} // namespace

ShortGame::ShortGame(const NumberUpStar& parts) {
    if (!parts.number.is_dyadic()) {
        throw InputError(parts.number.to_string() + " is not a short game: its denominator is no power of 2");
    }
    if (parts.nimber.sign() < 0) {
        throw InputError("a nimber's size cannot be negative");
    }
    const Session session;
    *this = session.game(session->named(parts));
}

ShortGame::ShortGame(const std::vector<ShortGame>& lefts, const std::vector<ShortGame>& rights) {
    const Session session;
    *this = session.game(session->reduce({Session::ids(lefts), Session::ids(rights)}));
}

std::optional<NumberUpStar> ShortGame::parts() const {
    const Session session;
    const Node& node = (*session)[id_];
    return node.name ? std::optional(*node.name) : std::nullopt;
}

std::optional<Rational> ShortGame::to_number() const {
    const Session session;
    return (*session)[id_].is_number ? std::optional(session->number(id_)) : std::nullopt;
}

std::vector<ShortGame> ShortGame::options(Mover mover) const {
    const Session session;
    Ids ids = session->options(id_)[hand_of(mover)];
    sort_for_print(*session, ids);
    return session.games(ids);
}

OutcomeClass ShortGame::outcome() const {
    switch (compare(*this, {})) {
    case GameRelation::greater: return OutcomeClass::left;
    case GameRelation::less: return OutcomeClass::right;
    case GameRelation::equal: return OutcomeClass::second;
    default: return OutcomeClass::first;
    }
}

Integer ShortGame::birthday() const {
    const Session session;
    std::unordered_map<Id, Integer> known;
    return birthday_of(*session, id_, known);
}

Rational ShortGame::stop(Mover mover) const {
    const Session session;
    return session->number((*session)[id_].stops[hand_of(mover)]);
}

Rational ShortGame::mean() const {
    const Session session;
    return Thermographs(*session).of(id_).mean();
}

Rational ShortGame::temperature() const {
    const Session session;
    if (const std::optional<Rational> value = to_number()) {
        return {-1, value->denominator()};
    }
    return Thermographs(*session).of(id_).temperature();
}

std::string ShortGame::to_string() const {
    const Session session;
    return name(*session, id_);
}

ShortGame ShortGame::operator-() const {
    const Session session;
    return session.game(session->negative(id_));
}

ShortGame operator+(const ShortGame& a, const ShortGame& b) {
    const Session session;
    return session.game(session->sum(a.id_, b.id_));
}

GameRelation compare(const ShortGame& a, const ShortGame& b) {
    const Session session;
    if (a == b) {
        return GameRelation::equal;
    }
    if (session->at_most(Session::id(a), Session::id(b))) {
        return GameRelation::less;
    }
    return session->at_most(Session::id(b), Session::id(a)) ? GameRelation::greater : GameRelation::confused;
}

ShortGame conway_product(const ShortGame& a, const ShortGame& b) {
    const Session session;
    WordTable known;
    return session.game(product(*session, Session::id(a), Session::id(b), known));
}

ShortGame tiny(const ShortGame& game) {
    const std::vector<ShortGame> nothing(1);
    return {nothing, {ShortGame(nothing, {-game})}};
}

} // namespace omegaboard
