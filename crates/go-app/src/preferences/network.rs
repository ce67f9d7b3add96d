//! Which network the built-in engine uses. A large one takes seconds to read, so that is done on
//! another thread.

use std::path::{self, Path, PathBuf};

use go_engine::{Network, NetworkError};

use super::Preferences;
use crate::{Error, FrontEndKind, Update, engines::read_network, shell::Shell, worker::Worker};

#[derive(Debug, Default)]
pub(super) struct NetworkChoice {
    /// The setting as it was when it was last obeyed.
    obeyed: Option<PathBuf>,
    loading: Option<Loading>,
    switched: Option<Reason>,
}

#[derive(Debug)]
struct Loading {
    path: PathBuf,
    reason: Reason,
    network: Worker<Result<Network, NetworkError>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    /// The settings name it.
    Setting,
    /// The person has just chosen it. It becomes the setting if it can be used.
    Choice,
}

impl Preferences {
    pub(crate) fn use_network(&mut self, path: &Path, shell: &Shell) -> Result<(), Error> {
        let network =
            read_network(path).map_err(|cause| Error::Network { path: path.to_owned(), cause })?;
        self.network =
            NetworkChoice { obeyed: self.settings.network.clone(), ..NetworkChoice::default() };
        self.switch_network(Some(network), Reason::Setting, shell);
        Ok(())
    }

    pub(crate) fn is_loading_network(&self) -> bool {
        self.network.loading.is_some()
    }

    /// Why the network has changed since this was last asked, if it has.
    pub(crate) fn take_switch(&mut self) -> Option<Reason> {
        self.network.switched.take()
    }

    fn switch_network(&mut self, network: Option<Network>, reason: Reason, shell: &Shell) {
        shell.engines.choose(network);
        self.network.switched = Some(reason);
    }

    pub(crate) fn choose_network(&mut self, path: Option<PathBuf>, shell: &mut Shell) {
        // The setting's turn comes again if this file is refused.
        if self.network.loading.as_ref().is_some_and(|it| it.reason == Reason::Setting) {
            self.network.obeyed = None;
        }
        self.load_network(path.map(|it| path::absolute(&it).unwrap_or(it)), Reason::Choice, shell);
    }

    pub(crate) fn poll_network(&mut self, update: &mut Update, shell: &mut Shell) {
        if self.network.obeyed != self.settings.network && !self.is_loading_network() {
            self.network.obeyed = self.settings.network.clone();
            let beside_settings =
                |path| shell.library.settings_path().with_file_name("").join(path);
            self.load_network(
                self.settings.network.as_ref().map(beside_settings),
                Reason::Setting,
                shell,
            );
        }
        let Some(loading) = &mut self.network.loading else { return };
        let read = match shell.front_end {
            FrontEndKind::Plain => loading.network.await_report(),
            FrontEndKind::Interactive => loading.network.next_report().ok(),
        };
        let Some(read) = read else { return };
        let Some(Loading { path, reason, .. }) = self.network.loading.take() else { return };
        update.has_news = true;
        match (read, reason) {
            (Ok(network), Reason::Setting) => self.switch_network(Some(network), reason, shell),
            (Ok(network), Reason::Choice) => {
                update.news = Some(shell.language.network_chosen(network.name()));
                self.keep_network(Some(path), shell);
                self.switch_network(Some(network), reason, shell);
            }
            (Err(cause), Reason::Setting) => {
                update.error = Some(Error::NetworkSetting { path, cause })
            }
            (Err(cause), Reason::Choice) => update.error = Some(Error::Network { path, cause }),
        }
    }

    fn load_network(&mut self, path: Option<PathBuf>, reason: Reason, shell: &mut Shell) {
        self.network.loading = path.map(|path| {
            let source = path.clone();
            let network =
                Worker::start(shell.wake(), move |report| _ = report(read_network(&source)));
            Loading { path, reason, network }
        });
        if self.network.loading.is_none() {
            self.keep_network(None, shell);
            self.switch_network(None, reason, shell);
        }
    }

    fn keep_network(&mut self, path: Option<PathBuf>, shell: &mut Shell) {
        self.network.obeyed = path.clone();
        self.change(|settings| settings.network = path, shell);
    }
}
