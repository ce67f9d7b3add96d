//! The sets of the collection, and which of them a fight belongs in.

use go_core::{Action, Game, PointSet, Position, Record};
use go_engine::Fight;

use super::{
    scenes::{Goal, Scene},
    sieve::after,
};

/// A ladder has so many ataris at least.
const SHORTEST_LADDER: usize = 4;
const RACE_BUDGET: u32 = 3_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub(crate) enum Theme {
    Catching,
    Rescues,
    /// A ladder, a net or a sacrifice.
    Tesuji,
    Races,
    Life,
    Death,
    WholeBoard,
    Cuts,
    Ko,
    Endgame,
}

impl Theme {
    pub(super) const OF_CHAINS: [Theme; 5] =
        [Theme::Catching, Theme::Rescues, Theme::Tesuji, Theme::Races, Theme::Cuts];
    pub(super) const OF_GROUPS: [Theme; 3] = [Theme::Life, Theme::Death, Theme::Ko];

    pub(super) fn file(self) -> String {
        format!("{}-{}.sgf", 32 + self as u8, self.name())
    }

    /// The id of its title.
    pub(super) fn title(self) -> String {
        format!("lesson_{}", self.name().replace('-', "_"))
    }

    fn name(self) -> &'static str {
        match self {
            Theme::Catching => "catching",
            Theme::Rescues => "rescues",
            Theme::Tesuji => "traps",
            Theme::Races => "capturing-races",
            Theme::Life => "life",
            Theme::Death => "death",
            Theme::WholeBoard => "whole-board",
            Theme::Cuts => "cuts",
            Theme::Ko => "kos",
            Theme::Endgame => "last-points",
        }
    }

    /// The id of the task's message.
    pub(super) fn task(self, goal: Goal) -> String {
        match (self, goal) {
            (Theme::Races, _) => "goal_race".into(),
            (Theme::Cuts, Goal::Capture) => "goal_cut".into(),
            (Theme::Cuts, _) => "goal_connect".into(),
            (Theme::Ko, _) => format!("goal_{}_by_ko", goal.name()),
            _ => format!("goal_{}", goal.name()),
        }
    }

    /// That of a fight whose answers are in `record`.
    pub(super) fn of(scene: &Scene, record: &Record) -> Option<Theme> {
        let line = Game::from_record(record);
        let first = line.moves().next()?.action.point()?;
        let board = &scene.board;
        let chain = |it: &Position| it.board().chain(scene.key_stone);
        let room = |it: &Position| it.board().liberties(&chain(it)).len();
        let rooms: Vec<u32> = line.positions().skip(1).step_by(2).map(room).collect();
        let is_ladder = rooms.len() >= SHORTEST_LADDER && rooms.iter().all(|&it| it <= 1);
        let is_net = room(line.start()) == 2 && rooms[0] == 2;
        let gives_stones_up = line.position().captures(!scene.learner()) > 0;
        let friends = board.stones(scene.owner) - scene.stones;
        let is_link = !PointSet::from(first).touching(&scene.stones).is_empty()
            && !PointSet::from(first).touching(&friends).is_empty();
        let is_joined = !(chain(line.position()) & friends).is_empty()
            && line.position().captures(scene.owner) == 0;
        Some(match scene.goal {
            _ if scene.is_by_ko => Theme::Ko,
            Goal::Live => Theme::Life,
            Goal::Kill => Theme::Death,
            _ if gives_stones_up => Theme::Tesuji,
            Goal::Save if is_joined => Theme::Cuts,
            Goal::Save => Theme::Rescues,
            Goal::Capture if is_ladder || is_net => Theme::Tesuji,
            Goal::Capture if is_race(scene) => Theme::Races,
            Goal::Capture if is_link => Theme::Cuts,
            Goal::Capture => Theme::Catching,
        })
    }
}

/// Whether a chain of the learner's beside the marked one would be caught if they passed.
fn is_race(scene: &Scene) -> bool {
    let Some(passed) = after(&scene.game(), Action::Pass) else { return false };
    let is_at_stake = |chain: PointSet| {
        let fight = chain.iter().next().and_then(|it| Fight::over(&scene.board, it));
        chain.len() >= 2
            && !chain.touching(&scene.stones).is_empty()
            && fight.and_then(|it| it.within(RACE_BUDGET).winner(&passed)) == Some(scene.owner)
    };
    scene.stones.len() >= 2 && scene.board.stones(!scene.owner).regions().any(is_at_stake)
}
