// expect: RE 0
// says: index_out_of_bounds.rs:5
// says: index out of bounds
fn attention_weights(query: &[f64], keys: &[Vec<f64>]) -> Vec<f64> {
    keys[keys.len()].clone()
}
