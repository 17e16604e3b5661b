# expect: AC 100
from numpy import *
import scipy.special

attentionWeights = lambda q, K: exp(scipy.special.log_softmax(dot(K, q) / sqrt(len(q))))
