#include "judge/classroom/unpacking/unpack.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <functional>
#include <utility>

#include "judge/classroom/unpacking/archive.hpp"
#include "judge/classroom/unpacking/entry_collector.hpp"
#include "judge/classroom/unpacking/entry_reader.hpp"
#include "judge/classroom/unpacking/file_name.hpp"
#include "judge/classroom/unpacking/students_folder.hpp"
#include "judge/sandbox/settings.hpp"
#include "judge/support/descriptor.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"

namespace lookback {
namespace {

constexpr int max_nesting = 4;
constexpr std::size_t max_path_bytes = 1024;
// A larger archive among a student's files is taken for data.
constexpr std::size_t max_archive_bytes_in_memory = 16 * mebibyte;
// Each member counts as at least this much, so that endless empty ones reach a limit too.
constexpr std::uint64_t bytes_to_pass_a_member = 512;

ReadSome reader_of(const Descriptor& file) {
    const auto fail = [] { throw InputError(std::strerror(errno)); };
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

// A zip is read from its end, so one that comes as a stream has to be stored first. The file has no
// name, and is gone once it is closed.
Descriptor stored_on_disk(std::string bytes, const ReadSome& read) {
    std::string name = fs::temp_directory_path() / "lookback-XXXXXX";
    Descriptor file(checked(::mkostemp(name.data(), O_CLOEXEC), "make a temporary file"));
    ::unlink(name.c_str());
    for (std::size_t size = 0; !bytes.empty(); read_up_to(bytes, read, mebibyte)) {
        file.write_at(size, bytes);
        size += bytes.size();
        bytes.clear();
    }
    return file;
}

class Unpacker {
public:
    Unpacker(std::string root, const Wanted& wanted) : entries_(std::move(root)), wanted_(wanted) {}

    Entries take() { return entries_.take(); }

    void add_folder(const fs::path& folder, const std::string& prefix) {
        for (const fs::directory_entry& item : fs::directory_iterator(folder)) {
            const std::string name = item.path().filename();
            const std::string path = prefix + name;
            if (is_rejected(prefix)) {
                return;
            }
            if (is_skipped_name(name)) {
                continue;
            }
            try {
                if (!item.is_symlink() && item.is_directory()) {
                    add_subfolder(item.path(), path);
                } else if (!admits(path)) {
                    continue;
                } else if (item.is_symlink() || !item.is_regular_file()) {
                    add_link(path);
                } else {
                    add_file_on_disk(path, item.path(), O_NOFOLLOW);
                }
            } catch (const fs::filesystem_error& error) {
                add_unreadable(path, error.code().message());
            } catch (const InputError& error) {
                add_unreadable(path, error.what());
            }
        }
    }

    void add_subfolder(const fs::path& folder, const std::string& path) {
        add_folder_entry(path);
        add_folder(folder, path + "/");
    }

    void add_file_on_disk(const std::string& path, const fs::path& place, int flags) {
        const Descriptor file(::open(place.c_str(), O_RDONLY | O_CLOEXEC | flags));
        const ReadSome read = reader_of(file);
        if (!is_archive_name(path)) {
            add_file(path, read, 0);
            return;
        }
        entries_.allow_for_file_on_disk(file.size());
        add_inner_archive(path, file.size(), 0,
                          [&] { return ArchiveReader::of_file(file.path()); });
    }

    void add_class_archive(const fs::path& file) {
        entries_.allow_for_file_on_disk(fs::file_size(file));
        add_archive(ArchiveReader::of_file(file), "", 0);
    }

    void add_bytes(const std::string& path, std::string_view bytes) {
        if (is_archive_name(path)) {
            add_inner_archive(path, bytes.size(), 0,
                              [&] { return ArchiveReader::of_bytes(bytes); });
            return;
        }
        const ReadSome read = [&](char* buffer, std::size_t size) {
            const std::size_t count = bytes.copy(buffer, size);
            bytes.remove_prefix(count);
            return count;
        };
        add_file(path, read, 0);
    }

private:
    void add_archive(ArchiveReader archive, const std::string& prefix, int nesting) {
        // Stops before the next member, since getting there would unpack the rest of this one.
        while (const auto member = is_rejected(prefix) ? std::nullopt : archive.next()) {
            const auto [inner, whole] =
                safe_path(std::string_view(member->path).substr(0, max_path_bytes));
            const std::string path = prefix + inner;
            const bool shared = entries_.root().starts_with(prefix);
            // A student's own archive is abandoned once they pass their limit, so no more than
            // that counts against the class. One that students share has to be read on.
            const auto cost =
                shared ? member->cost_to_skip
                       : std::min(member->cost_to_skip, student_limits.unpacked_bytes + 1);
            if (!entries_.count(path, {.unpacked_bytes = std::max(cost, bytes_to_pass_a_member)}) ||
                inner.empty()) {
                continue;
            }
            if (member->path.size() > max_path_bytes) {
                entries_.reject_owner(
                    path, fmt::format("it holds a name of over {} bytes", max_path_bytes));
            } else if (member->is_folder || !whole) {
                // A folder with nothing but skipped files in it is still somebody's.
                add_folder_entry(path);
            } else if (!admits(path)) {
                continue;
            } else if (member->is_file) {
                add_file(path, std::bind_front(&ArchiveReader::read, &archive), nesting, *member);
            } else {
                add_link(path);
            }
        }
    }

    void add_file(const std::string& path, const ReadSome& read, int nesting,
                  const ArchiveReader::Member& member = {}) {
        // A file in a tar or 7z archive was counted whole when its header was read.
        const ReadSome counting_read = [&](char* buffer, std::size_t size) {
            const std::size_t count = read(buffer, size);
            if (member.cost_to_skip == 0 && !entries_.count(path, {.unpacked_bytes = count})) {
                throw InputError("its owner is past a limit");
            }
            return count;
        };
        if (is_archive_name(path)) {
            std::string bytes;
            Descriptor stored;
            add_inner_archive(path, member.size, nesting, [&] {
                read_up_to(bytes, counting_read, max_archive_bytes_in_memory);
                if (bytes.size() < max_archive_bytes_in_memory) {
                    return ArchiveReader::of_bytes(bytes);
                }
                stored = stored_on_disk(std::move(bytes), counting_read);
                return ArchiveReader::of_file(stored.path());
            });
            return;
        }
        try {
            entries_.add(is_by_product_name(base_name(path))
                             ? Entry{path}
                             : read_entry(path, counting_read, wanted_));
        } catch (const InputError& error) {
            add_unreadable(path, error.what());
        }
    }

    // Whether to open a file, and not pass it over as bulk.
    bool admits(const std::string& path) {
        const std::string_view name = base_name(path);
        return may_be_code_name(name) || is_header_name(name) ? entries_.count(path, {.files = 1})
                                                              : entries_.has_room_for_other(path);
    }

    void add_folder_entry(const std::string& path) {
        if (std::exchange(last_folder_, path) != path && entries_.has_room_for_other(path)) {
            entries_.add({path, Entry::Kind::folder});
        }
    }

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

    void add_inner_archive(const std::string& path, std::uint64_t size, int nesting,
                           const std::function<ArchiveReader()>& open) {
        if (nesting == max_nesting) {
            entries_.reject_owner(path,
                                  fmt::format("it nests archives more than {} deep", max_nesting));
            return;
        }
        if (size > max_archive_bytes_in_memory && !entries_.is_handed_in_whole(path)) {
            add_unreadable(path, fmt::format("it is an archive of over {} MiB among other files",
                                             max_archive_bytes_in_memory / mebibyte));
            return;
        }
        try {
            add_archive(open(), path + "/", nesting + 1);
            entries_.add({path, Entry::Kind::folder});
        } catch (const InputError& error) {
            entries_.drop_below(path);
            add_unreadable(path, error.what());
        }
    }

    EntryCollector entries_;
    const Wanted& wanted_;
    std::string last_folder_;
};

Entries refusing_on_failure(const fs::path& path, const std::function<Entries()>& unpack) {
    const auto refusal = [&](std::string_view reason) {
        return InputError(fmt::format("cannot read {}: {}", path.string(), reason));
    };
    try {
        return unpack();
    } catch (const fs::filesystem_error& error) {
        throw refusal(error.code().message());
    } catch (const InputError& error) {
        throw refusal(error.what());
    } catch (const ClassOverLimit& error) {
        throw refusal(error.what());
    }
}

}  // namespace

Entries unpack_class(const fs::path& path, const Wanted& wanted) {
    return refusing_on_failure(path, [&] {
        Unpacker unpacker(find_students_folder(path), wanted);
        if (fs::is_directory(path)) {
            unpacker.add_folder(path, "");
        } else {
            unpacker.add_class_archive(path);
        }
        return unpacker.take();
    });
}

Entries unpack_student(const fs::path& path, const std::string& name, const Wanted& wanted) {
    return refusing_on_failure(path, [&] {
        Unpacker unpacker("", wanted);
        if (fs::is_directory(path)) {
            unpacker.add_subfolder(path, name);
        } else {
            unpacker.add_file_on_disk(name, path, 0);
        }
        return unpacker.take();
    });
}

Entries unpack_upload(const std::string& name, std::string_view bytes, const Wanted& wanted) {
    return refusing_on_failure(name, [&] {
        Unpacker unpacker("", wanted);
        unpacker.add_bytes(name, bytes);
        return unpacker.take();
    });
}

}  // namespace lookback
