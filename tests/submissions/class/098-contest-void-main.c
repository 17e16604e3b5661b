/* expect: AC 100 */
#include<stdio.h>
#include<math.h>
void main()
{
    int n,d,i,j;
    scanf("%d %d",&n,&d);
    double q[d],k[n][d],s[n],max,sum=0;
    for(j=0;j<d;j++) scanf("%lf",&q[j]);
    for(i=0;i<n;i++)
    {
        s[i]=0;
        for(j=0;j<d;j++){ scanf("%lf",&k[i][j]); s[i]+=q[j]*k[i][j]; }
        s[i]=s[i]/sqrt(d);
        if(i==0||s[i]>max) max=s[i];
    }
    for(i=0;i<n;i++) sum+=exp(s[i]-max);
    for(i=0;i<n;i++) printf("%lf\n",exp(s[i]-max)/sum);
}
