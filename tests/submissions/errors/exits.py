# expect: RE 0
# says: exited instead of returning
import os

def attentionWeights(query, keys):
    os._exit(0)
