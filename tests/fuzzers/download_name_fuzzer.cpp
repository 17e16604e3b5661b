#include <cstdint>
#include <cstdlib>

#include "judge/classroom/downloads/download.hpp"
#include "judge/classroom/unpacking/file_name.hpp"
#include "judge/exercises/load.hpp"
#include "judge/support/words.hpp"

// Each line is a file of a download: its path, then a tab and its contents.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lookback;
    const auto lines = pieces({reinterpret_cast<const char*>(data), size}, "\n");
    Downloads downloads;
    const auto usual = usual_attachment_id(lines);
    std::size_t added = 0;
    for (const std::string_view line : lines) {
        const std::string path(line.substr(0, line.find('\t')));
        const std::string contents(line.substr(path.size()));
        const auto parts = parts_of_member_path(path);
        if (parts.empty() || !path.starts_with(parts.front())) {
            continue;
        }
        const std::string_view top = first_part(path);
        const auto system = system_of_download({&top, 1});
        if (const auto name = system ? parse_download_name(top, *system, usual) : std::nullopt) {
            if (!top.ends_with(name->original)) {
                std::abort();
            }
            const Entry entry{path, Entry::Kind::file, contents,
                              language_of(code_name(path), contents)};
            downloads.add(*name, {entry}, "");
            ++added;
        }
    }
    const std::size_t rows = downloads.take_students(Wanted(*default_exercise())).size();
    if (rows > added || (added > 0 && rows == 0)) {
        std::abort();
    }
    return 0;
}
