# expect: RE 0
# says: PermissionError
import os

def attentionWeights(query, keys):
    for _ in range(6):
        os.fork()
