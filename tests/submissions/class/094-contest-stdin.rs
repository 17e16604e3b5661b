// expect: AC 100
use std::io::{self, Read, Write};

fn main() -> io::Result<()> {
    let mut s = String::new();
    io::stdin().read_to_string(&mut s)?;
    let mut it = s.split_ascii_whitespace();
    macro_rules! next { ($t:ty) => { it.next().unwrap().parse::<$t>().unwrap() }; }
    let (n, d) = (next!(usize), next!(usize));
    let q: Vec<f64> = (0..d).map(|_| next!(f64)).collect();
    let a: Vec<f64> = (0..n).map(|_| q.iter().map(|x| x * next!(f64)).sum::<f64>() / (d as f64).sqrt()).collect();
    let m = a.iter().fold(f64::MIN, |m, &x| m.max(x));
    let z: f64 = a.iter().map(|x| (x - m).exp()).sum();
    let mut out = io::BufWriter::new(io::stdout().lock());
    for x in a {
        writeln!(out, "{:.10}", (x - m).exp() / z)?;
    }
    Ok(())
}
