// expect: AC 100
#include <bits/stdc++.h>
using namespace std;
#define int long long
#define ld long double
#define rep(i,a,b) for(int i=(a);i<(b);++i)
#define all(x) x.begin(),x.end()
#define endl '\n'
const int MOD = 1e9+7;

void solve(){
    int n,d; cin>>n>>d;
    vector<ld> q(d), s(n);
    for(auto&x:q) cin>>x;
    rep(i,0,n){ rep(j,0,d){ ld x; cin>>x; s[i]+=x*q[j]; } s[i]/=sqrtl(d); }
    ld m=*max_element(all(s)), z=0;
    rep(i,0,n) z+=expl(s[i]-m);
    rep(i,0,n) cout<<fixed<<setprecision(12)<<expl(s[i]-m)/z<<" \n"[i==n-1];
}
signed main(){
    ios_base::sync_with_stdio(0); cin.tie(0);
    int t=1;
    // cin>>t;
    while(t--) solve();
}
