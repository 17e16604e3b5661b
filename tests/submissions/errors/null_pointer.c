// expect: RE 0
// shows: null_pointer.c, line 10: a null pointer is used
#include <stdio.h>

double* volatile weights;

int main(void) {
    int n;
    scanf("%d", &n);
    weights[0] = n;
}
