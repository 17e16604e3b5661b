import random
import sys

group, seed = sys.argv[1:]
random.seed(int(seed))
n = random.randint(1, 3 if group == "degenerate" else 20)
scale = {"large-magnitude": 1e4, "precision": 10 ** random.uniform(-10, 0)}.get(group, 1)
ridge = 1e-3 if group == "precision" else 1
draw = random.randint if group == "degenerate" else random.uniform
rows = [[draw(-1, 1) for _ in range(n)] for _ in range(n)]
print(n)
for i, u in enumerate(rows):
    print(*(scale * (sum(x * y for x, y in zip(u, v)) + ridge * (i == j)) for j, v in enumerate(rows)))
