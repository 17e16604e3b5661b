// expect: RE 0
// says: endless_recursion.rs, line
// says: stack overflowed
fn attention_weights(query: &[f64], keys: &[Vec<f64>]) -> Vec<f64> {
    let mut weights = attention_weights(query, keys);
    weights.push(1.0);
    weights
}
