// expect: MLE 0
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

char* volatile block;

void* hoard(void* unused) {
    usleep(20000);
    for (int i = 0; i < 1000; i++) memset(block = malloc(1 << 20), 1, 1 << 20);
    sleep(600);
}

int main(void) {
    pthread_t thread;
    pthread_create(&thread, 0, hoard, 0);
    pthread_exit(0);
}
