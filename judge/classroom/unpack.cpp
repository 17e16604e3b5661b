#include "judge/classroom/unpack.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <functional>

#include "judge/classroom/archive.hpp"
#include "judge/classroom/download_name.hpp"
#include "judge/classroom/entry_collector.hpp"
#include "judge/classroom/entry_reader.hpp"
#include "judge/classroom/file_name.hpp"
#include "judge/sandbox/settings.hpp"
#include "judge/support/descriptor.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"

namespace lookback {
namespace {

constexpr int max_nesting = 4;
constexpr std::size_t max_path_bytes = 1024;
constexpr std::size_t max_inner_archive_bytes = 128 * mebibyte;

ReadSome reader_of(const Descriptor& file) {
    const auto fail = [] { throw Unreadable(std::strerror(errno)); };
    if (!file) {
        fail();
    }
    return [&file, fail](char* buffer, std::size_t size) {
        const auto count = ::read(file.get(), buffer, size);
        if (count < 0) {
            fail();
        }
        return static_cast<std::size_t>(count);
    };
}

// A student's name or an assignment's title may start with a dot, too.
bool is_skipped(std::string_view name) {
    return is_tool_name(name) && (name.starts_with("._") || !system_of_download({&name, 1}));
}

struct SafePath {
    std::string path;  // up to the first part that is skipped
    bool whole = true;
};

SafePath safe_path(std::string_view member) {
    SafePath safe;
    for (const std::string_view part : parts_of_member_path(member)) {
        if (part == "." || part == "..") {
            continue;
        }
        if (is_skipped(part)) {
            safe.whole = false;
            break;
        }
        safe.path.append(safe.path.empty() ? "" : "/").append(part);
    }
    return safe;
}

// Finds the folder that has a name in it for each student: the deepest one that holds all the code
// and all the archives. It may itself be an archive.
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
        if (is_skipped(item->path().filename().string())) {
            item.disable_recursion_pending();
        }
        finder.see(item->path().lexically_relative(folder).string());
    }
    return finder.root();
}

