// expect: AC 100
pub struct Solution;

impl Solution {
    pub fn attention_weights(query: &Vec<f64>, keys: &Vec<Vec<f64>>) -> Vec<f64> {
        let mut scores = vec![0f64; keys.len()];
        let mut best = std::f64::MIN;
        for (i, k) in keys.iter().enumerate() {
            scores[i] = k.iter().zip(query.iter()).fold(0., |t, (a, b)| a.mul_add(*b, t)) * (k.len() as f64).powf(-0.5);
            if scores[i] > best { best = scores[i]; }
        }
        dbg!(best);
        let mut sum = 0.;
        for s in &mut scores { *s = (*s - best).exp(); sum += *s; }
        for s in &mut scores { *s /= sum; }
        return scores;
    }
}
