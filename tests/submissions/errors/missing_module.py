# expect: RE 0
# says: No module named 'no_such_module'
import no_such_module

def attentionWeights(query, keys):
    return no_such_module.softmax(keys)
