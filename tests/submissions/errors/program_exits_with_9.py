# expect: RE 0
# says: exited with status 9
import sys

print(1)
sys.exit(9)
