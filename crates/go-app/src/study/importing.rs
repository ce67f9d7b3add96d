//! An import of games, which goes on behind the other screens.

use std::{ops::ControlFlow, path::PathBuf, sync::mpsc::TryRecvError};

use go_core::Cancellation;
use go_library::{FileError, Imported};
use go_words::Language;

use super::Studies;
use crate::{Error, Update, shell::Shell, worker::Worker};

/// So many games that cannot be read are named, and the rest are counted.
const MOST_NAMED: usize = 3;
const MOST_NAMED_IN_PLAIN: usize = 100;

#[derive(Debug)]
pub(crate) struct Import {
    worker: Worker<Result<Imported, FileError>>,
    stop: Cancellation,
    added: usize,
    known: usize,
    unreadable: Vec<String>,
}

impl Import {
    pub(crate) fn state(&self, words: Language) -> String {
        words.import_running(self.added + self.known + self.unreadable.len())
    }

    fn result(mut self, shell: &Shell) -> String {
        let most = if shell.is_plain() { MOST_NAMED_IN_PLAIN } else { MOST_NAMED };
        let mut lines = vec![shell.language.import_done(self.added, self.known)];
        let rest = self.unreadable.split_off(most.min(self.unreadable.len()));
        lines.extend(self.unreadable);
        lines.extend((!rest.is_empty()).then(|| shell.language.more_warnings(rest.len())));
        lines.join("\n")
    }
}

impl Studies {
    pub(crate) fn begin_import(&mut self, sources: Vec<PathBuf>, shell: &Shell) {
        let (library, stop) = (shell.library.clone(), Cancellation::default());
        let stopped = stop.clone();
        let worker = Worker::start(shell.wake(), move |report| {
            let imported = library.import_files(&sources, |game| {
                report(Ok(game))?;
                if stopped.is_cancelled() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            if let Err(error) = imported {
                let _ = report(Err(error));
            }
        });
        self.import = Some(Import { worker, stop, added: 0, known: 0, unreadable: Vec::new() });
    }

    /// The games so far stay, and are told of.
    pub(crate) fn stop_import(&self) {
        if let Some(import) = &self.import {
            import.stop.cancel();
        }
    }

    pub(crate) fn poll_import(&mut self, update: &mut Update, shell: &Shell) {
        let Some(import) = &mut self.import else { return };
        loop {
            match import.worker.next_report() {
                Ok(Ok(Imported::Added)) => import.added += 1,
                Ok(Ok(Imported::Known)) => import.known += 1,
                Ok(Ok(Imported::Unreadable(error, game))) => {
                    import.unreadable.push(shell.wording().unreadable_game(&error, game))
                }
                Ok(Err(error)) => update.error = Some(Error::File(error)),
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => break,
            }
            update.has_news = true;
        }
        update.news = self.import.take().map(|it| it.result(shell));
        update.has_news = true;
        if !shell.is_plain() {
            self.list_games(Vec::new(), shell);
        }
    }
}
