// To see what stands on a square, go down the rows from the newest, with the cases in which none has covered
// it yet. So each look is also the proof that no other block, ray or piece comes there, at any index.
#include "rows.hpp"

#include <algorithm>

namespace checker {
namespace {

constexpr std::size_t place_variable = max_indices + max_blocks;
constexpr std::size_t work_of_a_row = 8;

Row in_block(Row row, const std::vector<Polynomial>& indices) {
    for (std::size_t depth = 0; depth < indices.size(); ++depth) {
        const auto there = [&](const Polynomial& p) { return p.with(max_indices + depth, indices[depth]); };
        row.start = {there(row.start.x), there(row.start.y)};
        row.reach = row.reach ? Count(there(*row.reach)) : std::nullopt;
    }
    return row;
}

bool may_be_zero(const Polynomial& p) {
    return p.terms.empty() ? p.constant == 0 : p.constant % p.content() == 0;
}

/// A square as a row sees it. It is start + t * step just if across = 0 and along = t * stride.
struct Bearing {
    Bearing(const Row& row, const Spot& square) : Bearing(square - row.start, row.step) {}
    Bearing(const Spot& apart, Square step)
        : across(apart.dot({step.y, -step.x})), along(apart.dot(step)),
          stride(Spot{step.x, step.y}.dot(step).constant) {
        spend(work_of_a_row);
    }

    Polynomial across;
    Polynomial along;
    Wide stride;
};

/// Whether the square may be one of the row's, in some block and in one of the cases.
bool may_hit(const std::vector<System>& cases, const Row& row, const Spot& square) {
    const Bearing seen(row, square);
    const Polynomial place = row.reach == Count(0) ? 0 : variable(place_variable);
    const Polynomial miss = seen.along - place * seen.stride;
    return may_be_zero(seen.across) && may_be_zero(miss) &&
           !std::ranges::all_of(cases, [&](const System& one) {
               const Polynomial room = row.reach ? *row.reach - place * 2 : 0;
               return is_impossible(joined(one, {seen.across, 0 - seen.across, miss, 0 - miss, room}));
           });
}

/// Takes out of the cases only points at which the square is one of the row's, in this block.
void drop_block(std::vector<System>& cases, const Row& rows, const System& block, const Spot& square) {
    const Row row = in_block(rows, block);
    const Bearing seen(row, square);
    if (!may_be_zero(seen.across) ||
        (row.reach != Count(0) && !seen.along.is_always_multiple_of(seen.stride))) {
        return;
    }
    const Polynomial room = row.reach ? *row.reach * seen.stride - seen.along * 2 : 0;
    const System covered = joined({seen.across, 0 - seen.across, seen.along, room}, block);
    std::vector<System> left;
    for (System& one : cases) {
        if (is_impossible(joined(one, covered))) {
            left.push_back(std::move(one));
            continue;
        }
        for (const Polynomial& condition : covered) {
            if (System missed = joined(one, {-1 - condition}); !is_impossible(missed)) {
                left.push_back(std::move(missed));
                one.push_back(condition);
            }
        }
    }
    cases = std::move(left);
}

} // namespace

Context Context::within(const Count& count) const {
    demand(size < max_indices, "a proof has at most 4 indices at once");
    demand(!count || is_never_negative(*count), "a count may be negative");
    return {count ? joined(system, {*count - 1 - variable(size)}) : system, size + 1};
}

RowBoard::RowBoard(const std::vector<Row>& rows, const Hints& hints)
    : base_(std::make_shared<Base>(Base{.hints = &hints})) {
    *this = with({}, rows);
}

RowBoard RowBoard::with(const Context& context, const std::vector<Row>& rows) const {
    spend(work_of_a_row * (base_->rows.size() + work_of_a_row * recent_.size()));
    RowBoard next = *this;
    next.base_ = std::make_shared<Base>(Base{context, base_->rows, base_->hints});
    next.recent_.clear();
    for (const auto& [square, piece] : recent_) {
        next.base_->rows.push_back(std::make_shared<const Row>(Row{piece, square}));
    }
    for (const Row& row : rows) {
        demand(row.step != Square{}, "a step or a shift cannot be 0,0");
        next.base_->rows.push_back(std::make_shared<const Row>(row));
    }
    return next;
}

bool RowBoard::is_by_recent(const Spot& square) const {
    const Spot& other = recent_.empty() ? square : recent_.begin()->first;
    return square.x.terms == other.x.terms && square.y.terms == other.y.terms;
}

void RowBoard::put(const Spot& square, Piece piece) {
    spend(work_of_a_row * recent_.size());
    if (!is_by_recent(square)) {
        *this = with(context());
    }
    recent_[square] = piece;
}

void RowBoard::drop_covered(std::vector<System>& cases, std::size_t indices, const Row& row,
                            const Spot& square) const {
    const auto is_open_here = [&](const Polynomial& p) {
        return indices >= max_indices || p.terms.empty() || p.terms.back().first < power_of(indices);
    };
    if (row.blocks == 0) {
        drop_block(cases, row, {}, square);
    }
    spend(base_->hints->size());
    for (const std::vector<Polynomial>& block : *base_->hints) {
        if (!cases.empty() && block.size() == row.blocks && std::ranges::all_of(block, is_open_here)) {
            drop_block(cases, row, block, square);
        }
    }
}

std::string RowBoard::possible(const Spot& square) const {
    spend(work_of_a_row);
    if (!is_by_recent(square)) {
        return with(context()).possible(square);
    }
    if (const auto changed = recent_.find(square); changed != recent_.end()) {
        return {changed->second};
    }
    const auto [entry, is_new] = base_->seen.try_emplace(square);
    std::string& found = entry->second;
    std::vector<System> cases(is_new ? 1 : 0, context().system);
    for (auto row = base_->rows.rbegin(); row != base_->rows.rend() && !cases.empty(); ++row) {
        if (may_hit(cases, **row, square)) {
            found += (*row)->piece;
            drop_covered(cases, context().size, **row, square);
        }
    }
    return cases.empty() ? found : found += empty;
}

void RowBoard::for_each(const std::string& kinds, const std::function<System(const Spot&, Piece)>& area,
                        const std::function<void(const Context&, const Spot&)>& visit) const {
    const auto rows = with(context()).base_->rows;
    for (auto older = rows.begin(); older != rows.end(); ++older) {
        if (kinds.find((*older)->piece) == std::string::npos) {
            continue;
        }
        std::size_t size = context().size;
        std::vector<Polynomial> block((*older)->blocks);
        std::ranges::generate(block, [&] { return variable(size++); });
        const Row row = in_block(**older, block);
        const Polynomial place = row.reach == Count(0) ? 0 : variable(size++);
        const Spot square = row.start.moved(row.step, place);
        std::vector<System> cases{joined(context().system, area(square, row.piece))};
        cases.front().push_back(row.reach ? *row.reach - place * 2 : 0);
        std::erase_if(cases, is_impossible);
        for (auto newer = rows.end() - 1; newer != older && !cases.empty(); --newer) {
            drop_covered(cases, size, **newer, square);
        }
        for (const System& one : cases) {
            visit({one, size}, square);
        }
    }
}

} // namespace checker
