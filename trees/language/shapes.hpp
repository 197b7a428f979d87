#pragma once

#include <omegaboard/trees/tree.hpp>

/// The operations on trees that the language offers. Each takes constant time, and shares its operands.
namespace omegaboard::detail::shapes {

/// A node with these children, and after them those of `more`, which is a leaf or has infinitely many.
Tree list(std::vector<Tree> children, const Tree& more = {});

/// Red's choice between two trees. One that is Red's again costs a move.
Tree choice(const Tree& first, const Tree& second);

/// `stock` with `scion` in place of each leaf. Its rank is rank(scion) + rank(stock). The scion may be Red's
/// only if the stock is a chain.
Tree graft(const Tree& stock, const Tree& scion);

/// So many copies of a tree, each grafted on the one before. Its rank is rank(tree) * copies.
Tree repeat(const Tree& tree, const Integer& copies);

/// For a leaf, a chain of one step. Otherwise the children are repeat(omega_power(c), n), for every child c
/// with ever larger n. Its rank is w^rank(exponent). For a child of Red's, omega_power(c) is a move to the
/// choice between the two powers; that one move more is lost in the supremum over n.
Tree omega_power(const Tree& exponent);

/// Lets go of a tree in a destructor, however deep it is.
void release(Tree& tree) noexcept;
/// The same for any reference, so that a long line of objects that own each other dies without recursion.
void release_flat(std::shared_ptr<const void> owner) noexcept;

} // namespace omegaboard::detail::shapes
