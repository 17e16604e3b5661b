#include "judge/classroom/choosing/choice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "judge/classroom/choosing/assembly.hpp"
#include "judge/classroom/choosing/code_signs.hpp"
#include "judge/classroom/choosing/copies.hpp"
#include "judge/classroom/choosing/tree_choice.hpp"
#include "judge/classroom/unpacking/file_name.hpp"
#include "judge/languages/notebook.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

using HandedFiles = std::vector<HandedFile>;

struct Candidate {
    const HandedFile* file;
    Language language;
    Definitions definitions;
    bool mentions = false;
    bool reads = false;

    const std::string& path() const { return file->entry.path; }
    const std::string& code() const { return file->entry.contents; }
    bool auxiliary() const { return is_auxiliary_path(path()); }
    bool defines() const { return definitions.count > 0; }
    bool solves() const { return defines() || (reads && does_arithmetic(code(), language)); }
};

using Candidates = std::vector<Candidate>;

Candidates candidates_among(const HandedFiles& files, const Wanted& wanted) {
    Candidates found;
    for (const HandedFile& file : files) {
        const Entry& entry = file.entry;
        const bool header = is_header_name(code_name(entry.path));
        if ((!entry.language && !header) || trimmed(entry.contents).empty()) {
            continue;
        }
        Candidate candidate{&file, entry.language.value_or(Language::cpp)};
        if (candidate.language != Language::executable) {
            candidate.definitions =
                definitions_in(entry.contents, candidate.language, wanted.functions);
            candidate.mentions = mentions_any(entry.contents, wanted.functions);
            candidate.reads =
                !wanted.is_homework && reads_input(entry.contents, candidate.language);
        }
        if (!header || candidate.defines()) {
            found.push_back(candidate);
        }
    }
    return found;
}

// A starter file as it was handed out, or a notebook whose only definitions are that one's.
bool is_untouched_starter(const Candidate& candidate, const Wanted& wanted) {
    if (candidate.language == Language::executable) {
        return false;
    }
    if (wanted.is_handed_out(candidate.code())) {
        return true;
    }
    const std::string starter =
        replaced(wanted.exercise.starter_code(candidate.language), "\r", "");
    const std::string code = replaced(candidate.code(), "\r", "");
    return is_notebook_name(candidate.path())
               ? candidate.definitions.count ==
                         definitions_in(starter, candidate.language, wanted.functions).count &&
                     has_cell(code, starter)
               : trimmed(code) == trimmed(starter);
}

// Students hand the whole hand-out back, with their work in one of its files or beside them.
void drop_untouched_starters(HandedFiles& files, const Wanted& wanted) {
    if (std::ranges::count_if(files, [](auto& file) { return file.entry.language.has_value(); }) <
        2) {
        return;
    }
    std::set<const HandedFile*> untouched;
    bool solved = false;
    for (const Candidate& candidate : candidates_among(files, wanted)) {
        if ((candidate.defines() || candidate.reads) && is_untouched_starter(candidate, wanted)) {
            untouched.insert(candidate.file);
        } else {
            solved = solved || candidate.solves();
        }
    }
    HandedFiles kept;
    for (HandedFile& file : files) {
        if (!solved || !untouched.contains(&file)) {
            kept.push_back(std::move(file));
        }
    }
    files = std::move(kept);
}

// A program may leave the reading of its input to a module that it imports. A file that both
// reads and prints is a program itself, and what imports it is a demo.
void mark_importers_of_readers(Candidates& candidates) {
    std::set<std::string, std::less<>> readers;
    for (const Candidate& candidate : candidates) {
        if (candidate.reads && !prints_output(candidate.code(), candidate.language)) {
            readers.insert(stem_of(unnumbered(base_name(candidate.path()))));
        }
    }
    for (Candidate& candidate : candidates) {
        if (!candidate.reads && !candidate.auxiliary()) {
            candidate.reads =
                std::ranges::any_of(imported_words(candidate.code(), candidate.language),
                                    [&](std::string_view word) { return readers.contains(word); });
        }
    }
}

