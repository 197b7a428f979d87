#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/values/induction/indexed_board.hpp>

#include <bit>
#include <deque>

namespace omegaboard::detail::induction {
namespace {

constexpr std::size_t max_open_cases = 48;
constexpr std::size_t lines_per_work = 64;
constexpr int max_new_blocks = 6;

/// Whether they differ, but only in their constant terms.
bool are_apart(const Polynomial& a, const Polynomial& b) {
    const auto varying = [](const Polynomial& p) {
        return std::span(p.terms()).subspan(p.constant_term().is_zero() ? 0 : 1);
    };
    return a.constant_term() != b.constant_term() && std::ranges::equal(varying(a), varying(b));
}

Square shortest(const Square& step) {
    const Integer divisor = gcd(step.x, step.y);
    return {step.x / divisor, step.y / divisor};
}

} // namespace

/// One coordinate, with what all its values have in common.
struct Measure {
    explicit Measure(Polynomial polynomial)
        : value(std::move(polynomial)), constant(value.constant_term()), content(content_of(value)) {}

    /// False only if the two never differ by a multiple of `stride`.
    [[nodiscard]] bool may_equal(const Measure& other, const Integer& stride) const {
        const Integer divisor = gcd(gcd(content, other.content), stride);
        return divisor.is_zero() ? constant == other.constant
                                 : ((constant - other.constant) % divisor).is_zero();
    }

    Polynomial value;
    Integer constant;
    Integer content;
};

/// Where a square lies, across and along one direction.
struct Bearing {
    Bearing(const IndexedSquare& square, const Square& way)
        : across(square.dot({way.y, -way.x})), along(square.dot(way)) {}

    Measure across;
    Measure along;
};

/// A square, with its bearings as they are asked for.
class Target {
public:
    explicit Target(IndexedSquare square) : square_(std::move(square)) {}

    const Bearing& bearing(const Square& way) {
        for (const auto& [known, found] : bearings_) {
            if (known == way) {
                return found;
            }
        }
        return bearings_.emplace_back(way, Bearing(square_, way)).second;
    }

private:
    IndexedSquare square_;
    std::deque<std::pair<Square, Bearing>> bearings_;
};

/// A row, as the squares that agree with its start across its way, and lie whole strides along it.
struct IndexedBoard::Line {
    Line(Piece own_piece, IndexedSquare own_start, Square own_step)
        : piece(own_piece), start(std::move(own_start)), step(std::move(own_step)), way(shortest(step)),
          origin(start, way), stride(step.x * way.x + step.y * way.y) {}

    static std::shared_ptr<const Line> of(Row row) {
        if (!row.indices.empty()) {
            std::vector<Polynomial> variables;
            while (variables.size() < row.indices.size()) {
                variables.push_back(Polynomial::variable(block_variable + variables.size()));
            }
            row = row.from_zero().with(variables);
        }
        auto line = std::make_shared<Line>(row.piece, row.start, row.step);
        line->blocks = row.indices.size();
        line->reach = row.count ? Length((*row.count - 1) * line->stride) : endless;
        return line;
    }

    [[nodiscard]] bool is_single() const { return reach && reach->is_zero(); }
    [[nodiscard]] bool may_hit(Target& target) const {
        const Bearing& seen = target.bearing(way);
        return seen.across.may_equal(origin.across, 0) &&
               seen.along.may_equal(origin.along, is_single() ? 0 : stride);
    }

    /// Adds that the square is one of the row's, for some values of the row's own variables.
    [[nodiscard]] System hitting(System system, Target& target) const {
        const Bearing& seen = target.bearing(way);
        const Polynomial gone = is_single() ? 0 : Polynomial::variable(place_variable) * stride;
        system.zero.push_back(seen.across.value - origin.across.value);
        system.zero.push_back(seen.along.value - origin.along.value - gone);
        if (reach) {
            system.not_negative.push_back(*reach - gone);
        }
        return system;
    }

