# expect: AC 100
import sys
import numpy as np
input = sys.stdin.readline

def main():
    N, D = map(int, input().split())
    A = np.loadtxt(sys.stdin, ndmin=2)
    S = A[1:] @ A[0] / D ** 0.5
    E = np.exp(S - S.max())
    print(' '.join(f'{x:.9f}' for x in E / E.sum()))
    exit()

if __name__ == '__main__':
    main()
