use go_core::Size;

/// One of the eight ways to turn and mirror a board. A network answers a little differently to
/// each, so the mean of several is better than any one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Symmetry {
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Symmetry {
    /// Every one, starting with that which changes nothing. On a board that is not square, the
    /// last four repeat the first.
    pub fn all() -> [Symmetry; 8] {
        std::array::from_fn(|bits| Symmetry {
            flips_rows: bits & 1 != 0,
            flips_columns: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// For each point, row by row from the top, the index of the point that it goes to.
    pub(crate) fn destinations(self, size: Size) -> impl Iterator<Item = usize> {
        let width = usize::from(size.width());
        let height = usize::from(size.height());
        (0..width * height).map(move |from| {
            let row = if self.flips_rows { height - 1 - from / width } else { from / width };
            let column = if self.flips_columns { width - 1 - from % width } else { from % width };
            if self.transposes && width == height {
                column * width + row
            } else {
                row * width + column
            }
        })
    }

    /// Moves each point's value to where the point goes. Any values after those stay.
    pub(crate) fn turn<T: Copy>(self, values: &[T], size: Size) -> Vec<T> {
        let mut turned = values.to_vec();
        self.destinations(size).zip(values).for_each(|(to, &value)| turned[to] = value);
        turned
    }

    /// Undoes `turn`.
    pub(crate) fn turn_back<T: Copy>(self, turned: &[T], size: Size) -> Vec<T> {
        let mut values = turned.to_vec();
        self.destinations(size).zip(&mut values).for_each(|(to, value)| *value = turned[to]);
        values
    }
}
