// expect: CE 0
// says: borrow_error.rs:6
// says: moved value
fn attention_weights(query: Vec<f64>, keys: Vec<Vec<f64>>) -> Vec<f64> {
    drop(query);
    query
}
