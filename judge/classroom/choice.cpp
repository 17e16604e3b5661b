#include "judge/classroom/choice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "judge/classroom/assembly.hpp"
#include "judge/classroom/code_signs.hpp"
#include "judge/classroom/file_name.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

using HandedFiles = std::vector<HandedFile>;

struct Candidate {
    const HandedFile* file;
    Language language;
    bool defines = false;
    bool reads = false;

    const std::string& path() const { return file->entry.path; }
    const std::string& code() const { return file->entry.contents; }
    bool sideline() const { return is_sideline_path(path()); }
    bool solves() const { return defines || (reads && contains(code(), "exp(")); }
};

using Candidates = std::vector<Candidate>;

// Sorts the copies of one file from the first to the last.
auto age_of(const HandedFile& file, std::string_view name) {
    return std::pair(file.stamp, split_number(name).number);
}

// Drops each file or archive that a later upload of the same name replaces. "part-2.py" does not
// replace "part-1.py": numbered names are copies only beside the plain name.
void drop_replaced(HandedFiles& files) {
    std::set<std::string> names;
    for (const HandedFile& file : files) {
        names.emplace(first_part(file.entry.path));
    }
    const auto series_of = [&](const HandedFile& file) {
        const std::string name(first_part(file.entry.path));
        const std::string plain = split_number(name).plain;
        return std::pair(names.contains(plain) ? plain : name, age_of(file, name));
    };
    std::map<std::string, std::pair<std::string, int>> latest;
    for (const HandedFile& file : files) {
        const auto [series, age] = series_of(file);
        latest[series] = std::max(latest[series], age);
    }
    std::erase_if(files, [&](const HandedFile& file) {
        const auto [series, age] = series_of(file);
        return age < latest[series];
    });
}

Candidates candidates_among(const HandedFiles& files) {
    Candidates found;
    for (const HandedFile& file : files) {
        const Entry& entry = file.entry;
        const bool header = is_header_name(code_name(entry.path));
        if ((!entry.language && !header) || trimmed(entry.contents).empty()) {
            continue;
        }
        Candidate candidate{&file, entry.language.value_or(Language::cpp)};
        if (candidate.language != Language::executable) {
            candidate.defines = defines_function(entry.contents, candidate.language);
            candidate.reads = reads_input(entry.contents);
        }
        if (!header || candidate.defines) {
            found.push_back(candidate);
        }
    }
    return found;
}

// Keeps those that pass, unless none does.
void prefer(Candidates& candidates, const auto& passes) {
    if (candidates.size() > 1 && std::ranges::any_of(candidates, passes)) {
        std::erase_if(candidates, [&](const Candidate& candidate) { return !passes(candidate); });
    }
}

void prefer_not_imported(Candidates& candidates) {
    std::map<std::string_view, int> importers;
    std::map<const HandedFile*, std::set<std::string_view>> imports;
    for (const Candidate& candidate : candidates) {
        for (const auto word : imports[candidate.file] = imported_words(candidate.code())) {
            ++importers[word];
        }
    }
    prefer(candidates, [&](const Candidate& candidate) {
        const std::string stem = stem_of(unnumbered(base_name(candidate.path())));
        const auto found = importers.find(stem);
        return found == importers.end() ||
               (found->second == 1 && imports[candidate.file].contains(stem));
    });
}

// A script that was saved from a notebook has no line of code that the notebook lacks.
bool was_saved_from(const Candidate& script, const Candidate& notebook) {
    const auto lines = pieces(notebook.code(), "\r\n");
    const std::set<std::string_view> known(lines.begin(), lines.end());
    return std::ranges::all_of(pieces(script.code(), "\r\n"), [&](std::string_view line) {
        return known.contains(line) || trimmed(line).empty() ||
               starts_with_any(line, {"#", "get_ipython()"});
    });
}

