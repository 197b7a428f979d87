// The one exception in the layout `fan`. The children of w are all chains, so relays can hold them on
// parallel offshoots of one straight main ladder. That takes a quarter of the plane, so it serves only for w
// + n.
//
// Offshoot n, with its fork, is the block of level 0 and lane n. It is laid from its number alone.
#pragma once

#include <omegaboard/trees/fan/fan.hpp>

namespace omegaboard::detail {

class Comb final : public Fan {
public:
    using Fan::Fan;
    static bool serves(const EmbeddedTree& embedded);

    void visit_cages(const Window& points, const SiteVisitor& visit) const override;
    [[nodiscard]] Site toward(const Site& site, const Integer& child) const override;
    [[nodiscard]] std::optional<Site> straight_on(const Site& site, const Integer& a) const override;
    [[nodiscard]] bool leads_to(const Site& site, const Site& later) const override;
    [[nodiscard]] Count open_jumps(const Square& from, Direction heading) const override;
    [[nodiscard]] int least_view() const override { return 0; }

private:
    [[nodiscard]] std::shared_ptr<const Block> tooth(const Integer& number) const;
    [[nodiscard]] std::shared_ptr<const Block> next(const Block& block,
                                                    std::size_t /*output*/) const override {
        return tooth(block.level < 0 ? 0 : block.lane + 1);
    }
    void search_lanes(const Window& window, const SiteVisitor& visit) const override;
    void survey_lanes(const Window& window, Sight& sight, const SiteVisitor& visit) const override;
    /// The numbers of the offshoots that may meet a window.
    [[nodiscard]] Span teeth_in(const Window& window) const;
    [[nodiscard]] Point corner() const { return first_->end_of(first_->outputs.front()); }
};

} // namespace omegaboard::detail
