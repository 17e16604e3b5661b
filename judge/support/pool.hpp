#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

namespace lookback {

// Idle things that are costly to start, such as processes. A thread takes one, or makes one if
// there is none, and puts it back when it is done. Only things of one `kind` are interchangeable.
template <typename Thing>
class Pool {
public:
    // Null if none is idle.
    std::unique_ptr<Thing> take(const std::string& kind = {}) {
        const std::lock_guard lock(mutex_);
        auto node = idle_.extract(kind);
        return node ? std::move(node.mapped()) : nullptr;
    }

    void put_back(std::unique_ptr<Thing> thing, const std::string& kind = {}) {
        const std::lock_guard lock(mutex_);
        idle_.emplace(kind, std::move(thing));
    }

private:
    std::mutex mutex_;
    std::multimap<std::string, std::unique_ptr<Thing>> idle_;
};

}  // namespace lookback
