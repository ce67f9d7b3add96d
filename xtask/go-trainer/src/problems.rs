//! Mines the problems of `assets/collection`, and has KataGo check them. `docs/dev/writing-lessons.md` gives the
//! method.

mod audit;
mod fights;
mod positions;
mod sieve;
mod whole_board;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use fastrand::Rng;
use go_core::{Action, Board, Color, Detail, Field, NodeId, Note, PointSet, Record, Transform};
use go_engine::Rank;
use go_tutor::{Lesson, LessonCommand, LessonSession, Progress, Status, property};

pub(crate) use self::audit::{Audit, audit};
use self::sieve::Sieve;
use crate::{games::Games, parallel, read_network};

/// A learner waits for 100 ms at most, on a slower machine too.
const SLOWEST_ANSWER: Duration = Duration::from_millis(40);

#[derive(clap::Args)]
pub(crate) struct Options {
    /// An SGF collection, plain or xz
    #[arg(long)]
    games: PathBuf,
    /// The network that weighs every move of a whole-board problem
    #[arg(long)]
    weigher: PathBuf,
    /// The network that confirms its margin; the larger the better
    #[arg(long)]
    judge: PathBuf,
    /// How many rounds to mine; each takes one game of self-play and a few from the collection
    #[arg(long)]
    rounds: usize,
    #[arg(long)]
    seed: u64,
    /// The folder to write a file for each theme to
    out: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Theme {
    Catching,
    Rescues,
    /// A ladder, a net or a sacrifice.
    Tesuji,
    Races,
    Life,
    Death,
    WholeBoard,
}

/// Each theme's file, and how many problems it is to have before the audit.
const FILES: [(Theme, &str, usize); 7] = [
    (Theme::Catching, "32-catching", 250),
    (Theme::Rescues, "33-rescues", 250),
    (Theme::Tesuji, "34-traps", 110),
    (Theme::Races, "35-capturing-races", 140),
    (Theme::Life, "36-life", 250),
    (Theme::Death, "37-death", 220),
    (Theme::WholeBoard, "38-whole-board", 100),
];

struct Problem {
    theme: Theme,
    /// How little one would expect its answers, in nats.
    surprise: f32,
    /// The points of its game that it is about.
    place: PointSet,
    record: Record,
}

impl Problem {
    fn difficulty(&self) -> Rank {
        Rank::kyu(25).stronger_by((2.4 * self.surprise).min(20.0) as i8)
    }

    fn name(&self) -> String {
        format!("{:08x}", crc32fast::hash(canonical(self.record.start().board()).as_bytes()))
    }

    /// Whether each wrong first move is refuted on the board, and soon.
    fn is_well_answered(&self) -> bool {
        let Ok(lesson) = Lesson::of_file("", vec![self.record.clone()]) else { return false };
        let board = self.record.start().board().clone();
        let is_well_met = |action| {
            let (start, mut progress) = (Instant::now(), Progress::default());
            let mut session = LessonSession::new(lesson.clone(), &progress, Duration::ZERO, start);
            session.send(LessonCommand::Answer(action), &mut progress, start);
            let is_refuted =
                session.exercise().status() != Status::Wrong || session.deadline().is_some();
            is_refuted && start.elapsed() < SLOWEST_ANSWER
        };
        let mut actions = board.vacant().iter().map(Action::Place).chain([Action::Pass]);
        // A busy machine may hold up any one try.
        actions.all(|action| (0..4).any(|_| is_well_met(action)))
    }

    fn finished(&self, title: Option<&str>) -> Result<String> {
        let mut record = self.record.clone();
        record.describe(Detail::Text(Field::Title, self.name()));
        record.describe(Detail::Text(Field::Event, title.unwrap_or_default().into()));
        let mut properties = record[NodeId::ROOT].properties().to_vec();
        properties.push(property("XD", self.difficulty()));
        record.annotate(NodeId::ROOT, Note::Properties(properties))?;
        Ok(go_formats::write_sgf(&record))
    }
}

/// The same text for a board however it is turned or mirrored.
fn canonical(board: &Board) -> String {
    let position = go_core::Position::new(board.clone(), Color::Black);
    let mut record = go_tutor::set_up(&position).expect("a position fits in a record");
    let turns = [Transform::RotateRight, Transform::Mirror, Transform::Mirror];
    let views = turns.into_iter().cycle().take(12).map(|turn| {
        record.transform(turn);
        record.start().board().to_string()
    });
    views.min().unwrap_or_default()
}

pub(crate) fn mine(options: &Options) -> Result<()> {
    let games = Games::read(&options.games)?.lessons;
    let own = go_network::Network::read(go_assets::NETWORK)?;
    let large = [read_network(&options.weigher)?, read_network(&options.judge)?];
    let round = |number: usize| {
        let mut rng = Rng::with_seed((options.seed << 32) + number as u64);
        let mut sieve = Sieve::new(&own);
        let played = positions::self_play(&mut rng)?;
        let mut found = fights::in_game(&played, &mut sieve, &mut rng);
        found.extend(whole_board::in_game(&played, &mut sieve, &large));
        for record in rng.choose_multiple(&games, 3) {
            found.extend(fights::in_game(
                &go_core::Game::from_record(record),
                &mut sieve,
                &mut rng,
            ));
        }
        anyhow::Ok(found)
    };
    let rounds: Result<Vec<_>> = parallel::map(options.rounds, round).into_iter().collect();
    let mut names = BTreeSet::new();
    let mut found: Vec<Problem> = rounds?.into_iter().flatten().collect();
    found.retain(|it| names.insert(it.name()));
    let write = |index: usize| {
        let (theme, name, wanted) = FILES[index];
        let all: Vec<_> = found.iter().filter(|it| it.theme == theme).collect();
        let chosen = spread(&all, wanted);
        println!("{name}: {} of {}", chosen.len(), all.len());
        let title = format!("lesson_{}", name[3..].replace('-', "_"));
        let games = chosen
            .iter()
            .enumerate()
            .map(|(index, it)| it.finished((index == 0).then_some(&title)));
        write_file(
            &options.out.join(name).with_extension("sgf"),
            &games.collect::<Result<String>>()?,
        )
    };
    parallel::map(FILES.len(), write).into_iter().collect()
}

/// As many of each difficulty as there are to be had, the easiest first.
fn spread<'a>(problems: &[&'a Problem], wanted: usize) -> Vec<&'a Problem> {
    let mut taken: BTreeMap<Rank, usize> = BTreeMap::new();
    let mut turn_of = |problem: &'a Problem| {
        let turn = taken.entry(problem.difficulty()).or_default();
        *turn += 1;
        (*turn, problem)
    };
    let mut queue: Vec<_> = problems.iter().map(|it| turn_of(it)).collect();
    queue.sort_by_key(|(turn, _)| *turn);
    let sound = queue
        .into_iter()
        .map(|it| it.1)
        .filter(|it| it.theme == Theme::WholeBoard || it.is_well_answered());
    let mut chosen: Vec<_> = sound.take(wanted).collect();
    chosen.sort_by(|a, b| a.surprise.total_cmp(&b.surprise));
    chosen
}

fn write_file(path: &Path, sgf: &str) -> Result<()> {
    fs::write(path, sgf).with_context(|| format!("cannot write {}", path.display()))
}
