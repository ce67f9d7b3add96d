//! One question to a judge about a replay: how good a tried move is, whether a group lives, or what
//! answers a problem.

use std::time::Duration;

use go_core::{Action, BoxError, Game, Judge, Line, NodeId, Point, Position, Request};
use go_session::{Background, View};
use go_tutor::{GroupStatus, Marking, Review, Solution};

use super::Studies;
use crate::{Effort, OpenReplay, Seat, Update, shell::Shell};

/// A teacher is waiting, and goes on editing meanwhile.
const SOLVING_TIME: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub(crate) enum Finding {
    /// The review of one move that is not in the reviewed line.
    Trial(Box<Review>),
    Group(Box<GroupStatus>),
    Answer(Action),
}

#[derive(Debug)]
pub(crate) struct Inquiry {
    judge: Background<Box<dyn Judge>, Finding>,
    node: NodeId,
    position: Position,
    /// Whether it is about a problem, and so holds in all the lines that follow its node.
    is_of_problem: bool,
    finding: Option<Result<Finding, String>>,
}

impl Inquiry {
    pub(super) fn of_group(point: Point, view: &View<'_>, shell: &Shell) -> Inquiry {
        Inquiry::begin(view.node(), view.request(), shell, async move |judge, request| {
            Ok(Finding::Group(Box::new(GroupStatus::of(point, &mut **judge, request).await?)))
        })
    }

    fn of_trial(open: &OpenReplay, shell: &Shell) -> Inquiry {
        let view = open.replay.view();
        let mut review = Review::of_move(open.replay.timeline().record(), view.node());
        Inquiry::begin(view.node(), view.request(), shell, async move |judge, first| {
            while let Some(mut request) = review.next_request() {
                request.cancellation = first.cancellation.clone();
                review.add(judge.judge_later(&request).await?);
            }
            Ok(Finding::Trial(Box::new(review)))
        })
    }

    fn begin(
        node: NodeId,
        request: Request,
        shell: &Shell,
        work: impl AsyncFnOnce(&mut Box<dyn Judge>, &Request) -> Result<Finding, BoxError>
        + Send
        + 'static,
    ) -> Inquiry {
        let position = request.game.position().clone();
        let mut judge =
            Background::new(shell.judge(&Seat::Person, Effort::default()), shell.wake());
        judge.ask(request, work);
        Inquiry { judge, node, position, is_of_problem: false, finding: None }
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.judge.is_asked()
    }

    fn holds_in(&self, open: &OpenReplay) -> bool {
        let (timeline, shown) = (open.replay.timeline(), open.replay.view().node());
        let is_in_sight = match self.is_of_problem {
            true => start_of_line(open) == Some(self.node),
            false => shown == self.node,
        };
        is_in_sight && timeline.position(self.node).board() == self.position.board()
    }
}

impl OpenReplay {
    pub(crate) fn finding(&self) -> Option<&Finding> {
        self.answer_to_inquiry()?.as_ref().ok()
    }

    pub(crate) fn answer_to_inquiry(&self) -> Option<&Result<Finding, String>> {
        self.inquiry.as_ref().filter(|it| it.holds_in(self))?.finding.as_ref()
    }

    pub(crate) fn is_asked_about_group(&self) -> bool {
        matches!(self.finding(), Some(Finding::Group(_)))
    }

    /// Whether someone is waiting to hear from the judge.
    pub(crate) fn awaits_finding(&self) -> bool {
        self.inquiry.as_ref().is_some_and(|it| it.is_thinking() && !it.is_of_problem)
    }

    /// The judge's answer to the problem that is being edited, if no right line starts with it.
    pub(crate) fn missing_answer(&self) -> Option<Point> {
        let &Finding::Answer(answer) = self.finding()? else { return None };
        let (record, start) = (self.replay.timeline().record(), self.inquiry.as_ref()?.node);
        let starts_with_it = |end| {
            record.ancestry(end).any(|id| {
                record[id].parent() == Some(start)
                    && record[id].play().is_some_and(|it| it.action == answer)
            })
        };
        let mut lines = go_tutor::graded_lines(record).into_iter();
        let is_there = lines.any(|(end, marking)| marking == Marking::Right && starts_with_it(end));
        answer.point().filter(|_| !is_there)
    }
}

impl Studies {
    /// Solves the problem that the shown line belongs to, unless that has been done.
    pub(crate) fn solve_problem(&mut self, shell: &Shell) {
        let Some(open) = &mut self.open else { return };
        let is_known =
            open.inquiry.as_ref().is_some_and(|it| it.is_of_problem && it.holds_in(open));
        let Some(start) = start_of_line(open).filter(|_| !is_known) else { return };
        let record = open.replay.timeline().record();
        let first = Line::through(record, open.replay.view().node()).next(start);
        let Some(play) = first.and_then(|it| record[it].play()) else { return };
        let mut request = Request::new(Game::at(record, start), record.details().clone());
        request.game.set_to_move(play.color);
        request.time_limit = Some(SOLVING_TIME);
        let inquiry = Inquiry::begin(start, request, shell, async |judge, request| {
            Ok(Finding::Answer(Solution::of(&mut **judge, request).await?.action()))
        });
        open.inquiry = Some(Inquiry { is_of_problem: true, ..inquiry });
    }

    /// Beside a finished review, a move that is not in its line is graded unasked.
    pub(crate) fn poll_inquiry(&mut self, may_go_on: bool, update: &mut Update, shell: &Shell) {
        let Some(open) = &mut self.open else { return };
        open.inquiry = open.inquiry.take().filter(|it| it.holds_in(open));
        let view = open.replay.view();
        let is_tried =
            open.review().is_some_and(|it| it.number_at(view.node()).is_none() && it.is_complete())
                && view.last_step().is_some()
                && view.number() <= Review::MAX_MOVES;
        if may_go_on && is_tried && open.inquiry.is_none() {
            open.inquiry = Some(Inquiry::of_trial(open, shell));
            update.has_news = true;
        }
        let Some(inquiry) = &mut open.inquiry else { return };
        let Some(finding) = inquiry.judge.take_answer() else { return };
        inquiry.finding = Some(finding);
        update.has_news = true;
        if shell.is_plain() {
            update.news = shell.wording().finding_in(open).or(update.news.take());
        }
    }
}

/// The last node before the shown one that is no move.
fn start_of_line(open: &OpenReplay) -> Option<NodeId> {
    let record = open.replay.timeline().record();
    record.ancestry(open.replay.view().node()).find(|&it| record[it].play().is_none())
}
