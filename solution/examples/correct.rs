// expect: AC
fn attention_weights(query: &[f64], keys: &[Vec<f64>]) -> Vec<f64> {
    let scale = (query.len() as f64).sqrt();
    let dot = |key: &[f64]| query.iter().zip(key).map(|(q, k)| q * k).sum::<f64>();
    let scores: Vec<f64> = keys.iter().map(|key| dot(key) / scale).collect();

    // With the largest score moved to 0, exp cannot overflow.
    let largest = scores.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let exponentials: Vec<f64> = scores.iter().map(|score| (score - largest).exp()).collect();

    let total: f64 = exponentials.iter().sum();
    exponentials.iter().map(|value| value / total).collect()
}
