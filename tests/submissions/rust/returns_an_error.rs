// expect: WA 0
// says: Err("too many keys")
fn attention_weights(query: &[f64], keys: &[Vec<f64>]) -> Result<Vec<f64>, &'static str> {
    Err("too many keys")
}
