#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/trees/blocks/block.hpp>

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
    find_boxes();
}

void Block::find_boxes() {
    for (std::size_t index = elements.size(); index-- > 0;) {
        BlockElement& element = elements[index];
        element.find_box();
        element.reach = element.box;
        for (std::size_t next = index + 1; next < element.end; next = elements[next].end) {
            element.reach = hull(element.reach, elements[next].reach);
        }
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

void add_pieces(const Block& block, const Blueprint& blueprint, std::vector<Placement>& pieces) {
    for (const Element& element : block.elements) {
        for (const auto& [squares, piece] : element.pieces(blueprint)) {
            check_limit(*squares.count + pieces.size(), Board::max_listed_pieces, too_many_pieces);
            for (const Integer& index : Span::indices(squares.count)) {
                pieces.push_back({squares[index], piece});
            }
        }
    }
}

} // namespace omegaboard::detail
