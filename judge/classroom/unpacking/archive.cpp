#include "judge/classroom/unpacking/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "judge/classroom/unpacking/utf8_locale.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// A tar file spends this much on each member's header, so even empty ones cost something to pass.
constexpr std::uint64_t tar_header_bytes = 512;

// A zip of no files is only its closing record, which libarchive takes for no archive at all.
bool is_empty_zip(std::string_view bytes) {
    constexpr std::size_t closing_record_bytes = 22;
    return bytes.size() >= closing_record_bytes && bytes.starts_with("PK\5\6");
}

// The libarchive filter for a file that starts with `head`. If libarchive chose filters itself, it
// would undo any number of layers, and the inner ones could unpack to any size uncounted.
int compression_of(std::string_view head) {
    using namespace std::string_view_literals;
    // "BZh" alone could start the name of a plain tar file's first member.
    const bool bzip2 = head.starts_with("BZh") && head.find("1AY&SY") == "BZh9"sv.size();
    return bzip2                              ? ARCHIVE_FILTER_BZIP2
           : head.starts_with("\x1F\x8B")     ? ARCHIVE_FILTER_GZIP
           : head.starts_with("\3757zXZ\0"sv) ? ARCHIVE_FILTER_XZ
                                              : ARCHIVE_FILTER_NONE;
}

std::string_view reason_of(archive* reader) {
    const char* stated = archive_error_string(reader);
    return stated != nullptr ? stated : "no reason given";
}

}  // namespace

// Decompresses a tar file for its reader. The limits on unpacking trust the sizes in the members'
// headers, so this stops a stream that turns out much longer than those sizes.
struct ArchiveReader::Decompressor {
    // For reading ahead, and for each member's long name and extended attributes.
    static constexpr std::uint64_t spare_bytes = 256 << 10;
    static constexpr std::uint64_t spare_bytes_per_member = 8 << 10;

    std::unique_ptr<archive, int (*)(archive*)> stream{archive_read_new(), archive_read_free};
    std::uint64_t allowed_bytes = spare_bytes;
    std::string problem;

    static la_ssize_t read(archive* /*reader*/, void* context, const void** block) {
        auto& self = *static_cast<Decompressor*>(context);
        std::size_t size = 0;
        la_int64_t offset = 0;
        const int status = archive_read_data_block(self.stream.get(), block, &size, &offset);
        if (status == ARCHIVE_EOF) {
            return 0;
        }
        if (status != ARCHIVE_OK) {
            self.problem = reason_of(self.stream.get());
        } else if (static_cast<std::uint64_t>(offset) > self.allowed_bytes) {
            self.problem = "it unpacks to more than its headers say";
        }
        return self.problem.empty() ? static_cast<la_ssize_t>(size) : ARCHIVE_FATAL;
    }
};

ArchiveReader::ArchiveReader(std::string_view head, const std::function<int(archive*)>& open_source)
    : archive_(archive_read_new(), archive_read_free), empty_(is_empty_zip(head)) {
    const Utf8Locale locale;
    const int compression = compression_of(head);
    archive_read_support_format_tar(archive_.get());
    if (compression == ARCHIVE_FILTER_NONE) {
        // Read as a stream, a zip that was cut short would pass for a smaller class.
        archive_read_support_format_zip_seekable(archive_.get());
        archive_read_support_format_7zip(archive_.get());
        if (!empty_ && open_source(archive_.get()) != ARCHIVE_OK) {
            fail();
        }
        return;
    }
    decompressor_ = std::make_shared<Decompressor>();
    archive* stream = decompressor_->stream.get();
    archive_entry* whole = nullptr;
    archive_read_support_format_raw(stream);
    if (archive_read_append_filter(stream, compression) != ARCHIVE_OK ||
        open_source(stream) != ARCHIVE_OK ||
        archive_read_next_header(stream, &whole) != ARCHIVE_OK) {
        decompressor_->problem = reason_of(stream);
        fail();
    }
    if (archive_read_open(archive_.get(), decompressor_.get(), nullptr, Decompressor::read,
                          nullptr) != ARCHIVE_OK) {
        fail();
    }
}

ArchiveReader ArchiveReader::of_file(const std::filesystem::path& path) {
    constexpr std::size_t block_bytes = 64 << 10;
    std::string head(tar_header_bytes, '\0');
    std::ifstream file(path, std::ios::binary);
    head.resize(static_cast<std::size_t>(file.read(head.data(), std::ssize(head)).gcount()));
    return {head, [&](archive* reader) {
                return archive_read_open_filename(reader, path.c_str(), block_bytes);
            }};
}

ArchiveReader ArchiveReader::of_bytes(std::string_view bytes) {
    return {bytes.substr(0, tar_header_bytes), [&](archive* reader) {
                return archive_read_open_memory(reader, bytes.data(), bytes.size());
            }};
}

std::optional<ArchiveReader::Member> ArchiveReader::next() {
    const Utf8Locale locale;
    archive_entry* entry = nullptr;
    const int status = empty_ ? ARCHIVE_EOF : archive_read_next_header(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) {
        return std::nullopt;
    }
    if ((status != ARCHIVE_OK && status != ARCHIVE_WARN) ||
        archive_entry_pathname(entry) == nullptr) {
        fail();
    }
    const bool seeks = archive_format(archive_.get()) == ARCHIVE_FORMAT_ZIP;
    const auto size =
        static_cast<std::uint64_t>(std::max<la_int64_t>(archive_entry_size(entry), 0));
    if (decompressor_) {
        decompressor_->allowed_bytes += size + Decompressor::spare_bytes_per_member;
    }
    return Member{
        archive_entry_pathname(entry), archive_entry_filetype(entry) == AE_IFDIR,
        archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr, size,
        seeks ? 0 : size + tar_header_bytes};
}

std::size_t ArchiveReader::read(char* buffer, std::size_t size) {
    const la_ssize_t count = archive_read_data(archive_.get(), buffer, size);
    if (count < 0) {
        fail();
    }
    return static_cast<std::size_t>(count);
}

void ArchiveReader::fail() const {
    const std::string_view reason = decompressor_ && !decompressor_->problem.empty()
                                        ? decompressor_->problem
                                        : reason_of(archive_.get());
    // archive_read_has_encrypted_entries crashes when no format was recognised.
    if (contains_any(reason, {"assphrase", "ncrypted"})) {
        throw InputError("it is protected by a password");
    }
    if (contains(reason, "compression method")) {
        throw InputError(fmt::format(
            "it is compressed with {}, which cannot be read; it must be zipped again with ordinary "
            "Deflate",
            contains(reason, "deflation-64") ? "Deflate64"
                                             : fmt::format("an unusual method ({})", reason)));
    }
    throw InputError(
        fmt::format("it is damaged, or not from a zip, tar or 7z archive ({})", reason));
}

}  // namespace lookback
