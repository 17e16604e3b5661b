#pragma once

#include <mutex>
#include <string>
#include <unordered_map>

#include "solution/input_text.hpp"

namespace lookback {

// The text of cases that many programs will read, each formatted once, when first wanted.
class CaseTexts {
public:
    explicit CaseTexts(const Signature& signature) : signature_(signature) {}

    // `input` must stay where it is, unchanged. Add every case before any thread reads.
    void add(const Input& input) { texts_[&input]; }

    // Null for a case that was not added.
    const std::string* find(const Input& input) const {
        const auto found = texts_.find(&input);
        if (found == texts_.end()) {
            return nullptr;
        }
        Text& text = found->second;
        std::call_once(text.formatted, [&] { text.bytes = format_input(signature_, input); });
        return &text.bytes;
    }

private:
    struct Text {
        std::once_flag formatted;
        std::string bytes;
    };

    const Signature& signature_;
    mutable std::unordered_map<const Input*, Text> texts_;
};

}  // namespace lookback
