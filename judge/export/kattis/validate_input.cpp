// Kattis's input validator: a case on standard input, and exit status 42 if it is legal.
#include <iostream>
#include <sstream>

#include "solution/text_format.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    try {
        std::ostringstream text;
        text << std::cin.rdbuf();
        lookback::parse_case(text.str(), lookback::Spacing::strict);
        return 42;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 43;
    }
}
