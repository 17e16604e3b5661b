// expect: RE 0
// says: program_panics.rs:7
// says: ParseIntError
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    println!("{}", line.parse::<usize>().unwrap());
}
