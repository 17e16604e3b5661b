// expect: AC 100
#include <iostream>
#include <valarray>
using namespace std;
int main() {
  size_t n, d;
  cin >> n >> d;
  valarray<double> q(d), k(d), s(n);
  for (auto &x : q) cin >> x;
  for (auto &t : s) {
    for (auto &x : k) cin >> x;
    t = (q * k).sum() / sqrt(d);
    cerr << "score " << t << endl;
  }
  s = exp(s - s.max());
  s /= s.sum();
  for (auto w : s) cout << w << endl;
}
