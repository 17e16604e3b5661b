// Linked before a program's own main. It is compiled in the program's language, C or C++.
#include "start.h"

C_LINKAGE int __wrap_main(int count, char** arguments) {
    argument_count = count;
    argument_values = arguments;
    run_on_large_stack(run_main);
    return 0;
}
