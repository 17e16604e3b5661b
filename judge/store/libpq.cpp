#include "judge/store/libpq.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include "judge/support/errors.hpp"

namespace lookback {

void* libpq_function(const char* name) {
    void* library = ::dlopen("libpq.so.5", RTLD_NOW | RTLD_LOCAL);
    void* function = library != nullptr ? ::dlsym(library, name) : nullptr;
    if (function == nullptr) {
        throw JudgeFault(
            fmt::format("cannot load PostgreSQL's client library ({}); install the package libpq5",
                        ::dlerror()));
    }
    return function;
}

const Libpq& libpq() {
    static const Libpq functions;
    return functions;
}

}  // namespace lookback
