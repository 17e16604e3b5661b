#include "judge/classroom/choice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <tuple>

#include "judge/classroom/code_signs.hpp"
#include "judge/classroom/file_name.hpp"
#include "judge/classroom/words.hpp"
#include "judge/support/text.hpp"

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
    bool plausible() const { return defines || reads; }
};

using Candidates = std::vector<Candidate>;

// Sorts the copies of one file from the first to the last.
auto age_of(const HandedFile& file, std::string_view name) {
    return std::pair(file.stamp, split_number(name).number);
}

std::string unnumbered(std::string_view name) {
    return code_name(split_number(name).plain);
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

// Leaves one of each set of copies: the last of a numbered series, a script rather than the
// notebook that it was saved from, and the first of identical files.
void drop_copies(Candidates& candidates) {
    std::map<std::string, Candidate> by_name;
    const auto rank = [](const Candidate& candidate) {
        return std::pair(!has_ending(candidate.path(), ".ipynb"),
                         age_of(*candidate.file, base_name(candidate.path())));
    };
    const auto name_of = [](const Candidate& candidate) {
        return fmt::format("{}{} {}", folder_part(candidate.path()),
                           stem_of(unnumbered(base_name(candidate.path()))),
                           to_string(candidate.language));
    };
    for (const Candidate& candidate : candidates) {
        Candidate& best = by_name.try_emplace(name_of(candidate), candidate).first->second;
        best = rank(candidate) > rank(best) ? candidate : best;
    }
    std::set<std::string_view> seen;
    std::erase_if(candidates, [&](const Candidate& candidate) {
        return rank(candidate) < rank(by_name.at(name_of(candidate))) ||
               !seen.insert(candidate.code()).second;
    });
}

void narrow(Candidates& candidates) {
    const auto sideline = [](const Candidate& one) { return is_sideline_path(one.path()); };
    const auto any = [&](const auto& test) { return std::ranges::any_of(candidates, test); };
    if (any([&](const Candidate& one) { return one.plausible() && !sideline(one); })) {
        std::erase_if(candidates, sideline);
    }
    if (any(std::mem_fn(&Candidate::defines))) {
        // A program that works out weights without the function is a rival, not a demo.
        prefer(candidates, [](const Candidate& one) {
            return one.defines || (one.reads && !mentions_function(one.code()) &&
                                   contains_any(one.code(), {"exp("}));
        });
    } else {
        prefer(candidates, std::mem_fn(&Candidate::reads));
        prefer(candidates, std::not_fn(sideline));
        prefer(candidates,
               [](const Candidate& one) { return one.language != Language::executable; });
        prefer(candidates, [](const Candidate& one) { return mentions_function(one.code()); });
    }
    drop_copies(candidates);
    prefer_not_imported(candidates);
}

bool can_help(const Entry& entry, Language language) {
    const bool native = language == Language::cpp || language == Language::c;
    return entry.kind == Entry::Kind::file && language != Language::executable &&
           !has_ending(entry.path, ".ipynb") &&
           (entry.language == language || (native && is_header_name(code_name(entry.path))));
}

std::string main_name(const Candidate& chosen) {
    const std::string name = code_name(base_name(chosen.path()));
    const bool renamed = name.ends_with(".ipynb") || is_header_name(name);
    return renamed ? stem_of(name).append(extension_of(chosen.language)) : name;
}

std::variant<Source, Result> assemble(const Candidate& chosen, const HandedFiles& files) {
    Source source{chosen.language, {main_name(chosen), chosen.code()}};
    const std::string_view home = folder_part(chosen.path());
    std::vector<const Entry*> below;
    std::vector<const Entry*> elsewhere;
    for (const HandedFile& file : files) {
        if (&file != chosen.file && can_help(file.entry, chosen.language)) {
            (file.entry.path.starts_with(home) ? below : elsewhere).push_back(&file.entry);
        }
    }
    std::set<std::string> taken{source.main.name};
    const auto offer = [&](std::string_view folder, const std::string& name, const Entry* entry) {
        if (const auto [path, fresh] = taken.insert(std::string(folder) + name); fresh) {
            source.helpers.push_back({*path, entry->contents});
        }
    };
    // Canvas renames a helper that is handed in again, but the solution imports the old name.
    const auto imported = imported_words(chosen.code());
    for (const Entry* entry : below) {
        const std::string name = code_name(base_name(entry->path));
        const std::string plain = unnumbered(name);
        const bool keeps_name = imported.contains(stem_of(name)) || taken.contains(plain);
        offer(folder_part(entry->path).substr(home.size()), keeps_name ? name : plain, entry);
    }
    // Headers under include/, say, which the student's own build puts on the search path.
    for (const Entry* entry : elsewhere) {
        const std::string name = unnumbered(base_name(entry->path));
        if (imported.contains(stem_of(name)) && contains_any(chosen.code(), {"\"../", "'../"})) {
            return judge_error(fmt::format(
                "{} needs {}, from outside its own folder. Put the two together and grade again.",
                chosen.path(), entry->path));
        }
        if (imported.contains(stem_of(name)) || is_header_name(name)) {
            offer("", name, entry);
        }
    }
    return source;
}

Choice unreadable_choice(const HandedFile& file) {
    return {file.shown,
            judge_error(fmt::format("Cannot read {}: {}.", file.entry.path, file.entry.problem))};
}

Choice choice_without_code(const HandedFiles& files) {
    std::vector<std::string> names;
    for (const HandedFile& file : files) {
        const Entry& entry = file.entry;
        if (entry.path == "link.html") {
            return {file.shown, judge_error("A link was handed in. Save the code and grade that.")};
        }
        if (mentions_function(entry.contents) && !is_header_name(entry.path) &&
            !has_ending(entry.path, ".md .rst .tex readme readme.txt")) {
            return {file.shown,
                    judge_error(fmt::format(
                        "{} may hold a solution, but is not a Python, JavaScript, C++, C or Java "
                        "file. Save its code under the right file ending and grade that.",
                        entry.path))};
        }
        names.push_back(entry.language ? entry.path + " (empty)" : entry.path);
    }
    if (files.empty()) {
        return {"", not_run(Verdict::NS, "No file was handed in.")};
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
        return candidate.plausible() && !is_sideline_path(candidate.path());
    });
    for (const HandedFile& file : files) {
        const Entry& entry = file.entry;
        const bool lost_code = entry.kind == Entry::Kind::unreadable &&
                               (language_of(entry.path, "") || is_header_name(entry.path));
        if (lost_code || (!sure && !entry.problem.empty())) {
            return unreadable_choice(file);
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
    return {candidates.front().file->shown, assemble(candidates.front(), files)};
}

}  // namespace lookback
