# expect: RE
# says: name 'shifted' is not defined
# note: passed by name
def layer_norm(gamma, beta, x):
    means = [sum(row) / len(row) for row in x]
    return [shifted for mean in means]
