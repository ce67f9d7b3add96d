//! Plays games to their end, and keeps as many of each kind as are wanted.

use std::{collections::BTreeMap, fs::File, io::Write, path::PathBuf};

use anyhow::{Context, Result};
use fastrand::Rng;
use go_core::{
    Action, Board, Color, Count, Detail, Details, Field, Game, Mark, NodeId, Note, PointSet,
    Position, Record, Rules, Score, Setup, Size,
};
use go_network::{Evaluation, Evaluator, Inputs, Network};

use super::{DEAD, UNSURE};
use crate::{games::Games, read_network};

/// The judge is sure of a chain if its owner holds it, or loses it, by this much whoever moves first.
const SURE: f32 = 0.6;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The network that plays both sides
    #[arg(long)]
    player: PathBuf,
    /// The network that says what is dead; the larger the better
    #[arg(long)]
    judge: PathBuf,
    /// An SGF collection; those of its games that nothing is taught on are played to their end
    #[arg(long)]
    games: PathBuf,
    /// How many endings of each hard kind; there are three times as many ordinary ones
    #[arg(long)]
    each: u32,
    /// Tune on one seed, and report another
    #[arg(long)]
    seed: u64,
    /// The SGF file to write
    out: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Ordinary,
    Seki,
    /// A dead group has an eye.
    DeadEye,
    /// The players have stopped with a border still open.
    Unfinished,
}

struct Table {
    /// Each is used once, since its endings would be much alike.
    records: Vec<Record>,
    player: Network,
    judge: Network,
    evaluator: Evaluator,
    rng: Rng,
}

/// What a network makes of the stones.
struct Fates {
    dead: PointSet,
    unsure: PointSet,
}

pub(crate) fn make(options: &Options) -> Result<()> {
    let mut out = File::create(&options.out)
        .with_context(|| format!("cannot write {}", options.out.display()))?;
    let mut table = Table {
        records: Games::read(&options.games)?.tests,
        player: read_network(&options.player)?,
        judge: read_network(&options.judge)?,
        evaluator: Evaluator::default(),
        rng: Rng::with_seed(options.seed),
    };
    let hard = [Kind::Seki, Kind::DeadEye, Kind::Unfinished].map(|kind| (kind, options.each));
    let mut wanted = BTreeMap::from(hard);
    wanted.insert(Kind::Ordinary, 3 * options.each);
    while wanted.values().any(|&left| left > 0) {
        // Ordinary endings are taken as they come, hard or not.
        let aim = [Kind::Ordinary, Kind::Unfinished].into_iter().find(|kind| wanted[kind] > 0);
        let board = table.ending(aim == Some(Kind::Unfinished));
        let kind_by = |fates: &Fates| match aim {
            Some(Kind::Ordinary) => aim,
            Some(_) => aim.filter(|_| is_open(&board, fates)),
            None => hard_kind(&board, fates).filter(|kind| wanted[kind] > 0),
        };
        // The judge is slow, so it sees only what the player takes for a wanted kind.
        let Some(kind) = kind_by(&fates(&table.player, &mut table.evaluator, &board)) else {
            continue;
        };
        let fates = fates(&table.judge, &mut table.evaluator, &board);
        if kind_by(&fates) == Some(kind) {
            out.write_all(go_formats::write_sgf(&labelled(&board, &fates, kind)?).as_bytes())?;
            wanted.entry(kind).and_modify(|left| *left -= 1);
        }
    }
    Ok(())
}

impl Table {
    /// Under territory rules, players leave dead stones on the board, as people do under any.
    fn ending(&mut self, stops_early: bool) -> Board {
        let size = [Size::SMALL, Size::SMALL, Size::MEDIUM, Size::FULL][self.rng.usize(..4)];
        let start = match size == Size::FULL && !self.records.is_empty() {
            true => {
                let record = self.records.swap_remove(self.rng.usize(..self.records.len()));
                Game::from_record(&record).position().clone()
            }
            false => Position::empty(size),
        };
        let mut game = Game::new(start, Rules::Japanese);
        let carelessness = [0.0, 0.05, 0.15][self.rng.usize(..3)];
        let mut komi = Score::from_hundredths(650);
        while game.trailing_passes() < 2 && game.moves().len() < 2 * usize::from(size.area()) {
            let inputs = [Inputs::new(&game, komi)];
            let evaluation = self.evaluator.evaluate(&self.player, &inputs).remove(0);
            komi = even(komi, &evaluation);
            // The last moves are careful, or most games would end with a stone thrown away.
            let is_ending = evaluation.ownership().filter(|it| it.1.abs() < SURE).count() < 12;
            let action =
                draw_move(&evaluation, if is_ending { 0.0 } else { carelessness }, &mut self.rng);
            game.play(action).or_else(|_| game.play(Action::Pass)).ok();
        }
        let unplayed = if stops_early { self.rng.u16(4..=4 + size.area() / 12) } else { 0 };
        (0..unplayed).for_each(|_| _ = game.undo());
        game.position().board().clone()
    }
}

