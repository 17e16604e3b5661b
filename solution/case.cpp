#include "solution/case.hpp"
