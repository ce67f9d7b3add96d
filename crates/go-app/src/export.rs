use std::{
    num::NonZeroUsize,
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::Arc,
};

use go_core::{Color, Details, Field, NodeId, Record, Timeline};
use go_diagram::{Booklet, Diagram, DiagramError, Progress, Style};
use go_library::{Cause, Destination, FileError, Format};
use go_motion::{ArcToLid, CaptureEffect};
use go_session::Wake;

use crate::{Error, Wording, worker::Worker};

/// Short enough that a name of three parts fits any file system, at four bytes a letter.
const LONGEST_NAME_PART: usize = 18;

/// A kind of file that a game can be exported as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// The whole game, for other programs.
    Sgf,
    /// The whole game, as a recording.
    Recording,
    /// A picture.
    Png,
    /// A picture that scales.
    Svg,
    /// An animation.
    Gif,
    /// The whole game, for print.
    Pdf,
}

impl Medium {
    /// The medium that a file's name asks for.
    pub fn of(path: &Path) -> Option<Medium> {
        let media =
            [Medium::Sgf, Medium::Recording, Medium::Png, Medium::Svg, Medium::Gif, Medium::Pdf];
        let extension = path.extension()?;
        media.into_iter().find(|medium| extension.eq_ignore_ascii_case(medium.extension()))
    }

    /// How its files' names end.
    pub fn extension(self) -> &'static str {
        match self {
            Medium::Sgf => "sgf",
            Medium::Recording => "weiqi",
            Medium::Png => "png",
            Medium::Svg => "svg",
            Medium::Gif => "gif",
            Medium::Pdf => "pdf",
        }
    }

    /// Whether a [`Style`] applies to it.
    pub fn is_picture(self) -> bool {
        matches!(self, Medium::Png | Medium::Svg | Medium::Gif)
    }
}

/// A file to make of a game.
#[derive(Clone, Debug)]
pub struct Export {
    /// Its extension chooses the [`Medium`].
    pub path: PathBuf,
    /// The position that a picture shows, or ends with.
    pub last: NodeId,
    /// How a picture is drawn. A PDF takes its crop and its language.
    pub style: Style,
    /// How many moves each diagram of a PDF numbers.
    pub moves_per_diagram: NonZeroUsize,
    /// Whether a file at `path` is replaced.
    pub overwrites: bool,
    pub(crate) effect: Arc<dyn CaptureEffect>,
}

impl Export {
    /// The plainest export of the position at `last`, to a file that does not exist yet.
    pub fn new(path: &Path, last: NodeId) -> Export {
        Export {
            path: path.to_owned(),
            last,
            style: Style::default(),
            moves_per_diagram: Booklet::default().moves_per_diagram,
            overwrites: false,
            effect: Arc::new(ArcToLid),
        }
    }

    /// A place in the user's documents, named after the date and the players. Of their text only
    /// letters and digits go into the name, so it cannot lead anywhere else.
    pub fn suggested_path(details: &Details, medium: Medium) -> PathBuf {
        let fields = [Field::Date, Field::Name(Color::Black), Field::Name(Color::White)];
        let tame = |text: &str| {
            let words = text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
            words.collect::<Vec<_>>().join("-").chars().take(LONGEST_NAME_PART).collect::<String>()
        };
        let parts = fields.into_iter().filter_map(|field| details.text(field)).map(tame);
        // The fixed part also keeps clear of the names that Windows reserves.
        let parts: Vec<_> =
            ["go".to_owned()].into_iter().chain(parts).filter(|it| !it.is_empty()).collect();
        go_library::documents().join(format!("{}.{}", parts.join("_"), medium.extension()))
    }

    /// Writes the file, whole or not at all. `report` hears how far an animation has got, and may
    /// break it off.
    ///
    /// # Errors
    ///
    /// If the name gives no medium, the style does not fit the game, or the file cannot be written.
    ///
    /// # Panics
    ///
    /// If the game never had the node [`Export::last`].
    pub fn write(
        &self,
        timeline: &Timeline,
        report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        self.medium()?;
        let destination = Destination::check(&self.path, self.overwrites)?;
        Ok(destination.write(&self.bytes(timeline, report)?)?)
    }

