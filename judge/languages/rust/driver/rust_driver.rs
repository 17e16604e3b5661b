//! Calls a Rust function on batches of cases; see ../protocol.hpp.
//!
//! The judge adds an `offer!` after each function that may be the wanted one, and one `start!` to
//! the main file. Both run before `main`, so one executable serves every reading: if LOOKBACK_CALL
//! holds an offer's number, that function is served, and otherwise the file runs as a program.

mod rust_arguments;
mod rust_crashes;
mod rust_results;

use std::fs::File;
use std::io::{Read, Write};
use std::mem::ManuallyDrop;
use std::os::unix::fs::FileExt;
use std::os::unix::io::FromRawFd;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::{env, io, process, slice};

pub use rust_arguments::{Case, Flag, Parameter, Real, Rows, Whole};
use rust_crashes as crashes;
pub use rust_results::Returned;

const REQUESTS: i32 = 3;
const REPLIES: i32 = 4;
const BATCHES: i32 = 5;
const ANSWERS: i32 = 6;

#[derive(Clone, Copy)]
enum Kind {
    Result = 0,
    Nothing = 1,
    NotNumbers = 2,
    Raised = 3,
    OutOfMemory = 4,
    Started = 6,
    Ready = 7,
    NoFunction = 8,
}

fn descriptor(number: i32) -> ManuallyDrop<File> {
    // Safety: the judge opened it for this driver, and it is never closed.
    ManuallyDrop::new(unsafe { File::from_raw_fd(number) })
}

fn reply(kind: Kind, payload: &[u8]) {
    let header = [kind as i32, payload.len() as i32].map(i32::to_ne_bytes);
    let record = [&header[0], &header[1], payload].concat();
    if descriptor(REPLIES).write_all(&record).is_err() {
        process::exit(1);
    }
}

/// Runs `$body` before `main`. Lower priorities go first, and the standard library's is 99.
#[macro_export]
macro_rules! before_main {
    ($section:literal, $body:expr) => {
        const _: () = {
            extern "C" fn lookback_run() {
                $body
            }
            #[used]
            #[link_section = $section]
            static LOOKBACK_RUN: extern "C" fn() = lookback_run;
        };
    };
}

#[macro_export]
macro_rules! offer {
    ($number:literal, $axes:literal, $call:expr) => {
        $crate::before_main!(".init_array.00200", $crate::offer($number, $axes, $call));
    };
}

#[macro_export]
macro_rules! start {
    () => {
        $crate::before_main!(".init_array.00300", $crate::start());
    };
}

/// Serves the function if it is the chosen one. `axes` is the sum over its arguments.
pub fn offer(number: &str, axes: usize, call: fn(&mut Case) -> Returned) {
    if env::var("LOOKBACK_CALL").as_deref() == Ok(number) {
        crashes::watch();
        reply(Kind::Started, &[]);
        reply(Kind::Ready, &[]);
        process::exit(serve(axes, call).is_err().into());
    }
}

/// Refuses a function that the file has only imported from the standard library.
pub fn own<F>(function: F) -> F {
    let name = std::any::type_name::<F>();
    if ["std::", "core::"].iter().any(|library| name.starts_with(library)) {
        panic!("{name} belongs to the standard library, and only your own function is graded");
    }
    function
}

/// Reached only if no function was served.
pub fn start() {
    if env::var_os("LOOKBACK_CALL").is_some() {
        // The chosen function is in code that was left out, as under #[cfg(test)].
        reply(Kind::Started, &[]);
        reply(Kind::NoFunction, &[]);
        process::exit(0);
    }
    crashes::watch();
}

fn serve(axes: usize, call: fn(&mut Case) -> Returned) -> io::Result<()> {
    static PANIC: Mutex<String> = Mutex::new(String::new());
    if !crashes::is_checked_run() {
        panic::set_hook(Box::new(|panic| *PANIC.lock().unwrap() = panic.to_string()));
    }
    let mut request = Vec::<f64>::new();
    loop {
        io::stdout().flush()?;
        descriptor(ANSWERS).write_all(b".")?;
        let mut announcement = [0; 8];
        descriptor(BATCHES).read_exact(&mut announcement)?;
        let size = u32::from_ne_bytes(announcement[4..].try_into().unwrap()) as usize;
        request.resize(size / 8, 0.0);
        // Safety: any bytes are valid doubles, and these are the vector's own.
        let bytes = unsafe { slice::from_raw_parts_mut(request.as_mut_ptr().cast(), size) };
        descriptor(REQUESTS).read_exact_at(bytes, 0)?;

        let mut rest = &request[..];
        while !rest.is_empty() {
            let (header, entries) = rest.split_at(axes / 2 + 1);
            // Safety: each double's bytes are two valid and aligned integers.
            let header: &[i32] = unsafe { header.align_to().1 };
            let mut case = Case { extents: &header[1..], entries, lent: Vec::new() };
            match panic::catch_unwind(AssertUnwindSafe(|| call(&mut case))) {
                Ok(returned) => returned.send(header[0] as usize),
                Err(_) => {
                    reply(Kind::Raised, PANIC.lock().unwrap().as_bytes());
                    break;
                }
            }
            rest = case.entries;
        }
    }
}

/// Never called. Rust reuses a crate's instances of generic functions, so compiling the usual ones
/// here takes a third off each submission's compile time.
pub fn compile_usual_types(case: &mut Case) -> [Returned; 3] {
    fn take_vectors<Shape, T: Parameter<Shape>>(case: &mut Case) {
        case.take::<Rows<Shape>, Vec<T>>();
        case.take::<Rows<Shape>, &Vec<T>>();
        case.take::<Rows<Shape>, &[T]>();
    }
    take_vectors::<Real, f64>(case);
    take_vectors::<Rows<Real>, Vec<f64>>(case);
    take_vectors::<Whole, usize>(case);
    take_vectors::<Whole, i32>(case);
    [Returned::of(0.0), Returned::of(vec![0.0]), Returned::of(vec![vec![0.0]])]
}
