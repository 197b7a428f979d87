#include <omegaboard/render/diagrams/captions.hpp>

#include <omegaboard/render/diagrams/contents.hpp>
#include <omegaboard/trees/embedding.hpp>

namespace omegaboard::detail::diagram {
namespace {

std::string rules_phrase(Rules rules) {
    if (must_go_on(rules)) {
        return must_jump(rules) ? "Jumps and iterated jumps are forced."
                                : "Jumps are not forced, but a jump once begun must be finished.";
    }
    return must_jump(rules) ? "Jumps are forced, but an iterated jump may stop." : "Jumps are not forced.";
}

} // namespace

Phrase value_phrase(const Value& value, bool is_game) {
    Phrase phrase;
    if (value.is_none) {
        return phrase << "no value";
    }
    if (const auto exact = value.exact()) {
        return phrase << "value " << Lettering::of(*exact);
    }
    if (value.at_most) {
        return phrase << "value from " << Lettering::of(value.at_least) << " to "
                      << Lettering::of(*value.at_most);
    }
    if (is_game && value.at_least > 1) {
        return phrase << "no value or at least " << Lettering::of(value.at_least);
    }
    return phrase << "value unknown";
}

std::string turn_phrase(const Position& position) {
    const std::string player(name(position.turn));
    try {
        return player + (has_move(position) ? " to move" : " has no move");
    } catch (const Undecided&) {
        return player + " to move";
    }
}

Phrase caption_of(const Record& record, const Settings& settings) {
    if (settings.caption) {
        return *settings.caption;
    }
    const bool is_game = settings.game != GameForm::last;
    const Position& position = is_game ? record.start : record.position;
    Phrase caption;
    caption << (is_game ? "A game from a position in " : "A position in ")
            << (position.board.edges() != nullptr ? "draughts" : "infinite draughts");
    if (settings.shows(Feature::values)) {
        if (const Value value = settings.values.of(position); value.exact()) {
            caption << " with game value " << Lettering::of(value.at_least) << " for Red";
        } else if (value.is_none && holds_game(position.board)) {
            caption << " with no game value for Red";
        }
    }
    caption << "; " << turn_phrase(position) << ". " << rules_phrase(position.rules);
    if (const std::string_view paper = "paper:"; settings.source.starts_with(paper)) {
        const std::string figure = settings.source.substr(paper.size());
        const std::size_t variant = figure.find('-');
        caption << (variant == std::string::npos ? " After figure " : " A variant of figure ")
                << figure.substr(0, variant) << " of Hamkins and Leonessi, reconstructed from their text.";
    } else if (const auto construction = construction_of(position)) {
        const bool is_changed = position.board.changes() != nullptr;
        // In an author's own article, "the paper" would be read as that article.
        std::string credit = credit_of(position);
        if (const std::string_view vague = "the paper's"; credit.ends_with(vague)) {
            credit.replace(credit.size() - vague.size(), vague.size(), "that of Hamkins and Leonessi");
        }
        caption << (is_changed ? " It comes, by play or by changes, from " : " This is ") << credit << " ("
                << construction->name() << ").";
    }
    return caption;
}

} // namespace omegaboard::detail::diagram
