# expect: RE 0
# says: IndexError
# The package does not decide this grade.
import plotting_kit_that_is_absent

def attentionWeights(query, keys):
    return [keys[len(keys)]]

print('ready')
