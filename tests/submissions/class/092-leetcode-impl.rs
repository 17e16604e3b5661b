// expect: AC 100
impl Solution {
    pub fn attention_weights(query: Vec<f64>, keys: Vec<Vec<f64>>) -> Vec<f64> {
        let d = (query.len() as f64).sqrt();
        let s: Vec<f64> = keys.iter().map(|k| k.iter().zip(&query).map(|(a, b)| a * b).sum::<f64>() / d).collect();
        let m = s.iter().cloned().fold(f64::NEG_INFINITY, f64::max);
        let z: f64 = s.iter().map(|x| (x - m).exp()).sum();
        s.into_iter().map(|x| (x - m).exp() / z).collect()
    }
}
