// expect: CE 0
#error No space left on device
