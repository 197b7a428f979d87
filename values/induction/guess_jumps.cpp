// The guesser in the middle of a jump. A straight ladder is taken in stretches: plain ones, with no red piece
// beside a landing square, single forks, and rounds from one fork of a family to the next.
#include <omegaboard/values/induction/guesser.hpp>

#include <set>

namespace omegaboard::detail::induction {
namespace {

/// A run that surely has fewer jumps is made one jump at a time.
constexpr int shortest_ladder = 8;
/// A longer run cannot be part of the round of a `repeat`.
constexpr int longest_repeated_run = 64;
constexpr std::size_t max_forks_in_a_round = 6;
constexpr std::size_t sampled_rounds = 3;
constexpr std::size_t max_stretches_in_a_round = 4 * max_forks_in_a_round;
/// Where rounds give only bounds, so many forks are taken singly, in case they are exceptions.
constexpr int single_tries = 3;
constexpr int single_tries_with_search = 8;
/// After those, so many ever longer stretches are given up, in case the later blocks have more room.
constexpr int longer_tries = 3;
/// Once in so many forks at which no long family begins, rounds of several forks are tried.
constexpr int setbacks_between_periods = 7;
constexpr int max_setbacks = 40;

} // namespace

/// The landing squares inside one ladder, from the start of the ladder or of one round.
class Guesser::Climb {
public:
    Climb(Guesser& guesser, const Flight& start, Direction direction, Course course, Polynomial cursor,
          Length end)
        : guesser_(guesser), start_(start), context_(start.state.context()), direction_(direction),
          course_(std::move(course)), cursor_(std::move(cursor)), end_(std::move(end)) {}

    /// `is_round` says that this is one round of a family, and so holds no family itself.
    std::vector<Node> parts(bool is_round) {
        while (cursor_ != end_) {
            if (end_) {
                context_.require(*end_ - *cursor_ - 2, "a stretch of a ladder may be empty");
            }
            if (is_round && parts_.size() > max_stretches_in_a_round) {
                throw Doubt{"the forks of a ladder follow no polynomial"};
            }
            if (!parts_.empty() && is_decided(Colour::black, parts_.back().bounds, course_)) {
                leave_open("");
            } else if (setbacks_ > max_setbacks || guesser_.reasoner_.budget.is_spent()) {
                leave_open("the forks from here on fall into no pattern that was found");
            } else if (!is_fork(start_, *cursor_)) {
                add_plain();
            } else if (is_round || !add_family()) {
                add(single());
            }
        }
        return std::move(parts_);
    }

private:
    [[nodiscard]] bool is_fork(const Flight& flight, const Polynomial& steps) const {
        const IndexedSquare square = moved(flight.square, direction_, steps);
        return std::ranges::any_of(all_directions, [&](Direction side) {
            return side != direction_ && side != opposite(direction_) && may_head(flight.piece, side) &&
                   flight.state.board.is(moved(square, side), all_of(Colour::red));
        });
    }

    [[nodiscard]] Length landings_from(const Polynomial& steps) const {
        const Length half = end_ ? (*end_ - steps).divided_by(2) : endless;
        return half || !end_
                   ? half
                   : throw Doubt{"the length of a stretch is no polynomial with whole coefficients"};
    }

    /// The number of landing squares from one that is no fork to the next that is.
    [[nodiscard]] Length plain_from(const Polynomial& steps) const {
        return fit_count(context_, landings_from(steps), [&](const Length& count) {
            std::ignore = is_fork(start_.within(count), steps + context_.next_index() * 2);
        });
    }

    /// Fork `number` from the cursor on, if the ladder has it.
    std::optional<Polynomial> fork(std::size_t number) {
        std::erase_if(forks_,
                      [&](const Polynomial& old) { return !context_.is_never_negative(old - *cursor_); });
        while (forks_.size() <= number) {
            Length next = forks_.empty() ? *cursor_ : forks_.back() + 2;
            if (next != end_ && !is_fork(start_, *next)) {
                const Length plain = plain_from(*next);
                next = plain ? Length(*next + *plain * 2) : endless;
            }
            if (next == end_) {
                return std::nullopt;
            }
            forks_.push_back(*next);
        }
        return forks_[number];
    }

