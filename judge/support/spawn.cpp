// The one file that uses Boost.Process. Its vfork launcher costs the same however large the
// parent is, but runs the hooks in the parent's memory, so they make system calls only.
#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <utility>

#include <boost/asio/io_context.hpp>

#include <boost/optional.hpp>
#include <boost/type_traits.hpp>
#include <boost/version.hpp>

// Boost 1.81 forgets to include the above itself.
#include <boost/process/v2/process.hpp>
// These need process.hpp first.
#include <boost/process/v2/posix/vfork_launcher.hpp>
#if BOOST_VERSION < 108600
#include <boost/process/v2/src.hpp>
#endif

#include "judge/support/errors.hpp"
#include "judge/support/process.hpp"

namespace lookback {
namespace {

namespace bp = boost::process::v2;

constexpr int most_descriptors = 16;

// Gives each descriptor its place. They move out of the way first, as one may sit in another's.
bool arrange(const std::vector<int>& descriptors) {
    const int count = static_cast<int>(descriptors.size());
    std::array<int, most_descriptors> moved{};
    for (int place = 0; place < count; ++place) {
        moved[place] = ::fcntl(descriptors[place], F_DUPFD_CLOEXEC, count);
    }
    for (int place = 0; place < count; ++place) {
        if (::dup2(moved[place], place) < 0) {
            return false;
        }
    }
    return true;
}

// Kernels before 5.11, and some containers, lack the one call that does this.
bool close_all_on_exec() {
    if (::close_range(0, ~0U, CLOSE_RANGE_CLOEXEC) == 0) {
        return true;
    }
    const int folder = ::openat(AT_FDCWD, "/proc/self/fd", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    alignas(dirent64) std::array<char, 4096> entries;
    ssize_t size = 0;
    while ((size = ::getdents64(folder, entries.data(), entries.size())) > 0) {
        for (ssize_t at = 0; at < size;) {
            const auto* entry = reinterpret_cast<const dirent64*>(&entries[at]);
            int number = -1;
            std::from_chars(entry->d_name, entry->d_name + std::strlen(entry->d_name), number);
            ::fcntl(number, F_SETFD, FD_CLOEXEC);
            at += entry->d_reclen;
        }
    }
    return size == 0;
}

void restore_signals() {
    for (const int ignored : {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGXFSZ, SIGCHLD}) {
        ::signal(ignored, SIG_DFL);
    }
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
}

// Boost skips a hook whose signature it does not expect, so `entered` proves that ours ran.
struct Hooks {
    const Command& command;
    const std::vector<int>& descriptors;
    const ChildSetup& setup;
    std::vector<const char*> environment;
    volatile pid_t entered = 0;
    volatile int failure = 0;

    template <typename Launcher>
    bp::error_code on_setup(Launcher& launcher, const bp::filesystem::path&, const char* const*&) {
        for (const std::string& variable : command.environment) {
            environment.push_back(variable.c_str());
        }
        environment.push_back(nullptr);
        launcher.env = environment.data();
        for (int place = 3; place < static_cast<int>(descriptors.size()); ++place) {
            launcher.fd_whitelist.push_back(place);
        }
        return {};
    }

    template <typename Launcher>
    bp::error_code on_exec_setup(Launcher&, const bp::filesystem::path&, const char* const*&) {
        entered = ::getpid();
        restore_signals();
        if (::chdir(command.folder.c_str()) != 0 || !close_all_on_exec() || (setup && !setup()) ||
            !arrange(descriptors)) {
            give_up();
        }
        return {};
    }

    // Boost 1.81 looks for this hook with five arguments, and then calls it with four.
    template <typename... Arguments>
    void on_exec_error(Arguments&&...) {
        give_up();
    }

    // Boost would call exit(), which runs the parent's destructors and flushes its buffers.
    [[noreturn]] void give_up() {
        failure = errno != 0 ? errno : EINVAL;
        std::_Exit(127);
    }
};

}  // namespace

pid_t spawn(const Command& command, const std::vector<int>& descriptors, const ChildSetup& setup) {
    const std::string& program = command.arguments.at(0);
    if (descriptors.size() > most_descriptors) {
        throw JudgeFault("too many descriptors for " + program);
    }
    const std::vector arguments(command.arguments.begin() + 1, command.arguments.end());
    Hooks hooks{command, descriptors, setup};
    // A context that has served a launch would be reset by the next child, in shared memory.
    boost::asio::io_context context(BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO);
    bp::error_code error;
    bp::posix::vfork_launcher launcher;
    auto child = launcher(context.get_executor(), error, program, arguments, hooks);
    child.detach();
    if (hooks.entered == 0 || hooks.failure != 0) {
        if (launcher.pid > 0) {
            // A child that gave up has exited, but one whose hook never ran may be running. The
            // supervisor, which cannot signal a single process, relies on this difference.
            if (hooks.entered == 0) {
                ::kill(launcher.pid, SIGKILL);
            }
            wait_for(launcher.pid);
        }
        errno = hooks.failure != 0 ? hooks.failure : error.value();
        throw_system_fault("start " + program);
    }
    return hooks.entered;
}

}  // namespace lookback
