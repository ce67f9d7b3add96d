//! Finds the fights of a game that the exact reader proves, and that our network sees in the same way.

use std::time::{Duration, Instant};

use fastrand::Rng;
use go_core::{Action, Detail, Game, NodeId, Note, PointSet, Record};
use go_engine::{Rank, workshop::first_impressions};
use go_tutor::{Lesson, LessonCommand, LessonSession, Progress, Status};

use super::{
    difficulty,
    lines::{End, Reading},
    scenes::{self, Scene},
    shelf::{Problem, Shelf},
    sieve::{Sieve, after},
    themes::Theme,
    tidying::{Essence, tidied},
};

/// A learner waits for 100 ms at most, on a slower machine too.
const SLOWEST_ANSWER: Duration = Duration::from_millis(30);
/// A search must be so sure of the stones' fate, and find the answer so many points better than any other move.
const SURE: f32 = 0.6;
const MARGIN: f32 = 3.0;
const KO_MARGIN: f32 = 7.0;
/// A move that has this share of the chances at a glance makes a problem of the easiest band.
const OBVIOUS: f32 = 0.6;
const VARIANTS: usize = 24;
/// With no last move to draw their eye, our ranks may miss an atari that any person would see.
const HARDEST_REFLEX: Rank = Rank::kyu(19);

/// At most one problem about a group, and one about a chain, for each place on the board.
pub(super) fn in_game(
    game: &Game,
    shelf: &Shelf,
    sieve: &mut Sieve<'_>,
    rng: &mut Rng,
) -> Vec<Problem> {
    let mut found = Vec::new();
    let mut seen = Vec::new();
    let [mut groups, mut chains] = [PointSet::EMPTY; 2];
    let lasts = game.moves().map(|it| it.action.point());
    for (position, last) in game.positions().skip(1).zip(lasts).skip(8) {
        let board = position.board();
        let mut near = PointSet::from_iter(last).around(1, board.size()) & board.occupied();
        while let Some(stone) = near.iter().next() {
            let chain = board.chain(stone);
            near -= chain;
            let mut look = |taken: &mut PointSet, scenes: Vec<Scene>| {
                if let Some(problem) =
                    scenes.into_iter().find_map(|it| problem(it, PointSet::EMPTY, shelf, sieve))
                {
                    found.push(problem);
                    *taken |= chain.around(1, board.size());
                }
            };
            if (chain & groups).is_empty() && shelf.wants_any(&Theme::OF_GROUPS) {
                look(&mut groups, scenes::of_group(board, stone, &mut seen, rng));
            }
            if (chain & chains).is_empty() && shelf.wants_any(&Theme::OF_CHAINS) {
                look(&mut chains, scenes::of_chain(board, stone, rng));
            }
        }
    }
    found
}

/// A problem with another answer, from a variant of one that is on the shelf.
pub(super) fn from_shelf(shelf: &Shelf, sieve: &mut Sieve<'_>, rng: &mut Rng) -> Option<Problem> {
    let model = rng.choice(&shelf.problems).filter(|it| shelf.wants_any(&[it.theme]))?;
    let scene = Scene::of_step(&model.record)?;
    let spent = model.answers().into_iter().collect();
    (0..VARIANTS).find_map(|_| problem(scenes::varied(&scene, rng)?, spent, shelf, sieve))
}

