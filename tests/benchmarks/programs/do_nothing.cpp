// The trivial program whose launch is timed.
int main() {}
