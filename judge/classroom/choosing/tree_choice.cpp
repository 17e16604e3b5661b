#include "judge/classroom/choosing/tree_choice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>

#include "judge/classroom/choosing/code_signs.hpp"
#include "judge/classroom/choosing/copies.hpp"
#include "judge/classroom/unpacking/file_name.hpp"
#include "judge/languages/source_tree.hpp"
#include "judge/sandbox/settings.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

// A Python file, at the path by which Python would look for it.
struct Placed {
    std::string path;
    const HandedFile* file;
};

// Canvas and browsers number a repeated name, and Python can import no such name.
std::vector<Placed> python_files(std::span<const HandedFile> files) {
    std::map<std::string, const HandedFile*> by_path;
    for (const HandedFile& file : files) {
        const std::string& path = file.entry.path;
        const std::string plain = std::string(folder_part(path)) + unnumbered(base_name(path));
        if (plain.ends_with(".py")) {
            const HandedFile*& kept = by_path[plain];
            const auto age = [](const HandedFile& one) { return age_of(one, one.entry.path); };
            kept = kept == nullptr || age(file) > age(*kept) ? &file : kept;
        }
    }
    std::vector<Placed> placed;
    placed.reserve(by_path.size());
    for (const auto& [path, file] : by_path) {
        placed.push_back({path, file});
    }
    return placed;
}

// Course systems take no folders, so layers.py may arrive without its course/. This puts it, and
// the files beside it, in that package as well.
void add_to_packages(std::vector<Placed>& placed, const Wanted& wanted) {
    std::map<std::string, const HandedFile*> added;
    for (const std::string& module : wanted.modules) {
        const std::string path = path_of_module(module);
        for (const Placed& loose : placed) {
            if (base_name(loose.path) != base_name(path) || root_for(loose.path, wanted.modules)) {
                continue;
            }
            const std::string_view home = folder_part(loose.path);
            for (const Placed& beside : placed) {
                if (folder_part(beside.path) == home) {
                    added.emplace(
                        fmt::format("{}{}{}", home, folder_part(path), base_name(beside.path)),
                        beside.file);
                }
            }
        }
    }
    for (const auto& [path, file] : added) {
        std::erase_if(placed, [&, &path = path](const Placed& one) { return one.path == path; });
        placed.push_back({path, file});
    }
}

struct Tree {
    std::string root;
    const HandedFile* first;  // of its modules
    int functions = 0;        // how many of the exercise's its modules define
    bool is_worked_on = false;
};

// The shallowest come first.
std::vector<Tree> trees_among(std::span<const Placed> placed, const Wanted& wanted) {
    std::vector<Tree> trees;
    for (const auto& [path, file] : placed) {
        if (const auto root = root_for(path, wanted.modules)) {
            const auto known = std::ranges::find(trees, *root, &Tree::root);
            Tree& tree =
                known != trees.end() ? *known : trees.emplace_back(Tree{std::string(*root), file});
            const std::string& code = file->entry.contents;
            tree.functions += definitions_in(code, Language::python, wanted.functions).functions;
            tree.is_worked_on = tree.is_worked_on || !wanted.is_handed_out(code);
        }
    }
    std::ranges::stable_sort(trees, {},
                             [](const Tree& tree) { return std::ranges::count(tree.root, '/'); });
    return trees;
}

std::vector<SourceFile> texts_of(std::span<const Placed> placed) {
    std::vector<SourceFile> texts;
    for (const auto& [path, file] : placed) {
        texts.push_back({path, file->entry.contents});
    }
    return texts;
}

// JE if the source has a file that could not be read whole. Any other such file does not matter.
Choice whole_or_doubted(const HandedFile& shown, Source source, std::span<const Placed> placed) {
    for (const auto& [path, file] : placed) {
        const Entry& entry = file->entry;
        const std::string problem =
            entry.contents.size() > max_source_bytes
                ? fmt::format("it is past the limit of {} MiB", max_source_bytes / mebibyte)
                : entry.problem;
        const auto is_it = [&, &path = path](const SourceFile& kept) {
            return ("/" + path).ends_with("/" + kept.name) && kept.contents == entry.contents;
        };
        if (!problem.empty() &&
            (is_it(source.main) || std::ranges::any_of(source.helpers, is_it))) {
            return {file->shown,
                    judge_error(fmt::format("Cannot read {}: {}.", entry.path, problem))};
        }
    }
    return {shown.shown, std::move(source)};
}

// Whether a file that is in none of the trees' modules holds some of the student's own solution.
bool has_work_elsewhere(std::span<const HandedFile> files, const Wanted& wanted) {
    return std::ranges::any_of(files, [&](const HandedFile& file) {
        const Entry& entry = file.entry;
        return entry.language == Language::python && !is_auxiliary_path(entry.path) &&
               !wanted.is_handed_out(entry.contents) &&
               definitions_in(entry.contents, Language::python, wanted.functions).functions > 0;
    });
}

}  // namespace

std::optional<Choice> choose_tree(std::span<const HandedFile> files, const Wanted& wanted) {
    std::vector<Placed> placed = python_files(files);
    std::vector<Tree> trees = trees_among(placed, wanted);
    if (std::ranges::none_of(trees, &Tree::is_worked_on)) {
        add_to_packages(placed, wanted);
        trees = trees_among(placed, wanted);
    }
    if (trees.empty()) {
        return std::nullopt;
    }
    prefer(trees, std::mem_fn(&Tree::is_worked_on));
    prefer(trees, [](const Tree& tree) { return !is_auxiliary_path(tree.root); });
    // A repository may have a module of this name for each of the course's assignments.
    const int most = std::ranges::max(trees, {}, &Tree::functions).functions;
    prefer(trees, [&](const Tree& tree) { return 2 * tree.functions > most; });

    const std::vector<SourceFile> texts = texts_of(placed);
    const auto source_at = [&](const Tree& tree) {
        return source_at_root(texts, tree.root, wanted.modules, wanted.course_code);
    };
    Source source = source_at(trees.front());
    const auto is_handed_out = [&](const std::string& code) { return wanted.is_handed_out(code); };
    if (!any_file(source, std::not_fn(is_handed_out)) && has_work_elsewhere(files, wanted)) {
        return std::nullopt;
    }
    for (const Tree& rival : std::span(trees).subspan(1)) {
        const Source other = source_at(rival);
        const auto differs = [&](const SourceFile& file) {
            const auto twin = std::ranges::find(source.helpers, file.name, &SourceFile::name);
            return twin != source.helpers.end() && *twin != file;
        };
        if (other.main != source.main || std::ranges::any_of(other.helpers, differs)) {
            return Choice{
                trees.front().first->shown,
                ambiguous_choice({trees.front().first->entry.path, rival.first->entry.path})};
        }
    }
    return whole_or_doubted(*trees.front().first, std::move(source), placed);
}

Choice with_its_imports(const HandedFile& chosen, SourceFile main,
                        std::span<const HandedFile> files, const Wanted& wanted) {
    const std::vector<Placed> placed = python_files(files);
    Source source = source_with_imports(std::move(main), texts_of(placed),
                                        folder_part(chosen.entry.path), wanted.course_code);
    return whole_or_doubted(chosen, std::move(source), placed);
}

}  // namespace lookback
