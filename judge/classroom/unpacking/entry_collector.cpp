#include "judge/classroom/unpacking/entry_collector.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/classroom/downloads/download_name.hpp"
#include "judge/classroom/unpacking/file_name.hpp"

namespace lookback {
namespace {

constexpr int max_other_files = 500;
// Text shrinks about fourfold, and may be unpacked twice: from the download, and from its own
// archive.
constexpr std::uint64_t usual_compression = 8;

// Adds `more` to `cost`, and says which limit that passes. Empty if none.
std::string add_cost(UnpackCost& cost, const UnpackCost& more, const UnpackCost& limits) {
    // An archive may claim any size, and a sum that wrapped round would pass.
    cost.unpacked_bytes += std::min(more.unpacked_bytes, limits.unpacked_bytes + 1);
    cost.files += more.files;
    cost.held_bytes += more.held_bytes;
    const auto past = [](std::uint64_t limit, std::string_view what) {
        return fmt::format("past the limit of {} {}", limit, what);
    };
    return cost.files > limits.files ? past(limits.files, "files")
           : cost.unpacked_bytes > limits.unpacked_bytes
               ? past(limits.unpacked_bytes / mebibyte, "MiB unpacked")
           : cost.held_bytes > limits.held_bytes ? past(limits.held_bytes / mebibyte, "MiB of code")
                                                 : "";
}

}  // namespace

std::string_view EntryCollector::item_of(std::string_view path) const {
    return path.substr(0, path.find('/', path.starts_with(root_) ? root_.size() : 0));
}

EntryCollector::Owner& EntryCollector::owner_of(std::string_view path) {
    const std::string_view item = item_of(path);
    if (last_owner_ == nullptr || item != last_item_) {
        const std::string_view name = base_name(item);
        const auto system = system_of_name(name);
        const auto parsed = system ? parse_download_name(name, *system) : std::nullopt;
        last_item_ = item;
        last_owner_ =
            &owners_[parsed ? fmt::format("{}{}_{}", folder_part(item), parsed->student, parsed->id)
                            : last_item_];
    }
    return *last_owner_;
}

bool EntryCollector::count(std::string_view path, const UnpackCost& cost) {
    Owner& owner = owner_of(path);
    if (!owner.rejected) {
        const std::string problem = add_cost(owner.cost, cost, student_limits);
        total_.files += cost.files;
        total_.held_bytes += cost.held_bytes;
        if (!problem.empty()) {
            reject_owner(path, "all that was handed in is " + problem);
        }
    }
    // Bytes are unpacked even for a rejected owner, where they lie before the next student's.
    UnpackCost limits = class_limits;
    limits.unpacked_bytes = std::max(limits.unpacked_bytes, usual_compression * bytes_on_disk_);
    const std::string class_problem =
        add_cost(total_, {.unpacked_bytes = cost.unpacked_bytes}, limits);
    if (!class_problem.empty()) {
        throw ClassOverLimit("it is " + class_problem);
    }
    return !owner.rejected;
}

void EntryCollector::add(Entry entry) {
    if (count(entry.path,
              {.held_bytes = sizeof entry + entry.path.size() + entry.contents.size()})) {
        owner_of(entry.path).entries.push_back(std::move(entry));
    }
}

bool EntryCollector::has_room_for_other(const std::string& path) {
    if (path == item_of(path)) {
        return true;
    }
    const int others = ++owner_of(path).others;
    if (others == max_other_files + 1) {
        add({path,
             Entry::Kind::unreadable,
             {},
             {},
             fmt::format("it is one of over {} files that are not code", max_other_files)});
    }
    return others <= max_other_files;
}

void EntryCollector::allow_for_file_on_disk(std::uint64_t bytes) {
    bytes_on_disk_ += bytes;
}

void EntryCollector::reject_owner(std::string_view path, const std::string& problem) {
    Owner& owner = owner_of(path);
    total_.files -= owner.cost.files;
    total_.held_bytes -= owner.cost.held_bytes;
    owner = {{{std::string(item_of(path)), Entry::Kind::unreadable, {}, {}, problem}}, {}, true};
}

void EntryCollector::drop_below(const std::string& path) {
    const std::string folder = path + "/";
    const auto lies_below = [&](const Entry& entry) { return entry.path.starts_with(folder); };
    std::erase_if(owner_of(path).entries, lies_below);
    if (folder == root_) {
        for (auto& [key, owner] : owners_) {
            std::erase_if(owner.entries, lies_below);
        }
    }
}

bool EntryCollector::is_handed_in_whole(std::string_view path) const {
    const std::string_view item = item_of(path);
    return root_.starts_with(path) || path == item ||
           (folder_part(path).size() == item.size() + 1 && !is_archive_name(item));
}

Entries EntryCollector::take() {
    Entries entries;
    for (auto& [key, owner] : owners_) {
        std::ranges::move(owner.entries, std::back_inserter(entries));
    }
    std::ranges::stable_sort(entries, {}, &Entry::path);
    return entries;
}

}  // namespace lookback
