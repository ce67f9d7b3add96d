//! What a person can ask about the position in a replay.

use go_core::{Action, Color, Point, PointSet, Size};
use go_session::{Event, Seek};
use go_tutor::Mistake;
use go_words::Language;
use web_time::Instant;

use super::{
    Scope, Studies,
    demonstration::{Caption, Demonstration, Showing},
    inquiry::{Finding, Inquiry},
};
use crate::{Error, Offer, OpenReplay, Tool, Update, UserAction, offer::offer, shell::Shell};

/// Something that is asked in a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Plays out the punishment of the mistake that is shown, and then the better line.
    Why,
    /// Goes to the review's next mistake. After the last comes the first.
    NextMistake,
    /// Goes to the one before.
    PreviousMistake,
    /// Has the review name only this side's mistakes, or else both sides'.
    MistakesOf(Option<Color>),
    /// Finds out whether the group on this point is alive.
    Group(Point),
    /// Plays out that group's fight, with this side first.
    Fight(Color),
    /// Keeps the analysis to the corner or the side that has this point, or else frees it.
    Region(Option<Point>),
    /// Shows what was played next in the listed games that had this part of the position, or else ends that.
    Search(Option<Scope>),
}

impl Studies {
    pub(crate) fn ask(
        &mut self,
        question: Question,
        update: &mut Update,
        now: Instant,
        shell: &Shell,
    ) -> Result<(), Error> {
        let open = self.open.as_mut().ok_or(Error::NoGame)?;
        open.replay.pause();
        match question {
            Question::NextMistake | Question::PreviousMistake => {
                let event = open.go_to_mistake(question == Question::NextMistake);
                update.events.push(event.ok_or(Error::NoMistake)?);
                update.news = shell.wording().review_of(open).filter(|_| shell.is_plain());
            }
            Question::Why | Question::Fight(_) => {
                let showings = match question {
                    Question::Fight(first) => open.showing_of_fight(first).map(|it| vec![it]),
                    _ => open.showings_of_mistake(),
                };
                let showings = showings.ok_or(Error::NothingToShow)?;
                if shell.is_plain() {
                    let lines = showings.iter().map(|it| it.in_words(shell.wording()));
                    update.news = Some(lines.collect::<Vec<_>>().join("\n"));
                } else {
                    open.demonstration = Some(Demonstration::new(&open.replay, &showings, now));
                }
            }
            Question::MistakesOf(side) => open.reviewed_side = side,
            Question::Search(scope) => self.set_search(scope, shell),
            Question::Group(point) => {
                let view = open.replay.view();
                view.position().board().get(point).ok_or(Error::NoStone(point))?;
                open.inquiry = Some(Inquiry::of_group(point, &view, shell));
                open.put_down_momentary_tool();
            }
            Question::Region(around) => {
                let size = open.replay.timeline().record().size();
                open.region = around.and_then(|it| region_around(it, size));
                open.put_down_momentary_tool();
                self.set_analysis(around.is_some() || self.is_analysing(), shell);
            }
        }
        Ok(())
    }
}

impl OpenReplay {
    /// What can be asked of it, in groups with a heading each.
    pub fn questions(&self, words: Language) -> Vec<(String, Vec<Offer>)> {
        let ask = |label, question| offer(label, UserAction::Ask(question));
        let region = match self.region {
            Some(_) => ask(words.ask_whole_board(), Question::Region(None)),
            None => offer(words.ask_region(), UserAction::SelectTool(Tool::Region)),
        };
        let group = offer(words.ask_group(), UserAction::SelectTool(Tool::Group));
        let has_mistakes = !self.named_mistakes().is_empty();
        let steps = vec![
            ask(words.ask_previous_mistake(), Question::PreviousMistake).enabled(has_mistakes),
            ask(words.ask_next_mistake(), Question::NextMistake).enabled(has_mistakes),
        ];
        let sides = [Some(Color::Black), Some(Color::White), None].map(|side| {
            let label = side.map_or(words.ask_both_sides(), |it| words.side(it));
            ask(label, Question::MistakesOf(side)).on(side == self.reviewed_side)
        });
        let searches = vec![
            offer(words.search_region(), UserAction::SelectTool(Tool::Search)),
            ask(words.search_board(), Question::Search(Some(Scope::WholeBoard))),
        ];
        let mut groups = vec![
            (words.ask_of_position(), vec![group, region]),
            (words.search_question(), searches),
        ];
        if self.review().is_some() {
            groups.extend([(words.offer_review(), steps), (words.ask_whose(), sides.into())]);
        }
        groups
    }

