use go_core::{Color, Point};

/// How far a stone at rest may lie from its crossing, in cells.
const SCATTER: f32 = 0.018;

/// A place where a stone can rest. No variants will be added, since a front end must locate each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    /// On the board.
    Board(Point),
    /// Among the stones that a player has captured.
    Lid {
        /// Whose lid it is.
        captor: Color,
        /// How many stones came to it before this one.
        slot: u32,
    },
}

impl Spot {
    /// A stone's offset right of and above the spot's centre. On the board it is a slight scatter
    /// in cells, and in a lid it is a place in the unit disc.
    pub(crate) fn scatter(self) -> [f32; 2] {
        match self {
            Spot::Board(point) => {
                let seed = u32::from(point.column()) << 8 | u32::from(point.row());
                [noise(seed) * SCATTER, noise(!seed) * SCATTER]
            }
            Spot::Lid { slot, .. } => {
                // One stone with six around it, and later ones heaped on those in a spiral.
                const GOLDEN_ANGLE: f32 = 2.399_963;
                let (radius, angle) = match slot {
                    0 => (0.0, 0.0),
                    1..=6 => (0.84, 0.3 + slot as f32 * std::f32::consts::FRAC_PI_3),
                    _ => (1.0 - (slot % 7) as f32 / 9.0, slot as f32 * GOLDEN_ANGLE),
                };
                [radius * angle.cos(), radius * angle.sin()]
            }
        }
    }
}

/// A number from -1 to 1 that depends on `seed` alone.
pub(crate) fn noise(seed: u32) -> f32 {
    let mixed = (seed ^ seed >> 7).wrapping_add(1).wrapping_mul(0x9e37_79b9);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    (mixed >> 16) as f32 / 32_767.5 - 1.0
}

/// Where and how one stone is at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pose {
    /// The stone's colour.
    pub color: Color,
    /// Where the stone's path starts.
    pub from: Spot,
    /// Where the stone's path ends, which equals `from` if it stays in place.
    pub to: Spot,
    /// How much of its path the stone has covered, from 0 to 1.
    pub progress: f32,
    /// How high it is held, from 0 to 1.
    pub lift: f32,
    /// How far to the right it is shaken, in cells.
    pub sway: f32,
    /// The stone's opacity, from 0 (invisible) to 1 (solid).
    pub opacity: f32,
    /// The stone's size, as a fraction of its usual size.
    pub scale: f32,
    /// How strongly it is shown to have no liberty, from 0 to 1.
    pub alarm: f32,
}

impl Pose {
    /// A stone lying still.
    pub fn resting(color: Color, spot: Spot) -> Pose {
        Pose {
            color,
            from: spot,
            to: spot,
            progress: 0.0,
            lift: 0.0,
            sway: 0.0,
            opacity: 1.0,
            scale: 1.0,
            alarm: 0.0,
        }
    }
}
