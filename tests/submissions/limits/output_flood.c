// expect: OLE 0
#include <stdio.h>

int main(void) {
    for (int i = 0; i < 50000000; i++) puts("0.5");
}