// Leaves one of each set of copies: the last of a numbered series, the first of identical files,
// and a script rather than the notebook that it was saved from.
void drop_copies(Candidates& candidates) {
    const auto age = [](const Candidate& one) { return age_of(*one.file, base_name(one.path())); };
    const auto series = [](const Candidate& one) {
        return std::pair(folder_part(one.path()), unnumbered(base_name(one.path())));
    };
    std::map<std::pair<std::string_view, std::string>, std::pair<std::string, int>> latest;
    for (const Candidate& one : candidates) {
        latest[series(one)] = std::max(latest[series(one)], age(one));
    }
    std::set<std::string_view> seen;
    std::erase_if(candidates, [&](const Candidate& one) {
        return age(one) < latest[series(one)] || !seen.insert(one.code()).second;
    });
    const auto is_script = [](const Candidate& one) { return !has_ending(one.path(), ".ipynb"); };
    if (candidates.size() == 2 && is_script(candidates[0]) != is_script(candidates[1])) {
        const std::size_t script = is_script(candidates[0]) ? 0 : 1;
        if (was_saved_from(candidates[script], candidates[1 - script])) {
            prefer(candidates, is_script);
        }
    }
}

void narrow(Candidates& candidates) {
    const bool solved = std::ranges::any_of(
        candidates, [](const Candidate& one) { return one.solves() && !one.sideline(); });
    if (solved) {
        std::erase_if(candidates, std::mem_fn(&Candidate::sideline));
    }
    if (std::ranges::any_of(candidates, &Candidate::defines)) {
        // A program that has no use for the function may be a rival to it, and not a demo of it.
        prefer(candidates, [&](const Candidate& one) {
            return one.defines ||
                   (one.reads && !mentions_function(one.code()) && (one.solves() || !solved));
        });
    } else {
        prefer(candidates, std::mem_fn(&Candidate::reads));
        prefer(candidates, std::not_fn(&Candidate::sideline));
        prefer(candidates,
               [](const Candidate& one) { return one.language != Language::executable; });
        prefer(candidates, [](const Candidate& one) { return mentions_function(one.code()); });
    }
    drop_copies(candidates);
    prefer_not_imported(candidates);
}

// Why this file, which cannot be graded, might be the solution. Empty if it could not be.
std::string doubt_about(const Entry& entry) {
    if (!entry.problem.empty()) {
        return fmt::format("Cannot read {}: {}.", entry.path, entry.problem);
    }
    if (entry.path == "link.html") {
        return "A link was handed in. Save the code and grade that.";
    }
    if (!entry.language && mentions_function(entry.contents) && !is_header_name(entry.path) &&
        !has_ending(entry.path, ".md .rst .tex readme readme.txt")) {
        return fmt::format(
            "{} may hold a solution, but is not a Python, JavaScript, C++, C or Java file. Save "
            "its code under the right file ending and grade that.",
            entry.path);
    }
    return {};
}

Choice choice_without_code(const HandedFiles& files) {
    if (files.empty()) {
        return {"", not_run(Verdict::NS, "No file was handed in.")};
    }
    std::vector<std::string> names;
    for (const HandedFile& file : files) {
        names.push_back(file.entry.path + (file.entry.language ? " (empty)" : ""));
    }
    return {files.front().shown,
            not_run(Verdict::NS, fmt::format("No code was handed in, only {}.", listed(names)))};
}

}  // namespace

Choice choose_solution(HandedFiles files) {
    std::erase_if(files, [](const HandedFile& file) {
        return file.entry.kind == Entry::Kind::folder || is_litter_name(base_name(file.entry.path));
    });
    drop_replaced(files);
    Candidates candidates = candidates_among(files);
    narrow(candidates);

    const bool sure = std::ranges::any_of(candidates, [](const Candidate& candidate) {
        return !candidate.sideline() &&
               (candidate.defines || candidate.reads || candidate.language == Language::executable);
    });
    for (const HandedFile& file : files) {
        const Entry& entry = file.entry;
        const bool lost_code = entry.kind == Entry::Kind::unreadable &&
                               (language_of(entry.path, "") || is_header_name(entry.path));
        if (const std::string doubt = lost_code || !sure ? doubt_about(entry) : "";
            !doubt.empty()) {
            return {file.shown, judge_error(doubt)};
        }
    }
    if (candidates.empty()) {
        return choice_without_code(files);
    }
    if (candidates.size() > 1) {
        std::vector<std::string> names;
        for (const Candidate& candidate : candidates) {
            names.push_back(candidate.path());
        }
        return {candidates.front().file->shown,
                judge_error(fmt::format("The choice of file is ambiguous: {} could each be the "
                                        "solution. Grade the right one by itself.",
                                        listed(names)))};
    }
    const Candidate& chosen = candidates.front();
    return {chosen.file->shown, assemble_source(chosen.file->entry, chosen.language, files)};
}

}  // namespace lookback
