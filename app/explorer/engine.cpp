// The explorer as WebAssembly: what page/worker.js calls in place of a request to the server.

#ifdef __EMSCRIPTEN__

#include <omegaboard/app/explorer/response.hpp>

#include <emscripten/bind.h>

namespace omegaboard::app::explorer {
namespace {

/// Calls the listener's `progress` with texts, and at last its `finish`, whose bytes last only for that call.
void respond_to(const std::string& operation, const std::string& body, const std::string& first_file,
                emscripten::val listener) {
    const Client client{.progress = [&](const std::string& text) { listener.call<void>("progress", text); },
                        .first_file = first_file};
    const Response response = body.size() > max_request_megabytes << 20 ? refusal_of_size() : respond([&] {
        return answer_in_time(operation, parse_request(body), client);
    });
    const std::string& bytes = response.reply.bytes;
    listener.call<void>("finish", response.status, response.reply.type,
                        emscripten::typed_memory_view(bytes.size(), bytes.data()));
}

EMSCRIPTEN_BINDINGS(engine) { emscripten::function("respond", &respond_to); }

} // namespace
} // namespace omegaboard::app::explorer

#endif
