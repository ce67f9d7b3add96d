//! Learns the weights by stochastic gradient descent on the odds of the moves that were played.
//! One thread and one seed, so the same games give the same file.

use arrayvec::ArrayVec;
use fastrand::Rng;
use go_core::{NodeId, Record};

use super::symmetry;
use crate::{
    board::Board,
    playout,
    prior::{self, FeatureFinder},
    vertex::{Cell, Vertex},
    weights::{
        Keys, NUMBERED, PLAYOUT_UNIT, PLAYOUT_WEIGHTS, PlayoutFeature, SEARCH_UNIT, SLOTS, Weights,
    },
};

/// A pattern gets a weight if it was played this often.
const LEAST_SEEN: u8 = 12;
/// Only one in this many of the moves far from the last is sampled, and stands for the rest.
const SAMPLING: u32 = 10;
const RATE: f32 = 0.12;

/// How well a set of weights predicts the moves of some games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prediction {
    /// The number of moves that were tested.
    pub moves: usize,
    /// The number of moves that were the prior's first guess.
    pub first: usize,
    /// The number of moves that were among the prior's first five guesses.
    pub among_five: usize,
}

/// Calls `study` with each position of the main line and the stone that was played in it.
fn replay(record: &Record, mut study: impl FnMut(&Board, Vertex)) {
    let start = record.start();
    let mut board = Board::new(start.board(), start.to_move());
    for node in record.main_nodes().filter(|&id| id != NodeId::ROOT).map(|id| &record[id]) {
        let Some(play) = node.play().filter(|_| node.setup().is_none()) else { return };
        let vertex = play.action.point().map_or(Vertex::PASS, Vertex::of);
        if vertex != Vertex::PASS {
            if play.color != board.turn.mover
                || board.cell(vertex) != Cell::Empty
                || !board.is_legal(vertex)
            {
                return;
            }
            study(&board, vertex);
        }
        board.play(vertex);
    }
}

/// Tests a file of weights on every move of `games`.
pub fn predict(file: &[u8], games: &[Record]) -> Prediction {
    let mut prediction = Prediction::default();
    for record in games {
        replay(record, |board, played| {
            let place = prior::rank(board, Weights::of(file)).iter().position(|it| it.0 == played);
            prediction.moves += 1;
            prediction.first += usize::from(place == Some(0));
            prediction.among_five += usize::from(place.is_some_and(|it| it < 5));
        });
    }
    prediction
}

/// Learns a file of weights from `games`. `report` is told how many games are done.
pub fn train(games: &[Record], mut report: impl FnMut(usize)) -> Vec<u8> {
    let keys = common_patterns(games);
    let mut rng = Rng::with_seed(1);
    let mut playout_model = Model::new(PLAYOUT_WEIGHTS);
    let mut search_model = Model::new(NUMBERED + SLOTS);
    let mut order: Vec<&Record> = games.iter().collect();
    rng.shuffle(&mut order);
    let twins = symmetry::representatives();
    for (done, record) in order.into_iter().enumerate() {
        report(done);
        replay(record, |board, played| {
            learn_to_search(&mut search_model, Keys(&keys), board, played, &mut rng);
            learn_to_play_out(&mut playout_model, &twins, board, played, &mut rng);
        });
    }
    let playout_model = twins
        .iter()
        .map(|&twin| (playout_model.weights[twin].0 / PLAYOUT_UNIT).round() as i8 as u8);
    let search_model = search_model
        .weights
        .iter()
        .flat_map(|it| ((it.0 / SEARCH_UNIT).round() as i16).to_le_bytes());
    playout_model.chain(search_model).chain(keys.into_iter().flatten()).collect()
}

fn common_patterns(games: &[Record]) -> Vec<[u8; 2]> {
    // Keys share counters, but at this size a rare pattern is seldom taken for a common one.
    let mut seen = vec![0u8; 1 << 28];
    let mut keys = vec![[0; 2]; SLOTS];
    let mut taken = 0;
    for record in games {
        replay(record, |board, played| {
            FeatureFinder::of(board).patterns.keys(played, |key| {
                let count = &mut seen[key as usize % (1 << 28)];
                *count = count.saturating_add(1);
                if *count >= LEAST_SEEN && taken < SLOTS * 7 / 10 {
                    let (slot, check) = Keys(&keys).probe(key);
                    taken += usize::from(std::mem::replace(&mut keys[slot], check) != check);
                }
                true
            });
        });
    }
    keys
}

