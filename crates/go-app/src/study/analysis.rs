//! The analysis of the position in a replay, which grows better for as long as it stays.

use std::time::Duration;

use go_core::{Details, Focus, Judgement, NodeId, Position};
use go_session::{Background, View};

use super::{
    Studies,
    overlay::{BackgroundJudge, consult},
};
use crate::{Effort, FrontEndKind, shell::Shell};

/// After so long at one position, a window that has been left alone lets the processor rest.
const LONGEST_THOUGHT: Duration = Duration::from_secs(60);
/// Answers come quickly at first, and then more seldom, as they change less.
const SHORTEST_ROUND: Duration = Duration::from_millis(100);
const LONGEST_ROUND: Duration = Duration::from_secs(1);
/// A plain front end prints one answer.
const ONLY_ROUND: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub(crate) struct RunningAnalysis {
    judge: BackgroundJudge,
    effort: Effort,
    subject: Option<(NodeId, Position, Details)>,
    /// The time that the judge has been given for the subject.
    thought: Duration,
    /// Of the subject.
    answer: Option<Result<Judgement, String>>,
}

impl RunningAnalysis {
    pub(crate) fn is_thinking(&self) -> bool {
        self.judge.is_asked()
    }

    pub(crate) fn answer_for(&self, view: &View<'_>) -> Option<&Result<Judgement, String>> {
        if self.is_of(view) { self.answer.as_ref() } else { None }
    }

    fn is_of(&self, view: &View<'_>) -> bool {
        self.subject.as_ref().is_some_and(|(node, position, details)| {
            (*node, position, details) == (view.node(), view.position(), view.details())
        })
    }

    fn next_round(&self, front_end: FrontEndKind) -> Option<Duration> {
        let is_limited = self.effort.playouts.is_some() || self.effort.time.is_some();
        if is_limited || front_end == FrontEndKind::Plain {
            return self.thought.is_zero().then_some(ONLY_ROUND);
        }
        let goes_on = self.thought < LONGEST_THOUGHT && !matches!(self.answer, Some(Err(_)));
        goes_on.then(|| (self.thought / 2).clamp(SHORTEST_ROUND, LONGEST_ROUND))
    }
}

impl Studies {
    /// The judge is the one that reviews.
    pub(crate) fn set_analysis(&mut self, is_on: bool, shell: &Shell) {
        let (ref seat, effort) = self.reviewer;
        let analysis = is_on.then(|| RunningAnalysis {
            judge: Background::new(shell.judge(seat, effort), shell.wake()),
            effort,
            subject: None,
            thought: Duration::ZERO,
            answer: None,
        });
        if let Some(open) = &mut self.open {
            open.analysis = analysis;
            open.region.take_if(|_| !is_on);
        }
    }

    /// If the analysis is on, begins it again with the present judge.
    pub(crate) fn restart_analysis(&mut self, shell: &Shell) {
        self.set_analysis(self.is_analysing(), shell);
    }

    pub(super) fn is_analysing(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.is_analysing())
    }

    /// Returns whether an answer has come.
    pub(crate) fn poll_analysis(&mut self, may_go_on: bool, shell: &Shell) -> bool {
        let Some(open) = &mut self.open else { return false };
        let Some(analysis) = &mut open.analysis else { return false };
        let view = open.replay.view();
        if !analysis.is_of(&view) {
            analysis.judge.withdraw();
            analysis.subject = Some((view.node(), view.position().clone(), view.details().clone()));
            analysis.thought = Duration::ZERO;
            analysis.answer = None;
        }
        let answer = analysis.judge.take_answer();
        let has_news = answer.is_some();
        analysis.answer = answer.or(analysis.answer.take());
        if may_go_on
            && !analysis.is_thinking()
            && let Some(round) = analysis.next_round(shell.front_end)
        {
            analysis.thought += round;
            let mut request = view.request();
            request.time_limit = Some(round);
            request.focus = open.region.map(Focus::FirstMove);
            consult(&mut analysis.judge, analysis.effort.applied_to(request));
        }
        has_news
    }
}
