mod advice;
mod hint;
mod mistakes;

use std::{collections::HashMap, mem::Discriminant, time::Duration};

use go_core::{
    Action, ByColor, Count, Game, Judge, Judgement, Move, Point, PointSet, Request, Rules,
};
use go_session::{Background, Event, Phase, PlayedMove, View, Wake};

pub use self::advice::Advice;
use self::advice::{Escape, Topic};

/// How long the judge may think about a pass.
const PASS_TIME: Duration = Duration::from_millis(250);
/// A remark that was ignored is not repeated for this many moves.
const SILENCE: usize = 10;
/// A game in which so many hints were followed, or moves taken back, is not the pupil's own.
const MUCH_HELP: u32 = 3;

/// One of the things that a [`Coach`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Every aid.
    pub const ALL: &[Aid] = &[Aid::Liberties, Aid::Atari, Aid::Remarks, Aid::Hints];
}

/// The aids that are switched on. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coaching(u8);

impl Coaching {
    /// Coaching with every aid switched on.
    pub const FULL: Coaching = Coaching((1 << Aid::ALL.len()) - 1);

    /// Whether an aid is on.
    pub fn has(self, aid: Aid) -> bool {
        self.0 >> aid as u8 & 1 == 1
    }

    /// Returns this coaching with one aid switched on or off.
    pub fn with(self, aid: Aid, is_on: bool) -> Coaching {
        Coaching(self.0 & !(1 << aid as u8) | u8::from(is_on) << aid as u8)
    }
}

/// Watches a match, and tells its people what a teacher beside them would.
///
/// Advice about a stone is worked out at once. Hints and passes need a judge, on another thread.
#[derive(Debug)]
pub struct Coach {
    coaching: Coaching,
    pupils: ByColor<bool>,
    judge: Background<Box<dyn Judge>, Option<Advice>>,
    hint: Option<Advice>,
    /// The remark about a pupil's last move, which stays until their next.
    remark: Option<Advice>,
    warning: Option<Advice>,
    /// The last remark of each kind, and the move that it was about.
    said: HashMap<Discriminant<Topic>, PlayedMove>,
    /// Stones already said to be lost. The coach does not warn of them again unless they escape.
    lost: PointSet,
    in_atari: PointSet,
    /// The pass that the judge was last asked about, or `None` if it was asked for a hint.
    judged_pass: Option<PlayedMove>,
    news: Vec<Advice>,
    /// How many hints have been followed, and how many of the pupils' moves taken back.
    help: u32,
}

impl Coach {
    /// Creates a coach for both sides, with no aids on. `wake` is called when [`Coach::poll`] has
    /// something.
    pub fn new(judge: Box<dyn Judge>, wake: Wake) -> Coach {
        Coach {
            coaching: Coaching::default(),
            pupils: ByColor { black: true, white: true },
            judge: Background::new(judge, wake),
            hint: None,
            remark: None,
            warning: None,
            said: HashMap::new(),
            lost: PointSet::EMPTY,
            in_atari: PointSet::EMPTY,
            judged_pass: None,
            news: Vec::new(),
            help: 0,
        }
    }

    /// Says which sides people play.
    pub fn set_pupils(&mut self, pupils: ByColor<bool>) {
        self.pupils = pupils;
    }

    /// The aids that are switched on.
    pub fn coaching(&self) -> Coaching {
        self.coaching
    }

    /// Switches aids on and off, and drops any advice from an aid that is now off.
    pub fn set_coaching(&mut self, coaching: Coaching) {
        self.coaching = coaching;
        self.hint.take_if(|_| !coaching.has(Aid::Hints));
        self.remark.take_if(|_| !coaching.has(Aid::Remarks));
        self.warning.take_if(|_| !coaching.has(Aid::Atari));
    }

    /// The current advice: the hint first, then the remark, then the warning.
    pub fn advice(&self) -> impl Iterator<Item = &Advice> {
        [&self.hint, &self.remark, &self.warning].into_iter().flatten()
    }

    /// The pupils' stones that are still in atari. They stay marked after the warning has gone.
    pub fn stones_in_atari(&self) -> PointSet {
        if self.coaching.has(Aid::Atari) { self.in_atari } else { PointSet::EMPTY }
    }

    /// Takes the advice that has been given since this was last called.
    pub fn take_news(&mut self) -> Vec<Advice> {
        std::mem::take(&mut self.news)
    }

    /// Whether the coach is waiting for its judge, and so may have more to say.
    pub fn is_thinking(&self) -> bool {
        self.judge.is_asked()
    }

