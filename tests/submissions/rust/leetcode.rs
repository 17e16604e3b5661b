// expect: AC 100
// form: function
impl Solution {
    pub fn attention_weights(query: Vec<f64>, mut keys: Vec<Vec<f64>>) -> Vec<f64> {
        let scale = (query.len() as f64).sqrt();
        let mut ans: Vec<f64> = keys.drain(..).map(|k| k.iter().zip(&query).map(|(a, b)| a * b).sum::<f64>() / scale).collect();
        let mx = ans.iter().cloned().fold(f64::MIN, f64::max);
        ans.iter_mut().for_each(|x| *x = (*x - mx).exp());
        let sum: f64 = ans.iter().sum();
        ans.into_iter().map(|x| x / sum).collect()
    }
}
