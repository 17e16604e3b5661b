// expect: MLE 0
fn attention_weights(query: &[f64], keys: &[Vec<f64>]) -> Vec<f64> {
    vec![1.0; keys.len() << 44]
}
