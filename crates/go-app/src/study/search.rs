//! What other games played in the position of a replay, or in one part of it.

use std::{path::PathBuf, sync::mpsc::TryRecvError};

use go_core::{Action, Move, Point, PointSet, Position};
use go_library::{Continuation, Found, Positions};
use go_words::Language;

use super::{Studies, question::region_around};
use crate::{
    Error, GameList, OpenReplay, Row, Screen, Table, Tool, Update, UserAction, shell::Shell,
    worker::Worker,
};

/// So many moves are shown, each with a letter.
const LETTERS: [char; 6] = ['A', 'B', 'C', 'D', 'E', 'F'];

/// The part of a position that is searched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// All of it.
    WholeBoard,
    /// The corner or the side that has this point. In the middle of the board, that is all of it.
    Around(Point),
}

#[derive(Debug)]
pub(crate) struct PositionSearch {
    pub(crate) region: PointSet,
    sources: Vec<PathBuf>,
    /// What those are called.
    title: String,
    reading: Option<Worker<Positions>>,
    positions: Positions,
    found: Option<(Position, Found)>,
}

impl Studies {
    /// It searches the games that are listed: the library's, unless other files have been opened.
    pub(super) fn set_search(&mut self, scope: Option<Scope>, shell: &Shell) {
        self.set_analysis(false, shell);
        let Some(open) = &mut self.open else { return };
        // A click on one of the letters is to play it.
        open.tool = Tool::Move;
        open.region = None;
        let size = open.replay.timeline().record().size();
        let region = match scope {
            None => return open.search = None,
            Some(Scope::Around(point)) => region_around(point, size),
            Some(Scope::WholeBoard) => None,
        };
        let (library, sources) = (shell.library.clone(), self.games.sources().to_vec());
        open.search = Some(PositionSearch {
            region: region.unwrap_or(PointSet::all(size)),
            sources: sources.clone(),
            title: self.games.title(shell.language),
            reading: Some(Worker::start(shell.wake(), move |report| {
                _ = report(library.positions(&sources))
            })),
            positions: Positions::default(),
            found: None,
        });
    }

    pub(crate) fn poll_search(&mut self, update: &mut Update, shell: &Shell) {
        let Some(open) = &mut self.open else { return };
        // The board has been turned, or the table's room is needed.
        let all = PointSet::all(open.replay.timeline().record().size());
        open.search.take_if(|it| !(it.region - all).is_empty() || open.analysis.is_some());
        let Some(search) = &mut open.search else { return };
        match search.reading.as_mut().map(Worker::next_report) {
            Some(Err(TryRecvError::Empty)) => return,
            Some(report) => (search.reading, search.positions) = (None, report.unwrap_or_default()),
            None => {}
        }
        let position = open.replay.view().position();
        if search.found.as_ref().is_some_and(|it| it.0 == *position) {
            return;
        }
        search.found = Some((position.clone(), search.positions.search(position, search.region)));
        update.has_news = true;
        if shell.is_plain()
            && let Some(found) = open.found()
        {
            update.news = Some(shell.wording().found(found, &open.searched_in()));
        }
    }

    pub(crate) fn list_found(&mut self, shell: &Shell) -> Result<Screen, Error> {
        let open = self.open.as_ref().ok_or(Error::NoGame)?;
        let (search, found) = open.search.as_ref().zip(open.found()).ok_or(Error::NoGame)?;
        self.games =
            GameList::load(&shell.library, search.sources.clone(), shell.wake()).keeping_to(found);
        Ok(Screen::Games)
    }
}

impl OpenReplay {
    /// What the search by position has found of the one that is shown.
    pub fn found(&self) -> Option<&Found> {
        let (position, found) = self.search.as_ref()?.found.as_ref()?;
        (position == self.replay().view().position()).then_some(found)
    }

    /// A question about a group takes the search's place for as long as it is open.
    pub(crate) fn shown_search(&self) -> Option<&PositionSearch> {
        self.search.as_ref().filter(|_| !self.is_asked_about_group())
    }

    pub(crate) fn awaits_index(&self) -> bool {
        self.search.as_ref().is_some_and(|it| it.reading.is_some())
    }

    pub(crate) fn searched_in(&self) -> String {
        self.search.as_ref().map_or(String::new(), |it| go_words::shortened(&it.title, 24.0))
    }

    /// The commonest moves, each with its letter.
    pub(crate) fn continuations(&self) -> impl Iterator<Item = (char, &Continuation)> {
        LETTERS.into_iter().zip(self.found().into_iter().flat_map(|it| &it.next))
    }

    /// Where both sides have played, the one that did so more often is meant.
    pub(crate) fn continuation_at(&self, point: Point) -> Option<Move> {
        let mut plays = self.continuations().map(|it| it.1.play);
        plays.find(|it| it.action == Action::Place(point) && self.tool == Tool::Move)
    }

    pub(crate) fn table_of_continuations(&self, words: Language) -> Option<Table> {
        self.shown_search()?;
        let row = |(letter, it): (char, &Continuation)| {
            let cells = [
                format!("{letter} · {}", it.play.action),
                it.games.to_string(),
                format!("{}%", percent_won(it)),
            ];
            Row {
                stone: Some(it.play.color),
                ..Row::new(cells).leading_to(UserAction::Follow(it.play))
            }
        };
        let table = Table::new(
            [words.column_move(), words.column_games(), words.column_won()],
            self.continuations().map(row),
        );
        (!table.rows.is_empty()).then_some(table)
    }
}

impl crate::Wording {
    /// How many games a search has found in `source`, and then a line for each of the commonest moves.
    pub fn found(self, found: &Found, source: &str) -> String {
        let words = self.language();
        let line = |it: &Continuation| {
            words.search_move(
                it.play.color,
                &self.action(it.play.action),
                it.games,
                percent_won(it),
            )
        };
        let moves = found.next.iter().take(LETTERS.len()).map(line);
        [words.search_found(found.count(), source)]
            .into_iter()
            .chain(moves)
            .collect::<Vec<_>>()
            .join("\n")
    }
}

fn percent_won(continuation: &Continuation) -> usize {
    (100 * continuation.won + continuation.games / 2) / continuation.games.max(1)
}
