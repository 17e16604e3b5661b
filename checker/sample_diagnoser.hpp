#pragma once

#include <memory>
#include <vector>

#include "checker/diagnoser.hpp"

namespace lookback {

// Two programs with one mistake may differ by this many times the sample's own noise.
inline constexpr double sample_noise_margin = 20;

// What a wrong solution did on one probe.
struct SampleAnswer {
    Numbers numbers;  // none if it crashed
    // How far its numbers move when the input is nudged: how far another program with the same
    // mistake may be from them by rounding in another order. Infinite if it then crashes, or stops
    // crashing.
    double noise = 0;
};

// A wrong solution, known only by its answers.
struct WrongSample {
    Suspect suspect;                    // short of its `answer`
    std::vector<SampleAnswer> answers;  // for each of the exercise's probes
};

// Gives the `answer` of the suspect with this key.
using StartSample = std::function<decltype(Suspect::answer)(const std::string& key)>;

// Matches a submission's answers to those of the samples, which must outlive the result.
std::unique_ptr<Diagnoser> make_sample_diagnoser(const Tolerance& tolerance,
                                                 const std::vector<WrongSample>& samples,
                                                 StartSample start);

}  // namespace lookback
