//! Goes through every game of a file, whether that is a recording, a collection or an archive.

use std::ops::ControlFlow;

use go_core::Record;
use go_formats::{Collection, Game};
use go_replay::Recording;

use crate::{Cause, GameFile, GameNumber, archive};

/// A game whose moves have not been checked, which takes longer than reading them.
pub(crate) enum Unchecked {
    Recorded(Box<GameFile>),
    Written(Game),
}

impl Unchecked {
    pub(crate) fn record(&self) -> &Record {
        match self {
            Unchecked::Recorded(file) => file.timeline.record(),
            Unchecked::Written(game) => &game.record,
        }
    }

    /// `games` is how many its file has.
    pub(crate) fn checked(self, games: usize) -> GameFile {
        match self {
            Unchecked::Recorded(file) => GameFile { games, ..*file },
            Unchecked::Written(game) => GameFile::of(game, games),
        }
    }
}

/// Hands each game to `take`, until that breaks off. A file in an archive that gives no game counts as one that failed.
pub(crate) fn each_game(
    bytes: &[u8],
    mut take: impl FnMut(GameNumber, Result<Unchecked, Cause>) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, Cause> {
    let mut numbers = GameNumber::all();
    let mut take = |game| take(numbers.next().unwrap_or(GameNumber::FIRST), game);
    let Some(members) = archive::unpack(bytes)? else { return each_in_member(bytes, &mut take) };
    for (name, bytes) in members {
        let within = |cause| match name.is_empty() {
            true => cause,
            false => Cause::InArchive(name.clone(), Box::new(cause)),
        };
        let flow = each_in_member(&bytes, &mut |game| take(game.map_err(within)));
        if flow.unwrap_or_else(|cause| take(Err(within(cause)))).is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}

fn each_in_member(
    bytes: &[u8],
    take: &mut dyn FnMut(Result<Unchecked, Cause>) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, Cause> {
    if Recording::is_recording(bytes) {
        let (file, _) = GameFile::split(Recording::read(bytes)?);
        return Ok(take(Ok(Unchecked::Recorded(Box::new(file)))));
    }
    let collection = Collection::read(bytes)?;
    Ok(collection
        .games()
        .try_for_each(|game| take(game.map(Unchecked::Written).map_err(Cause::Format))))
}
