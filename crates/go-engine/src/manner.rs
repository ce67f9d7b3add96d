//! How each rank chooses its moves. `docs/dev/training.md` says how the numbers were found.

use go_core::Size;

use crate::Rank;

const fn habit(mercy: f32, insight: f32, kyu: f32, sharpness: f32, reading: f32) -> Habit {
    Habit { mercy, insight, kyu, sharpness, reading }
}

/// Every third rank from the weakest, on 19×19. Those from 18 to 3 kyu err as people do.
const ON_FULL_BOARD: [Habit; 12] = [
    habit(1.0, 0.0, 22.0, 1.0, 0.0),
    habit(0.3, 0.0, 22.0, 0.9, 0.0),
    habit(0.0, 0.0, 22.0, 1.0, 0.0),
    habit(0.0, 0.5, 23.0, 1.0, 0.0),
    habit(0.0, 1.0, 23.0, 1.0, 0.0),
    habit(0.0, 1.0, 19.0, 1.03, 0.0),
    habit(0.0, 1.0, 15.0, 1.07, 0.0),
    habit(0.0, 1.0, 10.5, 1.11, 0.0),
    habit(0.0, 1.0, 6.0, 1.18, 0.0),
    habit(0.0, 1.0, 1.0, 1.3, 0.0),
    habit(0.0, 1.0, -4.0, 1.6, 0.0),
    habit(0.0, 1.0, -10.0, 2.5, 0.1),
];
/// The same on 9×9. A short game gives skill less time to tell, so the steps are larger.
const ON_SMALL_BOARD: [Habit; 12] = [
    habit(1.0, 0.0, 22.0, 1.0, 0.0),
    habit(0.5, 0.0, 22.0, 0.85, 0.0),
    habit(0.24, 0.0, 22.0, 0.85, 0.0),
    habit(0.05, 0.0, 22.0, 0.87, 0.0),
    habit(0.0, 0.0, 22.0, 0.96, 0.0),
    habit(0.0, 0.15, 22.0, 1.0, 0.0),
    habit(0.0, 0.9, 21.0, 1.0, 0.0),
    habit(0.0, 1.0, 11.0, 1.14, 0.0),
    habit(0.0, 1.0, 2.0, 1.35, 0.0),
    habit(0.0, 1.0, -8.0, 2.2, 0.05),
    habit(0.0, 1.0, -10.0, 2.5, 0.5),
    habit(0.0, 1.0, -10.0, 2.5, 1.0),
];
/// The searches from 5 dan up. The strongest rank is limited by time alone.
const VISITS: [u32; 4] = [20, 50, 120, 300];

/// Playing as people do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Habit {
    /// The share of moves that are chosen so as to leave the opponent a lead.
    pub(crate) mercy: f32,
    /// From going by the look of a move alone, at 0, to sensing as much of its worth as people do.
    pub(crate) insight: f32,
    /// The rank of the people whose choices are imitated.
    pub(crate) kyu: f32,
    /// Above 1, their likelier moves are drawn still more often.
    pub(crate) sharpness: f32,
    /// The share of moves that are found by a brief search instead.
    pub(crate) reading: f32,
}

impl Habit {
    /// How a club player glances at a board.
    pub(crate) const GLANCE: Habit = habit(0.0, 0.0, 5.0, 1.0, 0.0);

    /// There is none for a rank that searches at every move.
    pub(crate) fn of(rank: Rank, size: Size) -> Option<Habit> {
        let steps = usize::from(rank.steps());
        let on = |table: &[Habit]| {
            Some(
                table
                    .get(steps / 3)?
                    .towards(*table.get(steps.div_ceil(3))?, (steps % 3) as f32 / 3.0),
            )
        };
        let lines = f32::from(size.area()).sqrt().clamp(9.0, 19.0);
        Some(on(&ON_SMALL_BOARD)?.towards(on(&ON_FULL_BOARD)?, (lines - 9.0) / 10.0))
    }

    fn towards(self, other: Habit, share: f32) -> Habit {
        let between = |own: f32, other: f32| own + share * (other - own);
        Habit {
            mercy: between(self.mercy, other.mercy),
            insight: between(self.insight, other.insight),
            kyu: between(self.kyu, other.kyu),
            sharpness: between(self.sharpness, other.sharpness),
            reading: between(self.reading, other.reading),
        }
    }
}

/// The size of a rank's search, unless only time limits it. A rank with a habit searches to judge.
pub(crate) fn visits(rank: Rank) -> Option<u32> {
    const TO_JUDGE: u32 = 60;
    match rank.steps().checked_sub(Rank::dan(5).steps()) {
        Some(above) => VISITS.get(usize::from(above)).copied(),
        None => Some(TO_JUDGE),
    }
}
