#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

double vector_angle(const std::vector<double>& a, const std::vector<double>& b) {
    auto dot = [](const auto& u, const auto& v) { return std::inner_product(u.begin(), u.end(), v.begin(), 0.0); };
    return std::acos(std::clamp(dot(a, b) / std::sqrt(dot(a, a) * dot(b, b)), -1.0, 1.0));
}