    void add(Node part) {
        guesser_.checker_.stretches(start_, direction_, std::span(&part, 1), cursor_);
        parts_.push_back(std::move(part));
    }

    Node single() { return guesser_.landing(start_.along(direction_, *cursor_, true), course_); }

    [[nodiscard]] Node every_landing(const Length& count) const {
        return {.rule = Node::Rule::rounds, .length = count, .at = *cursor_ + context_.next_index() * 2};
    }

    void leave_open(std::string obstacle) {
        Node part = every_landing(landings_from(*cursor_));
        part.parts = {{.obstacle = std::move(obstacle)}};
        cursor_ = end_;
        parts_.push_back(std::move(part));
    }

    void add_plain() {
        Node part;
        fit_count(context_, plain_from(*cursor_), [&](const Length& count) {
            if (count == Length(1)) {
                part = single();
            } else {
                part = every_landing(count);
                part.parts = {
                    guesser_.landing(start_.within(count).along(direction_, part.at, true), course_)};
            }
        });
        add(std::move(part));
    }

    /// Whether the next few rounds of so many forks begin with a piece of the same row. Where families take
    /// turns, a shorter round would fail only after much work.
    bool begins_alike(std::size_t period) try {
        std::set<std::vector<std::size_t>> beginnings;
        for (std::size_t round = 0; round < sampled_rounds; ++round) {
            const std::optional<Polynomial> steps = fork(round * period);
            if (!steps) {
                return false;
            }
            const IndexedSquare square = moved(start_.square, direction_, *steps);
            std::vector<std::size_t> rows;
            for (const Direction side : all_directions) {
                if (side != direction_ && side != opposite(direction_)) {
                    rows.push_back(start_.state.board.row_on(moved(square, side)));
                }
            }
            beginnings.insert(std::move(rows));
        }
        return beginnings.size() == 1;
    } catch (const Doubt& doubt) {
        cut_for(doubt, context_);
        return false;
    }

    /// Rounds of so many forks each, for as long as they are alike. Nothing if that is not even two.
    std::optional<Node> rounds_of(std::size_t period) {
        Node part{.rule = Node::Rule::rounds};
        try {
            const auto sample = [&](int round) { return fork(static_cast<std::size_t>(round) * period); };
            const std::optional<Polynomial> at = interpolate(sample, context_.size(), 2, false);
            if (!at) {
                return std::nullopt;
            }
            part.at = *at;
            const Polynomial next = at->with(context_.size(), context_.next_index() + 1);
            fit_count(context_, endless, [&](const Length& count) {
                if (count == Length(1)) {
                    throw Doubt{"one round is no family"};
                }
                const Flight inner = start_.within(count);
                if (end_) {
                    inner.state.context().require(*end_ - next, "the ladder may end within a round");
                }
                part.parts = Climb(guesser_, inner, direction_, course_, *at, next).parts(true);
                // Which fork of a round is best may depend on the index, and then its range is cut too.
                part.length = count;
                Length reached = cursor_;
                guesser_.checker_.stretches(start_, direction_, std::span(&part, 1), reached);
            });
        } catch (const Doubt& doubt) {
            cut_for(doubt, context_);
            return std::nullopt;
        }
        return part;
    }

