# expect: RE 0
# says: ZeroDivisionError
def attention_weights(q, k):
    return 1/0  # avoids a MemoryError
