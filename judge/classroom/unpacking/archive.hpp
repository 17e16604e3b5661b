#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct archive;

namespace lookback {

// Reads a zip, 7z or tar archive (plain, gzip, bzip2 or xz) from start to end. Nothing is written
// to disk. Every operation throws InputError.
class ArchiveReader {
public:
    struct Member {
        std::string path;  // as the archive has it, so not to be trusted
        bool is_folder;
        bool is_file;
        std::uint64_t size;          // as the archive claims
        std::uint64_t cost_to_skip;  // bytes that must be unpacked to get past it
    };

    static ArchiveReader of_file(const std::filesystem::path& path);
    // `bytes` must outlive the reader.
    static ArchiveReader of_bytes(std::string_view bytes);

    std::optional<Member> next();

    // Reads on in the current member. Gives 0 at its end.
    std::size_t read(char* buffer, std::size_t size);

private:
    struct Decompressor;

    // `head` is the start of what `open_source` opens.
    ArchiveReader(std::string_view head, const std::function<int(archive*)>& open_source);
    [[noreturn]] void fail() const;

    std::shared_ptr<Decompressor> decompressor_;  // null unless it is a compressed tar file
    std::unique_ptr<archive, int (*)(archive*)> archive_;
    bool empty_ = false;
};

}  // namespace lookback
