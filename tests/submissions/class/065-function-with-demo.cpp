// expect: AC 100
// attention.cpp : This file contains the 'main' function.
#include <cassert>
#include <cmath>
#include <iostream>
#include <vector>
#include <algorithm>

using Vec = std::vector<double>;
using Mat = std::vector<Vec>;

Vec softmax(Vec v)
{
	const double top = *std::max_element(v.begin(), v.end());
	double total = 0.0;
	for (double& x : v) { x = std::exp(x - top); total += x; }
	for (double& x : v) x /= total;
	return v;
}

Vec attention_weights(const Vec& query, const Mat& keys)
{
	Vec scores;
	for (const Vec& key : keys)
	{
		assert(key.size() == query.size());
		double dot = 0;
		for (size_t j = 0; j < key.size(); j++) dot += key[j] * query[j];
		scores.push_back(dot / std::sqrt((double)query.size()));
	}
	return softmax(scores);
}

int main()
{
	for (double w : attention_weights({ 1,0,1,0 }, { {2,0,2,0},{0,1,0,1},{1,1,1,1} }))
		std::cout << w << "\n";
	system("pause");
}
