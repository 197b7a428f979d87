#pragma once

// What the server and the WebAssembly engine share around `answer`: the limits, and how an error is told.

#include <omegaboard/app/explorer/api.hpp>

#include <functional>

namespace omegaboard::app::explorer {

constexpr std::size_t max_request_megabytes = 4;

struct Response {
    /// As in HTTP. Any but 200 comes with a JSON object, whose `error` is the reason.
    int status = 200;
    Reply reply;
};

Response refusal(int status, const std::string& reason);
Response refusal_of_size();

/// The reply that the work gives, or a refusal for what it throws.
Response respond(const std::function<Reply()>& work);

/// Whoever waits for an answer.
struct Client {
    std::function<bool()> should_stop;
    std::function<void(const std::string&)> progress;
    /// The position file that the page starts with, if any.
    std::string first_file;
};

/// Calls `answer` under the time limit, and itself answers "first" and "cairo", which are about the back end.
/// Throws Undecided if the work was stopped and has no partial answer.
Reply answer_in_time(const std::string& operation, const Arguments& request, const Client& client);

} // namespace omegaboard::app::explorer
