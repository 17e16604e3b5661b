# expect: JE null
# says: input_kit_that_is_absent is not installed
import sys
import input_kit_that_is_absent as kit

print(*kit.solve(sys.stdin.read()))
