//! Which network the built-in engine uses. A large one takes seconds to read, so that is done on
//! another thread.

use std::path::{self, Path, PathBuf};

use go_engine::{Network, NetworkError};

use super::{App, FrontEndKind, Update};
use crate::{Engines, Error, Seat, engines::read_network, worker::Worker};

#[derive(Debug, Default)]
pub(super) struct NetworkChoice {
    /// The setting as it was when it was last obeyed.
    obeyed: Option<PathBuf>,
    loading: Option<Loading>,
}

#[derive(Debug)]
struct Loading {
    path: PathBuf,
    reason: Reason,
    network: Worker<Result<Network, NetworkError>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Reason {
    /// The settings name it.
    Setting,
    /// The person has just chosen it. It becomes the setting if it can be used.
    Choice,
}

impl App {
    /// Has the built-in engine use the network in a file of KataGo's format, without changing the
    /// settings. This waits while the file is read.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or is no network that can be run.
    pub fn use_network(&mut self, path: &Path) -> Result<(), Error> {
        let network = read_network(path);
        let network = network.map_err(|cause| Error::Network { path: path.to_owned(), cause })?;
        self.network = NetworkChoice { obeyed: self.settings.network.clone(), loading: None };
        self.switch_network(Some(network), Reason::Setting);
        Ok(())
    }

    /// The name of the network that the built-in engine uses, unless that is Weiqi's own.
    pub fn network_name(&self) -> Option<String> {
        self.engines.network_name()
    }

    /// Whether a network is being read. Reviews and analysis wait for it, and matches do not.
    pub fn is_loading_network(&self) -> bool {
        self.network.loading.is_some()
    }

    /// The engines for a command that opens no front end, and why they lack the settings' network.
    pub fn await_engines(&mut self) -> (Engines, Option<Error>) {
        let mut update = Update::default();
        self.poll_network(&mut update);
        (self.engines.clone(), update.error)
    }

    /// Where its built-in engines come from.
    pub fn engines(&self) -> &Engines {
        &self.engines
    }

    /// Has the app use engines that it shares with others.
    pub fn set_engines(&mut self, engines: Engines) {
        self.engines = engines;
    }

    pub(super) fn choose_network(&mut self, path: Option<PathBuf>) {
        // The setting's turn comes again if this file is refused.
        if self.network.loading.as_ref().is_some_and(|it| it.reason == Reason::Setting) {
            self.network.obeyed = None;
        }
        self.load_network(path.map(|it| path::absolute(&it).unwrap_or(it)), Reason::Choice);
    }

    pub(super) fn poll_network(&mut self, update: &mut Update) {
        if self.network.obeyed != self.settings.network && !self.is_loading_network() {
            self.network.obeyed = self.settings.network.clone();
            let beside_settings = |path| self.library.settings_path().with_file_name("").join(path);
            self.load_network(self.settings.network.as_ref().map(beside_settings), Reason::Setting);
        }
        let Some(loading) = &mut self.network.loading else { return };
        let read = match self.front_end {
            FrontEndKind::Plain => loading.network.await_report(),
            FrontEndKind::Interactive => loading.network.next_report().ok(),
        };
        let Some(read) = read else { return };
        let Some(Loading { path, reason, .. }) = self.network.loading.take() else { return };
        update.has_news = true;
        match (read, reason) {
            (Ok(network), Reason::Setting) => self.switch_network(Some(network), reason),
            (Ok(network), Reason::Choice) => {
                update.news = Some(self.language.network_chosen(network.name()));
                self.keep_network(Some(path));
                self.switch_network(Some(network), reason);
            }
            (Err(cause), Reason::Setting) => {
                update.error = Some(Error::NetworkSetting { path, cause })
            }
            (Err(cause), Reason::Choice) => update.error = Some(Error::Network { path, cause }),
        }
    }

    fn load_network(&mut self, path: Option<PathBuf>, reason: Reason) {
        self.network.loading = path.map(|path| {
            let source = path.clone();
            let network =
                Worker::start(self.wake(), move |report| _ = report(read_network(&source)));
            Loading { path, reason, network }
        });
        if self.network.loading.is_none() {
            self.keep_network(None);
            self.switch_network(None, reason);
        }
    }

    fn keep_network(&mut self, path: Option<PathBuf>) {
        self.network.obeyed = path.clone();
        self.change_settings(|settings| settings.network = path);
    }

    /// A finished review stands, unless the person has just asked for another opinion.
    fn switch_network(&mut self, network: Option<Network>, reason: Reason) {
        self.engines.choose(network);
        self.set_overlay(self.shows_ownership());
        if matches!(self.judges.reviewer.0, Seat::Outside(_)) {
            return;
        }
        self.restart_analysis();
        let review = self.open_replay.as_ref().and_then(|open| open.review());
        if review.is_some_and(|it| reason == Reason::Choice || !it.is_complete()) {
            self.begin_review();
        }
    }
}
