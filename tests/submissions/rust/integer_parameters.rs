// expect: CE 0
// says: attention_weights(query: Vec<i32>, keys: Vec<Vec<i32>>) -> Vec<f64>
// says: &[Vec<f64>]
fn attention_weights(query: Vec<i32>, keys: Vec<Vec<i32>>) -> Vec<f64> {
    vec![1.0; keys.len()]
}