/// A move that could have been chosen: its features, and how many similar moves it stands for.
type Choice = (ArrayVec<usize, 28>, f32);

struct Model {
    /// Each weight with the sum of its squared gradients, which slows it down as in AdaGrad.
    weights: Vec<(f32, f32)>,
    gradients: Vec<f32>,
}

impl Model {
    fn new(length: usize) -> Model {
        Model { weights: vec![(0.0, 0.3); length], gradients: vec![0.0; length] }
    }

    /// Takes one gradient step. The first of `choices` is the one that was played.
    fn learn(&mut self, choices: &[Choice]) {
        let odds = |(features, count): &Choice| {
            count * features.iter().map(|&it| self.weights[it].0).sum::<f32>().exp()
        };
        let odds: Vec<f32> = choices.iter().map(odds).collect();
        let total: f32 = odds.iter().sum();
        for (index, (features, _)) in choices.iter().enumerate() {
            let error = f32::from(index == 0) - odds[index] / total;
            features.iter().for_each(|&it| self.gradients[it] += error);
        }
        for &feature in choices.iter().flat_map(|choice| &choice.0) {
            let gradient = std::mem::take(&mut self.gradients[feature]);
            let (weight, squares) = &mut self.weights[feature];
            *squares += gradient * gradient;
            *weight += RATE * gradient / squares.sqrt();
        }
    }
}

fn learn_to_search(
    model: &mut Model,
    keys: Keys<'_>,
    board: &Board,
    played: Vertex,
    rng: &mut Rng,
) {
    let finder = FeatureFinder::of(board);
    let choice = |(vertex, count)| {
        let mut features = ArrayVec::new();
        finder.features(vertex, keys, |feature| {
            features.extend((!features.is_full()).then_some(feature.0))
        });
        (features, count)
    };
    let others = prior::candidates(board).filter(|&it| it != played).filter_map(|vertex| {
        match vertex.distance(board.turn.last) <= 5 {
            true => Some((vertex, 1.0)),
            false => (rng.u32(..SAMPLING) == 0).then_some((vertex, SAMPLING as f32)),
        }
    });
    // The move that was played is weighed as it would have been had it been sampled.
    let count = if played.distance(board.turn.last) <= 5 { 1.0 } else { SAMPLING as f32 };
    model.learn(&[(played, count)].into_iter().chain(others).map(choice).collect::<Vec<_>>());
}

fn learn_to_play_out(
    model: &mut Model,
    twins: &[usize],
    board: &Board,
    played: Vertex,
    rng: &mut Rng,
) {
    let alone = |feature: PlayoutFeature| (ArrayVec::from_iter([twins[feature.0]]), 1.0);
    let mut replies = playout::replies(board, |features: &mut ArrayVec<usize, 28>, feature| {
        features.try_push(twins[feature.0]).ok();
    });
    replies.retain(|reply| reply.0 == played || playout::is_sensible(board, reply.0));
    for (_, features) in replies.iter_mut().filter(|it| board.is_self_atari(it.0, board.turn.mover))
    {
        features.try_push(PlayoutFeature::SELF_ATARI.0).ok();
    }
    let made = replies.iter().position(|reply| reply.0 == played);
    let mut choices: Vec<Choice> = replies.into_iter().map(|reply| (reply.1, 1.0)).collect();
    choices.push(alone(PlayoutFeature::ELSEWHERE));
    let last = choices.len() - 1;
    choices.swap(0, made.unwrap_or(last));
    model.learn(&choices);

    if made.is_none() {
        let others = (0..8).filter_map(|_| rng.choice(board.empties()).copied());
        let vertices = [played].into_iter().chain(others);
        model.learn(
            &vertices.map(|it| alone(PlayoutFeature::far_ring(board, it))).collect::<Vec<_>>(),
        );
    }
}
