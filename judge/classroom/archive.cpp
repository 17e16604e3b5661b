#include "judge/classroom/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "judge/classroom/utf8_locale.hpp"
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

}  // namespace

ArchiveReader::ArchiveReader() : archive_(archive_read_new(), archive_read_free) {
    // Read as a stream, a zip that was cut short would pass for a smaller class.
    archive_read_support_format_zip_seekable(archive_.get());
    archive_read_support_format_tar(archive_.get());
    archive_read_support_format_7zip(archive_.get());
    archive_read_support_filter_gzip(archive_.get());
    archive_read_support_filter_bzip2(archive_.get());
    archive_read_support_filter_xz(archive_.get());
}

ArchiveReader ArchiveReader::of_file(const std::filesystem::path& path) {
    const Utf8Locale locale;
    ArchiveReader reader;
    std::string head(tar_header_bytes, '\0');
    std::ifstream file(path, std::ios::binary);
    head.resize(static_cast<std::size_t>(file.read(head.data(), std::ssize(head)).gcount()));
    reader.empty_ = is_empty_zip(head);
    if (!reader.empty_ &&
        archive_read_open_filename(reader.archive_.get(), path.c_str(), 1 << 16) != ARCHIVE_OK) {
        reader.fail();
    }
    return reader;
}

ArchiveReader ArchiveReader::of_bytes(std::string_view bytes) {
    const Utf8Locale locale;
    ArchiveReader reader;
    reader.empty_ = is_empty_zip(bytes);
    if (!reader.empty_ &&
        archive_read_open_memory(reader.archive_.get(), bytes.data(), bytes.size()) != ARCHIVE_OK) {
        reader.fail();
    }
    return reader;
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
    return Member{
        archive_entry_pathname(entry), archive_entry_filetype(entry) == AE_IFDIR,
        archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr,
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
    const char* stated = archive_error_string(archive_.get());
    const std::string_view reason = stated != nullptr ? stated : "no reason given";
    // archive_read_has_encrypted_entries crashes when no format was recognised.
    if (contains_any(reason, {"assphrase", "ncrypted"})) {
        throw Unreadable("it is protected by a password");
    }
    if (contains(reason, "compression method")) {
        throw Unreadable(fmt::format(
            "it is compressed with {}, which cannot be read; it must be zipped again with ordinary "
            "Deflate",
            contains(reason, "deflation-64") ? "Deflate64"
                                             : fmt::format("an unusual method ({})", reason)));
    }
    throw Unreadable(
        fmt::format("it is damaged, or not from a zip, tar or 7z archive ({})", reason));
}

}  // namespace lookback
