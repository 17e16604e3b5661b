# expect: RE
# says: invalid literal
# form: program
def layer_norm(x, gamma, beta):
    return []

n = int(input())
