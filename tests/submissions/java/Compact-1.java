// expect: AC 100
// form: program
void main(){ Scanner s=new Scanner(System.in); int n=s.nextInt(),d=s.nextInt(); double[] q=new double[d],w=new double[n]; for(int j=0;j<d;j++)q[j]=Double.parseDouble(s.next()); double m=-1/0.0,t=0; for(int i=0;i<n;i++){for(int j=0;j<d;j++)w[i]+=q[j]*Double.parseDouble(s.next()); w[i]/=Math.sqrt(d); m=Math.max(m,w[i]);} for(int i=0;i<n;i++)t+=w[i]=Math.exp(w[i]-m); for(double x:w)System.out.printf("%.12f ",x/t);}
