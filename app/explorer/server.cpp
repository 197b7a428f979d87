#include <omegaboard/app/explorer/server.hpp>

#include <omegaboard/app/console.hpp>
#include <omegaboard/app/explorer/page.hpp>
#include <omegaboard/app/explorer/response.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <nlohmann/json.hpp>

#include <httplib.h>

#include <netinet/in.h>
#include <sys/socket.h>

namespace omegaboard::app::explorer {
namespace {

using Clock = std::chrono::steady_clock;

constexpr const char* loopback = "127.0.0.1";
constexpr std::size_t max_jobs = 12;
constexpr std::size_t max_connections = 64;
constexpr int max_descriptors = 1'024;
constexpr std::chrono::milliseconds look_for_client_every{100};

/// The socket on which a request came, or -1. cpp-httplib tells only the port at its other end.
int socket_of(const httplib::Request& request) {
    for (int descriptor = 0; descriptor < max_descriptors; ++descriptor) {
        sockaddr_in peer{};
        socklen_t size = sizeof peer;
        if (getpeername(descriptor, reinterpret_cast<sockaddr*>(&peer), &size) == 0 &&
            peer.sin_family == AF_INET && ntohs(peer.sin_port) == request.remote_port) {
            return descriptor;
        }
    }
    return -1;
}

bool is_hung_up(int socket) {
    char byte = 0;
    const ssize_t count = recv(socket, &byte, 1, MSG_PEEK | MSG_DONTWAIT);
    return count == 0 || (count < 0 && errno == ECONNRESET);
}

/// The requests under way, by the names that the page gave them.
class Jobs {
public:
    explicit Jobs(std::string first_file) : first_file_(std::move(first_file)) {}

    /// The work stops when it is cancelled, when its time is up, and when its client has gone.
    Reply run(const std::string& operation, const Arguments& request, int socket) {
        const auto job = enter(request.text("job"));
        const auto leave = [&](const void*) {
            const std::lock_guard lock(mutex_);
            running_.erase(job);
        };
        const std::unique_ptr<const void, decltype(leave)> guard(this, leave);
        Clock::time_point next_look;
        const auto should_stop = [&] {
            const Clock::time_point now = Clock::now();
            const bool looks = now > next_look;
            next_look = looks ? now + look_for_client_every : next_look;
            return job->second.is_cancelled || (looks && is_hung_up(socket));
        };
        const auto progress = [&](const std::string& text) {
            const std::lock_guard lock(mutex_);
            job->second.progress = text;
        };
        return answer_in_time(operation, request, {should_stop, progress, first_file_});
    }

    /// What the job is doing, or null if it is not running.
    Json inspect(const std::string& name, bool cancels) {
        const std::lock_guard lock(mutex_);
        const auto found = running_.find(name);
        if (found == running_.end()) {
            return {};
        }
        if (cancels) {
            found->second.is_cancelled = true;
        }
        return found->second.progress;
    }

private:
    struct Job {
        std::atomic<bool> is_cancelled = false;
        std::string progress;
    };
    using Running = std::multimap<std::string, Job>;

    Running::iterator enter(const std::string& name) {
        const std::lock_guard lock(mutex_);
        if (running_.size() == max_jobs) {
            throw Undecided("the explorer is busy with " + std::to_string(max_jobs) + " other requests");
        }
        return running_.emplace(std::piecewise_construct, std::tuple(name), std::tuple());
    }

