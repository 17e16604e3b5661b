#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "judge/support/files.hpp"
#include "judge/support/process.hpp"

namespace lookback::testing {

// A throwaway PostgreSQL server that listens on a socket in a private folder. It does not outlive
// the thread that started it, even if that is killed.
class Postgres {
public:
    // Only a benchmark needs it to wait for the disk.
    explicit Postgres(bool sync_to_disk = false);
    Postgres(const Postgres&) = delete;
    Postgres& operator=(const Postgres&) = delete;
    ~Postgres();

    // `user` may carry a password. Any but the default is asked for one.
    std::string url(const std::string& user = "lookback") const;

    // Stops it as a crash would: the next start has to recover from its log.
    void crash();
    void start();

    // Suspends all of its processes, so that connections stay open and nothing answers.
    void freeze();
    void thaw();

private:
    Command as_owner(const std::string& program, const std::vector<std::string>& arguments) const;
    void make_data_folder() const;

    fs::path folder_;
    bool sync_to_disk_;
    pid_t server_ = 0;
    std::vector<pid_t> frozen_;
};

}  // namespace lookback::testing
