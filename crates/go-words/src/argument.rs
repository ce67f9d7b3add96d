use std::path::Path;

use fluent_bundle::FluentValue;
use go_core::{Color, Handicap, MoveNumber, Point, PointSet, Score, Size};

use crate::printable;

/// A value that a message can mention, given to [`Catalog::say`](crate::Catalog::say).
///
/// A number chooses among plural forms. A [`Color`] is `black` or `white`, for the message to
/// select on. Text is made [`printable`] first. The trait is sealed: give any other value as a
/// `String`.
pub trait Argument {
    #[doc(hidden)]
    fn value(&self) -> Value;
}

/// Other crates cannot name this type, so they can neither implement [`Argument`] nor come to
/// depend on our version of Fluent.
#[derive(Debug)]
pub struct Value(pub(crate) FluentValue<'static>);

macro_rules! arguments {
    ($($type:ty: $value:expr;)*) => {$(
        impl Argument for $type {
            fn value(&self) -> Value {
                let value: fn(&Self) -> _ = $value;
                Value(value(self).into())
            }
        }
    )*};
}

arguments! {
    u8: |&count| count;
    u32: |&count| count;
    i32: |&count| count;
    u64: |&count| number(count as f64);
    usize: |&count| number(count as f64);
    f64: |&amount| number(amount);
    Score: |&score| f64::from(score);
    Handicap: |handicap| handicap.0;
    MoveNumber: |number| number.0;
    Color: |&color| if color == Color::Black { "black" } else { "white" };
    Point: Point::to_string;
    PointSet: PointSet::to_string;
    Size: Size::to_string;
    &str: |text| printable(text);
    String: |text| printable(text);
    &Path: |path| printable(&path.to_string_lossy());
}

/// Fluent's plural rules panic on a number that does not fit in 64 bits, so that is given as text.
fn number(amount: f64) -> FluentValue<'static> {
    if amount.abs() < 1e18 { amount.into() } else { amount.to_string().into() }
}
