# expect: JE null
# says: no_such_module is not installed
import no_such_module

def attentionWeights(query, keys):
    return no_such_module.softmax(keys)
