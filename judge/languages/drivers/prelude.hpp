// The precompiled header for the first, quick attempt at a C++ submission. The compiler redoes a
// header's pending templates for every file, so this holds only what solutions commonly use.

// Leaves out Bessel functions and their kin, a third of that work.
#define _GLIBCXX_BITS_SPECFUN_H

#include <algorithm>
#include <array>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <numeric>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <valarray>
#include <vector>

#include "adapter.hpp"
