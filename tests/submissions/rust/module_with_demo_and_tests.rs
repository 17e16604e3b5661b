// expect: AC 100
// form: function
#![deny(warnings)]
#![forbid(unsafe_code)]
//! /* fn attention_weights(a: u8, b: u8) { */

#[cfg(test)]
mod tests {
    fn attention_weights(_: &[f64], _: &[Vec<f64>]) -> Vec<f64> { vec![] }
}

mod attention {
    pub struct Head { temperature: f64 }

    impl Head {
        pub fn new() -> Self { Head { temperature: 1.0 } }

        fn attentionWeights<'a>(&mut self, query: &'a [f64], keys: &[&'a [f64]]) -> Result<Box<[f64]>, String> {
            if keys.is_empty() {
                return Err(format!(r#"no "keys" }} {}"#, '}'));
            }
            self.temperature *= (query.len() as f64).sqrt();
            let dots: Vec<f64> = keys.iter().map(|key| (0..query.len()).map(|j| query[j] * key[j]).sum()).collect();
            let top = dots.iter().copied().reduce(f64::max).unwrap();
            let power = |dot: &f64| ((dot - top) / self.temperature).exp();
            let total: f64 = dots.iter().map(power).sum();
            Ok(dots.iter().map(|dot| power(dot) / total).collect())
        }
    }
}

fn main() {
    loop {}
}
