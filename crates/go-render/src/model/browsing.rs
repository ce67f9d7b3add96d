//! The Games screen's own state: which game is picked, and which are in sight.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::math::USizeVec2;
use go_app::{Error, Listing, Opened, Screen};
use go_session::Seek;

use super::{Model, Question};
use crate::typed::Field;

const DOUBLE_CLICK: Duration = Duration::from_millis(450);

pub(crate) struct Browsing {
    pub(crate) picked: usize,
    pub(crate) first_row: usize,
    /// How many games fit across and down.
    pub(crate) page: USizeVec2,
    picked_at: Option<Instant>,
}

impl Default for Browsing {
    fn default() -> Browsing {
        Browsing { picked: 0, first_row: 0, page: USizeVec2::ONE, picked_at: None }
    }
}

impl Browsing {
    pub(super) fn is_second_click(&self, index: usize) -> bool {
        self.picked == index && self.picked_at.is_some_and(|first| first.elapsed() < DOUBLE_CLICK)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Browse {
    /// A second click on the same game opens it.
    Pick(usize),
    Step(isize),
    /// In rows.
    Scroll(isize),
    /// To this share of the list.
    ScrollTo(f32),
    Replay,
    Export,
    Delete,
    Undelete,
    /// With none, the library.
    List(Vec<PathBuf>),
    ClearSearch,
}

impl Model {
    pub(crate) fn picked(&self) -> Option<&Listing> {
        self.app.shelf().get(self.browsing.picked).filter(|_| self.app.screen() == Screen::Games)
    }

    /// How many rows the whole list has.
    pub(crate) fn rows(&self) -> usize {
        self.app.shelf().found().div_ceil(self.browsing.page.x)
    }

    pub(super) fn browse(&mut self, browse: Browse) -> Result<(), Error> {
        let rows = self.rows();
        let browsing = &mut self.browsing;
        match browse {
            Browse::Pick(index) => {
                (browsing.picked, browsing.picked_at) = (index, Some(Instant::now()))
            }
            Browse::Step(games) => {
                let last = self.app.shelf().found().saturating_sub(1);
                browsing.picked = browsing.picked.saturating_add_signed(games).min(last);
                let row = browsing.picked / browsing.page.x;
                browsing.first_row =
                    browsing.first_row.clamp((row + 1).saturating_sub(browsing.page.y), row);
            }
            Browse::Scroll(by) => browsing.first_row = browsing.first_row.saturating_add_signed(by),
            Browse::ScrollTo(share) => {
                browsing.first_row =
                    (share * rows.saturating_sub(browsing.page.y) as f32).round() as usize;
            }
            Browse::Replay => self.replay_picked(Seek::Start)?,
            Browse::Export => {
                self.replay_picked(Seek::End)?;
                self.ask(Question::Export);
            }
            Browse::Delete => {
                let Some(path) = self.picked().map(|it| it.path.clone()) else { return Ok(()) };
                self.app.delete(&path)?;
                self.offer.take_if(|offer| offer.path == path);
            }
            Browse::Undelete => self.app.undelete()?,
            Browse::List(sources) => self.app.browse(sources),
            Browse::ClearSearch => self.take_typing(Field::Search, String::new()),
        }
        Ok(())
    }

    pub(super) fn search(&mut self, query: String) {
        self.app.search(query);
        (self.browsing.picked, self.browsing.first_row) = (0, 0);
    }

    /// Keeps within the list, which may be a new one.
    pub(super) fn follow_shelf(&mut self) {
        let shelf = self.app.shelf();
        let rows = self.rows();
        self.typed.set(Field::Search, shelf.query());
        self.browsing.picked = self.browsing.picked.min(shelf.found().saturating_sub(1));
        self.browsing.first_row =
            self.browsing.first_row.min(rows.saturating_sub(self.browsing.page.y));
    }

    fn replay_picked(&mut self, at: Seek) -> Result<(), Error> {
        let Some(listing) = self.picked() else { return Ok(()) };
        let opened = Opened::read(&listing.path, listing.game, at)?;
        self.app.replay(opened);
        self.put_tools_away();
        Ok(())
    }
}
