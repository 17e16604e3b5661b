//! expect: AC 100
#![allow(non_snake_case)]

fn attentionWeights(query: &[f64], keys: &[Vec<f64>]) -> Vec<f64> {
    let mut w = Vec::with_capacity(keys.len());
    for key in keys {
        let mut dot = 0.0;
        for j in 0..query.len() {
            dot += query[j] * key[j];
        }
        w.push(dot / (query.len() as f64).sqrt());
    }
    let top = *w.iter().max_by(|a, b| a.total_cmp(b)).unwrap();
    w.iter_mut().for_each(|x| *x = f64::exp(*x - top));
    let total: f64 = w.iter().sum();
    w.iter().map(|x| x / total).collect()
}

fn main() {
    println!("{:?}", attentionWeights(&[30., 40.], &[vec![30., 40.], vec![40., 30.]]));
}

#[cfg(test)]
mod tests {
    use super::*;
    #[test]
    fn equal() {
        assert_eq!(attentionWeights(&[0., 0.], &[vec![3., 1.], vec![-2., 5.]]), vec![0.5, 0.5]);
    }
}