void prefer_not_imported(Candidates& candidates) {
    std::map<std::string_view, int> importers;
    std::map<const HandedFile*, std::set<std::string, std::less<>>> imports;
    for (const Candidate& candidate : candidates) {
        for (const auto& word :
             imports[candidate.file] = imported_words(candidate.code(), candidate.language)) {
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

void prefer_one_of_each_copy(Candidates& candidates, Functions functions) {
    std::vector<const HandedFile*> files;
    for (const Candidate& candidate : candidates) {
        files.push_back(candidate.file);
    }
    drop_copies(files, functions);
    const std::set<const HandedFile*> kept(files.begin(), files.end());
    std::erase_if(candidates, [&](const Candidate& one) { return !kept.contains(one.file); });
}

// Leaves the candidates that are most likely the solution. Each step is weaker than the one before.
void narrow(Candidates& candidates, const Wanted& wanted) {
    const bool solved = std::ranges::any_of(
        candidates, [](const Candidate& one) { return one.solves() && !one.auxiliary(); });
    if (solved) {
        std::erase_if(candidates, std::mem_fn(&Candidate::auxiliary));
    }
    if (std::ranges::any_of(candidates, &Candidate::defines)) {
        // A program that calls the function is only a demo of it. One that never names the
        // function may be a second solution, so it stays a candidate.
        prefer(candidates, [&](const Candidate& one) {
            return one.defines() || (one.reads && !one.mentions && (one.solves() || !solved));
        });
    } else {
        mark_importers_of_readers(candidates);
        prefer(candidates, std::mem_fn(&Candidate::reads));
        prefer(candidates, std::not_fn(&Candidate::auxiliary));
        prefer(candidates,
               [](const Candidate& one) { return one.language != Language::executable; });
        prefer(candidates, std::mem_fn(&Candidate::mentions));
    }
    prefer_one_of_each_copy(candidates, wanted.functions);
    prefer_not_imported(candidates);
    // Another week's notebook in the same repository may share a function or two with this one's.
    int most = 0;
    for (const Candidate& one : candidates) {
        most = std::max(most, one.definitions.functions);
    }
    prefer(candidates, [&](const Candidate& one) {
        return !one.defines() || 2 * one.definitions.functions > most;
    });
    prefer(candidates, [&](const Candidate& one) { return wanted.exercise.takes(one.language); });
}

// Why this file, which cannot be graded, might be the solution. Empty if it could not be.
std::string doubt_about(const Entry& entry, Functions functions) {
    if (!entry.problem.empty()) {
        return fmt::format("Cannot read {}: {}.", entry.path, entry.problem);
    }
    if (entry.path == "link.html") {
        return "A link was handed in, and not the code itself.";
    }
    if (!entry.language && may_hold_solution(entry.contents, functions) &&
        !is_header_name(entry.path) &&
        !has_ending(entry.path, ".md .rst .tex readme readme.txt statement.html")) {
        return fmt::format(
            "{} may hold a solution, but is not a source file in a language that can be graded.",
            entry.path);
    }
    return {};
}

Result no_submission(std::string_view message, const Exercise& exercise) {
    std::vector<PartResult> parts;
    for (const Part& part : exercise.parts) {
        parts.push_back({part.name, part.weight, no_submission(message, *part.exercise)});
    }
    return parts.empty() ? not_run(Verdict::NS, message, exercise.groups)
                         : combine_parts(std::move(parts));
}

Choice choice_without_code(const HandedFiles& files, const Exercise& exercise) {
    if (files.empty()) {
        return {"", no_submission("No file was handed in.", exercise)};
    }
    std::vector<std::string> names;
    for (const HandedFile& file : files) {
        names.push_back(file.entry.path + (file.entry.language ? " (empty)" : ""));
    }
    return {files.front().shown,
            no_submission(fmt::format("No code was handed in, only {}.", listed(names)), exercise)};
}

}  // namespace

Choice choose_solution(HandedFiles files, const Wanted& wanted) {
    std::erase_if(files, [](const HandedFile& file) {
        return file.entry.kind == Entry::Kind::folder ||
               is_by_product_name(base_name(file.entry.path));
    });
    drop_replaced(files);
    if (auto tree = wanted.modules.empty() ? std::nullopt : choose_tree(files, wanted)) {
        return *std::move(tree);
    }
    drop_untouched_starters(files, wanted);
    Candidates candidates = candidates_among(files, wanted);
    narrow(candidates, wanted);

    const bool sure = std::ranges::any_of(candidates, [](const Candidate& candidate) {
        return !candidate.auxiliary() && (candidate.defines() || candidate.reads ||
                                          candidate.language == Language::executable);
    });
    for (const HandedFile& file : files) {
        const Entry& entry = file.entry;
        const bool lost_code = entry.kind == Entry::Kind::unreadable &&
                               (language_of(entry.path, "") || is_header_name(entry.path));
        if (const std::string doubt =
                lost_code || !sure ? doubt_about(entry, wanted.functions) : "";
            !doubt.empty()) {
            return {file.shown, judge_error(doubt)};
        }
    }
    if (candidates.empty()) {
        return choice_without_code(files, wanted.exercise);
    }
    if (candidates.size() > 1) {
        std::vector<std::string> names;
        for (const Candidate& candidate : candidates) {
            names.push_back(candidate.path());
        }
        return {candidates.front().file->shown, ambiguous_choice(names)};
    }
    const Candidate& chosen = candidates.front();
    const Entry& entry = chosen.file->entry;
    if (wanted.is_homework && chosen.language == Language::python) {
        return with_its_imports(*chosen.file, {main_name(entry, chosen.language), entry.contents},
                                files, wanted);
    }
    return {chosen.file->shown, assemble_source(entry, chosen.language, files)};
}

Result ambiguous_choice(const std::vector<std::string>& paths) {
    return judge_error(fmt::format(
        "The choice of file is ambiguous: {} could each be the solution.", listed(paths)));
}

}  // namespace lookback
