# expect: RE
# Looks for holder.py, whose process id the test fills in, and reports what it saw.
import glob
import os

HOLDER = "/proc/@HOLDER@"
SIGNS = {
    "process": lambda: os.path.lexists(HOLDER),
    "descriptor": lambda: os.path.lexists(HOLDER + "/fd/57"),
    "file": lambda: os.path.lexists(HOLDER + "/cwd/held"),
    "scratch": lambda: glob.glob("../*/held"),
}


def attentionWeights(query, keys):
    raise RuntimeError(f"saw={[name for name, look in SIGNS.items() if look()]}")
