#include "judge/classroom/downloads/path_names.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "judge/classroom/unpacking/file_name.hpp"
#include "judge/support/files.hpp"
#include "judge/support/words.hpp"

namespace lookback {

std::string own_name(const fs::path& path) {
    return (fs::absolute(path) / "").lexically_normal().parent_path().filename();
}

std::vector<std::string> names_from_folders(std::span<const fs::path> paths) {
    std::vector<fs::path> folders;
    std::map<std::string, std::set<fs::path>> folders_by_stem;
    for (const fs::path& path : paths) {
        folders.push_back((fs::absolute(path) / "").lexically_normal().parent_path().parent_path());
        folders_by_stem[folded(stem_of(own_name(path)))].insert(folders.back());
    }
    std::vector<std::string> names(paths.size());
    if (std::ranges::none_of(folders_by_stem,
                             [](const auto& stem) { return stem.second.size() > 1; })) {
        return names;
    }
    fs::path common = folders.front();
    for (const fs::path& folder : folders) {
        while (std::ranges::mismatch(common, folder).in1 != common.end()) {
            common = common.parent_path();
        }
    }
    std::map<std::string, int> uses;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const auto own = std::ranges::mismatch(common, folders[index]).in2;
        ++uses[names[index] = own == folders[index].end() ? "" : one_line(own->string())];
    }
    for (std::size_t index = 0; index < paths.size(); ++index) {
        if (!names[index].empty() && uses[names[index]] > 1) {
            names[index] += "/" + one_line(stem_of(own_name(paths[index])));
        }
    }
    return names;
}

}  // namespace lookback
