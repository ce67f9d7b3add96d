use std::{
    fmt::Display,
    io::{self, Write},
    time::Instant,
};

use go_app::{App, Block, Place, ReviewSummary, Screen, UserAction};
use go_core::Scoring;
use go_session::{Event, Fate, Phase, Refusal, View};
use go_words::printable;

use super::friends::Told;
use crate::text;

/// Fits the narrowest usual terminal.
pub(super) const WIDTH: usize = 79;

/// Everything that the plain front end prints.
pub(super) struct Report<'a> {
    pub(super) output: &'a mut dyn Write,
    pub(super) warnings: &'a mut dyn Write,
    pub(super) draws_board: bool,
    /// Whether a review has been asked for, and is not printed yet.
    pub(super) awaits_review: bool,
    pub(super) told: Told,
}

impl<'a> Report<'a> {
    pub(super) fn new(
        output: &'a mut dyn Write,
        warnings: &'a mut dyn Write,
        draws_board: bool,
    ) -> Report<'a> {
        Report { output, warnings, draws_board, awaits_review: false, told: Told::default() }
    }

    pub(super) fn line(&mut self, line: impl Display) -> io::Result<()> {
        let line = line.to_string();
        // For a person, a line is broken between words. For a script it stays one line.
        let is_wrapped = self.draws_board && !line.contains('\n');
        self.text(&(if is_wrapped { text::wrapped(&line, WIDTH) } else { line } + "\n"))
    }

    /// Prints each of any number of lines, such as the one that an `Option` may have.
    pub(super) fn lines(&mut self, lines: impl IntoIterator<Item: Display>) -> io::Result<()> {
        for line in lines {
            self.line(line)?;
        }
        Ok(())
    }

    pub(super) fn warning(&mut self, warning: &str) -> io::Result<()> {
        writeln!(self.warnings, "{warning}")
    }

    pub(super) fn advice(&mut self, app: &mut App) -> io::Result<()> {
        let news = app.open_match_mut().map(|open| open.coach_mut().take_news());
        for advice in news.unwrap_or_default() {
            let can_undo = advice.offers_undo() && app.view().is_some_and(|view| view.can_undo());
            let offer = can_undo.then(|| format!(" {}", app.language().plain_offer_undo()));
            self.line(format!("{}{}", app.wording().advice(&advice), offer.unwrap_or_default()))?;
        }
        Ok(())
    }

    /// Prints the review, the analysis or the areas that were asked for, once the engine is done with them.
    pub(super) fn judgements(&mut self, app: &mut App) -> io::Result<()> {
        let (Some(view), false) = (app.view(), app.is_busy()) else { return Ok(()) };
        if let Some(open) = app.shown_replay()
            && std::mem::take(&mut self.awaits_review)
            && let Some(review) = open.review()
        {
            if let Some(failure) = open.review_failure() {
                self.warning(&printable(failure))?;
            } else {
                let summary = ReviewSummary::of_side(
                    review,
                    open.reviewed_side(),
                    open.reviewer(),
                    app.language(),
                );
                self.text(&crate::review(&view, &summary, app.language()))?;
            }
        }
        if let Some(ownership) = app.ownership() {
            self.text(&text::areas(view.position().board(), ownership, app.language()))?;
            self.lines(app.total_of_areas())?;
        }
        if let Some(open) = app.shown_replay().filter(|open| open.is_analysing()) {
            if let Some(failure) = open.analysis_failure() {
                self.warning(&printable(failure))?;
            }
            if let Some(judgement) = open.analysis()
                && let Some(Block::Table(table)) =
                    app.page().panel.iter().find(|it| matches!(it, Block::Table(_)))
            {
                let mover = view.position().to_move();
                let rows = crate::table::rows(table, WIDTH);
                let standing = app.wording().estimate(judgement.lead);
                let heading = go_words::sentences(&standing, &app.language().turn_of(mover));
                self.line(format!("{heading}\n{}", rows.join("\n")))?;
            }
            app.act(UserAction::ToggleAnalysis, Instant::now());
        }
        if app.shows_ownership() {
            app.act(UserAction::ToggleOwnership, Instant::now());
        }
        Ok(())
    }

    pub(super) fn board(&mut self, app: &App) -> io::Result<()> {
        let Some(view) = app.view() else { return Ok(()) };
        self.text(&text::diagram(&view, view.count()))?;
        let marks = app.shown_lesson().map_or(view.marks().to_vec(), |it| it.exercise().marks());
        self.lines(text::marks(&marks, app.language()))?;
        self.lines(text::drawing(&view, app.language()))
    }

    pub(super) fn opening(&mut self, app: &App) -> io::Result<()> {
        let Some(view) = app.view() else { return Ok(()) };
        self.text(&text::heading(&view, app.language()))?;
        if let (Some(open), None) = (app.shown_match(), view.save_failure()) {
            self.line(app.language().plain_recording(open.path()))?;
        }
        if let Some(whose) = app.whose_game() {
            self.line(go_words::sentences(&whose, &app.language().plain_change_learner()))?;
        }
        self.links(app)?;
        self.board(app)?;
        self.situation(&view, app)?;
        self.prompt(&view, app)
    }

    pub(super) fn farewell(&mut self, app: &App) -> io::Result<()> {
        let Some(command) = app.resume_command() else { return Ok(()) };
        // A command that is broken across lines cannot be pasted.
        self.text(&(app.language().plain_resume_advice(&command) + "\n"))
    }

    pub(super) fn events(&mut self, events: &[Event], app: &App) -> io::Result<()> {
        let Some(view) = app.view() else { return Ok(()) };
        let changes_board = |event: &Event| {
            !matches!(
                event,
                Event::Refused(_)
                    | Event::Saved
                    | Event::SaveFailed(_)
                    | Event::TimeShort(_)
                    | Event::Paused(_)
                    | Event::Proposed(..)
                    | Event::Declined(..)
            )
        };
        let redraws = self.draws_board && events.iter().any(changes_board);
        if redraws {
            self.text(&format!("\n{}", text::diagram(&view, view.count())))?;
        }
        for event in events {
            self.event(event, &view, app)?;
        }
        if let Some(open) = app.shown_replay()
            && events.iter().any(changes_board)
        {
            self.lines(app.wording().review_of(open))?;
        }
        if events
            .iter()
            .any(|it| matches!(it, Event::Played(_) | Event::TimeShort(_) | Event::Paused(_)))
        {
            self.lines(clocks(app))?;
        }
        if redraws
            && view.phase() == Phase::Playing
            && matches!(events.last(), Some(Event::Played(_)))
        {
            self.line(app.language().turn_of(view.position().to_move()))?;
        }
        Ok(())
    }

    fn event(&mut self, event: &Event, view: &View<'_>, app: &App) -> io::Result<()> {
        let language = app.language();
        let wording = app.wording();
        let of_study = app.shown_replay().and_then(|open| open.recording());
        match (event, app.shown_match().map(|open| open.path()).or(of_study)) {
            (Event::Played(step), _) => {
                let unsaved =
                    view.save_failure().map(|_| format!(" ({})", language.not_saved_mark()));
                self.line(format!("{} {}{}", step.number, step.play, unsaved.unwrap_or_default()))?;
                if let Some(notice) = wording.event(event, view) {
                    let stones = (!step.captured.is_empty())
                        .then(|| format!(" {}", language.plain_captured(step.captured)));
                    self.line(format!("{notice}{}", stones.unwrap_or_default()))?;
                }
                if matches!(view.phase(), Phase::Over(_)) {
                    return self.situation(view, app);
                }
                self.text(&text::comment(view))?;
                if app.screen() == Screen::Replay && view.number() == view.last_number() {
                    self.line(language.plain_end_of_replay())?;
                }
                Ok(())
            }
            (Event::Undone(_), _) if app.screen() == Screen::Replay => self.situation(view, app),
            // Each of the two has had its line.
            (Event::UndoneTogether(..), _) => Ok(()),
            (Event::Refused(Refusal::Disputed(_)), _)
                if let Some(objection) = wording.objection(view) =>
            {
                self.line(objection)?;
                self.prompt(view, app)
            }
            (Event::Proved { .. }, _) => {
                self.lines(wording.event(event, view))?;
                self.count(view, app)?;
                self.prompt(view, app)
            }
            (Event::Jumped(_), _) => self.situation(view, app),
            (Event::Edited, _) => {
                self.line(language.plain_edited())?;
                self.situation(view, app)
            }
            (Event::Deleted(nodes), _) => {
                self.line(language.plain_deleted(*nodes))?;
                self.situation(view, app)
            }
            (Event::HandicapPlaced(point), _) => {
                self.line(language.plain_handicap_stone(*point))?;
                self.situation(view, app)
            }
            (Event::HandicapRemoved(point), _) => {
                self.line(language.plain_handicap_removed(*point))
            }
            (Event::Marked(stones, fate), _) => {
                self.line(match fate {
                    Fate::Dead => language.plain_marked_dead(*stones),
                    Fate::Alive => language.plain_marked_alive(*stones),
                })?;
                self.count(view, app)
            }
            (Event::CountOpened | Event::DrawOffered | Event::Ended(_), _) => {
                self.situation(view, app)?;
                self.prompt(view, app)
            }
            (Event::SaveFailed(failure), Some(path)) => {
                let notice = wording.save_failure(path, failure);
                writeln!(self.warnings, "{notice} {}", language.plain_save_advice())
            }
            (Event::PlayerFailed(_, cause), _) => {
                writeln!(self.warnings, "{}", wording.player_failure(cause))
            }
            (Event::Proposed(side, _), _) => {
                self.lines(wording.event(event, view))?;
                let is_asked =
                    app.perspective().is_some_and(|it| it.place() == Place::Seat(!*side));
                if is_asked { self.line(language.plain_prompt_proposal()) } else { Ok(()) }
            }
            (Event::Saved, Some(path)) => self.line(language.plain_saved(path)),
            _ => self.lines(wording.event(event, view)),
        }
    }

    fn situation(&mut self, view: &View<'_>, app: &App) -> io::Result<()> {
        let waiting = app.perspective().filter(|it| it.is_waiting_for_friend());
        self.line(waiting.map_or_else(|| app.wording().situation(view), |it| it.notice()))?;
        self.text(&text::comment(view))?;
        if app.screen() == Screen::Replay && view.continuations().nth(1).is_some() {
            let moves: Vec<_> = view.continuations().map(|play| play.to_string()).collect();
            self.line(app.language().terminal_variations(&moves.join(", ")))?;
        }
        self.count(view, app)?;
        match view.phase() {
            Phase::Over(outcome) => self.line(app.language().plain_result(&outcome.to_string())),
            _ => Ok(()),
        }
    }

    fn count(&mut self, view: &View<'_>, app: &App) -> io::Result<()> {
        let Some(count) = view.count() else { return Ok(()) };
        self.text(&text::count_table(count, app.language()))?;
        if view.phase() == Phase::Counting {
            self.line(go_words::sentences(&app.wording().lead(count), ""))?;
            self.lines(app.wording().loose_ends(count, view.unsettled()))?;
            self.lines(app.wording().objection(view))?;
        }
        Ok(())
    }

    fn prompt(&mut self, view: &View<'_>, app: &App) -> io::Result<()> {
        let language = app.language();
        if let Some(game) = app.shown_match().and_then(|open| open.next_game()) {
            self.line(language.plain_next_game(&app.wording().even_game(game)))?;
        }
        self.line(match view.phase() {
            _ if app.screen() == Screen::Replay => language.plain_prompt_replay(),
            Phase::Counting if view.details().counting_rules().scoring() == Scoring::Territory => {
                language.plain_prompt_prove()
            }
            Phase::Counting => language.plain_prompt_count(),
            Phase::DrawOffered => language.plain_prompt_draw(view.position().to_move()),
            Phase::Over(_) => language.plain_prompt_over(),
            _ => language.plain_prompt_play(),
        })
    }

    pub(super) fn text(&mut self, text: &str) -> io::Result<()> {
        self.output.write_all(text.as_bytes())?;
        self.output.flush()
    }
}

pub(super) fn clocks(app: &App) -> Option<String> {
    let clocks = app.view()?.clocks()?;
    Some(app.language().plain_clocks(&clocks.black.to_string(), &clocks.white.to_string()))
}
