#include "judge/sandbox/fork_server.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <list>
#include <mutex>

#include "judge/sandbox/filter.hpp"
#include "judge/sandbox/folder.hpp"
#include "judge/sandbox/protocol.hpp"

namespace lookback {
namespace {

constexpr std::size_t most_kept_servers = 12;
constexpr std::size_t most_kept_server_bytes = 2048 * mebibyte;
// By the wall clock, so it allows for a busy machine and a slow disk.
constexpr int server_start_milliseconds = 600'000;

bool is_readable(const Descriptor& socket, int milliseconds) {
    pollfd watched{socket.get(), POLLIN, 0};
    return TEMP_FAILURE_RETRY(::poll(&watched, 1, milliseconds)) > 0;
}

// The stack's room is laid out at exec, so the children's limit must be set here.
bool set_stack_limit(rlim_t bytes) {
    rlimit limit{};
    ::getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = std::min(bytes, limit.rlim_max);
    return ::setrlimit(RLIMIT_STACK, &limit) == 0;
}

class ForkServerPool {
public:
    std::shared_ptr<const ForkServer> find(const ForkServerRecipe& recipe, const Limits& limits,
                                           bool contained) {
        const auto slot = find_slot(fmt::format(
            "{}\n{}\n{}\n{} {}", fmt::join(recipe.arguments, "\n"),
            fmt::join(recipe.environment, "\n"), recipe.identity, limits.stack_bytes, contained));
        // Those who want the same server wait for it, and nobody else does.
        const std::lock_guard lock(slot->starting);
        if (!slot->server || !slot->server->is_alive()) {
            slot->server = std::make_shared<const ForkServer>(recipe, limits, contained);
            account_for(*slot);
        }
        return slot->server;
    }

private:
    struct Slot {
        std::string key;
        std::size_t memory_bytes = 0;  // under the pool's mutex
        std::mutex starting;
        std::shared_ptr<const ForkServer> server;
    };

    std::shared_ptr<Slot> find_slot(const std::string& key) {
        const std::lock_guard lock(mutex_);
        const auto found = std::ranges::find(slots_, key, &Slot::key);
        if (found != slots_.end()) {
            slots_.splice(slots_.begin(), slots_, found);
        } else {
            slots_.emplace_front(std::make_shared<Slot>())->key = key;
        }
        return slots_.front();
    }

    // A server that is dropped here lives on for as long as a sandbox uses it.
    void account_for(Slot& started) {
        std::list<std::shared_ptr<Slot>> dropped;
        const std::lock_guard lock(mutex_);
        started.memory_bytes = started.server->memory_bytes();
        std::size_t count = 0;
        std::size_t bytes = 0;
        const auto first_too_many = std::ranges::find_if(slots_, [&](const auto& slot) {
            bytes += slot->memory_bytes;
            return ++count > most_kept_servers || (count > 1 && bytes > most_kept_server_bytes);
        });
        dropped.splice(dropped.end(), slots_, first_too_many, slots_.end());
    }

    std::mutex mutex_;
    std::list<std::shared_ptr<Slot>> slots_;  // the latest used first
};

}  // namespace

ForkServer::ForkServer(const ForkServerRecipe& recipe, const Limits& limits, bool contained) {
    const Scratch& folder = process_.folder;
    folder.make();
    for (const auto& [name, contents] : recipe.files) {
        folder.write(name, contents);
    }
    auto [ours, theirs] = supervision::make_channel();
    process_.socket = std::move(ours);
    const Descriptor nothing(checked(::open("/dev/null", O_RDWR | O_CLOEXEC), "open /dev/null"));
    const Descriptor errors = make_memory_file();
    process_.pid =
        spawn(supervision::command_in(folder.path(), recipe.arguments, recipe.environment),
              {nothing.get(), nothing.get(), errors.get(), theirs.get()},
              [&] { return ::setsid() >= 0 && set_stack_limit(limits.stack_bytes); });
    theirs = Descriptor();

    const std::string allowlist = contained ? system_call_filters(false).allowlist : "";
    supervision::send(socket().get(), supervision::bytes_of(std::int64_t{SYS_seccomp}) + allowlist);
    if (!is_readable(socket(), server_start_milliseconds)) {
        throw JudgeFault(recipe.arguments.front() + " takes too long to import its libraries");
    }
    const auto ready = supervision::receive(socket().get());
    if (!ready) {
        constexpr std::size_t quoted_bytes = 600;
        const std::size_t start = std::max(errors.size(), quoted_bytes) - quoted_bytes;
        throw JudgeFault(fmt::format("{} died while it was starting or importing libraries\n{}",
                                     recipe.arguments.front(),
                                     errors.read_at(start, quoted_bytes)));
    }
    memory_bytes_ = static_cast<std::size_t>(ready->header<std::int64_t>());
}

ForkServer::Process::~Process() {
    if (pid > 0) {
        ::kill(-pid, SIGKILL);
        TEMP_FAILURE_RETRY(::waitpid(pid, nullptr, 0));
    }
    supervision::remove_folder(folder.path());
}

// It says nothing more after it is ready, so all that can be read is the socket's end.
bool ForkServer::is_alive() const {
    return !is_readable(socket(), 0);
}

std::shared_ptr<const ForkServer> find_fork_server(const ForkServerRecipe& recipe,
                                                   const Limits& limits, bool contained) {
    static ForkServerPool pool;
    return pool.find(recipe, limits, contained);
}

}  // namespace lookback
