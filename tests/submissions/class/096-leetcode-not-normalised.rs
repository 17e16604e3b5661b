// expect: WA 0 (never divides by the sum)
impl Solution {
    pub fn attention_weights(query: Vec<f64>, keys: Vec<Vec<f64>>) -> Vec<f64> {
        let r = (query.len() as f64).sqrt();
        let s: Vec<f64> = keys.iter().map(|k| k.iter().zip(&query).map(|(a, b)| a * b).sum::<f64>() / r).collect();
        let m = s.iter().cloned().fold(f64::MIN, f64::max);
        let e: Vec<f64> = s.iter().map(|x| (x - m).exp()).collect();
        let sum: f64 = e.iter().sum();
        e
    }
}