/// It may have no answer among the points that are `spent`.
fn problem(
    mut scene: Scene,
    spent: PointSet,
    shelf: &Shelf,
    sieve: &mut Sieve<'_>,
) -> Option<Problem> {
    let game = scene.game();
    let end = Reading::of(&scene)?.end(&game).filter(|&it| it > End::Lost)?;
    scene.is_by_ko = end == End::Ko;
    (scene.goal.is_about_group() || !scene.is_by_ko).then_some(())?;
    let mut reading = Reading::of(&scene)?;
    let (mut glance, focus) = (first_impressions(&game), scene.focus());
    glance.retain(|it| focus.contains(it.0));
    let &(first_thought, chance) = glance.first()?;
    let is_obvious = chance > OBVIOUS * glance.iter().map(|it| it.1).sum::<f32>();
    let mut works =
        |point| after(&game, Action::Place(point)).and_then(|it| reading.end(&it)) == Some(end);
    if spent.iter().any(&mut works)
        || is_obvious && !shelf.wants_easy_ones() && works(first_thought)
    {
        return None;
    }
    let answers = reading.answers(&game, scene.stones.around(2, scene.board.size()))?;
    sieve.even_out(&game);
    let favorites = sieve.favorites(&game);
    let elsewhere = favorites.iter().find(|it| !scene.area().contains(it.0));
    let essence =
        Essence { answers, elsewhere: elsewhere.map_or(Action::Pass, |it| Action::Place(it.0)) };

    essence.is_felt_in(&scene, sieve).then_some(())?;
    let scene = tidied(scene, &essence, sieve)?;
    sieve.even_out(&scene.game());
    let mut reading = Reading::of(&scene)?;
    let mut record = reading.record(sieve)?;
    let theme = Theme::of(&scene, &record)?;
    record.annotate(NodeId::ROOT, Note::Comment(theme.task(scene.goal))).ok()?;
    record.describe(Detail::Komi(Some(sieve.komi)));
    let difficulty = difficulty::of(&record, NodeId::ROOT, scene.focus() | answers, sieve)?;
    let takes = |it| game.clone().play(Action::Place(it)).is_ok_and(|it| !it.is_empty());
    let is_reflex = record.newest().0 <= 2
        && (scene.board.liberties(&scene.stones) == answers || answers.iter().any(takes));
    (!is_reflex || difficulty <= HARDEST_REFLEX).then_some(())?;
    let problem = Problem { theme, difficulty, record };
    shelf.wants(&problem).then_some(())?;
    is_confirmed(&scene, problem.answers().into_iter().collect(), sieve)?.then_some(())?;
    let is_sound =
        reading.proves(&problem.record, NodeId::ROOT) && is_well_answered(&problem.record);
    is_sound.then_some(problem)
}

/// Whether a search of the whole board agrees with the reader, and finds nothing as large elsewhere.
fn is_confirmed(scene: &Scene, answers: PointSet, sieve: &mut Sieve<'_>) -> Option<bool> {
    let game = scene.game();
    let wrong = sieve.searched(&game, scene.board.vacant() - answers, scene.stones)?;
    let mut is_better = |answer: go_core::Point| {
        sieve.searched(&game, answer.into(), scene.stones).is_some_and(|it| match scene.is_by_ko {
            true => it.lead - wrong.lead >= KO_MARGIN,
            false => it.lead - wrong.lead >= MARGIN && it.hold > SURE,
        })
    };
    Some(wrong.hold < -SURE && answers.iter().all(&mut is_better))
}

/// Whether each wrong first move near the stones, and a pass, is refuted on the board, and soon.
fn is_well_answered(record: &Record) -> bool {
    let Ok(lesson) = Lesson::of_file("", vec![record.clone()]) else { return false };
    let game = Game::at(record, NodeId::ROOT);
    let is_well_met = |action| {
        let (start, mut progress) = (Instant::now(), Progress::default());
        let mut session = LessonSession::new(lesson.clone(), &progress, Duration::ZERO, start);
        session.send(LessonCommand::Answer(action), &mut progress, start);
        let is_refuted =
            session.exercise().status() != Status::Wrong || session.deadline().is_some();
        is_refuted && start.elapsed() < SLOWEST_ANSWER
    };
    let near = game.position().board().occupied().around(2, record.size());
    let actions = near.iter().map(Action::Place).chain([Action::Pass]);
    // A busy machine may hold up any one try.
    actions
        .filter(|&it| after(&game, it).is_some())
        .all(|action| (0..3).any(|_| is_well_met(action)))
}
