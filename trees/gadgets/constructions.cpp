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
        std::vector<Construction> read;
        read.reserve(files.size());
        for (const std::string_view text : files) {
            read.emplace_back(std::make_shared<const Blueprint>(read_blueprint(text, {"", 1})));
        }
        return read;
    }();
    return all;
}

} // namespace

std::shared_ptr<const Blueprint> detail::built_in_blueprint(std::string_view name) {
    const auto found = std::find_if(built_in().begin(), built_in().end(),
                                    [&](const Construction& known) { return known.name() == name; });
    return found != built_in().end() ? found->blueprint() : nullptr;
}

bool detail::Blueprint::has_captives() const {
    const auto is_black = [](const Placement& placed) { return belongs_to(placed.piece, Colour::black); };
    const auto holds_black = [&](const Gadget& gadget) {
        return std::any_of(gadget.pieces.begin(), gadget.pieces.end(), is_black);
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
    std::string known;
    for (const Construction& construction : built_in()) {
        if (construction.name() == name) {
            return construction;
        }
        known += (known.empty() ? "" : ", ") + construction.name();
    }
    throw InputError("unknown construction '" + std::string(name) + "' (the constructions are " + known +
                     ")");
}

const std::string& Construction::name() const { return blueprint_->name; }

const std::string& Construction::credit() const { return blueprint_->credit; }

bool Construction::is_meant_for(Rules rules) const {
    return std::find(blueprint_->meant_for.begin(), blueprint_->meant_for.end(), rules) !=
           blueprint_->meant_for.end();
}

} // namespace omegaboard
