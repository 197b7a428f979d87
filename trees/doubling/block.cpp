#include <omegaboard/trees/doubling/block.hpp>

namespace omegaboard::detail {

Point Block::end_of(const Output& output) const {
    const Element& ladder = elements[output.element];
    return ladder.entry.point + ladder.stride() * ladder.count;
}

void Block::finish(const std::function<Integer(std::size_t)>& row) {
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        Element& ladder = elements[outputs[index].element];
        ladder.count = (row(index) - ladder.entry.point.y + 1) >> 1;
    }
    for (std::size_t index = elements.size(); index-- > 0;) {
        BlockElement& element = elements[index];
        element.find_box();
        Region reach = Region::of(element.box);
        for (std::size_t next = index + 1; next < element.end; next = elements[next].end) {
            reach = reach.hull(Region::of(elements[next].reach));
        }
        element.reach = *reach.window();
    }
}

void for_each_element(const std::shared_ptr<const Block>& block, const Region& region,
                      const SiteVisitor& visit) {
    for (std::size_t index = 0; index < block->elements.size();) {
        const BlockElement& element = block->elements[index];
        if (!meets(element.reach, region)) {
            index = element.end;
            continue;
        }
        if (meets(element.box, region)) {
            visit(site_of(block, index));
        }
        ++index;
    }
}

} // namespace omegaboard::detail
