#include "judge/classroom/unpack.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>

#include "judge/classroom/archive.hpp"
#include "judge/classroom/download_name.hpp"
#include "judge/classroom/file_name.hpp"
#include "judge/classroom/notebook.hpp"
#include "judge/languages/source.hpp"
#include "judge/sandbox/settings.hpp"
#include "judge/support/descriptor.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr int max_nesting = 4;
constexpr std::size_t max_path_bytes = 1024;
constexpr std::size_t max_inner_archive_bytes = 128 * mebibyte;
constexpr std::size_t max_text_bytes = 64 << 10;

// Unlike Unreadable, this ends the whole archive or class that the budget belongs to.
struct OverBudget : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Allowance {
public:
    Allowance(std::uint64_t units, std::uint64_t unit, const char* what)
        : units_(units), left_(units * unit), what_(what) {}

    void spend(std::uint64_t amount) {
        if (amount > left_) {
            throw OverBudget(fmt::format("it is past the limit of {} {}", units_, what_));
        }
        left_ -= amount;
    }

private:
    std::uint64_t units_;
    std::uint64_t left_;
    const char* what_;
};

struct Budget {
    Budget(std::uint64_t count, std::uint64_t unpacked_mebibytes, std::uint64_t code_mebibytes)
        : files(count, 1, "files"),
          unpacked(unpacked_mebibytes, mebibyte, "MiB unpacked"),
          code(code_mebibytes, mebibyte, "MiB of code") {}

    Allowance files;
    Allowance unpacked;
    Allowance code;
};

