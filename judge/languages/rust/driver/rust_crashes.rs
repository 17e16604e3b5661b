//! Reports what the standard library does not: why it aborted, and the student's line when a stack
//! overflows or the library itself panics.

use std::fs::{self, File};
use std::os::unix::io::AsRawFd;
use std::{env, io, panic, process, ptr};

use crate::{reply, Kind};

const STDERR: i32 = 2;
const SIGABRT: i32 = 6;
const SIGSEGV: i32 = 11;
const ENOMEM: i32 = 12;
const SA_ONSTACK: i32 = 0x0800_0000;
const HANDLER_STACK_BYTES: usize = 1 << 20;
const BACKTRACE_FILE: &str = ".lookback-backtrace";

// As the GNU C library lays them out on 64-bit machines.
#[repr(C)]
struct SignalStack(*mut u8, i32, usize);
#[repr(C)]
struct SignalAction(extern "C" fn(i32), [u64; 16], i32, usize);

extern "C" {
    fn dup2(old: i32, new: i32) -> i32;
    fn sigaction(signal: i32, action: &SignalAction, old: *mut SignalAction) -> i32;
    fn sigaltstack(stack: &SignalStack, old: *mut SignalStack) -> i32;
}

/// The judge reruns a crash with backtraces on, to find the student's line.
pub fn is_checked_run() -> bool {
    env::var_os("RUST_BACKTRACE").is_some()
}

pub fn watch() {
    handle(SIGABRT, report_refused_memory);
    if is_checked_run() {
        report_line_of_panic();
        let stack = vec![0; HANDLER_STACK_BYTES].leak();
        // Safety: the memory is never freed.
        unsafe { sigaltstack(&SignalStack(stack.as_mut_ptr(), 0, stack.len()), ptr::null_mut()) };
        handle(SIGSEGV, panic_on_bad_address);
    }
}

fn handle(signal: i32, handler: extern "C" fn(i32)) {
    let action = SignalAction(handler, [0; 16], SA_ONSTACK, 0);
    // Safety: the action is fully set.
    unsafe { sigaction(signal, &action, ptr::null_mut()) };
}

extern "C" fn report_refused_memory(_: i32) {
    if io::Error::last_os_error().raw_os_error() == Some(ENOMEM) {
        reply(Kind::OutOfMemory, b"asked for more memory than there is");
    }
}

extern "C" fn panic_on_bad_address(_: i32) {
    panic!("the stack overflowed, or a pointer is invalid");
}

/// Replies "PATH:LINE:COLUMN", a line feed and the panic's message, and exits.
fn report_line_of_panic() {
    // Before Rust 1.65, the only backtrace is the one that this hook prints.
    let print_backtrace = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if let Ok(file) = File::create(BACKTRACE_FILE) {
            // Safety: both descriptors are open.
            unsafe { dup2(file.as_raw_fd(), STDERR) };
            print_backtrace(panic);
        }
        let backtrace = fs::read_to_string(BACKTRACE_FILE).unwrap_or_default();
        let mut places = backtrace.lines().filter_map(|line| line.trim().strip_prefix("at "));
        let is_students = |place: &&str| {
            place.contains(".rs:") && !place.contains("library/") && !place.contains(".lookback")
        };
        let payload = panic.payload();
        let message = payload.downcast_ref::<String>().map(String::as_str);
        let literal = payload.downcast_ref::<&str>().copied();
        let message = message.or(literal).unwrap_or("it panicked");
        let place = places.find(is_students).unwrap_or_default();
        reply(Kind::Raised, format!("{place}\n{message}").as_bytes());
        process::exit(1);
    }));
}
