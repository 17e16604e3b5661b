# expect: CE 0
# says: "syntax_error.py", line 3
def attentionWeights(query, keys)
    return []
