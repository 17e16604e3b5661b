#include "judge/grading/seed.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/files.hpp"
#include "judge/support/text.hpp"

namespace lookback {

std::string secret_seed() {
    const fs::path path = state_folder() / "seed";
    if (!fs::exists(path)) {
        // Unlike a rename, a link lets the first of two racing runs win.
        const fs::path draft = path.string() + "." + random_token();
        replace_file(draft, random_token() + "\n", 0600);
        const int failure = ::link(draft.c_str(), path.c_str()) == 0 ? 0 : errno;
        fs::remove(draft);
        if (failure != 0 && failure != EEXIST) {
            errno = failure;
            throw_system_fault("write " + path.string());
        }
    }
    std::string seed(trimmed(read_file(path, 4096)));
    if (seed.empty() || seed != printable(seed)) {
        throw JudgeFault(fmt::format(
            "the secret seed in {} is damaged; restore it, or delete it to get new hidden tests",
            path.string()));
    }
    return seed;
}

}  // namespace lookback
