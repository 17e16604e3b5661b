// expect: RE 0
// says: panic_in_the_library.rs, line 5
fn attention_weights(query: &[f64], keys: &[Vec<f64>]) -> Vec<f64> {
    let count = keys.len();
    (0..count).step_by(count - keys.len()).map(|i| query[i]).collect()
}
