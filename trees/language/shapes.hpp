#pragma once

#include <omegaboard/trees/tree.hpp>

/// The operations on trees that the language offers. Each takes constant time, and shares its operands.
namespace omegaboard::detail::shapes {

/// A node with these children, and after them those of `more`, which is a leaf or has infinitely many.
Tree list(std::vector<Tree> children, const Tree& more = {});

/// `stock` with `scion` in place of each leaf. Its rank is rank(scion) + rank(stock).
Tree graft(const Tree& stock, const Tree& scion);

/// So many copies of a tree, each grafted on the one before. Its rank is rank(tree) * copies.
Tree repeat(const Tree& tree, const Integer& copies);

/// For a leaf, a chain of one step. Otherwise the children are repeat(omega_power(c), n), for every child c
/// with ever larger n. Its rank is w^rank(exponent).
Tree omega_power(const Tree& exponent);

/// Lets go of a tree in a destructor, however deep it is.
void release(Tree& tree) noexcept;
/// The same for any reference, so that a long line of objects that own each other dies without recursion.
void release_flat(std::shared_ptr<const void> owner) noexcept;

} // namespace omegaboard::detail::shapes
