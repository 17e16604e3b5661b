// expect: CE 0
// says: `io`
fn main() {
    io::stdin().read_line(&mut String::new()).unwrap();
}
