# expect: RE
# says: name 'rows' is not defined
# note: layer_norm(x, gamma, beta) is empty
def layer_norm(x, gamma, beta):
    raise NotImplementedError

def layerNorm(x, gamma, beta):
    return rows