    /// Whether the coach is waiting for its judge to find a hint.
    pub fn is_finding_hint(&self) -> bool {
        self.judged_pass.is_none() && self.is_thinking()
    }

    /// How many hints have been followed, and how many of the pupils' moves taken back.
    pub fn help_given(&self) -> u32 {
        self.help
    }

    /// Counts on from the help that was given before a game was resumed.
    pub fn set_help_given(&mut self, help: u32) {
        self.help = help;
    }

    /// Whether the game has owed so much to hints and undos that its result says little.
    pub fn has_helped_much(&self) -> bool {
        self.help >= MUCH_HELP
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
            self.help += u32::from(match event {
                Event::Played(it) => self.hint.as_ref().is_some_and(|hint| {
                    it.play.action.point().is_some_and(|it| hint.points.contains(it))
                }),
                Event::Undone(it) => self.pupils[it.play.color] && view.being_proved().is_empty(),
                _ => false,
            });
            match event {
                Event::Played(played)
                    if matches!(view.phase(), Phase::Playing | Phase::Thinking)
                        && view.being_proved().is_empty() =>
                {
                    self.watch_move(played, view)
                }
                Event::Played(_)
                | Event::Undone(_)
                | Event::Resumed
                | Event::ProofBegun(_)
                | Event::Ended(_) => {
                    self.hint = None;
                    self.remark = None;
                    self.warning = None;
                    self.lost = PointSet::EMPTY;
                    self.judge.withdraw();
                }
                _ => {}
            }
        }
    }

    /// Starts looking for a hint, even if hints are off, and returns whether a person is to move.
    pub fn ask_for_hint(&mut self, view: &View<'_>) -> bool {
        let is_due = matches!(view.phase(), Phase::Playing | Phase::DrawOffered);
        if is_due && !self.is_finding_hint() {
            self.judged_pass = None;
            self.judge.ask(view.request(), async |judge, it| {
                Advice::hint(judge.as_mut(), it).await.map(Some)
            });
        }
        is_due
    }

    /// Takes in the judge's answer, and returns whether one has come.
    pub fn poll(&mut self) -> bool {
        let Some(answer) = self.judge.take_answer() else { return false };
        let advice = answer.ok().flatten();
        if let Some(pass) = self.judged_pass {
            self.remark_on(&pass, advice);
        } else {
            self.news.extend(advice.clone());
            self.hint = advice;
        }
        true
    }

    fn watch_move(&mut self, played: &PlayedMove, view: &View<'_>) {
        let Move { color, action } = played.play;
        self.hint = None;
        self.warning = None;
        if self.pupils[color] || self.judged_pass.is_none() {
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
                request.time_limit = Some(PASS_TIME);
                self.judged_pass = Some(*played);
                self.judge.ask(request, async |judge, it| {
                    Ok(mistakes::in_pass(it, &judge.judge_later(it).await?))
                });
            }
            return;
        };
        if is_remarked_on {
            self.remark_on(played, mistakes::in_move(&request.game, point, played.captured));
        }
        if is_warned_of {
            let board = request.game.position().board();
            for chain in chains_beside(&request.game, point, color.opponent()) {
                if board.liberties(&chain).len() == 1 {
                    self.in_atari |= chain;
                }
            }
            let is_new = |it: &Advice| (it.stones & self.lost).is_empty();
            self.warning = mistakes::atari(&request.game, point).filter(is_new);
            if let Some(Advice { topic: Topic::Atari(Escape::None), stones, .. }) = self.warning {
                self.lost |= stones;
            }
            self.news.extend(self.warning.clone());
        }
    }

    /// Makes a remark, unless the move was replayed after an undo or the same was said recently.
    fn remark_on(&mut self, played: &PlayedMove, remark: Option<Advice>) {
        let Some(remark) = remark else { return };
        let kind = std::mem::discriminant(&remark.topic);
        let is_repeat = |then: &PlayedMove| {
            then == played
                || then.number < played.number && played.number.0 - then.number.0 < SILENCE
        };
        if self.said.get(&kind).is_some_and(is_repeat) {
            return;
        }
        self.said.insert(kind, *played);
        self.news.push(remark.clone());
        self.remark = Some(remark);
    }
}

/// The count of a position, without the stones that the judge is sure are dead.
fn count_of(request: &Request, judgement: &Judgement) -> Count {
    let position = request.game.position();
    let mut dead = PointSet::EMPTY;
    for (point, owner, share) in judgement.ownership.iter() {
        if share > 0.6 && position.board().get(point) == Some(owner.opponent()) {
            dead |= position.board().chain(point);
        }
    }
    Count::of(position, dead, &request.details)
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
