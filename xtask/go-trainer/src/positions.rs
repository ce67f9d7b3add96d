//! Plays many games side by side for `rooms.py`, which has the networks.
//!
//! Every board lies in the top left corner of a square frame of 9, 13 or 19 lines. At each turn
//! this writes a question for every game, those most worth a label first, and reads an answer for
//! each. All numbers have 32 bits and are little-endian.
//!
//! - A question: for each point of the frame its planes, with bit 22 for a legal move; the 19
//!   global inputs; the power to raise the policy to; and the kind of position.
//! - An answer, two floats: the place in the frame of the move that was drawn, or the frame's area
//!   for a pass; and the lead of the player to move.

mod beginner;
mod bout;
mod opening;
mod untidy;

use std::{
    io::{self, Read, Write},
    path::PathBuf,
    sync::Mutex,
    thread,
};

use anyhow::{Result, ensure};
use fastrand::Rng;
use go_core::{Action, Record, Size};

use self::{bout::Bout, opening::Opening};
use crate::games::Games;

const SEATS_AT_ONCE: usize = 8;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The side of the frame: 9, 13 or 19
    frame: u8,
    /// How many games are played at once
    seats: usize,
    seed: u64,
    /// Which of the recorded games are started from
    share: Share,
    /// An SGF collection of 19×19 games, plain or xz
    games: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Share {
    Lessons,
    Tests,
}

struct Seat {
    frame: u8,
    opening: Opening,
    has_odd_sizes: bool,
    bout: Bout,
    rng: Rng,
    question: Vec<u8>,
    answer: Option<[f32; 2]>,
    /// The lowest are labelled.
    rank: f32,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let frame = options.frame;
    ensure!([9, 13, 19].contains(&frame), "the frame is 9, 13 or 19");
    let records = match (frame, options.share) {
        (19, Share::Lessons) => Games::read(&options.games)?.lessons,
        (19, Share::Tests) => Games::read(&options.games)?.tests,
        _ => Vec::new(),
    };
    let mut rng = Rng::with_seed(options.seed);
    let mut seats: Vec<Seat> =
        (0..options.seats).map(|_| Seat::new(frame, &records, rng.fork())).collect();

    let mut answers = vec![0; 8 * seats.len()];
    loop {
        advance(&mut seats, &records)?;
        seats.sort_by_cached_key(|seat| seat.rank.to_bits());
        let questions: Vec<&[u8]> = seats.iter().map(|seat| &seat.question[..]).collect();
        let mut output = io::stdout();
        let exchange = output.write_all(&questions.concat()).and_then(|()| output.flush());
        if exchange.and_then(|()| io::stdin().read_exact(&mut answers)).is_err() {
            // The other side has enough.
            return Ok(());
        }
        for (seat, answer) in seats.iter_mut().zip(answers.as_chunks::<4>().0.as_chunks().0) {
            seat.answer = Some(answer.map(f32::from_le_bytes));
        }
    }
}

fn advance(seats: &mut [Seat], records: &[Record]) -> Result<()> {
    let threads = thread::available_parallelism()?.get().min(seats.len().div_ceil(64));
    let waiting = Mutex::new(seats.chunks_mut(SEATS_AT_ONCE));
    let next = || waiting.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| std::iter::from_fn(next).flatten().for_each(|it| it.advance(records)));
        }
    });
    Ok(())
}

impl Seat {
    fn new(frame: u8, records: &[Record], mut rng: Rng) -> Seat {
        let (opening, has_odd_sizes) = Opening::draw(frame, &mut rng);
        let bout = Bout::new(opening, draw_size(frame, has_odd_sizes, &mut rng), records, &mut rng);
        let question = Vec::new();
        Seat { frame, opening, has_odd_sizes, bout, rng, question, answer: None, rank: 0.0 }
    }

    fn advance(&mut self, records: &[Record]) {
        if let Some([place, lead]) = self.answer {
            self.bout.play(self.action_at(place as u16), lead, &mut self.rng);
        }
        if self.bout.is_over() && !self.bout.go_on_untidily(&mut self.rng) {
            let size = draw_size(self.frame, self.has_odd_sizes, &mut self.rng);
            self.bout = Bout::new(self.opening, size, records, &mut self.rng);
        }
        self.rank = self.rng.f32() / self.bout.interest();
        self.ask();
    }

    fn action_at(&self, place: u16) -> Action {
        let size = self.bout.size();
        let [row, column] = [place / u16::from(self.frame), place % u16::from(self.frame)];
        let row = (size.height() - 1).checked_sub(row as u8);
        row.and_then(|row| size.point(column as u8, row)).map_or(Action::Pass, Action::Place)
    }

    fn ask(&mut self) {
        let frame = usize::from(self.frame);
        let (inputs, power) = self.bout.ask(&mut self.rng);
        let mut words = inputs.to_words(frame);
        words.extend([power.to_bits(), self.bout.kind()]);
        self.question.clear();
        self.question.extend(words.into_iter().flat_map(u32::to_le_bytes));
    }
}

/// An odd size is one that needs this frame, and half of them are not square.
fn draw_size(frame: u8, is_odd: bool, rng: &mut Rng) -> Size {
    let long = match frame {
        _ if !is_odd => frame,
        9 => rng.u8(4..=9),
        13 => rng.u8(10..=13),
        _ => rng.u8(14..=19),
    };
    let short = if is_odd && (long == frame || rng.u8(..3) == 0) { rng.u8(3..long) } else { long };
    Size::new(long, short).expect("the sides are allowed")
}
