#pragma once

#include <omegaboard/values/lemmas/ground.hpp>

namespace omegaboard::detail {

// The column lemma (docs/paper.md). Let Red be to move against a lone king, and let the only other pieces
// within 2k steps of the king be a column of size k. Then the value is k.

/// That k, read from the pieces, if the board is as the lemma assumes.
std::optional<std::size_t> column_size(const Board& board);

/// Red's move in such a position: the offer of the next bait, or in the end the capture.
Move column_reply(const Square& king, std::size_t size);

/// The engine's check of the lemma's step under these rules, and the induction. It is made once.
const std::shared_ptr<const Ground>& column_ground(Rules rules);
inline const Evidence& column_step(Rules rules) { return column_ground(rules)->evidence.front(); }

/// Black's only piece, if that is a king.
std::optional<Square> lone_king(const Board& board);

} // namespace omegaboard::detail
