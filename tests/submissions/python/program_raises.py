# expect: RE 0
# says: "program_raises.py", line 6, in first
# says: IndexError
import sys
def first(words):
    return words[100]
print(first(sys.stdin.read().split()))
