// expect: JE
// says: ndarray
use ndarray::{Array1, Array2};

fn attention_weights(query: Vec<f64>, keys: Vec<Vec<f64>>) -> Vec<f64> {
    Array1::from(query).to_vec()
}
