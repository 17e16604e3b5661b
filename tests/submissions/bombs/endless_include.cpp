// expect: CE 0
#include "/dev/urandom"
int main() {}
