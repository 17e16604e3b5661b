#include <cstdint>
#include <cstdlib>

#include "judge/classroom/download.hpp"
#include "judge/classroom/file_name.hpp"
#include "judge/support/words.hpp"

// Each line is a file of a download: its path, then a tab and its contents.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lookback;
    const auto lines = pieces({reinterpret_cast<const char*>(data), size}, "\n");
    Downloads downloads;
    std::size_t added = 0;
    for (const std::string_view line : lines) {
        const std::string path(line.substr(0, line.find('\t')));
        const std::string contents(line.substr(path.size()));
        const std::string_view top = first_part(path);
        const auto system = system_of_download({&top, 1});
        if (const auto name = system ? parse_download_name(top, *system) : std::nullopt) {
            if (!top.ends_with(name->original)) {
                std::abort();
            }
            const Entry entry{path, Entry::Kind::file, contents,
                              language_of(code_name(path), contents)};
            downloads.add(*name, {entry}, "");
            ++added;
        }
    }
    const std::size_t rows = downloads.take_submissions().size();
    if (rows > added || (added > 0 && rows == 0)) {
        std::abort();
    }
    return 0;
}
