# expect: OLE 0
# says: files
def attentionWeights(query, keys):
    for index in range(2000):
        open(f"file{index}", "w").close()
