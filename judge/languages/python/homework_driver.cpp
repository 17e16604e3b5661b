#include "judge/languages/python/homework_driver.hpp"

#include <nlohmann/json.hpp>

#include "judge/languages/protocol.hpp"
#include "judge/languages/python/python_launch.hpp"
#include "judge/support/text.hpp"

namespace lookback::homework {

Launch launch_task(std::string_view task, const SourceFile& first, std::vector<SourceFile> files,
                   const std::set<std::string>& libraries, const Containment& containment) {
    const Source source{
        Language::python, {own_folder + first.name, first.contents}, std::move(files)};
    Launch launch = python::launch_driver(source, python::find_interpreter(libraries), libraries,
                                          task, {}, containment);
    if (auto& server = launch.invocation.fork_server) {
        ForkServerRecipe recipe = *server;
        recipe.arguments.emplace_back("for-homework");
        server = std::make_shared<const ForkServerRecipe>(std::move(recipe));
    }
    launch.tidy_traceback = [](std::string_view text) {
        return replaced(replaced(text, changes_folder, ""), own_folder, "");
    };
    return launch;
}

std::string choice_of(std::size_t part, const Signature& signature, ArrayKind arrays, bool single,
                      bool as_members) {
    return nlohmann::json{{"part", part},
                          {"signature", describe(signature)},
                          {"kind", to_string(arrays)},
                          {"single", single},
                          {"members", as_members || signature.has_free_result}}
        .dump();
}

}  // namespace lookback::homework
