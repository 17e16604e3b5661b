#include "judge/classroom/unpacking/zip_writer.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <ctime>
#include <memory>

#include "judge/classroom/unpacking/utf8_locale.hpp"
#include "judge/support/errors.hpp"

namespace lookback {

std::string zip_of(std::span<const ZipMember> members) {
    const Utf8Locale locale;
    std::string bytes;
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(),
                                                                      archive_write_free);
    const auto require = [&](la_ssize_t status) {
        if (status < ARCHIVE_WARN) {
            const char* reason = archive_error_string(zip.get());
            throw JudgeFault(fmt::format("cannot make a zip: {}", reason != nullptr ? reason : ""));
        }
    };
    const auto append = [](archive*, void* text, const void* data, std::size_t size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
        return static_cast<la_ssize_t>(size);
    };
    require(archive_write_set_format_zip(zip.get()));
    require(archive_write_set_format_option(zip.get(), "zip", "compression-level", "1"));
    require(archive_write_set_bytes_in_last_block(zip.get(), 1));
    require(archive_write_open(zip.get(), &bytes, nullptr, append, nullptr));
    for (const ZipMember& member : members) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(
            archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), member.name.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | member.mode);
        archive_entry_set_size(entry.get(), std::ssize(member.contents));
        archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
        require(archive_write_header(zip.get(), entry.get()));
        require(archive_write_data(zip.get(), member.contents.data(), member.contents.size()));
    }
    require(archive_write_close(zip.get()));
    return bytes;
}

}  // namespace lookback
