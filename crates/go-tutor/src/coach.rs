mod advice;
mod hint;
mod slips;

use std::{mem::Discriminant, time::Duration};

use go_core::{
    Action, ByColor, Count, Game, Judge, Judgement, Move, MoveNumber, Point, PointSet, Request,
    Rules,
};
use go_session::{Background, Event, Phase, PlayedMove, View, Wake};

pub use self::advice::Advice;
use self::advice::{Escape, Topic};

/// How long the judge may think about a hint, and about a pass.
const HINT_TIME: Duration = Duration::from_millis(500);
const PASS_TIME: Duration = Duration::from_millis(250);
/// A remark that was not heeded is not made again for so many moves.
const SILENCE: usize = 10;

/// One of the things that a [`Coach`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aid {
    /// A chain's liberties are shown under the pointer.
    Liberties,
    /// A warning when a chain has been put in atari.
    Atari,
    /// A word after a beginner's mistake, and a next game to try.
    Remarks,
    /// A hint on request.
    Hints,
}

impl Aid {
    /// Every one.
    pub const ALL: &[Aid] = &[Aid::Liberties, Aid::Atari, Aid::Remarks, Aid::Hints];
}

/// The aids that are switched on. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coaching(u8);

impl Coaching {
    /// Every aid.
    pub const FULL: Coaching = Coaching((1 << Aid::ALL.len()) - 1);

    /// Whether an aid is on.
    pub fn has(self, aid: Aid) -> bool {
        self.0 >> aid as u8 & 1 == 1
    }

    /// The same, with one aid on or off.
    pub fn with(self, aid: Aid, is_on: bool) -> Coaching {
        Coaching(self.0 & !(1 << aid as u8) | u8::from(is_on) << aid as u8)
    }
}

/// Watches a match, and tells its people what a teacher beside them would.
///
/// What it says after a stone is read out at once. Hints and passes need a judge, on another thread.
#[derive(Debug)]
pub struct Coach {
    coaching: Coaching,
    pupils: ByColor<bool>,
    judge: Background<Box<dyn Judge>, Option<Advice>>,
    hint: Option<Advice>,
    /// About a pupil's last move, until their next.
    remark: Option<Advice>,
    warning: Option<Advice>,
    /// The last remark of each kind, and the move that it was about.
    said: Vec<(Discriminant<Topic>, PlayedMove)>,
    /// Stones that it has said cannot get away. It does not warn of them again, unless they do.
    lost: PointSet,
    in_atari: PointSet,
    question: Question,
    news: Vec<Advice>,
}

/// What the judge was last asked about.
#[derive(Clone, Debug, PartialEq)]
enum Question {
    Hint,
    Pass(Box<PlayedMove>),
}

impl Coach {
    /// A coach for both sides, with nothing switched on. `wake` is called when [`Coach::poll`] has
    /// something.
    pub fn new(judge: Box<dyn Judge>, wake: Wake) -> Coach {
        Coach {
            coaching: Coaching::default(),
            pupils: ByColor { black: true, white: true },
            judge: Background::new(judge, wake),
            hint: None,
            remark: None,
            warning: None,
            said: Vec::new(),
            lost: PointSet::EMPTY,
            in_atari: PointSet::EMPTY,
            question: Question::Hint,
            news: Vec::new(),
        }
    }

    /// Says which sides people play.
    pub fn set_pupils(&mut self, pupils: ByColor<bool>) {
        self.pupils = pupils;
    }

    /// What is switched on.
    pub fn coaching(&self) -> Coaching {
        self.coaching
    }

    /// Switches aids on and off. What one that is now off has said is dropped.
    pub fn set_coaching(&mut self, coaching: Coaching) {
        self.coaching = coaching;
        self.hint.take_if(|_| !coaching.has(Aid::Hints));
        self.remark.take_if(|_| !coaching.has(Aid::Remarks));
        self.warning.take_if(|_| !coaching.has(Aid::Atari));
    }

    /// What it has to say now, the most wanted first.
    pub fn advice(&self) -> impl Iterator<Item = &Advice> {
        [&self.hint, &self.remark, &self.warning].into_iter().flatten()
    }

    /// The pupils' stones that have been put in atari and still are, which stay marked in silence.
    pub fn stones_in_atari(&self) -> PointSet {
        if self.coaching.has(Aid::Atari) { self.in_atari } else { PointSet::EMPTY }
    }

    /// What it has said since this was last called.
    pub fn take_news(&mut self) -> Vec<Advice> {
        std::mem::take(&mut self.news)
    }

    /// Whether it has more to say, once its judge has answered.
    pub fn is_thinking(&self) -> bool {
        self.judge.is_asked()
    }

    /// Whether that is a hint.
    pub fn is_finding_hint(&self) -> bool {
        self.question == Question::Hint && self.is_thinking()
    }

