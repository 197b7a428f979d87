#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/trees/gadgets/construction_text.hpp>

#include <algorithm>

namespace omegaboard {
namespace {

using namespace detail;

/// The files of examples/constructions/ that trees/CMakeLists.txt names.
const std::vector<Construction>& built_in() {
    static const std::vector<Construction> all = [] {
        const std::vector<std::string_view> files{
#include "constructions.inc"
        };
        return detail::mapped(files, [](std::string_view text) {
            return Construction(std::make_shared<const Blueprint>(read_blueprint(text, {"", 1})));
        });
    }();
    return all;
}

} // namespace

std::shared_ptr<const Blueprint> detail::built_in_blueprint(std::string_view name) {
    const auto found = std::find_if(built_in().begin(), built_in().end(),
                                    [&](const Construction& known) { return known.name() == name; });
    return found != built_in().end() ? found->blueprint() : nullptr;
}

Blueprint detail::Blueprint::twinned() const {
    Blueprint twin = *this;
    twin.is_twin = true;
    twin.credit += ", with omegaboard's own twin fork";
    twin.rest = as_laid(fork, Part::rest);
    twin.rest->name = "twin fork";
    twin.fork = {"plain fork",
                 {{{1, 0}, rung}, {{3, 0}, rung}, {{2, 1}, rung}},
                 Axis::a,
                 {{{2, 2}, Axis::b}, {{4, 0}, Axis::a}},
                 {2, 0}};
    twin.fork.tidy();
    return twin;
}

bool detail::Blueprint::has_captives() const {
    const auto is_black = [](const Placement& placed) { return belongs_to(placed.piece, Colour::black); };
    const auto holds_black = [&](const Gadget& gadget) {
        return std::ranges::any_of(gadget.pieces, is_black);
    };
    return holds_black(fork) || holds_black(end) || (rest && holds_black(*rest));
}

Construction Construction::relay() { return named("relay"); }

Construction Construction::king(Rules rules) {
    if (must_go_on(rules)) {
        return named(must_jump(rules) ? "king-rest" : "king-finish");
    }
    return named(must_jump(rules) ? "king-fork" : "king-guarded");
}

Construction Construction::named(std::string_view name) {
    return detail::find_named(built_in(), &Construction::name, name, "construction");
}

const std::string& Construction::name() const { return blueprint_->name; }

const std::string& Construction::credit() const { return blueprint_->credit; }

bool Construction::is_meant_for(Rules rules) const { return is_among(rules, blueprint_->meant_for); }

} // namespace omegaboard
