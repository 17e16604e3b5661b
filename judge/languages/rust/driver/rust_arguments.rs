//! Makes each argument in the type that the function declares.

use std::any::Any;
use std::marker::PhantomData;

/// An argument's shape is a type, so that a parameter that cannot hold it does not compile.
pub struct Real;
pub struct Whole;
pub struct Flag;
pub struct Rows<Shape>(PhantomData<Shape>);

/// The arguments of one call, taken in order.
pub struct Case<'a> {
    pub(crate) extents: &'a [i32],
    pub(crate) entries: &'a [f64],
    /// What the function has borrowed. It is dropped once the result has been sent.
    pub(crate) lent: Vec<Box<dyn Any>>,
}

impl Case<'_> {
    pub fn take<Shape, T: Parameter<Shape>>(&mut self) -> T {
        let value = T::read(self, 0);
        self.extents = &self.extents[T::AXES..];
        value
    }

    /// A choice among `words`.
    pub fn choose<T: Word>(&mut self, words: &[&'static str]) -> T {
        let word = words[self.next_entry() as usize];
        T::of(word, self)
    }

    fn next_entry(&mut self) -> f64 {
        let entry = self.entries[0];
        self.entries = &self.entries[1..];
        entry
    }

    fn lend<T: 'static>(&mut self, value: T) -> &'static mut T {
        self.lent.push(Box::new(value));
        let kept: *mut T = self.lent.last_mut().unwrap().downcast_mut().unwrap();
        // Safety: the box outlives the call, and nothing else uses it.
        unsafe { &mut *kept }
    }
}

/// A type in which an argument of this shape can be passed.
pub trait Parameter<Shape>: Sized + 'static {
    const AXES: usize;
    fn read(case: &mut Case, axis: usize) -> Self;
}

impl<Shape, T: Parameter<Shape>> Parameter<Rows<Shape>> for Vec<T> {
    const AXES: usize = T::AXES + 1;
    fn read(case: &mut Case, axis: usize) -> Self {
        let length = case.extents[axis] as usize;
        let mut items = Vec::with_capacity(length);
        while items.len() < length {
            items.push(T::read(case, axis + 1));
        }
        items
    }
}

impl<Shape, T: Parameter<Shape>, const N: usize> Parameter<Rows<Shape>> for [T; N] {
    const AXES: usize = T::AXES + 1;
    fn read(case: &mut Case, axis: usize) -> Self {
        let length = case.extents[axis];
        match Vec::read(case, axis).try_into() {
            Ok(array) => array,
            Err(_) => panic!("an array of {N} cannot hold {length} items: take a slice or a Vec"),
        }
    }
}

/// Implements `Parameter` for a type that is made from another.
macro_rules! parameter {
    ($type:ty, $shape:ty, from $inner:ty, |$case:ident, $value:ident| $make:expr) => {
        impl<Shape, T: Parameter<Shape>> Parameter<$shape> for $type {
            const AXES: usize = <$inner as Parameter<$shape>>::AXES;
            fn read($case: &mut Case, axis: usize) -> Self {
                let $value = <$inner as Parameter<$shape>>::read($case, axis);
                $make
            }
        }
    };
}
parameter!(&'static T, Shape, from T, |case, value| case.lend(value));
parameter!(&'static mut T, Shape, from T, |case, value| case.lend(value));
parameter!(&'static [T], Rows<Shape>, from Vec<T>, |case, items| case.lend(items).as_slice());
parameter!(&'static mut [T], Rows<Shape>, from Vec<T>, |case, items| case.lend(items).as_mut_slice());
parameter!(Box<[T]>, Rows<Shape>, from Vec<T>, |case, items| items.into());

macro_rules! number_parameter {
    ($shape:ty: $($type:ty),*) => {$(
        impl Parameter<$shape> for $type {
            const AXES: usize = 0;
            fn read(case: &mut Case, _: usize) -> Self {
                let entry = case.next_entry();
                let holds_fractions = 0.5 as $type as f64 != 0.0;
                if !holds_fractions && entry as $type as f64 != entry {
                    panic!("an argument holds {entry}, which does not fit the type of its parameter");
                }
                entry as $type
            }
        }
    )*};
}
number_parameter!(Real: f64, f32);
number_parameter!(Whole: f64, f32, i32, i64, isize, u32, u64, usize);
number_parameter!(Flag: f64, f32, i32, i64, u8, u32, usize);

impl Parameter<Flag> for bool {
    const AXES: usize = 0;
    fn read(case: &mut Case, _: usize) -> Self {
        case.next_entry() != 0.0
    }
}

/// A type in which a choice can be passed.
pub trait Word {
    fn of(word: &'static str, case: &mut Case) -> Self;
}

impl Word for &'static str {
    fn of(word: &'static str, _: &mut Case) -> Self {
        word
    }
}

impl Word for String {
    fn of(word: &'static str, _: &mut Case) -> Self {
        word.into()
    }
}

impl Word for &'static String {
    fn of(word: &'static str, case: &mut Case) -> Self {
        case.lend(String::from(word))
    }
}
