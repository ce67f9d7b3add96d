//! Which problem a learner should be given next: their own mistakes, what is due, and what is new.

use std::sync::Arc;

use go_engine::Rank;

use crate::{
    Card, Course, Kind, Moment, Origin, Progress, Strength,
    lesson::{EASIEST, LessonStep},
};

/// A new problem is this many ranks below the learner, who then solves seven in ten.
const MERCY: f32 = 2.0;
/// A problem of the last one's theme must be this much nearer to their level than any other.
const SAMENESS: f32 = 1.5;

/// So many problems must have been solved at first sight, and so many missed, before a level is named.
const LEAST_EVIDENCE: usize = 4;

fn problems() -> impl Iterator<Item = &'static Arc<LessonStep>> {
    let sets = Course::built_in().lessons().iter().filter(|it| it.kind() == Kind::Practice);
    sets.flat_map(|it| &it.steps)
}

impl Progress {
    /// Each problem of the course's that has been tried, with its difficulty, even if it has been dropped since.
    fn tried(&self) -> impl Iterator<Item = (&Card, Rank)> {
        let retired = Course::retired().iter().map(|(name, &rank)| (name, rank));
        let all = problems().map(|it| (&it.name, it.difficulty)).chain(retired);
        all.filter_map(|(name, rank)| Some((self.training.cards.get(name)?, rank)))
    }

    /// How many problems have been solved that the collection has dropped since.
    pub fn solved_and_dropped(&self) -> usize {
        self.done.iter().filter(|&it| Course::retired().contains_key(it)).count()
    }

    /// The difficulty at which the learner solves half of the problems at first sight.
    pub fn problem_strength(&self) -> Strength {
        let mut tried: Vec<_> = self.tried().collect();
        tried.sort_by_key(|(card, _)| card.order);
        let mut own = Strength::of(EASIEST);
        for (count, (card, rank)) in tried.into_iter().enumerate() {
            own.learn(Strength::of(rank), card.known, count, 6.0);
        }
        own
    }

    /// [That difficulty](Progress::problem_strength), once enough have been both solved and missed to show it.
    pub fn shown_problem_strength(&self) -> Option<Strength> {
        let cards = self.tried().map(|it| it.0);
        let (solved, missed): (Vec<&Card>, Vec<&Card>) = cards.partition(|card| card.known);
        let strength = self.problem_strength();
        (solved.len().min(missed.len()) >= LEAST_EVIDENCE && strength >= Strength::of(EASIEST))
            .then_some(strength)
    }

    /// The problems that are waiting: new mistakes of their own, and then the longest overdue.
    pub fn due(&self, now: Moment) -> Vec<&str> {
        let cards = &self.training.cards;
        let is_own = |name: &str| Origin::of(name) == Origin::OwnGame;
        let own = self.training.problems.keys().filter(|it| is_own(it));
        let once_missed = cards.iter().filter(|(_, card)| card.misses > 0).map(|(name, _)| name);
        let mut names: Vec<&String> = own.chain(once_missed).chain(&self.missed).collect();
        names.retain(|&it| {
            Origin::of(it) == Origin::Course && !Course::retired().contains_key(it)
                || self.training.problems.contains_key(it)
        });
        names.retain(|&it| cards.get(it).is_none_or(|card| card.is_due(now)));
        // The name of an own mistake starts with its time, so the last game's come first.
        names.sort_by_key(|&it| {
            (cards.get(it).map(|card| card.due), !is_own(it), std::cmp::Reverse(it))
        });
        names.dedup();
        names.into_iter().map(String::as_str).collect()
    }
}

/// Every fourth is a new one, however many are due. `given` has those of this sitting.
pub(crate) fn next(
    progress: &Progress,
    given: &[Arc<LessonStep>],
    now: Moment,
) -> Option<Arc<LessonStep>> {
    let is_fresh = |name: &str| given.iter().all(|it| it.name != name);
    let due = || {
        let mut names = progress.due(now).into_iter().filter(|it| is_fresh(it));
        names.find_map(|it| Course::built_in().step_named(it, progress))
    };
    let new = || {
        let level = progress.problem_strength().0 - MERCY;
        let last = given.last().map(|it| it.set());
        let misfit = |step: &LessonStep| {
            (Strength::of(step.difficulty).0 - level).abs()
                + if Some(step.set()) == last { SAMENESS } else { 0.0 }
        };
        let is_new = |name: &String| {
            !progress.training.cards.contains_key(name) && !progress.done.contains(name)
        };
        let unseen = problems().filter(|it| is_new(&it.name) && is_fresh(&it.name));
        // The hash mixes the themes, which would otherwise come in the order of their files.
        unseen
            .min_by_key(|it| ((misfit(it) * 2.0) as u32, crc32fast::hash(it.name.as_bytes())))
            .cloned()
    };
    if given.len() % 4 == 3 { new().or_else(due) } else { due().or_else(new) }
}

#[test]
fn a_problem_that_was_dropped_still_counts_and_is_never_due() {
    let mut progress = Progress::default();
    let fresh = progress.problem_strength();
    progress.done.insert("life/2fdbaca1".into());
    progress.training.review("life/2fdbaca1", true, Moment(0));
    assert!(progress.solved_and_dropped() == 1 && progress.problem_strength() > fresh);
    progress.missed.insert("life/20ce85bc".into());
    progress.training.review("life/20ce85bc", false, Moment(0));
    assert!(progress.due(Moment::now()).is_empty());
}
