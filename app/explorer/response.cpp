#include <omegaboard/app/explorer/response.hpp>

#include <omegaboard/app/console.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <nlohmann/json.hpp>

namespace omegaboard::app::explorer {
namespace {

constexpr std::chrono::seconds max_work_time{120};
constexpr bool has_cairo = OMEGABOARD_HAS_CAIRO;

bool needs_cairo(const std::string& operation, const Arguments& request) {
    const std::string format = request.text("format");
    return operation == "exercises" || format == "pdf" || format == "png";
}

} // namespace

Response refusal(int status, const std::string& reason) { return {status, {json_text({{"error", reason}})}}; }

Response refusal_of_size() {
    return refusal(413, "the explorer takes at most " + std::to_string(max_request_megabytes) + " MB");
}

Response respond(const std::function<Reply()>& work) {
    try {
        return {.reply = work()};
    } catch (const InputError& error) {
        return refusal(400, error.what());
    } catch (const Undecided& error) {
        return refusal(422, error.what());
    } catch (const std::bad_alloc&) {
        return refusal(507, "this needs more memory than the explorer can have");
    } catch (const std::exception& error) {
        return refusal(500, std::string("internal error, which is a bug in omegaboard: ") + error.what());
    }
}

Reply answer_in_time(const std::string& operation, const Arguments& request, const Client& client) {
    if (operation == "first") {
        return {json_text(client.first_file)};
    }
    if (operation == "cairo") {
        return {json_text(has_cairo)};
    }
    if (!has_cairo && needs_cairo(operation, request)) {
        throw InputError(
            "this needs the library Cairo, which this explorer lacks. Save SVG or TikZ, or build "
            "omegaboard on your computer, as its README says, and run 'omegaboard explore'");
    }
    const auto deadline = std::chrono::steady_clock::now() + max_work_time;
    const auto is_late = [&] { return std::chrono::steady_clock::now() > deadline; };
    std::string stage;
    const detail::Task task(
        {.should_stop = [&] { return is_late() || (client.should_stop && client.should_stop()); },
         .progress = [&](const std::string& text) { client.progress(stage = text); }});
    try {
        return answer(operation, request);
    } catch (const Stopped&) {
        const std::string stop = stage.empty() ? "stopped" : "stopped at " + stage;
        throw Undecided(is_late() ? "a request may take " + std::to_string(max_work_time.count()) +
                                        " seconds, and this one " + stop + "; the command has no such limit"
                                  : stop);
    }
}

} // namespace omegaboard::app::explorer
