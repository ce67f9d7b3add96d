//! Hints: a good move, with a reason that can be checked on the board.

use go_core::{Action, Color, Game, Judgement, Point, PointSet, Request};
use go_engine::Fight;

use super::{
    Advice,
    advice::{Reason, Topic},
    chains_beside, count_of,
};

/// Of the moves that the judge thinks about as good as its best, the one that is easiest to explain.
pub(super) fn choose(request: &Request, judgement: &Judgement) -> Advice {
    let pupil = request.game.position().to_move();
    let best = judgement.candidates.first();
    let rivals = judgement
        .candidates
        .iter()
        .take_while(|it| best.is_some_and(|best| it.effort * 2 >= best.effort));
    let explained = rivals.map_while(|it| {
        let point = it.action().point()?;
        Some((explain(request, judgement, point)?, point.into()))
    });
    let ((reason, stones), points) = explained
        .min_by_key(|((reason, _), _)| *reason)
        .unwrap_or(((Reason::Pass, PointSet::EMPTY), PointSet::EMPTY));
    Advice { topic: Topic::Hint(reason), pupil, stones, points }
}

/// The reason to play on `point`, and the stones that the reason is about.
fn explain(request: &Request, judgement: &Judgement, point: Point) -> Option<(Reason, PointSet)> {
    let before = &request.game;
    let pupil = request.game.position().to_move();
    let mut after = before.clone();
    let mut passed = before.clone();
    let captured = after.play(Action::Place(point)).ok()?;
    if !captured.is_empty() {
        return Some((Reason::Captures, captured));
    }
    passed.play(Action::Pass).ok()?;
    let board = after.position().board();
    let opponent = pupil.opponent();
    let liberties = |game: &Game, chain: &PointSet| game.position().board().liberties(chain).len();
    let turns = |chain: &&PointSet| {
        winner(&passed, chain) == Some(opponent) && winner(&after, chain) == Some(pupil)
    };
    let own = chains_beside(before, point, pupil);
    let opposing = chains_beside(&after, point, opponent);
    if let Some(saved) = own.iter().filter(|it| liberties(before, it) <= 2).find(turns) {
        return Some((Reason::Saves, *saved));
    }
    if let Some(trapped) = opposing.iter().filter(|it| liberties(&after, it) == 1).find(turns) {
        return Some((Reason::Traps, *trapped));
    }
    let counts = [before, &after].map(|game| count_of(game, request, judgement));
    let enclosed = (counts[1].surrounded(pupil) - counts[0].surrounded(pupil)).len();
    let has_rival = !board.stones(opponent).is_empty();
    let in_atari = opposing.iter().find(|it| liberties(&after, it) == 1);
    let chain = board.chain(point);
    let is_far =
        |it: Point| it.column().abs_diff(point.column()).max(it.row().abs_diff(point.row())) > 1;
    let room = liberties(&after, &chain);
    Some(match (&own[..], in_atari) {
        _ if enclosed >= 2 && has_rival => (Reason::ClosesBorder(enclosed), PointSet::EMPTY),
        ([_, _, ..], _) => (Reason::Connects, chain - point.into()),
        (_, Some(&stones)) => (Reason::GivesAtari, stones),
        _ if counts[0].unfilled().contains(point) => (Reason::FillsNeutral, PointSet::EMPTY),
        ([weak], _) if liberties(before, weak) < room.min(4) => {
            (Reason::GainsLiberties(room), *weak)
        }
        _ if let Some(stones) = opposing.iter().min_by_key(|it| liberties(&after, it)) => {
            (Reason::Presses(liberties(&after, stones)), *stones)
        }
        _ if before.position().board().occupied().iter().all(is_far) => {
            (Reason::TakesOpenGround, PointSet::EMPTY)
        }
        _ if !before.position().board().stones(pupil).iter().all(is_far) => {
            (Reason::Extends, PointSet::EMPTY)
        }
        _ => (Reason::DidBest, PointSet::EMPTY),
    })
}

fn winner(game: &Game, chain: &PointSet) -> Option<Color> {
    Fight::ladder(game.position().board(), chain.iter().next()?)?.winner(game)
}
