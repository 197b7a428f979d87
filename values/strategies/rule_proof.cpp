#include <omegaboard/draughts/moves/steps.hpp>
#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/values/play/game_moves.hpp>
#include <omegaboard/values/play/players.hpp>
#include <omegaboard/values/strategies/book.hpp>
#include <omegaboard/values/strategies/rule_moves.hpp>
#include <omegaboard/values/strategies/rule_proof.hpp>

#include <algorithm>
#include <deque>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_jumpers = 2'000;

/// Plays the rules on one gadget's test bed. The first thing that goes wrong is kept as `obstacle`.
class BedTrial {
public:
    BedTrial(const Blueprint& blueprint, const Lemma& lemma, const std::vector<StrategyRule>& rules)
        : blueprint_(blueprint), lemma_(lemma), bed_(lemma.bed), rules_(rules) {}

    /// Every stop of Black's is lost at once, or is the rest, from which the rules force Black to the child.
    void run() {
        const TestBed::Choices choices = bed_.black_moves(bed_.position(), true, read_);
        for (const auto& [move, position] : choices.arrivals) {
            if (lemma_.role == Role::choice && move == lemma_.rests.front().arrival) {
                choose(position);
            } else if (has_rest() && move == lemma_.rests.front().arrival) {
                force_out();
            } else {
                finish(position);
            }
        }
        require_within_zone();
    }

    /// Whether, after the rules' answer to a rest on this fork, Black can jump on along the main ladder.
    bool leaves_main_ladder_open() {
        const auto choices = lemma_.role == Role::resting_fork && has_rest() ? after_rest() : std::nullopt;
        if (!choices) {
            return false;
        }
        require_within_zone();
        return obstacle.empty() &&
               std::ranges::any_of(choices->departures,
                                   [](const TestBed::Departure& way) { return way.exit == 1; });
    }

    std::string obstacle;
    std::size_t answers = 0;

private:
    [[nodiscard]] bool has_rest() const { return !lemma_.rests.empty() && lemma_.rests.front().is_safe; }
    void fail(const std::string& reason) { obstacle = obstacle.empty() ? reason : obstacle; }

    /// The position after the rules' move. Nothing, and no fault, if at a choice they come to `choose`.
    std::optional<Position> answer(const Position& position, std::set<Square>& looked_at,
                                   bool is_choice = false) {
        ++answers;
        if (black_pieces_in_play(position).size() > 1) {
            fail("Black has more than one piece in play");
        }
        for (const StrategyRule& rule : rules_) {
            const auto is_at = [&](const Square& square) {
                return bed_.point(square) == bed_.gadget().centre &&
                       is_place(blueprint_, &bed_.gadget(), rule.place);
            };
            if (rule.kind == StrategyRule::Kind::search) {
                fail("it comes to the rule 'search', which looks at the whole board");
                return std::nullopt;
            }
            if (rule.kind == StrategyRule::Kind::choose && is_choice) {
                return std::nullopt;
            }
            if (const auto move = apply_rule(rule, position, {}, is_at, looked_at)) {
                Position next = play_unchecked(position, *move);
                add_all_surroundings(position.board, read_);
                add_all_surroundings(next.board, read_);
                read_.insert({move->from, move->to()});
                return next;
            }
        }
        fail("no rule gives a move");
        return std::nullopt;
    }

    void finish(const Position& position) {
        std::set<Square> looked_at;
        const auto next = answer(position, looked_at);
        if (next && has_move(*next)) {
            fail("Red could win at once, and the rules do not");
        }
        // The beds of ladders show each kind of landing square, but not with everything that can lie further
        // along, and the rules need not treat a mirror image alike.
        std::set<Square> adjacent;
        add_all_surroundings(position.board, adjacent);
        if (!std::includes(adjacent.begin(), adjacent.end(), looked_at.begin(), looked_at.end())) {
            fail("where Black stops unsafely, a rule looks beyond the squares next to it (put 'finish' "
                 "first)");
        }
    }

    /// The bed does not show which option is the better, so the rules must win at once, or ask the tree.
    void choose(const Position& position) {
        if (const auto next = answer(position, read_, true); next && has_move(*next)) {
            fail("the rules take the same option whatever the values");
        }
        for (const Move& capture : lemma_.options) {
            const TestBed::Choices choices =
                bed_.black_moves(play_unchecked(position, capture), false, read_);
            for (const TestBed::Arrival& arrival : choices.arrivals) {
                finish(arrival.position);
            }
        }
    }

    std::optional<TestBed::Choices> after_rest() {
        const auto next = answer(lemma_.rests.front().position, read_);
        return next ? std::optional(bed_.black_moves(*next, false, read_)) : std::nullopt;
    }

