// Decides whether a part of a layout is *untouched*. It looks up each change to the board in the layout, and
// not the other way round, so the cost depends on the number of changes, and not on the size of the part.
#pragma once

#include <omegaboard/trees/layouts/layout.hpp>
#include <omegaboard/values/lemmas/lemma.hpp>

namespace omegaboard::detail {

/// The squares of a layout that the lemmas rely on. A gadget's zone comes from its lemma; a ladder's is
/// its own line and the squares beside its landing squares.
class Zones {
public:
    Zones(const Layout& layout, const Lemmas& lemmas) : layout_(layout), lemmas_(lemmas) {}

    /// The first copy, from `first` on, whose zone holds a point.
    [[nodiscard]] std::optional<Integer> copy_holding(const Element& element, const Point& point,
                                                      const Integer& first = 0) const;

    /// Nothing if the zones of all that lies ahead are as they were laid, and no added black piece can see
    /// into them. In doubt it answers that they are touched.
    [[nodiscard]] std::optional<Touch> first_touch(const Board& board, const Entrance& entrance) const;

private:
    class Search;

    const Layout& layout_;
    const Lemmas& lemmas_;
};

} // namespace omegaboard::detail
