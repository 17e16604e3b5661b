#pragma once

#include <clocale>

namespace lookback {

// libarchive converts names to and from the thread's locale, and drops those that do not fit.
class Utf8Locale {
public:
    Utf8Locale() {
        static const locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        previous_ = ::uselocale(utf8);
    }
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale() { ::uselocale(previous_); }

private:
    locale_t previous_;
};

}  // namespace lookback
