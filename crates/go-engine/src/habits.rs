//! How likely a person is to make each move. A move has [cues](cues), and each cue has a weight that
//! changes with the rank. The weights are fitted to amateurs' games by `cargo xtask habits`.

pub(crate) mod cues;

use fastrand::Rng;

use self::cues::{Cue, Scene};
use crate::{board::Board, manner::Habit, vertex::Vertex};

/// What 1 stands for in a stored weight.
pub const UNIT: f32 = 1.0 / 24.0;

/// What a weight's change with the rank is multiplied by.
pub fn skill(kyu: f32) -> f32 {
    (10.0 - kyu) / 10.0
}

/// Moves, each with its odds.
pub(crate) type Odds = Vec<(Vertex, f32)>;

impl Habit {
    /// The moves of a scene, the likeliest first. Their chances add up to 1.
    pub(crate) fn chances(self, scene: &Scene<'_>) -> Odds {
        let mut moves = Odds::new();
        for vertex in scene.moves() {
            let sum: f32 = scene.cues(vertex).into_iter().map(|cue| self.weight(cue)).sum();
            moves.push((vertex, self.sharpness * sum));
        }
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        let largest = moves.first().map_or(0.0, |it| it.1);
        let total: f32 = moves.iter().map(|it| (it.1 - largest).exp()).sum();
        for (_, logit) in &mut moves {
            *logit = (*logit - largest).exp() / total;
        }
        moves
    }

    /// Each cue has four bytes: a weight and its change by looks alone, and the same with insight.
    fn weight(self, cue: Cue) -> f32 {
        let bytes = go_assets::HABITS.as_chunks::<4>().0[cue.index()];
        let [plain, plain_change, informed, informed_change] =
            bytes.map(|it| f32::from(it.cast_signed()));
        let plain = plain + skill(self.kyu) * plain_change;
        let informed = informed + skill(self.kyu) * informed_change;
        UNIT * (plain + self.insight * (informed - plain))
    }
}

/// How natural each move looks to someone who reads nothing, the likeliest first.
pub(crate) fn at_a_glance(board: &Board) -> Odds {
    Habit::GLANCE.chances(&Scene::new(board, None))
}

/// Takes a move out of `moves`, by its odds raised to `sharpness`.
pub(crate) fn draw(moves: &mut Odds, sharpness: f32, rng: &mut Rng) -> Option<Vertex> {
    let mut left = rng.f32() * moves.iter().map(|it| it.1.powf(sharpness)).sum::<f32>();
    for index in 0..moves.len() {
        left -= moves[index].1.powf(sharpness);
        if left < 0.0 {
            return Some(moves.remove(index).0);
        }
    }
    Some(moves.pop()?.0)
}

#[test]
fn each_cue_has_its_weights() {
    assert_eq!(go_assets::HABITS.len(), 4 * Cue::COUNT);
}
