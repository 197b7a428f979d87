#include <omegaboard/app/game_saver.hpp>

#include <omegaboard/app/console.hpp>
#include <omegaboard/app/files.hpp>

#include <filesystem>

namespace omegaboard::app {

GameSaver::GameSaver(const RecordSource& source, std::optional<std::string> path)
    : source_(source), path_(std::move(path)), moves_(source.record.moves), texts_(moves_.size()) {
    if (path_) {
        check_update(*path_, text().with(moves_, texts_));
        last_act_.emplace([this] { save(); });
    }
}

const RecordText& GameSaver::text() { return text_ ? *text_ : text_.emplace(source_); }

void GameSaver::follow(const std::vector<Move>& moves, const std::string& last) {
    const std::lock_guard lock(mutex_);
    if (moves.size() > moves_.size()) {
        moves_.push_back(moves.back());
        texts_.push_back(last);
        has_moved_ = true;
    }
    moves_.resize(moves.size());
    texts_.resize(moves.size());
    is_saved_ = !has_moved_;
}

void GameSaver::save_as(const std::string& path) {
    const std::lock_guard lock(mutex_);
    update_file(path, text().with(moves_, texts_));
}

void GameSaver::save() {
    const std::lock_guard lock(mutex_);
    if (path_ && !is_saved_) {
        update_file(*path_, text().with(moves_, texts_));
        is_saved_ = true;
    }
}

void GameSaver::finish() {
    std::error_code absent;
    if (!path_ || has_moved_) {
        save();
    } else if (*path_ != "-" && std::filesystem::is_regular_file(*path_, absent)) {
        note("No move was made, so " + *path_ + " is as it was.");
    } else {
        save_as(*path_);
    }
}

} // namespace omegaboard::app
