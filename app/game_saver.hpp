#pragma once

#include <omegaboard/app/record_text.hpp>
#include <omegaboard/app/signals.hpp>

#include <mutex>

namespace omegaboard::app {

/// Follows a game, and writes it: on request, and to the file of --record when a signal ends the program.
class GameSaver {
public:
    /// `path` is that of --record. Throws InputError if the game could not be saved there.
    GameSaver(const RecordSource& source, std::optional<std::string> path);

    /// Call it after each move, and after moves were taken back.
    void follow(const std::vector<Move>& moves, const std::string& last);

    void save_as(const std::string& path);
    /// Brings the file of --record up to date, once a move has been made.
    void save();
    /// The same, but a file that is not there yet is made even without a move.
    void finish();

private:
    /// Is built when first needed, since not every game is saved.
    const RecordText& text();

    const RecordSource& source_;
    std::optional<std::string> path_;
    std::mutex mutex_;
    std::optional<RecordText> text_;
    std::vector<Move> moves_;
    /// As a record writes them. The file's own moves keep their lines, and need none.
    std::vector<std::string> texts_;
    bool has_moved_ = false;
    bool is_saved_ = true;
    /// Last, so that it ends first.
    std::optional<LastAct> last_act_;
};

} // namespace omegaboard::app