/// A komi that makes the game close, so that neither side gives anything away.
fn even(komi: Score, evaluation: &Evaluation) -> Score {
    komi + Score::points(evaluation.lead().round() as i32)
}

fn fates(network: &Network, evaluator: &mut Evaluator, board: &Board) -> Fates {
    let mut evaluate = |first, komi| {
        let game = Game::new(Position::new(board.clone(), first), Rules::Chinese);
        evaluator.evaluate(network, &[Inputs::new(&game, komi)]).remove(0)
    };
    let half = Score::from_hundredths(50);
    let komi = even(half, &evaluate(Color::Black, half));
    let evaluations = Color::BOTH.map(|first| evaluate(first, komi));
    let mut fates = Fates { dead: PointSet::EMPTY, unsure: PointSet::EMPTY };
    for (color, sign) in [(Color::Black, 1.0), (Color::White, -1.0)] {
        for chain in board.stones(color).regions() {
            let holds = evaluations.each_ref().map(|evaluation| {
                let shares = evaluation.ownership().filter(|it| chain.contains(it.0));
                sign * shares.map(|it| it.1).sum::<f32>() / chain.len() as f32
            });
            if holds.iter().all(|&it| it < -SURE) {
                fates.dead |= chain;
            } else if holds.iter().any(|&it| it < SURE) {
                fates.unsure |= chain;
            }
        }
    }
    fates
}

fn is_open(board: &Board, fates: &Fates) -> bool {
    !Count::new(board, fates.dead, &Details::default()).open_borders().is_empty()
}

fn hard_kind(board: &Board, fates: &Fates) -> Option<Kind> {
    let count = Count::new(board, fates.dead, &Details::default());
    let is_dead_eye = |space: PointSet| {
        let walls = space.touching(&board.occupied());
        let is_of = |color| (walls - (board.stones(color) & fates.dead)).is_empty();
        walls.len() > 2 && Color::BOTH.into_iter().any(is_of)
    };
    let in_seki = count.seki_stones();
    let has_seki = !in_seki.is_empty() && (in_seki & fates.unsure).is_empty();
    let has_dead_eye = board.vacant().regions().any(is_dead_eye);
    has_seki.then_some(Kind::Seki).or(has_dead_eye.then_some(Kind::DeadEye))
}

fn labelled(board: &Board, fates: &Fates, kind: Kind) -> Result<Record> {
    let mut record = Record::new(board.size());
    record.describe(Detail::Text(Field::Title, format!("{kind:?}")));
    record.describe(Detail::Rules(Some(Rules::Chinese)));
    let mut setup = Setup::default();
    Color::BOTH.into_iter().for_each(|color| setup.put(board.stones(color), Some(color)));
    record.annotate(NodeId::ROOT, Note::Setup(Box::new(setup)))?;
    let marks =
        [(fates.dead, DEAD), (fates.unsure, UNSURE)].into_iter().flat_map(|(stones, symbol)| {
            stones.iter().map(move |point| Mark { symbol: symbol.clone(), point })
        });
    record.annotate(NodeId::ROOT, Note::Marks(marks.collect()))?;
    Ok(record)
}

/// A move as likely as the network thinks it, but with this chance one that takes little notice of that.
fn draw_move(evaluation: &Evaluation, carelessness: f32, rng: &mut Rng) -> Action {
    let power = if rng.f32() < carelessness { 0.5 * rng.f32() } else { 1.0 };
    let weight = |(_, chance): (Action, f32)| chance.powf(power);
    let mut left = rng.f32() * evaluation.policy().map(weight).sum::<f32>();
    let chosen = evaluation.policy().find(|&choice| {
        left -= weight(choice);
        left <= 0.0
    });
    chosen.map_or(Action::Pass, |(action, _)| action)
}
