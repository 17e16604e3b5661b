#include "judge/classroom/class_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "judge/classroom/choosing/choice.hpp"
#include "judge/classroom/choosing/code_signs.hpp"
#include "judge/classroom/downloads/download.hpp"
#include "judge/classroom/downloads/path_names.hpp"
#include "judge/classroom/unpacking/file_name.hpp"
#include "judge/classroom/unpacking/unpack.hpp"
#include "judge/languages/source_tree.hpp"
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
bool is_somebodys(const std::string& name, const Entries& entries, Functions functions) {
    const Entry& entry = entries.front();
    if (!is_loose_file(name, entries) || system_of_name(name)) {
        return true;
    }
    if (is_by_product_name(name) || is_header_name(name)) {
        return false;
    }
    return entry.language ||
           (!folded(name).starts_with("readme") && !has_ending(name, ".md .html .csv .json") &&
            (mentions_any(entry.contents, functions) ||
             has_ending(name, ".pdf .doc .docx .odt .rtf")));
}

std::vector<std::string_view> submitted_names(const Items& items, Functions functions) {
    std::vector<std::string_view> names;
    for (const auto& [name, entries] : items) {
        if (is_somebodys(name, entries, functions)) {
            names.push_back(name);
        }
    }
    return names;
}

// Whether a folder that stands alone holds the class, rather than one student's files.
bool wraps_class(const std::string& name, const Entries& entries, const fs::path& archive,
                 Functions functions) {
    std::set<std::string_view> children;
    std::set<std::string_view> solvers;
    for (const Entry& entry : entries) {
        if (entry.path == name) {
            continue;
        }
        const auto child = first_part(std::string_view(entry.path).substr(name.size() + 1));
        children.insert(child);
        if (entry.language &&
            (definitions_in(entry.contents, *entry.language, functions).count > 0 ||
             reads_input(entry.contents, *entry.language))) {
            solvers.insert(child);
        }
    }
    // Zipping a folder puts that folder at the top.
    const bool zipped_folder = !archive.empty() && !children.empty() &&
                               (solvers.size() > 1 || name == stem_of(archive.filename().string()));
    return zipped_folder || system_of_download(std::vector(children.begin(), children.end()));
}

// Whether a folder is itself one student's repository, and its subfolders are not students.
bool is_one_tree(const Items& items, const Wanted& wanted) {
    bool is_root = false;
    std::set<std::string_view> holders;
    for (const auto& [name, entries] : items) {
        for (const Entry& entry : entries) {
            if (const auto root = root_for(entry.path, wanted.modules)) {
                const bool own = is_one_of(*root, {"", "src/"});
                is_root = is_root || own;
                if (!own && !is_auxiliary_path(*root)) {
                    holders.insert(name);
                }
            }
        }
    }
    return is_root && holders.empty();
}

