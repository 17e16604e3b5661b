// Kattis's output validator: `validator INPUT ANSWER FEEDBACK_FOLDER < OUTPUT`.
// Exit status 42 accepts, 43 rejects, and any other is the judge's own failure.
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

#include "checker/answer.hpp"

namespace {

lookback::ReadAnswer read_weights(std::istream& stream) {
    std::ostringstream text;
    text << stream.rdbuf();
    return lookback::read_answer(text.str());
}

}  // namespace

int main(int count, char** arguments) {
    if (count < 4) {
        std::cerr << "usage: validator INPUT ANSWER FEEDBACK_FOLDER < OUTPUT\n";
        return 1;
    }
    std::ifstream answer_file(arguments[2]);
    const lookback::ReadAnswer expected = read_weights(answer_file);
    if (!expected.problem.empty() || expected.weights.empty()) {
        std::cerr << "cannot read the answer file " << arguments[2] << '\n';
        return 1;
    }
    const lookback::ReadAnswer got = read_weights(std::cin);
    const std::string problem = got.problem.empty()
                                    ? lookback::compare(expected.weights, got.weights).value_or("")
                                    : got.problem;
    if (problem.empty()) {
        return 42;
    }
    std::ofstream(std::string(arguments[3]) + "/judgemessage.txt") << problem << '\n';
    return 43;
}