    /// Takes in what happened in the match. `view` is as it stands afterwards.
    pub fn watch(&mut self, events: &[Event], view: &View<'_>) {
        if events.is_empty() {
            return;
        }
        let board = view.position().board();
        let liberties = |&stone: &Point| board.liberties(&board.chain(stone)).len();
        self.lost = self.lost.iter().filter(|it| (1..=2).contains(&liberties(it))).collect();
        self.in_atari = self
            .in_atari
            .iter()
            .filter(|it| liberties(it) == 1)
            .flat_map(|it| board.chain(it).iter())
            .collect();
        for event in events {
            match event {
                Event::Played(step) if matches!(view.phase(), Phase::Playing | Phase::Thinking) => {
                    self.watch_move(step, view)
                }
                Event::Played(_) | Event::Undone(_) | Event::Resumed | Event::Ended(_) => {
                    (self.hint, self.remark, self.warning) = (None, None, None);
                    self.lost = PointSet::EMPTY;
                    self.judge.withdraw();
                }
                _ => {}
            }
        }
    }

    /// Starts to look for a hint, if a person is to move. It does so whatever is switched on.
    pub fn ask_for_hint(&mut self, view: &View<'_>) -> bool {
        let is_due = matches!(view.phase(), Phase::Playing | Phase::DrawOffered);
        if is_due && !self.is_finding_hint() {
            let mut request = view.request();
            (request.time_limit, self.question) = (Some(HINT_TIME), Question::Hint);
            self.judge.ask(request, |judge, it| Ok(Some(hint::choose(it, &judge.judge(it)?))));
        }
        is_due
    }

    /// Takes in the judge's answer, and returns whether one has come.
    pub fn poll(&mut self) -> bool {
        let Some(answer) = self.judge.take_answer() else { return false };
        match (self.question.clone(), answer.ok().flatten()) {
            (Question::Hint, hint) => {
                self.news.extend(hint.clone());
                self.hint = hint;
            }
            (Question::Pass(step), remark) => self.remark_on(&step, remark),
        }
        true
    }

    fn watch_move(&mut self, step: &PlayedMove, view: &View<'_>) {
        let Move { color, action } = step.play;
        (self.hint, self.warning) = (None, None);
        if self.pupils[color] || self.question == Question::Hint {
            self.judge.withdraw();
        }
        if self.pupils[color] {
            self.remark = None;
        }
        let is_remarked_on = self.pupils[color] && self.coaching.has(Aid::Remarks);
        let is_warned_of = self.pupils[color.opponent()] && self.coaching.has(Aid::Atari);
        if !is_remarked_on && !is_warned_of {
            return;
        }
        let mut request = view.request();
        let Action::Place(point) = action else {
            if is_remarked_on && request.game.rules() != Rules::Capture {
                request.game.undo();
                (request.time_limit, self.question) =
                    (Some(PASS_TIME), Question::Pass(Box::new(*step)));
                self.judge.ask(request, |judge, it| Ok(slips::in_pass(it, &judge.judge(it)?)));
            }
            return;
        };
        if is_remarked_on {
            self.remark_on(step, slips::in_move(&request.game, point, step.captured));
        }
        if is_warned_of {
            let game = &request.game;
            let board = request.game.position().board();
            for chain in chains_beside(game, point, color.opponent())
                .into_iter()
                .filter(|it| board.liberties(it).len() == 1)
            {
                self.in_atari |= chain;
            }
            let is_new = |it: &Advice| (it.stones & self.lost).is_empty();
            self.warning = slips::atari(&request.game, point).filter(is_new);
            if let Some(Advice { topic: Topic::Atari(Escape::None), stones, .. }) = self.warning {
                self.lost |= stones;
            }
            self.news.extend(self.warning.clone());
        }
    }

    /// Not about a move that is made again after being taken back, nor soon after the same was said
    /// in vain.
    fn remark_on(&mut self, step: &PlayedMove, remark: Option<Advice>) {
        let Some(remark) = remark else { return };
        let kind = std::mem::discriminant(&remark.topic);
        let is_recent = |then: MoveNumber| then < step.number && step.number.0 - then.0 < SILENCE;
        if !self
            .said
            .iter()
            .any(|(it, then)| *it == kind && (then == step || is_recent(then.number)))
        {
            self.said.retain(|(it, _)| *it != kind);
            self.said.push((kind, *step));
            self.news.push(remark.clone());
            self.remark = Some(remark);
        }
    }
}

/// The count of a position, without the stones that the judge is sure are dead.
fn count_of(game: &Game, request: &Request, judgement: &Judgement) -> Count {
    let board = game.position().board();
    let is_lost = |&(point, owner, share): &(Point, _, f32)| {
        share > 0.6 && board.get(point).is_some_and(|stone| stone != owner)
    };
    let dead = judgement.ownership.iter().filter(is_lost).map(|it| board.chain(it.0));
    Count::new(board, dead.fold(PointSet::EMPTY, |all, chain| all | chain), &request.details)
}

/// The chains of one colour beside a point, each once.
fn chains_beside(game: &Game, point: Point, color: go_core::Color) -> Vec<PointSet> {
    let board = game.position().board();
    let mut chains = Vec::new();
    for stone in board.size().neighbors(point).filter(|&it| board.get(it) == Some(color)) {
        let chain = board.chain(stone);
        chains.extend((!chains.contains(&chain)).then_some(chain));
    }
    chains
}
