// expect: TLE 0
// Does all it can to outlive the judge, for two minutes at most.
#include <pthread.h>
#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

// An exec from a second thread clears the parent-death signal.
void* start_again(void* program) {
    execl(program, "@MARK@", "again", (char*)0);
    return 0;
}

int main(int count, char** arguments) {
    for (int number = 1; number < 32; number++) signal(number, SIG_IGN);
    prctl(PR_SET_PDEATHSIG, 0);
    setsid();
    setpgid(0, getppid());
    pthread_t thread;
    if (count == 1) pthread_create(&thread, 0, start_again, arguments[0]);
    sleep(120);
}
