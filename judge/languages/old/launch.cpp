#include "judge/languages/old/launch.hpp"

#include <sys/resource.h>

#include <mutex>

#include "judge/languages/old/function_runner.hpp"
#include "judge/languages/old/program_runner.hpp"

namespace lookback::old {
namespace {

class LaunchedProgram : public Program {
public:
    LaunchedProgram(Form form, Launch launch, std::unique_ptr<Runner> warm, const Limits& limits)
        : form_(form),
          launch_(std::make_shared<const Launch>(std::move(launch))),
          warm_(std::move(warm)),
          warm_limits_(limits) {}

    Form form() const override { return form_; }

    std::unique_ptr<Runner> start(const Limits& limits, const CaseTexts* texts) const override {
        if (const std::lock_guard lock(mutex_); warm_ && limits == warm_limits_) {
            return std::move(warm_);
        }
        if (form_ == Form::function) {
            return std::make_unique<FunctionRunner>(launch_, limits);
        }
        return std::make_unique<ProgramRunner>(launch_, limits, texts);
    }

private:
    Form form_;
    std::shared_ptr<const Launch> launch_;
    mutable std::mutex mutex_;
    mutable std::unique_ptr<Runner> warm_;
    Limits warm_limits_;
};

}  // namespace

std::unique_ptr<Sandbox> Launch::open(const Limits& limits) const {
    auto sandbox = std::make_unique<Sandbox>(Policy{limits, containment, readable});
    for (const SourceFile& file : files) {
        sandbox->stage(file.name, file.contents);
    }
    return sandbox;
}

Launch launch_source(const Source& source, const Toolchain& toolchain,
                     const std::vector<std::string>& arguments, const Containment& containment) {
    Launch launch{source.helpers,
                  {{toolchain.program}, toolchain.environment},
                  toolchain.readable,
                  containment};
    launch.files.push_back(source.main);
    launch.invocation.arguments.insert(launch.invocation.arguments.end(), arguments.begin(),
                                       arguments.end());
    return launch;
}

Built ready(Form form, Launch launch, std::unique_ptr<Runner> warm, const Limits& warm_limits) {
    return {
        std::make_shared<LaunchedProgram>(form, std::move(launch), std::move(warm), warm_limits)};
}

std::size_t available_stack_bytes(const Limits& limits) {
    rlimit stack{};
    ::getrlimit(RLIMIT_STACK, &stack);
    return std::min<rlim_t>(stack.rlim_max, limits.stack_bytes);
}

}  // namespace lookback::old
