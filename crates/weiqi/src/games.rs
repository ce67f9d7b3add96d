//! `weiqi games`: a list of the library, or of some files.

use std::{
    io::{self, BufWriter, Write},
    ops::ControlFlow,
};

use go_app::{GameNumber, GameSummary, Listing};
use go_library::{Library, list_files};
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