    void force_out() {
        const TestBed::Choices choices = after_rest().value_or(TestBed::Choices{});
        for (const TestBed::Departure& way : choices.departures) {
            if (lemma_.role == Role::resting_fork && way.exit != 0) {
                fail("Black can go on along the main ladder");
            } else if (!leaves_cleanly(bed_, way, read_)) {
                fail("Black leaves a piece in play behind, or Red without a spare move");
            }
        }
        for (const TestBed::Arrival& arrival : choices.arrivals) {
            finish(arrival.position);
        }
    }

    void require_within_zone() {
        // Black has just jumped over the square before the entry, so that is empty on every board.
        const auto is_known = [&](const Square& square) {
            const Point point = bed_.point(square);
            return lemma_.zone.contains(point) || point == along(bed_.gadget().heading, -1);
        };
        if (!std::ranges::all_of(read_, is_known)) {
            fail("the outcome depends on squares outside the gadget's zone");
        }
    }

    const Blueprint& blueprint_;
    const Lemma& lemma_;
    const TestBed& bed_;
    const std::vector<StrategyRule>& rules_;
    std::set<Square> read_;
};

/// Whether Black can jump from the entry of a rest or choice to its centre, and straight out after each of
/// Red's moves there, which are forced. Adds their number to `cases`.
bool lets_black_out(const Lemma& lemma, std::size_t& cases) {
    const Rest& rest = lemma.rests.front();
    const auto leads_out = [&](const Move& move) {
        ++cases;
        std::set<Square> read;
        const auto ways = lemma.bed.black_moves(play_unchecked(rest.position, move), false, read).departures;
        const auto is_clean = [&](const TestBed::Departure& way) {
            return leaves_cleanly(lemma.bed, way, read);
        };
        return !ways.empty() && std::ranges::all_of(ways, is_clean);
    };
    return !lemma.red_is_free && lemma.bed.point(rest.arrival.to()) == lemma.bed.gadget().centre &&
           std::ranges::all_of(TestBed::red_moves(rest.position), leads_out);
}

} // namespace

RuleProof::RuleProof(const Position& position, const Strategy& strategy) {
    const EmbeddedTree* embedded = structure_of(position.board).embedded_tree();
    if (embedded == nullptr || embedded->tree.is_leaf() || strategy.function || strategy.rules.empty() ||
        strategy.escapes) {
        return;
    }
    const bool is_branch = embedded->is_game && strategy.player == Colour::black &&
                           strategy.goal == Strategy::Goal::avoid &&
                           strategy.rules.front().kind == StrategyRule::Kind::branch;
    if (!is_branch && (strategy.player != Colour::red || strategy.goal != Strategy::Goal::win)) {
        return;
    }
    theory_ = std::make_unique<ConstructionTheory>(position);
    const Lemmas& lemmas = theory_->lemmas();
    const Blueprint& blueprint = *embedded->blueprint;
    const auto note = [&](const std::string& text) {
        evidence_.push_back({Evidence::Kind::exhaustive, text});
    };
    if (embedded->tree.node().has_claimed_ranks()) {
        note("rules: no proof, since the tree's ranks are only claimed");
        return;
    }
    if (!lemmas.upper || (!lemmas.lower && !lemmas.collapses)) {
        note("rules: no proof, since the construction's lemmas do not all hold under these rules of play");
        return;
    }
    if (is_branch) {
        try_branch();
        return;
    }
    leaves_main_ladder_open_ =
        BedTrial(blueprint, lemmas.of(blueprint.fork), strategy.rules).leaves_main_ladder_open();
    for (const Lemma& lemma : lemmas.all) {
        // No untouched part contains the start, which is played on the real board.
        if (lemma.role == Role::start || lemma.role == Role::choice) {
            continue;
        }
        BedTrial trial(blueprint, lemma, strategy.rules);
        trial.run();
        const std::string title = "rules, " + lemma.bed.gadget().name + ": ";
        if (!trial.obstacle.empty()) {
            note(title + "no proof, since " + trial.obstacle);
            return;
        }
        note(title + (trial.answers == 0 ? "Black cannot stop here"
                                         : "they win at once, or force Black on to the child (" +
                                               counted(trial.answers, "position") + ")"));
    }
    is_proved_ = std::ranges::any_of(
        strategy.rules, [](const StrategyRule& rule) { return rule.kind == StrategyRule::Kind::finish; });
    if (!is_proved_) {
        note("rules: no proof, since only 'finish' answers a jump that goes on for ever");
    } else if (embedded->is_game) {
        try_choices(strategy);
    }
}

