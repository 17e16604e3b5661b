#include "judge/classroom/class_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "judge/classroom/choice.hpp"
#include "judge/classroom/code_signs.hpp"
#include "judge/classroom/download.hpp"
#include "judge/classroom/file_name.hpp"
#include "judge/classroom/unpack.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// The entries at and below each name of one folder.
using Items = std::map<std::string, Entries>;

Items items_of(Entries entries) {
    Items items;
    for (Entry& entry : entries) {
        Entries& item = items[std::string(first_part(entry.path))];
        item.push_back(std::move(entry));
    }
    return items;
}

// The path below `name`, or the name itself for a file.
std::string path_within(const Entry& entry, const std::string& name) {
    return entry.path == name ? name : entry.path.substr(name.size() + 1);
}

bool is_loose_file(const std::string& name, const Entries& entries) {
    return entries.front().path == name && entries.front().kind == Entry::Kind::file;
}

// The teacher's notes and spreadsheets, and this program's reports, lie among the submissions.
bool is_somebodys(const std::string& name, const Entries& entries) {
    const Entry& entry = entries.front();
    if (!is_loose_file(name, entries) || system_of_download(std::array{std::string_view(name)})) {
        return true;
    }
    if (is_litter_name(name) || is_header_name(name)) {
        return false;
    }
    return entry.language ||
           (!folded(name).starts_with("readme") && !has_ending(name, ".md .html .csv .json") &&
            (mentions_function(entry.contents) || has_ending(name, ".pdf .doc .docx .odt .rtf")));
}

std::vector<std::string_view> submitted_names(const Items& items) {
    std::vector<std::string_view> names;
    for (const auto& [name, entries] : items) {
        if (is_somebodys(name, entries)) {
            names.push_back(name);
        }
    }
    return names;
}

// Whether a folder that stands alone holds the class, rather than one student's files.
bool wraps_class(const std::string& name, const Entries& entries, const fs::path& archive) {
    std::set<std::string_view> children;
    std::set<std::string_view> solvers;
    for (const Entry& entry : entries) {
        if (entry.path == name) {
            continue;
        }
        const auto child = first_part(std::string_view(entry.path).substr(name.size() + 1));
        children.insert(child);
        if (entry.language &&
            (defines_function(entry.contents, *entry.language) || reads_input(entry.contents))) {
            solvers.insert(child);
        }
    }
    // Zipping a folder puts that folder at the top.
    const bool zipped_folder = !archive.empty() && !children.empty() &&
                               (solvers.size() > 1 || name == stem_of(archive.filename().string()));
    return zipped_folder || system_of_download(std::vector(children.begin(), children.end()));
}

Submission submission_of(const std::string& name, Entries entries, const std::string& prefix) {
    const bool folder = entries.front().path != name || entries.front().kind == Entry::Kind::folder;
    const bool has_extension = !folder || is_archive_name(name);
    std::vector<HandedFile> files;
    for (Entry& entry : entries) {
        std::string shown = prefix + entry.path;
        entry.path = path_within(entry, name);
        files.push_back({std::move(entry), std::move(shown)});
    }
    Choice choice = choose_solution(std::move(files));
    return {.student = one_line(has_extension ? stem_of(name) : name),
            .file = one_line(choice.file.empty() ? prefix + name : choice.file),
            .work = std::move(choice.work)};
}

Entries unpack_container(const fs::path& path) {
    return fs::is_directory(path) ? unpack_folder(path) : unpack_archive(path);
}

bool is_folder(const fs::path& path) {
    std::error_code error;
    if (!fs::exists(fs::status(path, error))) {
        throw InputError(fmt::format("cannot read {}: {}", path.string(), error.message()));
    }
    return fs::is_directory(path);
}

bool is_container(const fs::path& path) {
    return is_folder(path) || is_archive_name(path.string());
}

// Also for "." and "class/".
std::string own_name(const fs::path& path) {
    return (fs::absolute(path) / "").lexically_normal().parent_path().filename();
}

// The entries that the path would have if the folder around it were read.
Entries unpack_as_item(const fs::path& path) {
    if (!is_folder(path)) {
        return unpack_file(path);
    }
    const std::string name = own_name(path);
    Entries entries{{name, Entry::Kind::folder}};
    for (Entry& entry : unpack_folder(path)) {
        entry.path = name + "/" + entry.path;
        entries.push_back(std::move(entry));
    }
    return entries;
}

