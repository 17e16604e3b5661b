// The families of a folder that has a generator. The signature's textures are not used there, since
// they would not have the structure that the generator is for.
#include <fmt/core.h>

#include <algorithm>

#include "generators/random.hpp"
#include "generators/signature_families.hpp"
#include "judge/exercises/folder.hpp"
#include "judge/exercises/folder_files.hpp"
#include "judge/exercises/screening.hpp"
#include "judge/languages/tool.hpp"
#include "judge/support/errors.hpp"
#include "solution/input_text.hpp"

namespace lookback {
namespace {

constexpr std::size_t cases_per_group = 24;
// Each case costs a process.
constexpr std::size_t most_generated_draws = 256;
constexpr std::size_t structure_checks = 32;
constexpr std::string_view generated_purpose = "a case from the exercise's generator";

class Generator {
public:
    Generator(const Folder& folder, const std::string& path, const Exercise& exercise)
        : shown_(folder.path_of(path)),
          source_(source_of_file(folder.files, path)),
          settings_{author_limits(exercise.limits), folder.containment},
          signature_(exercise.signature) {}

    Input run(std::string_view group, Random random) const {
        // 31 bits, which every language's integer and random number generator takes.
        const std::string seed = std::to_string(random.bits() >> 33);
        const auto& tool = tool_.get("", [&] { return build_tool(source_, settings_); });
        const auto [output, problem] = tool->run({std::string(group), seed});
        const std::string call = fmt::format("{} {} {}", shown_, group, seed);
        if (!problem.empty()) {
            throw InputError(fmt::format("`{}` fails:\n{}", call, problem));
        }
        try {
            return parse_input(signature_, output);
        } catch (const IllegalCase& error) {
            throw InputError(fmt::format("`{}` prints an illegal case: {}", call, error.what()));
        }
    }

    // If the reference refuses most cases that lack the structure, it will refuse a shrunk case
    // that has lost it.
    bool has_checked_structure(const Exercise& exercise) const {
        return checked_.get("", [&] {
            TestSet plain;
            for (std::size_t seed = 0; seed < structure_checks; ++seed) {
                plain.push_back(draw_from_signature(signature_, seed));
            }
            fill_in_answers(exercise, plain);
            const auto refused = std::ranges::count_if(
                plain, [](const SolvedCase& test) { return !test.has_answer(); });
            return 2 * refused > std::ssize(plain);
        });
    }

private:
    std::string shown_;
    Source source_;
    BuildSettings settings_;
    Signature signature_;
    Memo<std::shared_ptr<const Tool>> tool_;
    Memo<bool> checked_;
};

std::vector<PlannedCase> plan_generated(const std::shared_ptr<const Generator>& generator) {
    std::vector<PlannedCase> plan;
    for (const Group& group : std::span(default_groups).subspan(1)) {
        for (std::size_t number = 1; number <= cases_per_group; ++number) {
            const std::string stream = fmt::format("{} {}", group.name, number);
            plan.push_back({group.name, fmt::format("generated-{}", number),
                            std::string(generated_purpose), 0, [=](std::string_view seed) {
                                return generator->run(group.name, Random(seed, stream));
                            }});
        }
    }
    return plan;
}

}  // namespace

Families generator_families(const Folder& folder, const std::string& path,
                            const Exercise& exercise) {
    const auto generator = std::make_shared<const Generator>(folder, path, exercise);
    Families families = exercise.families;
    families.plan = [=] { return plan_generated(generator); };
    families.draw = [=](std::uint64_t seed) {
        Random random(seed);
        const std::string_view group =
            default_groups.at(random.between(1, default_groups.size() - 1)).name;
        return SolvedCase{.group = group,
                          .purpose = std::string(generated_purpose),
                          .input = generator->run(group, random)};
    };
    families.most_draws = most_generated_draws;
    families.may_shrink = [=](const Exercise& whole) {
        return generator->has_checked_structure(whole);
    };
    return families;
}

}  // namespace lookback