    /// Takes out of the cases those in which the square is surely one of this row's, in the block given. Says
    /// whether there were any.
    bool cover(std::vector<System>& cases, Target& target, std::span<const Polynomial> block,
               Reasoner& reasoner) const {
        const auto in_block = [&](Polynomial polynomial) {
            for (std::size_t depth = 0; depth < block.size(); ++depth) {
                polynomial = polynomial.with(block_variable + depth, block[depth]);
            }
            return polynomial;
        };
        const Bearing& seen = target.bearing(way);
        const Polynomial across = seen.across.value - in_block(origin.across.value);
        if (!Measure(across).may_equal(Measure(0), 0)) {
            return false;
        }
        const Polynomial along = seen.along.value - in_block(origin.along.value);
        if (!is_single() && !is_always_multiple(along, stride)) {
            return false;
        }
        std::vector<Polynomial> conditions{across, -across, along};
        if (reach) {
            conditions.push_back(in_block(*reach) - along);
        }
        append_all(conditions, block);
        std::erase_if(conditions, [](const Polynomial& condition) {
            return std::ranges::all_of(condition.terms(),
                                       [](const auto& term) { return term.second.sign() > 0; });
        });
        std::vector<System> left;
        for (const System& one : cases) {
            System covered = one.and_zero(across);
            append_all(covered.not_negative, conditions);
            if (!conditions.empty() && reasoner.refutes(covered)) {
                left.push_back(one);
                continue;
            }
            covered = one;
            for (const Polynomial& condition : conditions) {
                if (System missed = covered.and_negative(condition); !reasoner.refutes(missed)) {
                    left.push_back(std::move(missed));
                    covered.not_negative.push_back(condition);
                }
            }
        }
        if (left.size() > max_open_cases || left == cases) {
            return false;
        }
        cases = std::move(left);
        return true;
    }

    Piece piece;
    IndexedSquare start;
    Square step;
    Square way;
    Bearing origin;
    Integer stride;
    /// How far along it goes. It is negative if the row is empty.
    Length reach;
    std::size_t blocks = 0;
};

/// What may stand on a square, and in which cases.
struct IndexedBoard::Sight {
    Pieces pieces = 0;
    /// Those of newer rows come first.
    std::vector<Occurrence> cases;

    void add(Occurrence one) {
        pieces |= just(one.piece);
        cases.push_back(std::move(one));
    }
};

struct IndexedBoard::View {
    struct Hash {
        std::size_t operator()(const IndexedSquare& square) const {
            return hash_of(square.x) * 8191 + hash_of(square.y);
        }
    };

    [[nodiscard]] Sight sight_of(const IndexedSquare& square) const {
        const auto& learn = context.reasoner().learn;
        for (int tries = 0;; ++tries) {
            Sight sight = go_down(square);
            if (std::has_single_bit(sight.pieces) || !learn || tries == max_new_blocks ||
                !learn(sight.cases, context.size())) {
                return sight;
            }
        }
    }

    [[nodiscard]] Sight go_down(const IndexedSquare& square) const {
        Reasoner& reasoner = context.reasoner();
        reasoner.budget.spend(1 + lines.size() / lines_per_work);
        Target target(square);
        Sight sight;
        std::vector<System> cases{context.system()};
        for (std::size_t index = lines.size(); index-- > 0 && !cases.empty();) {
            const Line& line = *lines[index];
            const std::size_t before = sight.cases.size();
            for (const System& one : line.may_hit(target) ? std::span(cases) : std::span<System>()) {
                if (System hit = line.hitting(one, target); !reasoner.refutes(hit)) {
                    sight.add({line.piece, std::move(hit), line.blocks, index + 1});
                }
            }
            if (sight.cases.size() > before) {
                if (line.blocks == 0) {
                    line.cover(cases, target, {}, reasoner);
                } else {
                    cover_in_blocks(line, cases, target);
                }
            }
        }
        for (System& one : cases) {
            sight.add({Piece::none, std::move(one)});
        }
        return sight;
    }

    void cover_in_blocks(const Line& line, std::vector<System>& cases, Target& target) const {
        Reasoner& reasoner = context.reasoner();
        const auto is_owned = [&](const Polynomial& index) { return context.owns(index); };
        reasoner.used_blocks.resize(reasoner.blocks.size());
        for (std::size_t index = reasoner.blocks.size(); index-- > 0 && !cases.empty();) {
            const std::vector<Polynomial>& block = reasoner.blocks[index];
            if (block.size() == line.blocks && std::ranges::all_of(block, is_owned) &&
                line.cover(cases, target, block, reasoner)) {
                reasoner.used_blocks[index] = true;
                if (std::ranges::all_of(
                        cases, [&](auto& one) { return reasoner.refutes(line.hitting(one, target)); })) {
                    return;
                }
            }
        }
    }

