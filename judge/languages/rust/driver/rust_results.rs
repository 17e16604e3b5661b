//! Sends what a function returned, whichever type it chose.

use std::collections::VecDeque;
use std::fmt::Debug;

use crate::{reply, Kind};

/// What a function returned, as its extents and its entries in row order.
#[derive(Default)]
pub struct Returned {
    extents: Vec<i32>,
    entries: Vec<f64>,
    problem: Option<(Kind, String)>,
}

impl Returned {
    pub fn of<T: Output>(value: T) -> Self {
        let mut returned = Self::default();
        value.write(&mut returned, 0);
        returned
    }

    fn start_row(&mut self, axis: usize, length: usize) {
        if axis == self.extents.len() {
            self.extents.push(length as i32);
        } else if self.extents[axis] != length as i32 {
            self.problem = Some((Kind::NotNumbers, "rows of different lengths".into()));
        }
    }

    pub(crate) fn send(&self, most: usize) {
        if let Some((kind, text)) = &self.problem {
            return reply(*kind, text.as_bytes());
        }
        let mut payload = (self.extents.len() as i32).to_ne_bytes().to_vec();
        payload.extend(self.extents.iter().flat_map(|extent| extent.to_ne_bytes()));
        if self.entries.len() <= most {
            payload.extend(self.entries.iter().flat_map(|entry| entry.to_ne_bytes()));
        }
        reply(Kind::Result, &payload);
    }
}

/// A type in which a result can be returned.
pub trait Output {
    fn write(&self, returned: &mut Returned, axis: usize);
}

impl<T: Output> Output for [T] {
    fn write(&self, returned: &mut Returned, axis: usize) {
        returned.start_row(axis, self.len());
        for item in self {
            item.write(returned, axis + 1);
        }
    }
}

impl<T: Output> Output for VecDeque<T> {
    fn write(&self, returned: &mut Returned, axis: usize) {
        self.iter().collect::<Vec<_>>().write(returned, axis)
    }
}

impl<T: Output, const N: usize> Output for [T; N] {
    fn write(&self, returned: &mut Returned, axis: usize) {
        self[..].write(returned, axis)
    }
}

/// Implements `Output` for types that dereference to one.
macro_rules! pointer_output {
    ($($type:ty),*) => {$(
        impl<T: Output + ?Sized> Output for $type {
            fn write(&self, returned: &mut Returned, axis: usize) {
                (**self).write(returned, axis)
            }
        }
    )*};
}
pointer_output!(&T, &mut T, Box<T>);

impl<T: Output> Output for Vec<T> {
    fn write(&self, returned: &mut Returned, axis: usize) {
        self[..].write(returned, axis)
    }
}

impl<T: Output> Output for Option<T> {
    fn write(&self, returned: &mut Returned, axis: usize) {
        match self {
            Some(value) => value.write(returned, axis),
            None => returned.problem = Some((Kind::Nothing, "None".into())),
        }
    }
}

impl<T: Output, E: Debug> Output for Result<T, E> {
    fn write(&self, returned: &mut Returned, axis: usize) {
        match self {
            Ok(value) => value.write(returned, axis),
            Err(error) => returned.problem = Some((Kind::NotNumbers, format!("Err({error:?})"))),
        }
    }
}

macro_rules! number_output {
    ($($type:ty),*) => {$(
        impl Output for $type {
            fn write(&self, returned: &mut Returned, _: usize) {
                returned.entries.push(*self as f64);
            }
        }
    )*};
}
number_output!(f64, f32, i32, i64, isize, u32, u64, usize);

impl Output for bool {
    fn write(&self, returned: &mut Returned, axis: usize) {
        i32::from(*self).write(returned, axis)
    }
}