    /// The offers to play out what is said of the position.
    pub(crate) fn offers_to_show(&self, words: Language) -> Vec<Offer> {
        let ask = |label, question| offer(label, UserAction::Ask(question));
        if self.search.is_some() && !self.is_asked_about_group() {
            let list = offer(words.search_list(), UserAction::ListFound)
                .enabled(self.found().is_some_and(|it| it.count() > 0));
            return vec![list, ask(words.search_end(), Question::Search(None))];
        }
        if let Some(Finding::Group(status)) = self.finding() {
            let sides = Color::BOTH.into_iter().filter(|&it| !status.lines[it].is_empty());
            return sides.map(|it| ask(words.ask_first(it), Question::Fight(it))).collect();
        }
        Vec::from_iter(self.mistake().map(|_| ask(words.ask_why(), Question::Why).suggested(true)))
    }

    fn named_mistakes(&self) -> Vec<Mistake> {
        let review = self.review().filter(|it| it.is_complete());
        review.map_or(Vec::new(), |it| it.costliest_of(self.reviewed_side))
    }

    fn go_to_mistake(&mut self, is_forward: bool) -> Option<Event> {
        let (all, here) = (self.named_mistakes(), self.replay.view().number());
        let next = match is_forward {
            true => all.iter().find(|it| it.number > here).or(all.first()),
            false => all.iter().rfind(|it| it.number < here).or(all.last()),
        };
        let node = self.review()?.line().node_after(next?.number);
        Some(self.seek(Seek::Node(node)))
    }

    fn showings_of_mistake(&self) -> Option<Vec<Showing>> {
        let ((review, number), mistake) = (self.reviewed()?, self.mistake()?);
        let played = self.replay.view().node();
        let before = self.replay.timeline().record()[played].parent()?;
        let mover = mistake.play.color;
        let mut showings = vec![
            Showing::new(Caption::Punishment, played, !mover, review.line_after(number)),
            Showing::new(Caption::Better, before, mover, review.line_after(number.previous())),
        ];
        showings.retain(|it| it.moves.iter().any(|play| play.action != Action::Pass));
        (!showings.is_empty()).then_some(showings)
    }

    fn showing_of_fight(&self, first: Color) -> Option<Showing> {
        let Finding::Group(status) = self.finding()? else { return None };
        let from = self.replay.view().node();
        Some(Showing::new(Caption::Fight(first), from, first, &status.lines[first]))
    }
}

/// The corner or the side that a point is in. The middle of the board is in neither.
pub(super) fn region_around(point: Point, size: Size) -> Option<PointSet> {
    let third = |line: u8, lines: u8| (2 * u16::from(line) + 1) * 3 / (2 * u16::from(lines));
    let thirds = [third(point.column(), size.width()), third(point.row(), size.height())];
    let span = |third, lines: u8| {
        let depth = if thirds.contains(&1) { lines / 3 + 1 } else { lines.div_ceil(2) };
        match third {
            0 => (0, depth - 1),
            1 => (lines / 5, lines - 1 - lines / 5),
            _ => (lines - depth, lines - 1),
        }
    };
    let (left, right) = span(thirds[0], size.width());
    let (bottom, top) = span(thirds[1], size.height());
    let region = PointSet::rectangle(size.point(left, bottom)?, size.point(right, top)?);
    (thirds != [1, 1] && size.contains(point)).then_some(region)
}

#[test]
fn a_region_has_the_point_that_chose_it_and_reaches_an_edge() {
    for (width, height) in [(2, 2), (5, 5), (9, 9), (9, 13), (19, 19), (25, 25)] {
        let size = Size::new(width, height).unwrap();
        assert!(region_around(size.last_point(), size).is_some());
        for point in PointSet::all(size).iter() {
            let Some(region) = region_around(point, size) else { continue };
            assert!(region.contains(point) && region != PointSet::all(size), "{point} on {size}");
            assert!(region.iter().any(|it| size.neighbors(it).count() < 4));
        }
    }
}
