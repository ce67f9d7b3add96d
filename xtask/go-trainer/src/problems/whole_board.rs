//! Positions on 9×9 in which one move is far better than any other.

use futures_lite::future::block_on;
use go_core::{Action, Detail, Focus, Game, NodeId, Note, Point, PointSet, Score, Size};
use go_tutor::{Advice, Choice, Reason, problem_of_choices};

use super::{
    difficulty,
    shelf::{Problem, Shelf},
    sieve::{Sieve, after, favorites_in},
    themes::Theme,
};

/// In points.
const MARGIN: f32 = 6.0;
const ENDGAME_MARGIN: f32 = 3.5;
/// The answer is among so many of the network's first choices.
const CONTENDERS: usize = 3;
/// The moves that come nearest to the answer are searched, and the rest get a glance.
const RIVALS: usize = 5;
/// A fuller board is hard to take in.
const MOST_STONES: u32 = 48;
/// The endgame has begun once this share of the board is held this surely.
const SETTLED_SHARE: f32 = 0.7;
const SETTLED: f32 = 0.85;

/// A move, what it leaves its player, and the answer to it.
type Weighed = (Action, f32, Action);

/// The first such position of a game, and the first of its endgame.
pub(super) fn in_game(game: &Game, shelf: &Shelf, sieve: &mut Sieve<'_>) -> Vec<Problem> {
    let mut found: Vec<Problem> = Vec::new();
    if game.start().board().size() != Size::SMALL {
        return found;
    }
    let mut replayed = Game::new(game.start().clone(), game.rules());
    for play in game.moves() {
        let is_full = replayed.position().board().occupied().len() >= MOST_STONES;
        let mut themes = vec![Theme::WholeBoard, Theme::Endgame];
        themes
            .retain(|&theme| shelf.wants_any(&[theme]) && found.iter().all(|it| it.theme != theme));
        if is_full || themes.is_empty() || replayed.play(play.action).is_err() {
            break;
        }
        if replayed.moves().len() >= 10 && play.action != Action::Pass {
            found.extend(problem(&replayed, &themes, shelf, sieve));
        }
    }
    found
}

fn problem(game: &Game, themes: &[Theme], shelf: &Shelf, sieve: &mut Sieve<'_>) -> Option<Problem> {
    sieve.even_out(game);
    let look = sieve.look(game);
    let settled = look.ownership().filter(|it| it.1.abs() > SETTLED).count();
    let (theme, margin, task) = match settled as f32 / f32::from(Size::SMALL.area()) {
        SETTLED_SHARE.. => (Theme::Endgame, ENDGAME_MARGIN, "goal_endgame"),
        _ => (Theme::WholeBoard, MARGIN, "goal_best"),
    };
    (themes.contains(&theme) && sieve.komi.hundredths().abs() < 3000).then_some(())?;
    let favorites = favorites_in(&look);
    let mut moves = favorites.iter().map(|it| Action::Place(it.0)).chain([Action::Pass]);
    let firsts = moves.by_ref().take(CONTENDERS).map(|it| glance(game, it, sieve));
    let mut weighed: Vec<Weighed> = firsts.collect::<Option<_>>()?;
    weighed.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (answer, lead) = (weighed[0].0.point()?, weighed[0].1);
    (lead - weighed.get(1)?.1 >= margin).then_some(())?;
    let (record, asked_at) = problem_of_choices(game, &choices(&weighed), Score::ZERO).ok()?;
    let difficulty = difficulty::of(&record, asked_at, PointSet::all(Size::SMALL), sieve)?;
    shelf.wants(&Problem { theme, difficulty, record }).then_some(())?;
    for action in moves {
        weighed.push(glance(game, action, sieve).filter(|it| lead - it.1 >= margin)?);
    }
    let reason = reason_for(answer, game, sieve)?;
    let is_about_points = reason.cause.is_about_area() || reason.points.len() <= 2;
    (theme == Theme::WholeBoard || is_about_points).then_some(())?;
    weighed.sort_by(|a, b| b.1.total_cmp(&a.1));
    for rival in weighed.iter_mut().take(RIVALS + 1) {
        let judgement = sieve.judge(&after(game, rival.0)?, None)?;
        let lead = f64::from(judgement.lead.for_side(game.position().to_move())) as f32;
        *rival = (rival.0, lead, judgement.candidates.first()?.action());
    }
    let others =
        sieve.judge(game, Some(Focus::FirstMove(PointSet::all(Size::SMALL) - answer.into())))?;
    let others = f64::from(others.lead.for_side(game.position().to_move())) as f32;
    let (best, rest) = weighed.split_first()?;
    let is_alone = rest.iter().all(|it| best.1 - it.1 >= margin && it.2 != Action::Pass);
    (is_alone && best.1 - others >= margin).then_some(())?;

    let (mut record, _) = problem_of_choices(game, &choices(&weighed), Score::ZERO).ok()?;
    record.annotate(NodeId::ROOT, Note::Comment(task.into())).ok()?;
    record
        .annotate(NodeId::ROOT, record[NodeId::ROOT].with_property("XY", vec![reason.to_string()]))
        .ok()?;
    record.describe(Detail::Komi(Some(sieve.komi)));
    Some(Problem { theme, difficulty, record })
}

fn glance(game: &Game, action: Action, sieve: &mut Sieve<'_>) -> Option<Weighed> {
    let (lead, reply) = sieve.glance(game, action)?;
    Some((action, lead, reply))
}

/// The best move comes first.
fn choices(weighed: &[Weighed]) -> Vec<Choice> {
    let choice = |&(action, lead, reply): &Weighed| Choice {
        action,
        loss: Score::points((weighed[0].1 - lead).round() as i32),
        reply,
    };
    weighed.iter().map(choice).collect()
}

/// What a hint would say of the answer.
fn reason_for(answer: Point, game: &Game, sieve: &mut Sieve<'_>) -> Option<Reason> {
    let request = sieve.request(game);
    let hint = block_on(Advice::hint(&mut sieve.engine, &request)).ok()?;
    hint.reason().filter(|_| hint.points().contains(answer))
}
