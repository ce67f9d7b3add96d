//! The coach of the match.

use go_core::{ByColor, Color, Terms};
use go_session::Phase;
use go_tutor::{Advice, Aid, Challenge, Coach, Coaching};

use super::{App, Screen};
use crate::{Error, Lineup, Notice, Seat, Tone};

fn is_together(lineup: &Lineup) -> bool {
    lineup.people() == (ByColor { black: true, white: true })
}

impl App {
    /// The coach of the match, if that is on the screen.
    pub fn coach(&self) -> Option<&Coach> {
        self.table.as_ref().filter(|_| self.screen == Screen::Play).map(|table| &table.coach)
    }

    /// Switches one of its aids on or off, for this match and all later ones of its kind.
    pub fn set_aid(&mut self, aid: Aid, is_on: bool) {
        let Some(table) = &self.table else { return };
        let coaching = table.coach.coaching().with(aid, is_on);
        let is_together = is_together(&table.lineup);
        self.set_coaching(coaching);
        self.change_settings(|it| {
            *(if is_together { &mut it.coaching_together } else { &mut it.coaching }) = coaching
        });
    }

    /// Sets them all, for this match alone.
    pub fn set_coaching(&mut self, coaching: Coaching) {
        if let Some(table) = &mut self.table {
            table.coach.set_coaching(coaching);
        }
    }

    pub(super) fn coaching_for(&self, lineup: &Lineup) -> Coaching {
        if is_together(lineup) { self.settings.coaching_together } else { self.settings.coaching }
    }

    /// Has the coach look for a hint, and returns whether one will come: only on a person's turn.
    pub fn ask_for_hint(&mut self) -> bool {
        let table = self.table.as_mut().filter(|_| self.screen == Screen::Play);
        table.is_some_and(|table| table.coach.ask_for_hint(&table.game.view()))
    }

    /// What the coach has said since this was last called, for a front end that prints.
    pub fn take_advice(&mut self) -> Vec<Advice> {
        self.table.as_mut().map_or(Vec::new(), |table| table.coach.take_news())
    }

    /// A piece of advice, in the app's language.
    pub fn advice_notice(&self, advice: &Advice) -> Notice {
        let tone = if advice.is_hint() { Tone::Notable } else { Tone::Alert };
        Notice::new(tone, advice.title(self.language), advice.body(self.language))
    }

    /// The game to try next, once a person's match against the built-in engine is over.
    pub fn next_challenge(&self) -> Option<Challenge> {
        let table = self.table.as_ref().filter(|it| it.coach.coaching().has(Aid::Remarks))?;
        let view = table.game.view();
        let side = Color::BOTH.into_iter().find(|&it| table.lineup.people()[it])?;
        let (Phase::Over(outcome), Seat::Level(level)) =
            (view.phase(), &table.lineup.seats[side.opponent()])
        else {
            return None;
        };
        let played = Challenge::new(*level, view.details().handicap(), side);
        played.after(
            outcome,
            view.position().board().size(),
            view.details().rules().unwrap_or_default(),
        )
    }

    /// Starts that game.
    ///
    /// # Errors
    ///
    /// If there is none, or it cannot be started.
    pub fn take_challenge(&mut self) -> Result<(), Error> {
        let (challenge, table) =
            self.next_challenge().zip(self.table.as_ref()).ok_or(Error::NoGame)?;
        let mut terms = Terms::of(table.game.timeline().record());
        let side = table.lineup.people();
        let name =
            std::mem::take(&mut terms.names[if side.black { Color::Black } else { Color::White }]);
        if terms.handicap != challenge.handicap {
            (terms.handicap, terms.komi) = (challenge.handicap, None);
        }
        terms.fit_handicap();
        terms.names = ByColor::default();
        terms.names[challenge.side] = name;
        self.start(&terms, &Lineup::against(Seat::Level(challenge.level), challenge.side), None)
    }

    pub(super) fn poll_coach(&mut self) -> bool {
        self.table.as_mut().is_some_and(|table| table.coach.poll())
    }
}
