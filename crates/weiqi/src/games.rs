//! `weiqi games`: a list of the library or of some files; and `weiqi import` and `weiqi export`.

use std::{
    io::{self, BufWriter, Write},
    ops::ControlFlow,
    path::PathBuf,
};

use go_app::{GameNumber, GameSummary, Listing};
use go_library::{Imported, Library, is_bundle, list_files};
use go_words::printable;

use crate::{
    arguments::Games,
    console::{self, Failure, language, wording},
    json,
};

/// A file that cannot be read is reported, and hides no other.
pub(crate) fn list(arguments: &Games) -> Result<(), Failure> {
    let query = arguments.words.join(" ");
    let mut output = BufWriter::new(io::stdout().lock());
    let mut found = 0;
    let mut failed = false;
    let mut written = Ok(());
    let mut warnings = console::Warnings::default();
    let take = |listings: Vec<Listing>| {
        written = listings.iter().try_for_each(|listing| {
            if listing.summary.is_err() {
                // A file that was named has failed. One that was only come across is a warning.
                failed |= arguments.sources.contains(&listing.path);
                warnings.tell(&listing.path, &wording().summary(listing).facts);
            }
            let text =
                wording().finds(&query, listing).then(|| describe(listing, arguments)).flatten();
            found += usize::from(text.is_some());
            output.write_all(text.unwrap_or_default().as_bytes())
        });
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    match &arguments.sources[..] {
        [] => Library::of_user().list(take),
        sources => list_files(sources, take),
    }
    written.and_then(|()| output.flush())?;
    if found == 0 && !failed {
        let is_whole_library = query.is_empty() && arguments.sources.is_empty();
        console::tell(&if is_whole_library {
            language().no_games()
        } else {
            language().no_games_found()
        });
    }
    if failed { Err(Failure::File) } else { Ok(()) }
}

fn describe(listing: &Listing, arguments: &Games) -> Option<String> {
    let GameSummary { title, facts, status, .. } = wording().summary(listing);
    let Ok(summary) = &listing.summary else {
        return arguments.json.then(|| json::failure(&listing.path, &facts));
    };
    if arguments.json {
        return Some(json::line(&json::Listed::new(listing, summary)));
    }
    let mut file = printable(&listing.path.to_string_lossy());
    if listing.game != GameNumber::FIRST {
        file += &format!(" --game {}", listing.game);
    }
    let parts = [title, facts, status, file].into_iter().filter(|part| !part.is_empty());
    let line = parts.collect::<Vec<_>>().join(" · ") + "\n";
    Some(if arguments.boards { line + &go_tui::board(&summary.board) + "\n" } else { line })
}

/// Exports or imports everything, and says what came of it.
pub(crate) fn carry(action: go_app::UserAction, app: &mut go_app::App) -> Result<(), Failure> {
    let update = app.act(action, std::time::Instant::now());
    if let Some(error) = update.error() {
        return Err(Failure::File.because(&app.wording().error(error)));
    }
    crate::console::tell(&update.news.unwrap_or_default());
    Ok(())
}

/// Imports exports and games. A file that was named and cannot be read fails, and stops no other.
pub(crate) fn import(paths: Vec<PathBuf>, app: &mut go_app::App) -> Result<(), Failure> {
    let (bundles, sources): (Vec<_>, Vec<_>) = paths.into_iter().partition(|it| is_bundle(it));
    let mut worst = None;
    for bundle in bundles {
        worst = worst.max(carry(go_app::UserAction::ImportEverything(bundle), app).err());
    }
    if sources.is_empty() {
        return worst.map_or(Ok(()), Err);
    }
    let (mut added, mut known) = (0, 0);
    let mut warnings = console::Warnings::default();
    let counter = console::counter();
    let imported = app.library().import_files(&sources, |game| {
        counter.inc(1);
        match game {
            Imported::Added => added += 1,
            Imported::Known => known += 1,
            Imported::Unreadable(error, game) => {
                worst = worst.max(counter.suspend(|| warnings.unreadable(&error, game, &sources)))
            }
        }
        ControlFlow::Continue(())
    });
    counter.finish_and_clear();
    console::tell(&language().import_done(added, known));
    imported.map_err(go_app::Error::from)?;
    worst.map_or(Ok(()), Err)
}
