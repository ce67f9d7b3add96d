//! Positions in which one move is far better than any other.

use go_core::{Action, Color, Detail, Game, NodeId, Note, PointSet, Score, Transform};
use go_engine::workshop::first_impressions;
use go_network::Network;
use go_tutor::{Choice, problem_of_choices};

use super::{
    Problem, Theme,
    sieve::{Sieve, after, chance_of, sign},
};

/// In points, under each of the networks.
const MARGIN: f32 = 5.0;
const RIVALS: usize = 4;
/// An answer that is likelier than this at a glance is no problem.
const OBVIOUS: f32 = 0.45;

/// A move, what it leaves its player, and the answer to it.
type Weighed = (Action, f32, Action);

/// The first such position of a game. `large` weighs every move, and then confirms the margin.
pub(super) fn in_game(game: &Game, sieve: &mut Sieve<'_>, large: &[Network; 2]) -> Option<Problem> {
    let mut replayed = Game::new(game.start().clone(), game.rules());
    game.moves().take(44).find_map(|play| {
        replayed.play(play.action).ok()?;
        (replayed.moves().len() >= 8).then(|| problem(&replayed, sieve, large))?
    })
}

fn problem(game: &Game, sieve: &mut Sieve<'_>, [weigher, judge]: &[Network; 2]) -> Option<Problem> {
    let favorites = sieve.favorites(game);
    let (answer, _) = *favorites.first().filter(|it| it.1 > 0.45)?;
    (chance_of(&[answer], &first_impressions(game)) < OBVIOUS).then_some(())?;
    sieve.even_out(game);
    (sieve.komi.hundredths().abs() < 4000).then_some(())?;
    let komi = sieve.komi;
    let under = |network| {
        let mut sieve = Sieve::new(network);
        sieve.komi = komi;
        sieve
    };
    let moves: Vec<_> =
        favorites.iter().map(|it| Action::Place(it.0)).chain([Action::Pass]).collect();
    weigh(game, moves.get(..=RIVALS)?, sieve)?;
    let all = weigh(game, &moves, &mut under(weigher))?;
    let mut rivals = all.clone();
    rivals.sort_by(|a, b| b.1.total_cmp(&a.1));
    let rivals: Vec<_> = rivals.iter().take(RIVALS + 1).map(|it| it.0).collect();
    let confirmed = weigh(game, &rivals, &mut under(judge))?;

    let choice = |best: f32, &(action, lead, reply): &Weighed| Choice {
        action,
        loss: Score::points((best - lead).round() as i32),
        reply,
    };
    let rest = all.iter().filter(|it| !rivals.contains(&it.0)).map(|it| choice(all[0].1, it));
    let choices: Vec<_> =
        confirmed.iter().map(|it| choice(confirmed[0].1, it)).chain(rest).collect();
    let (mut record, _) = problem_of_choices(game, &choices, Score::ZERO).ok()?;
    record.annotate(NodeId::ROOT, Note::Comment("goal_best".into())).ok()?;
    record.annotate(record.newest(), Note::Comment("proved_best".into())).ok()?;
    let is_whites = game.position().to_move() == Color::White;
    if is_whites {
        record.transform(Transform::SwapColors);
    }
    record.describe(Detail::Komi(Some(if is_whites { Score::ZERO - komi } else { komi })));
    // With no stones marked, there is also the place to find.
    let surprise = sieve.surprise(game, &[answer]) + 2.0;
    Some(Problem { theme: Theme::WholeBoard, surprise, place: PointSet::EMPTY, record })
}

/// Each move's outcome, if the first is better than all the others by the margin.
fn weigh(game: &Game, moves: &[Action], sieve: &mut Sieve<'_>) -> Option<Vec<Weighed>> {
    let mut weighed: Vec<Weighed> = Vec::new();
    for &action in moves {
        let look = sieve.look(&after(game, action)?);
        let lead = sign(game.position().to_move()) * look.lead();
        let (reply, _) = look.policy().max_by(|a, b| a.1.total_cmp(&b.1))?;
        weighed
            .first()
            .is_none_or(|best| best.1 - lead >= MARGIN && reply != Action::Pass)
            .then_some(())?;
        weighed.push((action, lead, reply));
    }
    Some(weighed)
}
