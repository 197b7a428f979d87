// The option of the commands that read a tree's file, by which a branch may be infinite.
#pragma once

#include <omegaboard/app/command.hpp>
#include <omegaboard/trees/language.hpp>

namespace omegaboard::app {

inline Flag endless_flag() {
    return {"--endless", "Accept a cycle or any recursion in the tree, so that play may go on for ever"};
}

inline Recursion chosen_recursion(const Arguments& arguments) {
    return arguments.has("--endless") ? Recursion::any : Recursion::well_founded;
}

} // namespace omegaboard::app