Budget class_budget() {
    return {200'000, 8192, 1024};
}

Budget student_budget() {
    return {20'000, 256, 64};
}

// Like read(2) on one file's contents. Throws Unreadable.
using ReadSome = std::function<std::size_t(char*, std::size_t)>;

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

class Unpacker {
public:
    Unpacker(Budget budget, int nesting) : budget_(budget), nesting_(nesting) {}

    Entries take() { return std::move(entries_); }

    void add_folder(const fs::path& folder, const std::string& prefix) {
        for (const fs::directory_entry& item : fs::directory_iterator(folder)) {
            const std::string name = item.path().filename();
            const std::string path = prefix + name;
            budget_.files.spend(1);
            if (is_skipped(name)) {
                continue;
            }
            try {
                if (item.is_symlink() || !(item.is_directory() || item.is_regular_file())) {
                    add_link(path);
                } else if (item.is_directory()) {
                    add({path, Entry::Kind::folder});
                    add_folder(item.path(), path + "/");
                } else {
                    const Descriptor file(
                        ::open(item.path().c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW));
                    add_file(path, reader_of(file));
                }
            } catch (const fs::filesystem_error& error) {
                add_unreadable(path, error.code().message());
            } catch (const Unreadable& error) {
                add_unreadable(path, error.what());
            }
        }
    }

    void add_archive(ArchiveReader archive, const std::string& prefix) {
        while (const auto member = archive.next()) {
            budget_.files.spend(1);
            budget_.unpacked.spend(member->cost_to_skip);
            if (member->path.size() > max_path_bytes) {
                throw Unreadable(fmt::format("it holds a name of over {} bytes", max_path_bytes));
            }
            auto parts = pieces(member->path, "/\\");
            std::erase_if(parts, [](auto part) { return part == "." || part == ".."; });
            const auto skipped = std::ranges::find_if(parts, is_skipped);
            std::string path = prefix;
            std::for_each(parts.begin(), skipped, [&](auto part) { path.append(part) += '/'; });
            if (path == prefix) {
                continue;
            }
            path.pop_back();
            // A folder with nothing but litter in it is still somebody's.
            if (member->is_folder || skipped != parts.end()) {
                add({path, Entry::Kind::folder});
            } else if (member->is_file) {
                add_file(path, std::bind_front(&ArchiveReader::read, &archive));
            } else {
                add_link(path);
            }
        }
    }

    void add_file(const std::string& path, const ReadSome& read) {
        try {
            if (is_archive_name(path)) {
                add_inner_archive(path, read);
            } else {
                add(read_entry(path, read));
            }
        } catch (const Unreadable& error) {
            add_unreadable(path, error.what());
        }
    }

private:
    void add(Entry entry) {
        budget_.code.spend(sizeof entry + entry.path.size() + entry.contents.size());
        entries_.push_back(std::move(entry));
    }

    void add_link(const std::string& path) {
        add({path, Entry::Kind::link, {}, {}, "it is a link or a special file"});
    }

    void add_unreadable(const std::string& path, const std::string& problem) {
        add({path, Entry::Kind::unreadable, {}, {}, problem});
    }

    // Stops one byte past `most`, so that the caller can tell that there was more.
    void read_on(std::string& bytes, const ReadSome& read, std::size_t most) {
        std::array<char, 1 << 16> buffer;
        while (bytes.size() <= most) {
            const auto count =
                read(buffer.data(), std::min(buffer.size(), most + 1 - bytes.size()));
            if (count == 0) {
                break;
            }
            budget_.unpacked.spend(count);
            bytes.append(buffer.data(), count);
        }
    }

    void read_whole(std::string& bytes, const ReadSome& read, std::size_t most) {
        read_on(bytes, read, most);
        if (bytes.size() > most) {
            throw Unreadable(fmt::format("it is past the limit of {} MiB", most / mebibyte));
        }
    }

    Entry read_entry(const std::string& path, const ReadSome& read) {
        const std::string name = code_name(base_name(path));
        std::string bytes;
        read_on(bytes, read, 255);
        const auto language = language_of(name, bytes);
        if (name.ends_with(".ipynb") && !bytes.empty()) {
            read_whole(bytes, read, max_notebook_bytes);
            Notebook notebook = read_notebook(bytes);
            return {path, Entry::Kind::file, std::move(notebook.code), notebook.language};
        }
        if (language || is_header_name(name)) {
            // Whoever builds it refuses a file that is too large.
            const bool binary = language == Language::executable;
            read_on(bytes, read, binary ? max_executable_bytes : max_source_bytes);
            return {path, Entry::Kind::file, std::move(bytes), language};
        }
        if (bytes.find('\0') != bytes.npos || bytes.starts_with("%PDF")) {
            return {path};
        }
        read_on(bytes, read, max_text_bytes);
        const bool telling = name.ends_with(".txt") || mentions_function(bytes);
        return {path, Entry::Kind::file, telling ? std::move(bytes) : ""};
    }

    void add_inner_archive(const std::string& path, const ReadSome& read) {
        if (nesting_ == max_nesting) {
            throw OverBudget(fmt::format("it nests archives more than {} deep", max_nesting));
        }
        std::string bytes;
        // Pages that are never written cost nothing, whereas growing would hold two copies.
        bytes.reserve(max_inner_archive_bytes + 1);
        read_whole(bytes, read, max_inner_archive_bytes);
        // The outermost archive of a student has a budget of its own, and spends it for all that
        // it holds. Its files count only once the whole of it has been read.
        const bool outermost = nesting_ == 0;
        Unpacker inner(outermost ? student_budget() : budget_, nesting_ + 1);
        std::string problem;
        try {
            inner.add_archive(ArchiveReader::of_bytes(bytes), path + "/");
        } catch (const Unreadable& error) {
            problem = error.what();
        } catch (const OverBudget& error) {
            if (!outermost) {
                throw;
            }
            problem = error.what();
        }
        if (!outermost) {
            budget_.files = inner.budget_.files;
            budget_.unpacked = inner.budget_.unpacked;
        }
        if (!problem.empty()) {
            throw Unreadable(problem);
        }
        add({path, Entry::Kind::folder});
        for (Entry& entry : inner.entries_) {
            add(std::move(entry));
        }
    }

    Budget budget_;
    int nesting_;
    Entries entries_;
};

Entries unpack_with(const fs::path& path, const std::function<void(Unpacker&)>& fill) {
    const auto refusal = [&](std::string_view reason) {
        return InputError(fmt::format("cannot read {}: {}", path.string(), reason));
    };
    Unpacker unpacker(class_budget(), 0);
    try {
        fill(unpacker);
    } catch (const fs::filesystem_error& error) {
        throw refusal(error.code().message());
    } catch (const Unreadable& error) {
        throw refusal(error.what());
    } catch (const OverBudget& error) {
        throw refusal(error.what());
    }
    Entries entries = unpacker.take();
    std::ranges::stable_sort(entries, {}, &Entry::path);
    return entries;
}

}  // namespace

Entries unpack_folder(const fs::path& folder) {
    return unpack_with(folder, [&](Unpacker& unpacker) { unpacker.add_folder(folder, ""); });
}

Entries unpack_archive(const fs::path& file) {
    return unpack_with(
        file, [&](Unpacker& unpacker) { unpacker.add_archive(ArchiveReader::of_file(file), ""); });
}

Entries unpack_file(const fs::path& file) {
    const auto fill = [&](Unpacker& unpacker) {
        const Descriptor opened(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
        unpacker.add_file(file.filename(), reader_of(opened));
    };
    return unpack_with(file, fill);
}

}  // namespace lookback
