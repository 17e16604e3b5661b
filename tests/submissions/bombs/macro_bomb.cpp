// expect: CE 0
// says: compiling it takes more than
#define A(x) x x x x x x x x x x
const char text[] = A(A(A(A(A(A(A(A(A(A("x"))))))))));
int main() {}
