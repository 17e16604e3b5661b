// expect: RE 0
// says: threads
#include <pthread.h>
#include <unistd.h>

void* doze(void* unused) { sleep(600); }

int main(void) {
    pthread_t thread;
    for (int i = 0; i < 3000; i++) pthread_create(&thread, 0, doze, 0);
}
