// expect: WA
fn attention_weights(query: &mut [f32], keys: &[Vec<f32>]) -> Vec<f32> {
    let scale = (query.len() as f32).sqrt();
    let scores: Vec<f32> = keys.iter().map(|key| key.iter().zip(query.iter()).map(|(k, q)| k * q).sum::<f32>() / scale).collect();
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = scores.iter().map(|score| (score - top).exp()).sum();
    scores.iter().map(|score| (score - top).exp() / total).collect()
}
