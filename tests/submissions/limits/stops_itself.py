# expect: TLE 0
# says: slept or waited
import os, signal

def attentionWeights(query, keys):
    os.kill(os.getpid(), signal.SIGSTOP)