Submission submission_of(const std::string& name, Entries entries, const std::string& prefix,
                         const Wanted& wanted) {
    const bool folder = entries.front().path != name || entries.front().kind == Entry::Kind::folder;
    const bool has_extension = !folder || is_archive_name(name);
    std::vector<HandedFile> files;
    for (Entry& entry : entries) {
        std::string shown = prefix + entry.path;
        entry.path = path_within(entry, name);
        files.push_back({std::move(entry), std::move(shown)});
    }
    Choice choice = choose_solution(std::move(files), wanted);
    return {.student = one_line(has_extension ? stem_of(name) : name),
            .file = one_line(choice.file.empty() ? prefix + name : choice.file),
            .work = std::move(choice.work)};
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

// What the names in one folder, or on one command line, say about the download that they are from.
struct DownloadStyle {
    std::optional<CourseSystem> system;
    std::optional<double> usual_attachment;

    explicit DownloadStyle(std::span<const std::string_view> names)
        : system(system_of_download(names)), usual_attachment(usual_attachment_id(names)) {}
};

DownloadStyle style_of_paths(std::span<const fs::path> paths) {
    std::vector<std::string> names;
    std::ranges::transform(paths, std::back_inserter(names), own_name);
    return DownloadStyle(std::vector<std::string_view>(names.begin(), names.end()));
}

class ClassReader {
public:
    explicit ClassReader(const Exercise& exercise) : wanted_(exercise) {}

    void add_paths(std::span<const fs::path> paths, bool only_paths) {
        // `grade download/*` names each student's folder or archive, and none of them is a class.
        if (paths.size() > 1 && style_of_paths(paths).system) {
            add_items(paths);
            return;
        }
        for (auto path = paths.begin(); path != paths.end();) {
            const auto container = std::find_if(path, paths.end(), is_container);
            if (container == path) {
                add_container(*path, paths.size() > 1 || !only_paths ? (*path / "").string() : "");
                ++path;
            } else {
                add_items({path, container});
                path = container;
            }
        }
    }

    // All that is added from now on is late, and may be another attempt of an earlier student's.
    void begin_late_work() {
        late_ = true;
        for (std::size_t index = 0; index < work_.students.size(); ++index) {
            on_time_.emplace(work_.students[index].attempts.front().student, index);
        }
    }

    ClassWork finish() {
        std::vector<StudentWork> enrolled = downloads_.take_students(wanted_);
        work_.students.insert(work_.students.begin(), std::move_iterator(enrolled.begin()),
                              std::move_iterator(enrolled.end()));
        if (work_.students.empty()) {
            std::string endings;
            for (const Language language : source_languages) {
                endings += fmt::format("{}{}", endings.empty() ? "" : ", ", extension_of(language));
            }
            throw InputError(
                fmt::format("found nothing to grade{}{}; a submission is a {} or .ipynb file, or a "
                            "Linux executable",
                            work_.skipped.empty() ? "" : " in ", listed(work_.skipped), endings));
        }
        return std::move(work_);
    }

private:
    void add_container(const fs::path& path, const std::string& shown) {
        Items items = items_of(unpack_class(path, wanted_));
        std::string prefix = shown;
        auto names = submitted_names(items, wanted_.functions);
        while (names.size() == 1 && !system_of_download(names)) {
            const std::string name(names.front());
            if (!wraps_class(name, items[name], fs::is_directory(path) ? "" : path,
                             wanted_.functions)) {
                break;
            }
            Entries inner = std::move(items[name]);
            std::erase_if(inner, [&](const Entry& entry) { return entry.path == name; });
            for (Entry& entry : inner) {
                entry.path = path_within(entry, name);
            }
            prefix += name + "/";
            items = items_of(std::move(inner));
            names = submitted_names(items, wanted_.functions);
        }
        const DownloadStyle style(names);
        if (!style.system && is_one_tree(items, wanted_)) {
            add_items({&path, 1});
            return;
        }
        std::set<std::string> coders;
        for (const auto& [name, entries] : items) {
            if (entries.front().language) {
                coders.insert(stem_of(name));
            }
        }
        for (auto& [name, entries] : items) {
            // ada.pdf beside ada.py is not a second submission.
            if (!style.system && is_loose_file(name, entries) && !entries.front().language &&
                coders.contains(stem_of(name))) {
                skip(name, prefix);
            } else {
                add_item(name, std::move(entries), prefix, style, "");
            }
        }
        downloads_.end_download();
    }

    void add_items(std::span<const fs::path> paths) {
        const DownloadStyle style = style_of_paths(paths);
        const std::vector<std::string> students = names_from_folders(paths);
        for (std::size_t index = 0; index < paths.size(); ++index) {
            const fs::path& path = paths[index];
            const std::string shown = path.has_filename() ? path : path.parent_path();
            add_item(own_name(path), unpack_student(path, own_name(path), wanted_),
                     std::string(folder_part(shown)), style, students[index]);
        }
        downloads_.end_download();
    }

    // `student` is empty unless it stands in for what `name` says.
    void add_item(const std::string& name, Entries entries, const std::string& prefix,
                  const DownloadStyle& style, const std::string& student) {
        if (auto parsed = style.system
                              ? parse_download_name(name, *style.system, style.usual_attachment)
                              : std::nullopt) {
            parsed->late = parsed->late || late_;
            work_.systems.insert(parsed->system);
            downloads_.add(*parsed, std::move(entries), prefix);
        } else if (is_somebodys(name, entries, wanted_.functions)) {
            Submission submission = submission_of(name, std::move(entries), prefix, wanted_);
            submission.student = student.empty() ? submission.student : student;
            submission.late = late_;
            const auto earlier = on_time_.find(submission.student);
            StudentWork& work = on_time_.count(submission.student) == 1
                                    ? work_.students[earlier->second]
                                    : work_.students.emplace_back();
            work.attempts.push_back(std::move(submission));
        } else {
            skip(name, prefix);
        }
    }

    void skip(const std::string& name, const std::string& prefix) {
        if (!is_by_product_name(name)) {
            work_.skipped.push_back(one_line(prefix + name));
        }
    }

    Wanted wanted_;
    Downloads downloads_;
    ClassWork work_;
    bool late_ = false;
    std::multimap<std::string, std::size_t> on_time_;  // places in work_, by name
};

}  // namespace

ClassWork read_class(const Exercise& exercise, std::span<const fs::path> paths,
                     std::span<const fs::path> late_paths) {
    ClassReader reader(exercise);
    reader.add_paths(paths, late_paths.empty());
    reader.begin_late_work();
    reader.add_paths(late_paths, false);
    return reader.finish();
}

ClassWork read_students(const Exercise& exercise, std::span<const fs::path> paths) {
    const std::vector<std::string> students = names_from_folders(paths);
    const Wanted wanted(exercise);
    ClassWork work;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const std::string name = own_name(paths[index]);
        Submission submission =
            submission_of(name, unpack_student(paths[index], name, wanted), "", wanted);
        submission.student = students[index].empty() ? submission.student : students[index];
        work.students.push_back({{std::move(submission)}});
    }
    return work;
}

Source read_upload(const Exercise& exercise, const std::string& file_name, std::string_view bytes) {
    const Wanted wanted(exercise);
    const std::string name =
        base_name(file_name).empty() ? "upload" : one_line(base_name(file_name));
    auto work = submission_of(name, unpack_upload(name, bytes, wanted), "", wanted).work;
    if (const auto* result = std::get_if<Result>(&work)) {
        throw InputError(result->message);
    }
    return std::get<Source>(std::move(work));
}

}  // namespace lookback
