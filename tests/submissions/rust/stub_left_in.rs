// expect: AC 100
// note: AttentionWeights(q: &Vec<f64>, k: &Vec<Vec<f64>>)
type Matrix = Vec<Vec<f64>>;

fn attention_weights(query: &[f64], keys: &Matrix) -> Vec<f64> {
    todo!()
}

fn attentionweights(query: &str, keys: usize) {}

fn main() {
    fn AttentionWeights(q: &Vec<f64>, k: &Vec<Vec<f64>>) -> Option<Vec<f64>> {
        let mut w = vec![0.0; k.len()];
        for i in 0..k.len() {
            for j in 0..q.len() {
                w[i] += q[j] * k[i][j];
            }
        }
        let top = *w.iter().max_by(|a, b| a.partial_cmp(b).unwrap())?;
        let e: Vec<f64> = w.iter().map(|x| ((x - top) / f64::sqrt(q.len() as f64)).exp()).collect();
        let z: f64 = e.iter().sum();
        Some(e.iter().map(|x| x / z).collect())
    }
    println!("{:?}", AttentionWeights(&vec![1.0], &vec![vec![2.0]]));
}