    Context context;
    std::vector<std::shared_ptr<const Line>> lines;
    /// The number of lines that were there at the start.
    std::size_t given = 0;
    std::unordered_map<IndexedSquare, std::shared_ptr<const Sight>, Hash> seen;
};

IndexedBoard::IndexedBoard(Context context, const std::vector<Row>& rows)
    : view_(std::make_shared<View>(View{std::move(context), mapped(rows, Line::of), rows.size()})) {}

const Context& IndexedBoard::context() const { return view_->context; }

std::shared_ptr<IndexedBoard::View> IndexedBoard::joined() const {
    auto view = std::make_shared<View>(View{view_->context, view_->lines, view_->given});
    for (const Put& one : recent_) {
        view->lines.push_back(Line::of({.piece = one.piece, .start = one.square}));
    }
    return view;
}

IndexedBoard IndexedBoard::within(const Length& count) const {
    IndexedBoard inner = *this;
    inner.lay({});
    inner.view_->context = context().within(count);
    return inner;
}

void IndexedBoard::lay(const std::vector<Row>& rows) {
    view_ = joined();
    recent_.clear();
    append_all(view_->lines, mapped(rows, Line::of));
}

void IndexedBoard::sweep(const IndexedSquare& from, Direction direction, const Length& steps) {
    // The number of rungs is half the steps, which may not be a polynomial with whole coefficients.
    auto line = std::make_shared<Line>(Piece::none, moved(from, direction), offset(direction, 2));
    line->reach = steps ? Length((*steps - 2) * 2) : endless;
    lay({});
    view_->lines.push_back(std::move(line));
}

std::shared_ptr<const IndexedBoard::Sight> IndexedBoard::look(const IndexedSquare& square) const {
    context().reasoner().budget.spend(recent_.size() / lines_per_work);
    for (auto one = recent_.rbegin(); one != recent_.rend(); ++one) {
        if (one->square == square) {
            return std::make_shared<const Sight>(Sight{just(one->piece)});
        }
        if (!are_apart(one->square.x, square.x) && !are_apart(one->square.y, square.y)) {
            return std::make_shared<const Sight>(joined()->sight_of(square));
        }
    }
    auto& known = view_->seen[square];
    if (!known) {
        known = std::make_shared<const Sight>(view_->sight_of(square));
    }
    return known;
}

Pieces IndexedBoard::possible(const IndexedSquare& square) const { return look(square)->pieces; }

std::size_t IndexedBoard::row_on(const IndexedSquare& square) const {
    const auto sight = look(square);
    return sight->cases.empty() ? 0 : sight->cases.front().row;
}

void IndexedBoard::doubt(const IndexedSquare& square, Pieces wanted, const char* reason) const {
    Doubt doubt{reason};
    for (const auto sight = look(square); const Occurrence& one : sight->cases) {
        doubt.sides[(just(one.piece) & wanted) != 0 ? 0 : 1].push_back(one.system);
    }
    throw doubt;
}

bool IndexedBoard::is(const IndexedSquare& square, Pieces wanted) const {
    const Pieces found = possible(square);
    if ((found & wanted) != 0 && (found & ~wanted) != 0) {
        doubt(square, wanted, "what stands on a square depends on the index");
    }
    return (found & wanted) != 0;
}

Piece IndexedBoard::at(const IndexedSquare& square) const {
    for (const Piece piece : {Piece::red_pawn, Piece::black_pawn, Piece::black_king, Piece::red_king}) {
        if (is(square, just(piece))) {
            return piece;
        }
    }
    return Piece::none;
}

void IndexedBoard::require(const IndexedSquare& square, Pieces wanted, const char* reason) const {
    if ((possible(square) & ~wanted) != 0) {
        doubt(square, wanted, reason);
    }
}

void IndexedBoard::require_no_red(const Area& area, const char* reason) const {
    Reasoner& reasoner = context().reasoner();
    const auto lines = joined()->lines;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Line& line = *lines[index];
        if (!belongs_to(line.piece, Colour::red)) {
            continue;
        }
        const Polynomial place = line.is_single() ? 0 : Polynomial::variable(place_variable);
        const IndexedSquare square = line.start + IndexedSquare::of(line.step) * place;
        std::vector<System> cases{context().system()};
        append_all(cases[0].not_negative, area(square, line.piece));
        if (line.reach) {
            cases[0].not_negative.push_back(*line.reach - place * line.stride);
        }
        if (reasoner.refutes(cases[0])) {
            continue;
        }
        // A newer red row that covers it has its own turn.
        Target target(square);
        for (std::size_t newer = lines.size() - 1; newer > index && !cases.empty(); --newer) {
            if (lines[newer]->blocks == 0 && lines[newer]->may_hit(target)) {
                lines[newer]->cover(cases, target, {}, reasoner);
            }
        }
        if (!cases.empty()) {
            throw Doubt{reason, {{{}, cases}}};
        }
    }
}

bool IndexedBoard::may_have_red() const try {
    require_no_red([](const IndexedSquare&, Piece) { return std::vector<Polynomial>{}; }, "");
    return false;
} catch (const Doubt&) {
    return true;
}

void IndexedBoard::copy_changes_to(Board& board) const {
    for (const auto view = joined(); const auto& line : std::span(view->lines).subspan(view->given)) {
        const Count count =
            line->reach ? Count(floor_div(line->reach->constant_term(), line->stride) + 1) : endless;
        if (line->is_single()) {
            board.put(line->start({}), line->piece);
        } else if (!count || count->sign() > 0) {
            board.fill({line->start({}), line->step, count}, line->piece);
        }
    }
}

} // namespace omegaboard::detail::induction
