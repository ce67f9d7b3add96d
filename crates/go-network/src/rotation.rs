//! Rotary positions. Each pair of a head's channels is turned by an angle that grows with the point's
//! column and row, so that attention depends on where two points lie from each other.

use go_core::Size;

use crate::{
    file::{NetworkError, NetworkFile, Result},
    planes::Planes,
};

/// The sine and the cosine of an angle.
type Turn = (f32, f32);

pub(crate) struct Rotation {
    /// The pairs of one head.
    pairs: usize,
    /// For each line, what its column and what its row turn each pair by. Heads that have angles of
    /// their own follow each other.
    lines: Vec<Vec<[Turn; 2]>>,
}

impl Rotation {
    /// The first half of the pairs follows the row, and the second the column, each pair more slowly than the last.
    pub(crate) fn read_fixed(file: &mut NetworkFile, channels: usize) -> Result<Rotation> {
        file.skip(1)?;
        let base: f32 = file.number()?;
        if !base.is_finite() || base <= 0.0 {
            return Err(NetworkError::Damaged("a rotation's base is not positive"));
        }
        let pairs = pairs_of(channels)?;
        let speed = |pair: usize| base.powf(-2.0 * pair as f32 / pairs as f32);
        let of_rows = (0..pairs / 2).map(|pair| [0.0, speed(pair)]);
        let of_columns = (0..pairs.div_ceil(2)).map(|pair| [speed(pair), 0.0]);
        Ok(Rotation::new(pairs, &of_rows.chain(of_columns).collect::<Vec<_>>()))
    }

    pub(crate) fn read_learned(
        file: &mut NetworkFile,
        heads: usize,
        channels: usize,
    ) -> Result<Rotation> {
        let pairs = pairs_of(channels)?;
        file.skip(1)?;
        for dimension in [heads, pairs, 2] {
            file.expect_dimension(dimension)?;
        }
        Ok(Rotation::new(pairs, file.weights(heads * pairs * 2)?.as_chunks().0))
    }

    fn new(pairs: usize, speeds: &[[f32; 2]]) -> Rotation {
        let turns = |line: u8| {
            speeds.iter().map(|it| it.map(|speed| (speed * f32::from(line)).sin_cos())).collect()
        };
        Rotation { pairs, lines: (0..Size::MAX_SIDE).map(turns).collect() }
    }

    pub(crate) fn turn(&self, planes: &mut Planes, size: Size) {
        let (width, area) = (usize::from(size.width()), planes.area);
        let heads = planes.channels / (2 * self.pairs);
        let kinds = self.lines[0].len() / self.pairs;
        for (index, point) in planes.points_mut().enumerate() {
            let (column, row) = (&self.lines[index % width], &self.lines[index % area / width]);
            for (head, pairs) in
                point.as_chunks_mut().0.chunks_exact_mut(self.pairs).take(heads).enumerate()
            {
                let first = head * kinds / heads * self.pairs;
                for (([x, y], across), down) in
                    pairs.iter_mut().zip(&column[first..]).zip(&row[first..])
                {
                    (*y, *x) = turned((*y, *x), turned(across[0], down[1]));
                }
            }
        }
    }
}

fn turned((y, x): Turn, (sine, cosine): Turn) -> Turn {
    (x * sine + y * cosine, x * cosine - y * sine)
}

fn pairs_of(channels: usize) -> Result<usize> {
    if !channels.is_multiple_of(2) {
        return Err(NetworkError::Damaged("a rotated head has an odd number of channels"));
    }
    Ok(channels / 2)
}
