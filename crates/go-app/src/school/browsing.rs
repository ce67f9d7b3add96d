//! The collection of problems, as a learner narrows it down.

use go_engine::Rank;
use go_tutor::{Course, Lesson, LessonCommand, Part, Progress, Standing};
use web_time::Instant;

use super::School;
use crate::Error;

/// Which problems of the collection are listed. The default has them all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ProblemFilter {
    /// The name of one set.
    pub(crate) theme: Option<String>,
    pub(crate) band: Option<Band>,
    pub(crate) standing: Option<Standing>,
}

/// One part of a [`ProblemFilter`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Facet {
    /// What the problems are about.
    Theme,
    /// How hard they are.
    Level,
    /// How the learner has done in them.
    Result,
}

/// Five ranks, by the kyu of the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Band(pub(crate) u8);

pub(crate) const STANDINGS: [(&str, Standing); 3] =
    [("new", Standing::New), ("missed", Standing::Missed), ("solved", Standing::Done)];

impl Band {
    pub(crate) fn of(rank: Rank) -> Band {
        Band(if rank.is_dan() { 5 } else { rank.number().next_multiple_of(5) })
    }
}

impl ProblemFilter {
    /// The same with one answer changed. Nothing, or `all`, lets any problem through.
    pub(crate) fn with(mut self, facet: Facet, answer: &str) -> Option<ProblemFilter> {
        let answer = answer.trim().to_lowercase();
        let is_any = ["", "all"].contains(&answer.as_str());
        match facet {
            Facet::Theme if is_any => self.theme = None,
            Facet::Level if is_any => self.band = None,
            Facet::Result if is_any => self.standing = None,
            Facet::Theme => {
                let mut sets = Course::built_in().part(Part::Collection);
                self.theme = Some(sets.find(|it| it.name() == answer)?.name().into());
            }
            Facet::Level => {
                let rank = answer.parse().or_else(|_| format!("{answer}k").parse()).ok()?;
                self.band = Some(Band::of(rank));
            }
            Facet::Result => self.standing = Some(STANDINGS.iter().find(|it| it.0 == answer)?.1),
        }
        Some(self)
    }

    /// The problems of a set that it lets through, each with its number.
    pub(crate) fn among(&self, set: &Lesson, progress: &Progress) -> Vec<(usize, Standing)> {
        let mut passed = Vec::new();
        if self.theme.as_ref().is_some_and(|it| it != set.name()) {
            return passed;
        }
        for ((rank, standing), number) in set.difficulties().zip(progress.standings(set)).zip(1..) {
            if self.band.is_none_or(|it| it == Band::of(rank))
                && self.standing.is_none_or(|it| it == standing)
            {
                passed.push((number, standing));
            }
        }
        passed
    }
}

impl School {
    /// Going on from there keeps to the problems that the filter lists.
    pub(crate) fn pick_problem(
        &mut self,
        set: String,
        number: usize,
        now: Instant,
    ) -> Result<(), Error> {
        let lesson = self.lesson_named(&set).ok_or(Error::NoSuchLesson(set))?;
        let listed = self.filter.among(&lesson, self.current_learner().progress());
        let numbers: Vec<usize> = listed.into_iter().map(|it| it.0).collect();
        let open = self.learn(lesson, now);
        if numbers.contains(&number) {
            open.session.keep_to(&numbers);
            open.is_picked = true;
        }
        self.with_lesson(|session, progress| {
            session.send(LessonCommand::Go(number), progress, now)
        });
        Ok(())
    }
}
