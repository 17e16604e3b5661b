// expect: CE 0
// says: use std::io
fn main() {
    io::stdin().read_line(&mut String::new()).unwrap();
}
