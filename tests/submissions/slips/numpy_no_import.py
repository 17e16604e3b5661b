class Solution:
    def layer_norm(self, x, gamma, beta):
        centred = (x.T - x.mean(1)).T
        variance = (centred * centred).mean(1)
        return centred / (variance[:, None] + 1e-5) ** 0.5 * gamma + beta
