#pragma once

#include <functional>
#include <string>

namespace omegaboard::app::explorer {

struct ServerOptions {
    /// 0 for any free one.
    int port = 0;
    /// Whether another port will do if that one is taken.
    bool may_move = false;
    /// The position file that the page starts with, if any.
    std::string first_file;
    /// Called with the page's address, once it can be opened.
    std::function<void(const std::string&)> on_ready;
};

/// Serves the page on 127.0.0.1 until the program ends. Throws InputError if the port cannot be had.
void serve(const ServerOptions& options);

} // namespace omegaboard::app::explorer
