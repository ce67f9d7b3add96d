use crate::{Pose, Spot};

/// A stone's diameter, in cells.
const STONE: f32 = 0.985;
/// A stone's diameter in a lid, as a share of the lid's.
const LID_STONE: f32 = 0.235;

/// A circle in a picture, in any unit, measured from the picture's top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    /// How far right and how far down its centre is.
    pub center: [f32; 2],
    /// The circle's diameter.
    pub diameter: f32,
}

impl Pose {
    /// Where the stone is drawn. `locate` gives the circle of a lid, or of a point's whole cell.
    pub fn disc(&self, locate: impl Fn(Spot) -> Disc) -> Disc {
        let rest = |spot: Spot| {
            let Disc { center: [x, y], diameter } = locate(spot);
            let [right, up] = spot.scatter();
            let (reach, size) = match spot {
                Spot::Board(_) => (diameter, STONE),
                Spot::Lid { .. } => (diameter * 0.3, LID_STONE),
            };
            (x + right * reach, y - up * reach, diameter * size)
        };
        let from = rest(self.from);
        let to = rest(self.to);
        let cell = locate(self.from).diameter;
        let between = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let diameter = between(from.2, to.2, self.progress.powi(2)) * (1.0 + 0.28 * self.lift);
        // The longer the way, the higher the arc, as far as the picture has room.
        let rise = (0.16 * (to.0 - from.0).hypot(to.1 - from.1) + 0.2 * cell)
            .min(from.1.midpoint(to.1) - diameter / 2.0)
            .max(0.0);
        let x = between(from.0, to.0, self.progress) + self.sway * cell;
        Disc {
            center: [x, between(from.1, to.1, self.progress) - rise * self.lift],
            diameter: diameter * self.scale,
        }
    }

    /// The soft shadow of the stone at `stone`, with its opacity. The light is at the top left.
    pub fn shadow(&self, stone: Disc) -> (Disc, f32) {
        let Disc { center: [x, y], diameter } = stone;
        let center =
            [x + (0.05 + 0.14 * self.lift) * diameter, y + (0.085 + 0.3 * self.lift) * diameter];
        let opacity = (0.8 - 0.42 * self.lift) * self.opacity.powi(4);
        (Disc { center, diameter: diameter * (1.3 + 0.15 * self.lift) }, opacity)
    }
}
