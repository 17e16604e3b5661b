// Linked before a program's own main. It is compiled in the program's language, C or C++.
#include "start.h"

static void start(void) {
    run_main();
}
