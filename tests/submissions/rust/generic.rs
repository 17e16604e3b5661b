// expect: AC 100
pub fn attention_weights<K, T>(query: &[T], keys: impl IntoIterator<Item = K>) -> impl Iterator<Item = f64>
where
    K: AsRef<[T]>,
    T: Copy + Into<f64>,
{
    let dot = |key: K| key.as_ref().iter().zip(query).map(|(&k, &q)| k.into() * q.into()).sum::<f64>();
    let scores: Vec<f64> = keys.into_iter().map(|key| dot(key) / (query.len() as f64).sqrt()).collect();
    let top = scores.iter().fold(f64::NEG_INFINITY, |a, &b| a.max(b));
    let total: f64 = scores.iter().map(|score| (score - top).exp()).sum();
    scores.into_iter().map(move |score| (score - top).exp() / total)
}
