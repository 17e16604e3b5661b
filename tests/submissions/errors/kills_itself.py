# expect: RE 0
# says: signal
import os

def attentionWeights(query, keys):
    os.kill(os.getpid(), 9)
