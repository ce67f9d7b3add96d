use std::{
    collections::HashMap,
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::mpsc::TryRecvError,
};

use go_core::MoveNumber;
use go_library::{Deleted, Found, GameNumber, Library, Listing, list_files};
use go_session::Wake;

use crate::{Error, Wording, worker::Worker};

/// A list of games that can be searched: the library's, or those of some files and folders.
/// It fills on another thread.
#[derive(Debug, Default)]
pub struct GameList {
    sources: Vec<PathBuf>,
    listings: Vec<Listing>,
    query: String,
    /// Where in `listings` the games are that the query finds.
    found: Vec<usize>,
    selected: usize,
    incoming: Option<Worker<Vec<Listing>>>,
    deleted: Vec<(usize, Listing, Deleted)>,
    /// In a list of what a search by position has found, the move after which each game had it.
    hits: Option<HashMap<(PathBuf, GameNumber), MoveNumber>>,
    /// Whether one of the sources has been written to since.
    pub(crate) is_stale: bool,
}

impl GameList {
    /// Listing stops after about this many games, which bounds its memory and the time of a search.
    pub const CAPACITY: usize = 100_000;

    pub(crate) fn load(library: &Library, sources: Vec<PathBuf>, wake: Wake) -> GameList {
        let library = library.clone();
        let paths = sources.clone();
        let incoming = Worker::start(wake, move |report| {
            let mut total = 0;
            let take = |listings: Vec<Listing>| {
                total += listings.len();
                report(listings)?;
                if total < GameList::CAPACITY {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            };
            if paths.is_empty() { library.list(take) } else { list_files(&paths, take) }
        });
        GameList { sources, incoming: Some(incoming), ..GameList::default() }
    }

    /// The same list with only the games that a search has found.
    pub(crate) fn keeping_to(self, found: &Found) -> GameList {
        let hits = found.games.iter().flat_map(|(path, games)| {
            games.iter().map(|&(game, after)| ((path.clone(), game), after))
        });
        GameList { hits: Some(hits.collect()), ..self }
    }

    /// Whether it has only the games that a search by position has found.
    pub fn is_of_search(&self) -> bool {
        self.hits.is_some()
    }

    /// The move after which such a game had the position.
    pub(crate) fn hit_in(&self, listing: &Listing) -> Option<MoveNumber> {
        self.hits.as_ref()?.get(&(listing.path.clone(), listing.game)).copied()
    }

    /// All the games so far, whatever the query.
    pub fn listings(&self) -> &[Listing] {
        &self.listings
    }

    /// What the sources are called.
    pub fn title(&self, words: go_words::Language) -> String {
        match &self.sources[..] {
            [] => words.games_mine(),
            [path] => {
                go_words::printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
            }
            paths => words.games_files(paths.len()),
        }
    }

    /// The files and folders that are listed; none for the library.
    pub fn sources(&self) -> &[PathBuf] {
        &self.sources
    }

    /// Whether more may still come.
    pub fn is_loading(&self) -> bool {
        self.incoming.is_some()
    }

    /// Whether listing stopped at [`GameList::CAPACITY`].
    pub fn is_full(&self) -> bool {
        self.listings.len() >= GameList::CAPACITY
    }

    /// What is searched for.
    pub fn query(&self) -> &str {
        &self.query
    }

    /// How many games there are so far, found or not.
    pub fn total(&self) -> usize {
        self.listings.len()
    }

    /// How many games the query finds.
    pub fn found(&self) -> usize {
        self.found.len()
    }

    /// One of the games that the query finds, counted from 0.
    pub fn get(&self, index: usize) -> Option<&Listing> {
        self.listings.get(*self.found.get(index)?)
    }

    /// Which of the games that are found is selected, counted from 0.
    pub fn selected(&self) -> usize {
        self.selected.min(self.found.len().saturating_sub(1))
    }

    pub(crate) fn select(&mut self, index: usize) {
        self.selected = index.min(self.found.len().saturating_sub(1));
    }

    /// The game that was deleted last, if it can come back.
    pub fn last_deleted(&self) -> Option<&Listing> {
        self.deleted.last().map(|(_, listing, _)| listing)
    }

    /// Returns whether anything came.
    pub(crate) fn poll(&mut self, wording: Wording) -> bool {
        let known = self.listings.len();
        let was_loading = self.is_loading();
        while let Some(incoming) = &mut self.incoming {
            match incoming.next_report() {
                Ok(mut listings) => {
                    listings.retain(|it| !self.is_of_search() || self.hit_in(it).is_some());
                    self.listings.extend(listings)
                }
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.incoming = None,
            }
        }
        self.find_from(known, wording);
        known < self.listings.len() || was_loading != self.is_loading()
    }

    pub(crate) fn search(&mut self, query: String, wording: Wording) {
        // Another letter can only find fewer.
        let narrows = query.len() > self.query.len() && query.starts_with(&self.query);
        self.selected = if query == self.query { self.selected } else { 0 };
        self.query = query;
        if narrows {
            self.found.retain(|&index| wording.finds(&self.query, &self.listings[index]));
        } else {
            self.found.clear();
            self.find_from(0, wording);
        }
    }

    pub(crate) fn delete(
        &mut self,
        path: &Path,
        library: &Library,
        wording: Wording,
    ) -> Result<(), Error> {
        let deleted = library.delete(path)?;
        if let Some(index) = self.listings.iter().position(|listing| listing.path == path) {
            self.deleted.push((index, self.listings.remove(index), deleted));
            self.search(self.query.clone(), wording);
        }
        Ok(())
    }

    pub(crate) fn undelete(&mut self, wording: Wording) -> Result<(), Error> {
        if let Some((index, listing, deleted)) = self.deleted.pop() {
            deleted.restore()?;
            self.listings.insert(index, listing);
            self.search(self.query.clone(), wording);
        }
        Ok(())
    }

    fn find_from(&mut self, start: usize, wording: Wording) {
        let is_found = |&index: &usize| wording.finds(&self.query, &self.listings[index]);
        self.found.extend((start..self.listings.len()).filter(is_found));
    }
}
