#pragma once

#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

#include "judge/classroom/entry.hpp"
#include "judge/sandbox/settings.hpp"

// Holds the entries of a class while it is unpacked, and counts what each student's cost. One who
// is past their limits loses their entries, and so costs the class no more.
namespace lookback {

struct UnpackCost {
    std::uint64_t files = 0;
    std::uint64_t unpacked_bytes = 0;
    std::uint64_t held_bytes = 0;  // code, mostly
};

inline constexpr UnpackCost student_limits{20'000, 256 * mebibyte, 64 * mebibyte};
inline constexpr UnpackCost class_limits{200'000, std::uint64_t{8192} * mebibyte, 1024 * mebibyte};

// Says which limit.
struct ClassOverLimit : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Accounts {
public:
    struct Account {
        Entries entries;
        UnpackCost cost;
        bool closed = false;  // it went past a limit; its one entry says which
    };

    // Each name in the folder `root`, which is empty or ends in '/', is one student's. In a course
    // system's download, so are all the names with one id.
    explicit Accounts(std::string root) : root_(std::move(root)) {}

    const std::string& root() const { return root_; }
    Account& of(std::string_view path);

    // False if the account is closed, or this closes it. Throws ClassOverLimit.
    bool charge(std::string_view path, const UnpackCost& cost);
    void add(Entry entry);
    void close(std::string_view path, const std::string& problem);

    // Forgets what lies in an archive that has turned out to be damaged.
    void drop_below(const std::string& path);

    // Sorted by path.
    Entries take();

private:
    // The path of the name in the root that holds `path`.
    std::string_view item_of(std::string_view path) const;

    std::string root_;
    std::map<std::string, Account> accounts_;
    UnpackCost total_;
    // Files come in runs, and telling whose a name is takes longer than the rest.
    std::string last_item_;
    Account* last_account_ = nullptr;
};

}  // namespace lookback