    bool add_family() {
        const int singles = guesser_.search_ ? single_tries_with_search : single_tries;
        std::optional<Node> part;
        for (std::size_t period = 1; period <= max_forks_in_a_round; ++period) {
            if (!begins_alike(period)) {
                continue;
            }
            std::optional<Node> tried = rounds_of(period);
            if (tried && (!part || !is_brief(*tried))) {
                part = std::move(tried);
            }
            if ((part && !is_brief(*part)) || (setbacks_ + 1) % setbacks_between_periods != 0) {
                break;
            }
        }
        setbacks_ += !part || is_brief(*part) ? 1 : 0;
        if (!part) {
            return false;
        }
        if (part->bounds.is_exact()) {
            inexact_ = 0;
        } else if (++inexact_ <= singles) {
            return false;
        } else if (part->bounds.high && !part->length && inexact_ <= singles + longer_tries) {
            part->length = Polynomial(Integer(1) << (4 * static_cast<std::size_t>(inexact_ - singles)));
        }
        add(std::move(*part));
        return true;
    }

    static bool is_brief(const Node& rounds) {
        return rounds.length && rounds.length->constant().value_or(INT32_MAX) <= max_forks_in_a_round;
    }

    Guesser& guesser_;
    const Flight& start_;
    const Context& context_;
    Direction direction_;
    Course course_;
    Length cursor_;
    Length end_;
    std::vector<Node> parts_;
    /// The next few forks, in steps from the start.
    std::vector<Polynomial> forks_;
    /// How often no long family began at a fork, and how often in a row one gave only bounds.
    int setbacks_ = 0;
    int inexact_ = 0;
};

Node Guesser::landing(const Flight& flight, const Course& course) {
    const Budget::Level level(reasoner_.budget);
    if (!level || !reasoner_.budget.spend()) {
        return {.obstacle = level ? "the prover reached its limit"
                                  : "a jump goes on, and no pattern was found in it"};
    }
    Node node{.rule = Node::Rule::landing};
    const std::vector<Direction> options = flight.options();
    if (flight.may_stop(options)) {
        node.parts.push_back(leading_to(position(flight.landed(), course), Node::Rule::stop));
    }
    for (const Direction way : options) {
        if (!node.parts.empty() && is_decided(flight.state.turn, node.parts.back().bounds, course)) {
            break;
        }
        std::optional<Node> run = ladder(flight, way, course);
        node.parts.push_back(
            run ? std::move(*run)
                : leading_to(landing(flight.after(way), course.with(way)), Node::Rule::jump, {}, way));
    }
    checker_.landing(flight, node);
    return node;
}

std::optional<Node> Guesser::ladder(const Flight& flight, Direction direction, const Course& course) {
    const IndexedBoard& board = flight.state.board;
    for (int steps = 3; steps <= 2 * shortest_ladder; ++steps) {
        if (flight.state.turn == Colour::red || course.is_in_scripted_jump(direction) ||
            (board.possible(moved(flight.square, direction, steps)) &
             (steps % 2 == 0 ? vacant : all_of(Colour::red))) == 0) {
            return std::nullopt;
        }
    }
    Node node{.rule = Node::Rule::ladder, .direction = direction};
    try {
        node.length = fit_count(board.context(), endless,
                                [&](const Length& jumps) { flight.require_ladder(direction, jumps); });
    } catch (const Doubt& doubt) {
        cut_for(doubt, board.context());
        return std::nullopt;
    }
    const Length steps = node.length ? Length(*node.length * 2) : endless;
    const Course afresh{.is_trial = course.is_trial};
    node.parts = Climb(*this, flight, direction, afresh, 2, steps).parts(false);
    const auto is_final = [&](const Node& part) { return is_decided(Colour::black, part.bounds, course); };
    if (const auto decisive = std::ranges::find_if(node.parts, is_final); decisive != node.parts.end()) {
        node.bounds = decisive->bounds;
        node.parts.emplace_back();
        return node;
    }
    const Count jumps = node.length ? node.length->constant() : std::nullopt;
    const Course onward = jumps && *jumps <= longest_repeated_run && !course.script
                              ? course.with(direction, static_cast<int>(*jumps->to_int64()))
                              : afresh;
    node.parts.push_back(steps ? landing(flight.along(direction, *steps, false), onward)
                               : position(flight.vanished(direction), afresh));
    node.bounds = node.parts.back().bounds;
    return node;
}

} // namespace omegaboard::detail::induction
