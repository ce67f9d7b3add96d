use std::path::Path;

use fluent_bundle::FluentValue;
use go_core::{Color, Handicap, MoveNumber, Point, PointSet, Score, Size};

use crate::printable;

/// Something that a message can mention. Numbers choose plural forms, a colour is `black` or
/// `white`, and text is made [`printable`].
#[doc(hidden)]
pub trait Argument {
    #[doc(hidden)]
    fn value(&self) -> Value;
}

/// Nameless outside this crate, which seals [`Argument`] and keeps Fluent out of its signature.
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
    u32: |&number| number;
    usize: |&number| number;
    Score: |&score| f64::from(score);
    Handicap: |handicap| handicap.0;
    MoveNumber: |number| number.0;
    Color: |&color| if color == Color::Black { "black" } else { "white" };
    Point: Point::to_string;
    PointSet: PointSet::to_string;
    Size: Size::to_string;
    &str: |text| printable(text);
    &Path: |path| printable(&path.to_string_lossy());
}
