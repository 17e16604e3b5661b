# expect: TLE 0
# says: slept or waited
import time

time.sleep(600)