    fn medium(&self) -> Result<Medium, FileError> {
        Medium::of(&self.path).ok_or(FileError::new(&self.path, Cause::UnknownExtension))
    }

    /// What [`Export::write`] puts in the file.
    ///
    /// # Errors
    ///
    /// If the name gives no medium, or the style does not fit the game.
    pub fn bytes(
        &self,
        timeline: &Timeline,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Vec<u8>, Error> {
        let medium = self.medium()?;
        let diagram = || Diagram::new(timeline, self.last, self.style);
        let bytes = match medium {
            Medium::Sgf => Format::Sgf.encode(timeline),
            Medium::Recording => Format::Recording.encode(timeline),
            Medium::Png => diagram()?.png(),
            Medium::Svg => diagram()?.svg().into_bytes(),
            Medium::Gif => diagram()?.with_effect(self.effect.clone()).gif(&mut report)?,
            Medium::Pdf => self.booklet(timeline.record()).pdf(timeline, &mut report)?,
        };
        if !matches!(medium, Medium::Gif | Medium::Pdf) && report(Progress::default()).is_break() {
            return Err(DiagramError::Cancelled.into());
        }
        Ok(bytes)
    }

    fn booklet(&self, record: &Record) -> Booklet {
        let wording = Wording::new(self.style.language);
        let details = record.details_through(NodeId::ROOT);
        let mut booklet = Booklet::default();
        let player = |color| match details.name(color) {
            Some(_) => {
                format!("{}: {}", wording.side(color), wording.ranked_player(&details, color))
            }
            None => wording.side(color),
        };
        if Color::BOTH.into_iter().any(|color| details.name(color).is_some()) {
            booklet.title = Color::BOTH.map(player).join(" – ");
        }
        let occasion =
            [Field::Title, Field::Event, Field::Place, Field::Date].map(|it| details.text(it));
        let result =
            details.outcome().map(|it| wording.outcome(it)).into_iter().chain(details.result());
        booklet.details = vec![
            occasion.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            wording.terms(record.size(), &details),
            result.collect::<Vec<_>>().join(" · "),
        ];
        booklet.moves_per_diagram = self.moves_per_diagram;
        booklet.crop = self.style.crop;
        booklet.language = self.style.language;
        booklet
    }
}

/// A free name in the user's documents, with today's date in it.
pub(crate) fn new_document(stem: &str, extension: &str) -> PathBuf {
    let name = |number: u32| format!("go_{stem}_{}_{number}.{extension}", go_library::today());
    (1..)
        .map(|it| go_library::documents().join(name(it)))
        .find(|it| !it.exists())
        .unwrap_or_default()
}

/// A path as a person types it, where no shell takes off its quotes or reads `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let path = PathBuf::from(text.trim().trim_matches('"'));
    let from_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    from_home.map(|(rest, home)| home.join(rest)).unwrap_or(path)
}

/// An export that runs on another thread. Dropping it breaks it off, if it has written nothing yet.
#[derive(Debug)]
pub struct Exporting {
    news: Worker<ControlFlow<Result<(), Error>, Progress>>,
    progress: Progress,
}

impl Exporting {
    pub(crate) fn start(export: Export, timeline: Timeline, wake: Wake) -> Exporting {
        let news = Worker::start(wake, move |report| {
            let written =
                export.write(&timeline, |progress| report(ControlFlow::Continue(progress)));
            let _ = report(ControlFlow::Break(written));
        });
        Exporting { news, progress: Progress::default() }
    }

    /// How far it had got when it was last polled.
    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// How it ended, once, when it has.
    pub fn poll(&mut self) -> Option<Result<(), Error>> {
        loop {
            match self.news.next_report().ok()? {
                ControlFlow::Continue(progress) => self.progress = progress,
                ControlFlow::Break(written) => return Some(written),
            }
        }
    }
}