    std::string first_file_;
    std::mutex mutex_;
    Running running_;
};

/// Through a provider, since cpp-httplib would compress other content, slowly and to no purpose here.
void send(httplib::Response& response, int status, Reply reply) {
    response.status = status;
    const auto bytes = std::make_shared<const std::string>(std::move(reply.bytes));
    response.set_content_provider(bytes->size(), reply.type,
                                  [bytes](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
                                      const auto part = std::string_view(*bytes).substr(offset, length);
                                      return sink.write(part.data(), part.size());
                                  });
}

void refuse(httplib::Response& response, const Response& refused) {
    response.status = refused.status;
    response.set_content(refused.reply.bytes, refused.reply.type);
}

void refuse(httplib::Response& response, int status, const std::string& reason) {
    refuse(response, refusal(status, reason));
}

/// Another site can make a browser send requests here, even under that site's own name. Says whether the
/// request was refused.
bool guard(const httplib::Request& request, httplib::Response& response, int port) {
    const std::string host = request.get_header_value("Host");
    const std::string suffix = port == 80 ? "" : ":" + std::to_string(port);
    const bool is_post = request.method == "POST";
    if (host != loopback + suffix && host != "localhost" + suffix) {
        refuse(response, 403,
               "the explorer answers only as " + (loopback + suffix) + " or localhost" + suffix);
    } else if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host) {
        refuse(response, 403, "the explorer answers only its own page");
    } else if (!is_post && request.method != "GET" && request.method != "HEAD") {
        refuse(response, 405, "the explorer takes GET and POST");
    } else if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
               request.has_header("Range") || (is_post && !request.has_header("Content-Length"))) {
        // The limit on size holds only for a plain body of stated length.
        refuse(response, 400, "a request has a stated length, no encoding and no range");
    } else if (is_post && request.get_header_value("Content-Type") != "application/json") {
        refuse(response, 415, "a request is application/json");
    } else {
        return false;
    }
    return true;
}

void send_file(const httplib::Request& request, httplib::Response& response) {
    const std::string name = request.path == "/" ? "index.html" : request.path.substr(1);
    const auto text = page_file(name);
    if (!text) {
        return refuse(response, 404, "there is no such page");
    }
    const std::string type = name.ends_with(".js") ? "javascript" : name.ends_with(".css") ? "css" : "html";
    send(response, 200, {std::string(*text), "text/" + type + "; charset=utf-8"});
}

int bind_port(httplib::Server& server, const ServerOptions& options) {
    // The default adds SO_REUSEPORT, under which two servers would share the requests to one port.
    server.set_socket_options([](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    if (options.port != 0 && server.bind_to_port(loopback, options.port)) {
        return options.port;
    }
    const int port = options.port == 0 || options.may_move ? server.bind_to_any_port(loopback) : -1;
    if (port < 0) {
        throw InputError("port " + std::to_string(options.port) +
                         (errno == EACCES ? " needs more rights than you have"
                                          : " is in use, perhaps by another explorer") +
                         ": choose another with --port, or any free one with --port 0");
    }
    return port;
}

} // namespace

void serve(const ServerOptions& options) {
    httplib::Server server;
    Jobs jobs(options.first_file);
    const int port = bind_port(server, options);
    // More threads than jobs, so that a slow request holds up no other.
    server.new_task_queue = [] { return new httplib::ThreadPool(max_connections); };
    server.set_payload_max_length(max_request_megabytes << 20);
    // Otherwise the unread body of a refused request would be taken for the next request.
    server.set_keep_alive_max_count(1);
    server.set_tcp_nodelay(true);
    server.set_default_headers(
        {{"Content-Security-Policy", "default-src 'self'; img-src data: blob:; frame-ancestors 'none'"},
         {"X-Content-Type-Options", "nosniff"},
         {"Cache-Control", "no-store"}});
    server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
        using Outcome = httplib::Server::HandlerResponse;
        return guard(request, response, port) ? Outcome::Handled : Outcome::Unhandled;
    });
    server.set_error_handler([](const httplib::Request&, httplib::Response& response) {
        if (response.status == 413) {
            refuse(response, refusal_of_size());
        }
    });
    server.Get("/[-a-z.]{0,40}", send_file);
    server.Post("/api/[a-z]{1,20}", [&](const httplib::Request& request, httplib::Response& response) {
        const std::string operation = request.path.substr(request.path.rfind('/') + 1);
        Response answered = respond([&]() -> Reply {
            const Arguments fields = parse_request(request.body);
            if (operation == "progress" || operation == "cancel") {
                return {json_text(jobs.inspect(fields.text("job"), operation == "cancel"))};
            }
            return jobs.run(operation, fields, socket_of(request));
        });
        send(response, answered.status, std::move(answered.reply));
    });
    options.on_ready("http://" + std::string(loopback) + ":" + std::to_string(port) + "/");
    if (!server.listen_after_bind()) {
        throw InputError("the server could not go on listening");
    }
}

} // namespace omegaboard::app::explorer
