#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace lookback {

// Values that are each made once, by the first thread that wants them. If making one throws, the
// next caller tries again. A copy starts empty, since its owner is about to be changed.
template <typename Value>
class Memo {
public:
    Memo() = default;
    Memo(const Memo& /*other*/) {}
    Memo& operator=(const Memo&) = delete;

    template <typename Make>
    const Value& get(const std::string& key, Make make) const {
        Entry& entry = entry_for(key);
        const std::lock_guard lock(entry.mutex);
        if (!entry.value) {
            entry.value.emplace(make());
        }
        return *entry.value;
    }

    // The same where the keys have no bound. Once `most` values are kept, no further one is.
    template <typename Make>
    Value get_within(std::size_t most, const std::string& key, Make make) const {
        std::unique_lock lock(mutex_);
        const bool is_kept = entries_.size() < most || entries_.contains(key);
        lock.unlock();
        return is_kept ? get(key, make) : make();
    }

private:
    struct Entry {
        std::mutex mutex;
        std::optional<Value> value;
    };

    Entry& entry_for(const std::string& key) const {
        const std::lock_guard lock(mutex_);
        return entries_[key];
    }

    mutable std::mutex mutex_;
    mutable std::map<std::string, Entry> entries_;
};

}  // namespace lookback
