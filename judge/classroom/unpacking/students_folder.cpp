#include "judge/classroom/unpacking/students_folder.hpp"

#include <algorithm>
#include <optional>

#include "judge/classroom/unpacking/archive.hpp"
#include "judge/classroom/unpacking/entry_collector.hpp"
#include "judge/classroom/unpacking/file_name.hpp"
#include "judge/support/files.hpp"

namespace lookback {
namespace {

// Keeps the longest folder that all the code seen so far has in common.
class RootFinder {
public:
    void see(std::string_view member) {
        const auto [path, whole] = safe_path(member);
        if (whole && may_be_code_name(base_name(path))) {
            const std::string own =
                is_archive_name(path) ? path + "/" : std::string(folder_part(path));
            const std::string_view known = root_ ? *root_ : own;
            root_ =
                std::string(folder_part({known.begin(), std::ranges::mismatch(known, own).in1}));
        }
    }

    bool is_settled() const { return root_ == ""; }
    std::string root() const { return root_.value_or(""); }

private:
    std::optional<std::string> root_;
};

std::string root_of_folder(const fs::path& folder) {
    RootFinder finder;
    fs::recursive_directory_iterator item(folder, fs::directory_options::skip_permission_denied);
    // Whatever goes wrong here goes wrong again when the files are read, and is reported then.
    for (std::error_code error; !error && item != end(item) && !finder.is_settled();
         item.increment(error)) {
        if (is_skipped_name(item->path().filename().string())) {
            item.disable_recursion_pending();
        }
        finder.see(item->path().lexically_relative(folder).string());
    }
    return finder.root();
}

std::string root_of_archive(const fs::path& file) {
    RootFinder finder;
    // Listing a tar file unpacks it, so that counts against the limits too.
    EntryCollector skipped("");
    skipped.allow_for_file_on_disk(fs::file_size(file));
    ArchiveReader archive = ArchiveReader::of_file(file);
    for (auto member = archive.next(); member; member = archive.next()) {
        finder.see(member->path);
        if (finder.is_settled()) {
            break;
        }
        skipped.count("", {.unpacked_bytes = member->cost_to_skip});
    }
    return finder.root();
}

}  // namespace

std::string find_students_folder(const fs::path& download) {
    return fs::is_directory(download) ? root_of_folder(download) : root_of_archive(download);
}

}  // namespace lookback
