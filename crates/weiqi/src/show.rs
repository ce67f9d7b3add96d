//! `weiqi show`.

use std::io::{self, Write};

use go_app::Opened;
use go_session::Seek;
use go_words::printable;

use crate::{
    arguments::Show,
    console::{self, Failure, language, wording},
    json,
};

pub(crate) fn run(show: &Show) -> Result<(), Failure> {
    let mut worst = None;
    for path in &show.files {
        let text = match Opened::read(path, show.at.map_or(Seek::End, Seek::To)) {
            Ok(opened) => {
                console::warn(path, &opened.warnings);
                let view = opened.replay.view();
                if show.json {
                    let warnings =
                        opened.warnings.iter().map(|warning| wording().warning(warning)).collect();
                    json::line(&json::Game::new(path, 1, &view, warnings))
                } else {
                    format!(
                        "{}\n{}",
                        printable(&path.to_string_lossy()),
                        go_tui::summary(&view, language())
                    )
                }
            }
            Err(error) => {
                let failed =
                    json::Failed { file: path.to_string_lossy(), error: wording().error(&error) };
                worst = worst.max(Some(Failure::from(error)));
                if show.json { json::line(&failed) } else { String::new() }
            }
        };
        io::stdout().write_all(text.as_bytes())?;
    }
    worst.map_or(Ok(()), Err)
}