std::string root_of_archive(const fs::path& file) {
    RootFinder finder;
    EntryCollector skipped("");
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

class Unpacker {
public:
    Unpacker(std::string root, std::string_view function)
        : entries_(std::move(root)), function_(function) {}

    Entries take() { return entries_.take(); }

    void add_folder(const fs::path& folder, const std::string& prefix) {
        for (const fs::directory_entry& item : fs::directory_iterator(folder)) {
            const std::string name = item.path().filename();
            const std::string path = prefix + name;
            if (is_rejected(prefix)) {
                return;
            }
            if (is_skipped(name) || !entries_.count(path, {.files = 1})) {
                continue;
            }
            try {
                if (item.is_symlink() || !(item.is_directory() || item.is_regular_file())) {
                    add_link(path);
                } else if (item.is_directory()) {
                    add_subfolder(item.path(), path);
                } else {
                    const Descriptor file(
                        ::open(item.path().c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW));
                    add_file(path, reader_of(file), 0);
                }
            } catch (const fs::filesystem_error& error) {
                add_unreadable(path, error.code().message());
            } catch (const Unreadable& error) {
                add_unreadable(path, error.what());
            }
        }
    }

    void add_subfolder(const fs::path& folder, const std::string& path) {
        entries_.add({path, Entry::Kind::folder});
        add_folder(folder, path + "/");
    }

    void add_archive(ArchiveReader archive, const std::string& prefix, int nesting) {
        // Stops before the next member, since getting there would unpack the rest of this one.
        while (const auto member = is_rejected(prefix) ? std::nullopt : archive.next()) {
            const auto [inner, whole] =
                safe_path(std::string_view(member->path).substr(0, max_path_bytes));
            const std::string path = prefix + inner;
            const bool shared = entries_.root().starts_with(prefix);
            // What a student's own archive claims past their limit is never unpacked.
            const auto cost =
                shared ? member->cost_to_skip
                       : std::min(member->cost_to_skip, student_limits.unpacked_bytes + 1);
            if (!entries_.count(path, {1, cost}) || inner.empty()) {
                continue;
            }
            if (member->path.size() > max_path_bytes) {
                entries_.reject_owner(
                    path, fmt::format("it holds a name of over {} bytes", max_path_bytes));
            } else if (member->is_folder || !whole) {
                // A folder with nothing but skipped files in it is still somebody's.
                entries_.add({path, Entry::Kind::folder});
            } else if (member->is_file) {
                add_file(path, std::bind_front(&ArchiveReader::read, &archive), nesting,
                         member->cost_to_skip > 0);
            } else {
                add_link(path);
            }
        }
    }

    // A file in a tar or 7z archive was counted whole when its header was read.
    void add_file(const std::string& path, const ReadSome& read, int nesting,
                  bool already_counted = false) {
        const ReadSome counting_read = [&](char* buffer, std::size_t size) {
            const std::size_t count = read(buffer, size);
            if (!already_counted && !entries_.count(path, {.unpacked_bytes = count})) {
                throw Unreadable("its owner is past a limit");
            }
            return count;
        };
        try {
            if (is_archive_name(path)) {
                add_inner_archive(path, counting_read, nesting);
            } else {
                entries_.add(read_entry(path, counting_read, function_));
            }
        } catch (const Unreadable& error) {
            entries_.drop_below(path);
            add_unreadable(path, error.what());
        }
    }

private:
    // Whether the folder is one student's, who is past a limit.
    bool is_rejected(const std::string& folder) {
        return !entries_.root().starts_with(folder) && entries_.is_owner_rejected(folder);
    }

    void add_link(const std::string& path) {
        entries_.add({path, Entry::Kind::link, {}, {}, "it is a link or a special file"});
    }

    void add_unreadable(const std::string& path, const std::string& problem) {
        entries_.add({path, Entry::Kind::unreadable, {}, {}, problem});
    }

    void add_inner_archive(const std::string& path, const ReadSome& read, int nesting) {
        if (nesting == max_nesting) {
            entries_.reject_owner(path,
                                  fmt::format("it nests archives more than {} deep", max_nesting));
            return;
        }
        std::string bytes;
        // Pages that are never written cost nothing, whereas growing would hold two copies.
        bytes.reserve(max_inner_archive_bytes + 1);
        read_whole(bytes, read, max_inner_archive_bytes);
        add_archive(ArchiveReader::of_bytes(bytes), path + "/", nesting + 1);
        entries_.add({path, Entry::Kind::folder});
    }

    EntryCollector entries_;
    std::string_view function_;
};

Entries refusing_on_failure(const fs::path& path, const std::function<Entries()>& unpack) {
    const auto refusal = [&](std::string_view reason) {
        return InputError(fmt::format("cannot read {}: {}", path.string(), reason));
    };
    try {
        return unpack();
    } catch (const fs::filesystem_error& error) {
        throw refusal(error.code().message());
    } catch (const Unreadable& error) {
        throw refusal(error.what());
    } catch (const ClassOverLimit& error) {
        throw refusal(error.what());
    }
}

}  // namespace

Entries unpack_class(const fs::path& path, std::string_view function) {
    return refusing_on_failure(path, [&] {
        const bool folder = fs::is_directory(path);
        Unpacker unpacker(folder ? root_of_folder(path) : root_of_archive(path), function);
        if (folder) {
            unpacker.add_folder(path, "");
        } else {
            unpacker.add_archive(ArchiveReader::of_file(path), "", 0);
        }
        return unpacker.take();
    });
}

Entries unpack_student(const fs::path& path, const std::string& name, std::string_view function) {
    return refusing_on_failure(path, [&] {
        Unpacker unpacker("", function);
        if (fs::is_directory(path)) {
            unpacker.add_subfolder(path, name);
        } else {
            const Descriptor opened(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
            unpacker.add_file(name, reader_of(opened), 0);
        }
        return unpacker.take();
    });
}

}  // namespace lookback
