#include "judge/sandbox/supervisor/child.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "judge/support/errors.hpp"

namespace lookback::supervision {
namespace {

double to_seconds(const timeval& time) {
    return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
}

}  // namespace

Child::Child(Confinement& confinement, const Command& command, std::vector<Descriptor> files)
    : files_(std::move(files)), listener_(confinement.listener()) {
    std::vector<int> descriptors;
    descriptors.reserve(files_.size() + 2);
    for (const Descriptor& file : files_) {
        descriptors.push_back(file.get());
    }
    if (is_driver()) {
        batches_ = make_pipe();
        answers_ = make_pipe();
        checked(::fcntl(batches_.writer.get(), F_SETFL, O_NONBLOCK), "prepare a pipe");
        for (const int end : {batches_.reader.get(), answers_.writer.get()}) {
            // Java can only open them again by path, perhaps as another user.
            checked(::fchmod(end, 0666), "prepare a pipe");
            descriptors.push_back(end);
        }
    }
    pid_ = spawn(command, descriptors, [&] { return confinement.apply(); });
    ended_ = Descriptor(static_cast<int>(::syscall(SYS_pidfd_open, pid_, 0)));
    if (!ended_) {
        reap();
        throw JudgeFault("cannot watch a process: pidfd_open needs Linux 5.3 or later");
    }
}

Child::~Child() {
    reap();
}

Child::Event Child::wait_for_event(int milliseconds) {
    // An answer comes before an end, so that a batch finished in time counts.
    constexpr std::array events{Event::answered, Event::ended, Event::judge_spoke,
                                Event::wants_thread};
    std::array<pollfd, 4> watched{{{answers_.reader.get(), POLLIN, 0},
                                   {ended_.get(), POLLIN, 0},
                                   {channel, POLLIN, 0},
                                   {listener_.get(), POLLIN, 0}}};
    checked(TEMP_FAILURE_RETRY(::poll(watched.data(), watched.size(), milliseconds)), "poll");
    if (watched[0].revents != 0) {
        std::array<char, 4096> discarded;
        checked(::read(answers_.reader.get(), discarded.data(), discarded.size()), "read a pipe");
    }
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (watched[index].revents != 0) {
            return events[index];
        }
    }
    return Event::none;
}

void Child::announce(const Order& order) const {
    const std::array words{order.cases, order.request_bytes};
    // The pipe is full only if the driver has stopped reading it, and then it runs out of time.
    [[maybe_unused]] const auto written = ::write(batches_.writer.get(), &words, sizeof words);
}

void Child::admit_thread() const {
    seccomp_notif request{};
    if (::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_RECV, &request) == 0) {
        seccomp_notif_resp response{.id = request.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
        ::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_SEND, &response);
    }
}

Usage Child::reap() {
    if (reaped_) {
        return *reaped_;
    }
    ::kill(-pid_, SIGKILL);
    ::kill(pid_, SIGKILL);
    int status = 0;
    rusage used{};
    TEMP_FAILURE_RETRY(::wait4(pid_, &status, 0, &used));
    // A compiler's orphans come to the supervisor, which is a subreaper.
    while (::waitpid(-pid_, nullptr, 0) > 0) {
    }
    reaped_ = {.ending = WIFEXITED(status) ? Ending::exited : Ending::signalled,
               .code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status),
               .cpu_seconds = to_seconds(used.ru_utime) + to_seconds(used.ru_stime),
               .memory_bytes = static_cast<std::size_t>(used.ru_maxrss) * 1024};
    return *reaped_;
}

}  // namespace lookback::supervision
