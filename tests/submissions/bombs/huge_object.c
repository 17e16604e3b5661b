// expect: CE 0
// says: compiling it takes more than
char table[1 << 30] = {1};
int main(int count, char** arguments) { return table[count]; }
