// expect: AC 100
#include<bits/stdc++.h>
using namespace std;
typedef vector<double> vd;
int n,d;
vd attentionWeights(vd&q,vector<vd>&k){
    vd s(n);double m=-1e300,z=0;
    for(int i=0;i<n;i++){for(int j=0;j<d;j++)s[i]+=q[j]*k[i][j];s[i]/=sqrt(d);m=max(m,s[i]);}
    for(auto&x:s)z+=(x=exp(x-m));
    for(auto&x:s)x/=z;
    return s;
}
int main(){
    while(cin>>n>>d){
        vd q(d);vector<vd>k(n,vd(d));
        for(auto&x:q)cin>>x;
        for(auto&r:k)for(auto&x:r)cin>>x;
        for(double x:attentionWeights(q,k))printf("%.8f\n",x);
    }
}
