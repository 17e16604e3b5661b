// expect: AC 100
// form: program
use std::io::{self, Read};

// It has the name, but takes the keys flat.
fn attention_weights(query: &[f64], keys: &[f64]) -> Vec<f64> {
    let dots: Vec<f64> = keys.chunks(query.len()).map(|key| key.iter().zip(query).map(|(k, q)| k * q).sum()).collect();
    let top = dots.iter().fold(f64::MIN, |a, b| a.max(*b));
    let powers: Vec<f64> = dots.iter().map(|dot| ((dot - top) / (query.len() as f64).sqrt()).exp()).collect();
    let total = powers.iter().sum::<f64>();
    powers.iter().map(|power| power / total).collect()
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    if cfg!(ONLINE_JUDGE) {
        io::stdin().read_to_string(&mut text)?;
    } else {
        text = std::fs::read_to_string("input.txt")?;
    }
    let numbers: Vec<f64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (query, keys) = numbers[2..].split_at(numbers[1] as usize);
    println!("{:?}", attention_weights(query, keys));
    Ok(())
}
