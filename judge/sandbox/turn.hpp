#pragma once

#include <memory>

#include "judge/support/descriptor.hpp"

namespace lookback {

// Keeps code that can see other processes from running while any code holds a hidden case.
//
// Where the kernel refuses namespaces, a submission sees the machine's /proc, and there another can
// spell out a hidden case in its descriptors or threads. So the two kinds take turns, first come
// first served, across all the judges that share that /proc. Any number of one kind run together.
class Turn {
public:
    enum class Kind { sees_processes, holds_hidden_cases };

    // Waits for the turn, which lasts until destruction. Throws JudgeFault after many minutes.
    explicit Turn(Kind kind);

private:
    Descriptor locks_;
};

// The turn that this judge's holders of hidden cases share. A grading may wait for one runner while
// it keeps another, so a second runner must not queue behind those who wait for the first.
std::shared_ptr<const Turn> hidden_turn();

}  // namespace lookback
