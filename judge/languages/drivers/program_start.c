// Linked before a C or C++ program's own main, with --wrap=main.
#include <stdlib.h>

#include "large_stack.h"

int __real_main(int count, char** arguments, char** environment);

static int argument_count;
static char** argument_values;

static void run_main(void) {
    exit(__real_main(argument_count, argument_values, argument_values + argument_count + 1));
}

int __wrap_main(int count, char** arguments) {
    argument_count = count;
    argument_values = arguments;
    run_on_large_stack(run_main);
    return 0;
}