std::optional<CourseSystem> system_of_paths(std::span<const fs::path> paths) {
    std::vector<std::string> names;
    std::ranges::transform(paths, std::back_inserter(names), own_name);
    return system_of_download(std::vector<std::string_view>(names.begin(), names.end()));
}

class ClassReader {
public:
    void add_container(const fs::path& path, const std::string& shown) {
        Items items = items_of(unpack_container(path));
        std::string prefix = shown;
        auto names = submitted_names(items);
        while (names.size() == 1 && !system_of_download(names)) {
            const std::string name(names.front());
            if (!wraps_class(name, items[name], fs::is_directory(path) ? "" : path)) {
                break;
            }
            Entries inner = std::move(items[name]);
            std::erase_if(inner, [&](const Entry& entry) { return entry.path == name; });
            for (Entry& entry : inner) {
                entry.path = path_within(entry, name);
            }
            prefix += name + "/";
            items = items_of(std::move(inner));
            names = submitted_names(items);
        }
        const auto system = system_of_download(names);
        std::set<std::string> coders;
        for (const auto& [name, entries] : items) {
            if (entries.front().language) {
                coders.insert(stem_of(name));
            }
        }
        for (auto& [name, entries] : items) {
            // ada.pdf beside ada.py is not a second submission.
            const bool beside_code = !system && is_loose_file(name, entries) &&
                                     !entries.front().language && coders.contains(stem_of(name));
            add_item(name, std::move(entries), prefix, system, beside_code);
        }
        downloads_.end_download();
    }

    void add_items(std::span<const fs::path> paths) {
        const auto system = system_of_paths(paths);
        for (const fs::path& path : paths) {
            const std::string shown = path.has_filename() ? path : path.parent_path();
            add_item(own_name(path), unpack_as_item(path), std::string(folder_part(shown)), system,
                     false);
        }
        downloads_.end_download();
    }

    ClassWork finish() {
        std::vector<Submission> enrolled = downloads_.take_submissions();
        work_.submissions.insert(work_.submissions.begin(), std::move_iterator(enrolled.begin()),
                                 std::move_iterator(enrolled.end()));
        if (work_.submissions.empty()) {
            throw InputError(fmt::format(
                "found nothing to grade{}{}; a submission is a .py, .js, .cpp, .c, .java or .ipynb "
                "file, or a Linux executable",
                work_.skipped.empty() ? "" : " in ", listed(work_.skipped)));
        }
        return std::move(work_);
    }

private:
    void add_item(const std::string& name, Entries entries, const std::string& prefix,
                  std::optional<CourseSystem> system, bool skip) {
        if (const auto parsed = system ? parse_download_name(name, *system) : std::nullopt) {
            work_.systems.insert(parsed->system);
            downloads_.add(*parsed, std::move(entries), prefix);
        } else if (!skip && is_somebodys(name, entries)) {
            work_.submissions.push_back(submission_of(name, std::move(entries), prefix));
        } else if (!is_litter_name(name)) {
            work_.skipped.push_back(one_line(prefix + name));
        }
    }

    Downloads downloads_;
    ClassWork work_;
};

}  // namespace

ClassWork read_class(std::span<const fs::path> paths) {
    ClassReader reader;
    // `grade download/*` names each student's folder or archive, and none of them is a class.
    if (paths.size() > 1 && system_of_paths(paths)) {
        reader.add_items(paths);
        return reader.finish();
    }
    for (auto path = paths.begin(); path != paths.end();) {
        const auto container = std::find_if(path, paths.end(), is_container);
        if (container == path) {
            reader.add_container(*path, paths.size() > 1 ? (*path / "").string() : "");
            ++path;
        } else {
            reader.add_items({path, container});
            path = container;
        }
    }
    return reader.finish();
}

ClassWork read_students(std::span<const fs::path> paths) {
    ClassWork work;
    for (const fs::path& path : paths) {
        work.submissions.push_back(submission_of(own_name(path), unpack_as_item(path), ""));
    }
    return work;
}

}  // namespace lookback