void RuleProof::try_choices(const Strategy& strategy) {
    const Blueprint& blueprint = theory_->layout().blueprint();
    std::size_t answers = 0;
    for (const Gadget& form : blueprint.choices) {
        BedTrial trial(blueprint, theory_->lemmas().of(form), strategy.rules);
        trial.run();
        if (!trial.obstacle.empty()) {
            evidence_.push_back({Evidence::Kind::exhaustive,
                                 "rules, " + form.name + ": each is left to play on the real board, since " +
                                     trial.obstacle});
            return;
        }
        answers += trial.answers;
    }
    chooses_well_ = true;
    evidence_.push_back(
        {Evidence::Kind::exhaustive, "rules, " + blueprint.choice().name +
                                         ": they win at once, or take the option of the lesser value (" +
                                         counted(answers, "position") + ")"});
}

// A node of Black's without a value has a child without one, and at a node of Red's neither option has one.
// So the branch meets no leaf, and no gadget but ladders, forks, rests and whole choices.
void RuleProof::try_branch() {
    const Lemmas& lemmas = theory_->lemmas();
    const Blueprint& blueprint = theory_->layout().blueprint();
    std::size_t cases = 0;
    follows_branch_ = lemmas.lower && lets_black_out(lemmas.of(*blueprint.rest), cases) &&
                      lets_black_out(lemmas.of(blueprint.choice()), cases);
    evidence_.push_back(
        {Evidence::Kind::exhaustive,
         follows_branch_
             ? "rules, rest and choice: after each of Red's moves Black jumps on to the next node (" +
                   counted(cases, "case") + ")"
             : "rules: no proof, since Black cannot always jump from a rest straight to an exit"});
}

bool RuleProof::keeps_black_going(const Position& position) const {
    auto way = follows_branch_ ? way_in(position) : std::nullopt;
    if (!way) {
        return false;
    }
    way->jumper.settle();
    const Theory::Outlook outlook = theory_->ahead_of(way->jumper);
    return outlook.value && outlook.value->is_none && !outlook.value->rests_on_claims &&
           outlook.obstacle.empty();
}

bool RuleProof::covers(const Jumper& jumper, const Value& value) const {
    const Layout& layout = theory_->layout();
    return !layout.embedded_tree()->is_game ||
           (!value.rests_on_claims &&
            (chooses_well_ || !layout.entrance(jumper.square(), *jumper.heading())->stage().node.is_game()));
}

MoveList RuleProof::replies(const Position& position, std::size_t& covered) const {
    if (is_proved_ && position.turn == Colour::black) {
        return uncovered_moves(position, covered);
    }
    return listed([&](std::size_t limit) { return legal_moves(position, limit); });
}

MoveList RuleProof::uncovered_moves(const Position& position, std::size_t& covered) const {
    const PieceGroups pieces = pieces_that_can_jump(position.board, Colour::black);
    MoveList list{{}, pieces.complete};
    if (!must_jump(position.rules) || pieces.surely_none()) {
        const Listing steps = for_each_step(position.board, Colour::black, [&](const Move& step) {
            list.moves.push_back(step);
            return list.moves.size() > max_listed_moves;
        });
        list.complete = list.complete && steps == Listing::complete;
    }
    std::deque<Jumper> waiting;
    for (const Progression& group : pieces.groups) {
        list.complete = list.complete && group.count == Count(1);
        waiting.emplace_back(position, group.first);
    }
    for (std::size_t jumpers = 0; !waiting.empty() && list.complete; waiting.pop_front()) {
        Jumper& jumper = waiting.front();
        jumper.settle();
        if (jumper.may_stop()) {
            list.moves.push_back(jumper.move());
        }
        const Theory::Outlook outlook = theory_->ahead_of(jumper);
        if (outlook.value && outlook.value->exact() && covers(jumper, *outlook.value)) {
            ++covered;
            // A ladder without forks leaves Red no spare piece of its own, so its infinite jump is played.
            if (outlook.value->at_least == 1 && outlook.is_endless) {
                list.complete = jumper.can_follow_ladder();
                list.moves.push_back(jumper.move());
                list.moves.back().tail = Move::Tail::ladder;
            }
            continue;
        }
        list.complete = ++jumpers < max_jumpers && outlook.obstacle.empty() && !outlook.is_endless;
        for (const Direction direction : jumper.options()) {
            const Count jumps = must_go_on(position.rules) ? jumper.leg(direction) : 1;
            list.complete = list.complete && jumps;
            waiting.push_back(jumper.after({direction, jumps.value_or(1)}));
        }
    }
    return list;
}

bool RuleProof::lets_black_pass_for_ever(const Position& position) const {
    if (!leaves_main_ladder_open_ || !theory_->value_at(position)) {
        return false;
    }
    const Layout& layout = theory_->layout();
    return layout.is_endless(layout.centred_on(black_pieces_in_play(position).front())->stage());
}

Move RuleProof::next_fork(const Position& position) const {
    if (const auto next =
            theory_->layout().to_next_fork({position, black_pieces_in_play(position).front()})) {
        return next->move();
    }
    throw Undecided("the next fork is out of reach");
}

} // namespace omegaboard::detail
