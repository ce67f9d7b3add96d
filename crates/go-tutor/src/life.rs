//! Whether a group is alive: what a judge expects of the fight with either side to move first,
//! held against exact reading where that can be done.

use std::time::Duration;

use go_core::{
    Action, Board, BoxError, ByColor, Color, Count, Focus, Game, Judge, Judgement, Point, PointSet,
    Position, Request,
};
use go_engine::Fight;

/// For each side's first move.
const TIME: Duration = Duration::from_millis(700);
/// The judge is sure of a chain that it expects one side to get by this much, and leans by this.
const SURE: f32 = 0.8;
const LEANING: f32 = 0.4;
/// Play stays within so many steps of the group.
const REACH: u8 = 3;
/// An opposing chain with more liberties than this takes no part in the fight.
const WEAK: u32 = 5;
const READING_BUDGET: u32 = 30_000;
const LONGEST_LINE: usize = 9;

/// What becomes of a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    /// It lives even if the opponent moves first.
    Alive,
    /// It lives by sharing liberties that neither side dares to fill.
    Seki,
    /// It dies even if its owner moves first.
    Dead,
    /// It depends on a ko.
    Ko,
    /// Whoever moves first has their way.
    Unsettled,
    /// The judge cannot tell.
    Unsure,
}

/// The answer to "is this group alive?".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GroupStatus {
    /// What becomes of it.
    pub life: Life,
    /// Whose it is.
    pub owner: Color,
    /// The chain that was asked about, and those around it that share its fate.
    pub stones: PointSet,
    /// The best play if each side moves first.
    pub lines: ByColor<Vec<Action>>,
}

/// How the fight ends with one side to move first.
#[derive(Clone, Copy, PartialEq)]
enum End {
    WonBy(Color),
    Ko,
    Unknown,
}

impl GroupStatus {
    /// That of the stone on `point`, in the position of `request`.
    ///
    /// # Errors
    ///
    /// If the point has no stone, or the judge fails.
    pub async fn of(
        point: Point,
        judge: &mut dyn Judge,
        request: &Request,
    ) -> Result<GroupStatus, BoxError> {
        let board = request.game.position().board();
        let owner = board.get(point).ok_or("there is no stone there")?;
        let (chain, group) = (board.chain(point), group_of(board, point, owner));
        let mut futures = Vec::new();
        let mut lines = ByColor::<Vec<Action>>::default();
        let mut ends = Vec::new();
        for first in [owner, !owner] {
            let mut request = request.clone();
            if first != request.game.position().to_move() {
                request.game = Game::new(Position::new(board.clone(), first), request.game.rules());
            }
            request.focus =
                Some(Focus::Fight { area: area_of(board, group, owner), stakes: chain });
            request.time_limit = Some(TIME);
            request.captures_dead_stones = false;
            let future = judge.judge_later(&request).await?;
            let line = future.candidates.first().map_or(&[][..], |it| &it.line);
            lines[first] = line
                .iter()
                .copied()
                .take_while(|&it| it != Action::Pass)
                .take(LONGEST_LINE)
                .collect();
            ends.push(end_of(
                &request.game,
                point,
                future.ownership.hold(chain, owner),
                &lines[first],
            ));
            futures.push(future);
        }
        let life = match (ends[0], ends[1]) {
            (End::WonBy(a), End::WonBy(b)) if a == owner && b != owner => Life::Unsettled,
            (End::WonBy(a), End::WonBy(b)) if a != owner && b != owner => Life::Dead,
            (End::WonBy(a), End::WonBy(b)) if a == b && is_seki(request, chain, &futures[1]) => {
                Life::Seki
            }
            (End::WonBy(a), End::WonBy(b)) if a == b => Life::Alive,
            (End::Ko, End::WonBy(_) | End::Ko) | (End::WonBy(_), End::Ko) => Life::Ko,
            _ => Life::Unsure,
        };
        let shares_fate = |other: &PointSet| {
            let difference =
                |it: &Judgement| it.ownership.hold(*other, owner) - it.ownership.hold(chain, owner);
            futures.iter().all(|it| difference(it).abs() < LEANING)
        };
        let stones = group.regions().filter(shares_fate).fold(chain, |all, it| all | it);
        Ok(GroupStatus { life, owner, stones, lines })
    }
}

/// A chain, and those that it reaches through shared liberties.
fn group_of(board: &Board, point: Point, owner: Color) -> PointSet {
    let own = board.stones(owner);
    let mut group = board.chain(point);
    loop {
        let grown = group | board.liberties(&group).touching(&own).grown_within(&own);
        if grown == group {
            return group;
        }
        group = grown;
    }
}

/// The room around a group and around its weak neighbours, with the stones that could be captured there.
fn area_of(board: &Board, group: PointSet, owner: Color) -> PointSet {
    let room = group.spread(REACH, &(board.vacant() | board.stones(owner)));
    let opposing = board.stones(!owner);
    let neighbors = room.touching(&opposing).grown_within(&opposing).regions();
    let weak = neighbors.filter(|it| board.liberties(it).len() <= WEAK);
    weak.fold(room, |area, it| area | it.spread(2, &board.vacant()))
}

/// `hold` is the owner's on the chain at `point`, and `line` is the play that the judge expects.
fn end_of(game: &Game, point: Point, hold: f32, line: &[Action]) -> End {
    let board = game.position().board();
    let (Some(owner), Some(fight)) = (board.get(point), Fight::over(board, point)) else {
        return End::Unknown;
    };
    let favorite = if hold > 0.0 { owner } else { !owner };
    let mut fight = fight.within(READING_BUDGET);
    // In the open, a chain that escapes capture for now may still die.
    let read = fight.winner(game).filter(|&it| fight.is_enclosed() || it != owner);
    match read {
        // The judge counts points, and those of a captured chain may be won back.
        Some(winner) if winner == favorite || hold.abs() < LEANING => End::WonBy(winner),
        Some(_) => End::Unknown,
        None if fight.is_enclosed() && fight.depends_on_ko(game) => End::Ko,
        None if hold.abs() >= SURE => End::WonBy(favorite),
        None if has_ko(game, line) && hold.abs() < LEANING => End::Ko,
        None => End::Unknown,
    }
}

/// Whether a line takes a stone that could be taken back, but for the rule of ko.
fn has_ko(game: &Game, line: &[Action]) -> bool {
    let mut game = game.clone();
    line.iter().any(|&action| {
        let captured = game.play(action).unwrap_or_default();
        let board = game.position().board();
        let taker = action.point().map(|it| board.chain(it)).unwrap_or_default();
        captured.len() == 1 && taker.len() == 1 && board.liberties(&taker) == captured
    })
}

fn is_seki(request: &Request, chain: PointSet, future: &Judgement) -> bool {
    let board = request.game.position().board();
    let mut dead = PointSet::EMPTY;
    for side in Color::BOTH {
        let lost = board.stones(side).regions().filter(|&it| future.ownership.hold(it, side) < 0.0);
        dead = lost.fold(dead, |all, it| all | it);
    }
    !(Count::new(board, dead, &request.details).seki_stones() & chain).is_empty()
}
