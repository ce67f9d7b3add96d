//! Fits the weights by which the ranks choose their moves, so that people's own moves become likely.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use go_core::{Action, Color, Field, Game, Record, Request};
use go_engine::{
    Level, Rank, Settings,
    workshop::{self, Cue, Cues, UNIT, skill},
};

use crate::{games::Games, ladder, parallel};

const ROUNDS: usize = 6;
const RATE: f32 = 0.1;
/// Adagrad starts as if each weight had seen this much, which keeps rare cues' weights small.
const CAUTION: f32 = 1.0;
/// Games of ranks above this are plentiful, so only some of their moves are taken.
const SCARCE_KYU: f32 = 9.0;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// An SGF collection, plain or xz; the moves of each player with a kyu rank are learned
    games: PathBuf,
    /// The file to write, as `assets/weights/habits.bin`
    weights: PathBuf,
}

/// A person's choice.
struct Sample {
    skill: f32,
    moves: Vec<Cues>,
    chosen: usize,
}

pub(crate) fn fit(options: &Options) -> Result<()> {
    let Games { lessons, tests } = Games::read(&options.games)?;
    let [mut lessons, tests] = [lessons, tests].map(|records| {
        let of_each = parallel::map(records.len(), |index| samples(&records[index], index as u64));
        of_each.into_iter().flatten().collect::<Vec<_>>()
    });
    ensure!(!lessons.is_empty(), "no player in {} has a kyu rank", options.games.display());
    let mut models = [Model::new(false), Model::new(true)];
    let mut rng = Rng::with_seed(1);
    for round in 1..=ROUNDS {
        rng.shuffle(&mut lessons);
        for model in &mut models {
            for sample in &lessons {
                model.learn(sample);
            }
        }
        let [plain, informed] = models.each_ref().map(|it| it.surprise(&tests));
        println!(
            "round {round} of {} moves: {plain:.3} nats by looks, {informed:.3} with the network",
            lessons.len()
        );
    }
    let mut bytes = Vec::new();
    for cue in 0..Cue::COUNT {
        let weights = models.iter().flat_map(|it| it.weights[cue]);
        bytes.extend(weights.map(|it| ((it / UNIT).round() as i8).cast_unsigned()));
    }
    fs::write(&options.weights, bytes)
        .with_context(|| format!("cannot write {}", options.weights.display()))
}

fn samples(record: &Record, seed: u64) -> Vec<Sample> {
    let kyu_of = |color: Color| {
        let rank: Rank = record.details().text(Field::Rank(color))?.parse().ok()?;
        (!rank.is_dan()).then_some(f32::from(rank.number()))
    };
    let recorded = Game::from_record(record);
    let mut request = Request::new(
        Game::new(recorded.start().clone(), recorded.rules()),
        record.details().clone(),
    );
    let mut engine = ladder::engine(Settings::at(Level::Five), seed);
    let mut rng = Rng::with_seed(seed);
    let mut samples = Vec::new();
    for play in recorded.moves() {
        if let Some(kyu) = kyu_of(play.color).filter(|kyu| rng.f32() < (kyu + 1.0) / SCARCE_KYU) {
            let (points, moves): (Vec<_>, _) =
                workshop::cues(&mut engine, &request).into_iter().unzip();
            let chosen = points.iter().position(|&it| Action::Place(it) == play.action);
            samples.extend(chosen.map(|chosen| Sample { skill: skill(kyu), moves, chosen }));
        }
        _ = request.game.force(play);
    }
    samples
}

/// A softmax regression. Each cue has a weight, and that weight's change with the rank.
struct Model {
    has_insight: bool,
    weights: Vec<[f32; 2]>,
    squares: Vec<[f32; 2]>,
    slopes: Vec<f32>,
}

impl Model {
    fn new(has_insight: bool) -> Model {
        let for_each_cue = |value| vec![[value; 2]; Cue::COUNT];
        Model {
            has_insight,
            weights: for_each_cue(0.0),
            squares: for_each_cue(CAUTION),
            slopes: vec![0.0; Cue::COUNT],
        }
    }

    fn chances(&self, sample: &Sample) -> Vec<f32> {
        let weight =
            |cue: &Cue| self.weights[cue.index()][0] + sample.skill * self.weights[cue.index()][1];
        let odds = sample.moves.iter().map(|cues| cues.iter().map(weight).sum::<f32>().exp());
        let odds: Vec<f32> = odds.collect();
        let total: f32 = odds.iter().sum();
        odds.into_iter().map(|it| it / total).collect()
    }

    fn surprise(&self, samples: &[Sample]) -> f32 {
        samples.iter().map(|it| -self.chances(it)[it.chosen].ln()).sum::<f32>()
            / samples.len() as f32
    }

    fn learn(&mut self, sample: &Sample) {
        for (index, chance) in self.chances(sample).into_iter().enumerate() {
            for cue in &sample.moves[index] {
                self.slopes[cue.index()] += f32::from(index == sample.chosen) - chance;
            }
        }
        for cue in sample.moves.iter().flatten() {
            let slope = std::mem::take(&mut self.slopes[cue.index()]);
            if slope == 0.0 || cue.is_insight() && !self.has_insight {
                continue;
            }
            for (part, slope) in [slope, slope * sample.skill].into_iter().enumerate() {
                let square = &mut self.squares[cue.index()][part];
                *square += slope * slope;
                self.weights[cue.index()][part] += RATE * slope / square.sqrt();
            }
        }
    }
}
