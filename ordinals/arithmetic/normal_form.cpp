#include <omegaboard/ordinals/arithmetic/normal_form.hpp>

#include <omegaboard/ordinals/base/limit.hpp>

#include <bit>

namespace omegaboard {

void Ordinal::retain(const Node* node) noexcept { node->references.fetch_add(1, std::memory_order_relaxed); }

void Ordinal::release(const Node* node) noexcept {
    // A sole owner races with nobody, and so can skip the costly atomic write.
    if (node->references.load(std::memory_order_acquire) != 1 &&
        node->references.fetch_sub(1, std::memory_order_acq_rel) != 1) {
        return;
    }
    if (node->is_epsilon) {
        std::destroy_at(&node->arguments());
    } else {
        std::destroy_n(node->terms(), node->count);
    }
    ::operator delete(const_cast<Node*>(node));
}

namespace detail {
namespace {

int as_int(std::strong_ordering order) {
    return std::is_lt(order) ? -1 : static_cast<int>(std::is_gt(order));
}

} // namespace

void NormalForm::refuse_terms() {
    refuse_beyond(Ordinal::max_terms, "the ordinal is too long: the limit is {} terms in one sum");
}

void NormalForm::refuse_size() {
    refuse_beyond(
        Ordinal::max_size,
        "the ordinal is too large to write out: the limit is {} terms, counting those in exponents");
}

NormalForm::NormalForm(std::size_t capacity)
    : node_(new(::operator new(sizeof(Node) + capacity * sizeof(Ordinal::Term))) Node) {}

NormalForm::~NormalForm() {
    if (node_ != nullptr) {
        Ordinal::release(node_);
    }
}

void NormalForm::account_for(const Ordinal& part, const Integer& coefficient) {
    const std::size_t total = node_->size + 1 + size(part) + extra_size(coefficient);
    if (total > Ordinal::max_size) {
        refuse_size();
    }
    node_->size = static_cast<std::uint32_t>(total);
    node_->depth = std::max(node_->depth, 1 + (part.node_ == nullptr ? 0 : part.node_->depth));
    check_limit(node_->depth, Ordinal::max_depth, "the ordinal is nested too deeply: the limit is {} levels");
    node_->hash = (std::rotl(node_->hash, 23) ^ part.hash()) * 0xff51afd7ed558ccdU + coefficient.hash();
}

void NormalForm::append(Ordinal exponent, Integer coefficient) {
    if (exponent.is_zero()) {
        finite_ = std::move(coefficient);
    } else if (!coefficient.is_zero()) {
        if (node_->count == Ordinal::max_terms) {
            refuse_terms();
        }
        account_for(exponent, coefficient);
        new (node_->terms() + node_->count++) Ordinal::Term{std::move(exponent), std::move(coefficient)};
    }
}

void NormalForm::append(TermSpan terms) {
    for (const auto& term : terms) {
        append(term.exponent, term.coefficient);
    }
}

Ordinal NormalForm::finish(const Integer& finite) {
    Ordinal result;
    const Ordinal::Term* first = node_->terms();
    if (node_->count == 1 && first->coefficient == 1 && first->exponent.is_epsilon_number()) {
        result = first->exponent;
    } else if (node_->count != 0) {
        result.node_ = std::exchange(node_, nullptr);
    }
    result.finite_ = finite_ + finite;
    return result;
}

Ordinal NormalForm::epsilon_number(const Ordinal& level, const Ordinal& argument) {
    static_assert(sizeof(VeblenArguments) <= 2 * sizeof(Ordinal::Term));
    NormalForm form(3);
    form.account_for(level, 0);
    form.account_for(argument, 1);
    Node* node = std::exchange(form.node_, nullptr);
    node->count = 1;
    node->is_epsilon = true;
    (new (node->terms()) Ordinal::Term{0, 1})->exponent.node_ = node;
    new (node->terms() + 1) VeblenArguments{level, argument};
    Ordinal result;
    result.node_ = node;
    return result;
}

int NormalForm::compare_epsilon_numbers(const Ordinal& a, const Ordinal& b) {
    const VeblenArguments& x = a.node_->arguments();
    const VeblenArguments& y = b.node_->arguments();
    const int levels = compare(x.level, y.level);
    if (levels == 0) {
        return compare(x.argument, y.argument);
    }
    // The number of the higher level is a fixed point of the lower level's function.
    return levels < 0 ? compare(x.argument, b) : compare(a, y.argument);
}

int NormalForm::compare(const Ordinal& a, const Ordinal& b) {
    if (a.node_ != b.node_) {
        if (a.node_ == nullptr || b.node_ == nullptr) {
            return a.node_ == nullptr ? -1 : 1;
        }
        const TermSpan x = infinite_terms(a);
        const TermSpan y = infinite_terms(b);
        int order = 0;
        if (a.node_->is_epsilon && b.node_->is_epsilon) {
            order = compare_epsilon_numbers(x[0].exponent, y[0].exponent);
        } else {
            for (std::size_t i = 0; order == 0 && i < x.size() && i < y.size(); ++i) {
                order = compare(x[i].exponent, y[i].exponent);
                order = order != 0 ? order : as_int(x[i].coefficient <=> y[i].coefficient);
            }
        }
        if (order != 0 || x.size() != y.size()) {
            return order != 0 ? order : as_int(x.size() <=> y.size());
        }
    }
    return as_int(a.finite_ <=> b.finite_);
}

} // namespace detail
} // namespace omegaboard
