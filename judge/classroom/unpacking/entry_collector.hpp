#pragma once

#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

#include "judge/classroom/unpacking/entry.hpp"
#include "judge/sandbox/settings.hpp"

// Holds the entries of a class while it is unpacked, and counts each student's against their
// limits. A student who passes a limit loses their entries, so that the class stays within its own.
namespace lookback {

struct UnpackCost {
    std::uint64_t files = 0;  // of code
    std::uint64_t unpacked_bytes = 0;
    std::uint64_t held_bytes = 0;  // code, mostly
};

inline constexpr UnpackCost student_limits{20'000, std::uint64_t{2048} * mebibyte, 64 * mebibyte};
inline constexpr UnpackCost class_limits{200'000, std::uint64_t{8192} * mebibyte, 1024 * mebibyte};

// Says which limit.
struct ClassOverLimit : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class EntryCollector {
public:
    // Each name in the folder `root`, which is empty or ends in '/', is one student's. In a course
    // system's download, so are all the names with one id.
    explicit EntryCollector(std::string root) : root_(std::move(root)) {}

    const std::string& root() const { return root_; }

    // False if the path's owner is past a limit, now or already. Throws ClassOverLimit.
    bool count(std::string_view path, const UnpackCost& cost);
    void add(Entry entry);

    // Whether to look at a file that is not code by its name. Only a student's first few hundred
    // are looked at: the rest are a data set, and one entry stands for them all.
    bool has_room_for_other(const std::string& path);

    // Raises the class's limit on unpacked bytes in step with the size of its archives on disk.
    void allow_for_file_on_disk(std::uint64_t bytes);

    // Replaces all the entries of the path's owner with one that states the problem.
    void reject_owner(std::string_view path, const std::string& problem);
    bool is_owner_rejected(std::string_view path) { return owner_of(path).rejected; }

    // Forgets what lies in an archive that has turned out to be damaged.
    void drop_below(const std::string& path);

    // Whether an archive is itself what a student handed in, and not something among their files.
    bool is_handed_in_whole(std::string_view path) const;

    // Sorted by path.
    Entries take();

private:
    struct Owner {
        Entries entries;
        UnpackCost cost;
        bool rejected = false;
        int others = 0;
    };

    // The path of the name in the root that holds `path`.
    std::string_view item_of(std::string_view path) const;
    Owner& owner_of(std::string_view path);

    std::string root_;
    std::map<std::string, Owner> owners_;
    UnpackCost total_;
    std::uint64_t bytes_on_disk_ = 0;
    // Parsing a name to find its owner is slow, and one student's files mostly come together.
    std::string last_item_;
    Owner* last_owner_ = nullptr;
};

}  // namespace lookback
