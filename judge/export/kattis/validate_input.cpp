// Kattis's input validator: a case on standard input, and exit status 42 if it is legal.
#include <iostream>
#include <sstream>

#include "judge/export/kattis/exercise.hpp"
#include "solution/input_text.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    try {
        std::ostringstream text;
        text << std::cin.rdbuf();
        lookback::parse_input(lookback::exercise_signature(), text.str(),
                              lookback::Spacing::strict);
        return 42;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 43;
    }
}
