use std::{
    env,
    ops::ControlFlow,
    path::{self, Path, PathBuf},
    sync::Arc,
};

use directories::{ProjectDirs, UserDirs};
use go_core::Timeline;

use crate::{
    Cause, Destination, FileError, FileStamp, Kind, Listing, Outbox, RecordingFile, Writer, clock,
    disk, game_file::read_whole, listing, lock::Lock,
};

pub(crate) const EXTENSION: &str = "weiqi";
pub(crate) const MATCHES: &str = "games";
pub(crate) const STUDIES: &str = "studies";
const TRASH: &str = "trash";
pub(crate) const SETTINGS: &str = "settings.conf";
/// The file that lists recordings outside the library, one path a line.
const OUTSIDE: &str = "outside-recordings";

/// The folder in which matches and studies record themselves.
#[derive(Clone, Debug)]
pub struct Library {
    is_club: bool,
    pub(crate) home: PathBuf,
    settings: PathBuf,
    outbox: Arc<Outbox>,
}

/// A recording that has gone to the library's trash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deleted {
    from: PathBuf,
    to: PathBuf,
}

impl Deleted {
    /// Moves the recording back from the trash.
    ///
    /// # Errors
    ///
    /// If the recording has left the trash, or another file has taken its name.
    pub fn restore(&self) -> Result<(), FileError> {
        if disk::is_taken(&self.from) {
            return Err(FileError::new(&self.from, Cause::Exists));
        }
        disk::rename(&self.to, &self.from).map_err(|error| FileError::new(&self.to, error.into()))
    }
}

impl Library {
    /// The user's library: in `WEIQI_HOME` if that is set, or else in the platform's folders.
    pub fn of_user() -> Library {
        let chosen = env::var_os("WEIQI_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        match (chosen, ProjectDirs::from("", "", "Weiqi")) {
            (None, Some(it)) => {
                Library { settings: it.config_dir().join(SETTINGS), ..Library::at(it.data_dir()) }
            }
            (chosen, _) => Library::at(chosen.unwrap_or_else(|| "weiqi".into())),
        }
    }

    /// A library in `home`, which is made when it is first needed.
    pub fn at(home: impl Into<PathBuf>) -> Library {
        let home = home.into();
        Library { is_club: false, settings: home.join(SETTINGS), home, outbox: Arc::default() }
    }

    /// What could not be written yet.
    pub fn outbox(&self) -> &Outbox {
        &self.outbox
    }

    /// Where the [settings](crate::SettingsFile) are kept.
    pub fn settings_path(&self) -> &Path {
        &self.settings
    }

    /// Starts the recording of a match under a new name, made of the time and the board's size.
    pub fn record(&self, timeline: &Timeline) -> RecordingFile {
        self.record_in(MATCHES, timeline, "")
    }

    /// Starts the recording of a study, which is never offered as a game to resume. If the study is
    /// of a file outside the library, its name starts with that file's.
    pub fn record_study(&self, timeline: &Timeline, of: Option<&Path>) -> RecordingFile {
        let prefix = of.filter(|path| !self.owns(path)).map(name_of_source);
        self.record_in(STUDIES, timeline, &prefix.unwrap_or_default())
    }

    /// Adds a match that is recorded outside the library to the library's lists, for as long as the
    /// file exists.
    pub fn remember(&self, recording: &Path) {
        let Ok(path) = path::absolute(recording) else { return };
        let is_known = self.owns(&path) || self.outside().contains(&path);
        if let Some(line) = path.to_str().filter(|line| !is_known && !line.contains(['\n', '\r'])) {
            let line = format!("{line}\n");
            self.outbox.change(&self.home.join(OUTSIDE), Writer::default(), move |list| {
                Ok([list.unwrap_or_default(), line.as_bytes()].concat())
            });
        }
    }

    /// Moves a recording of the library's own to its trash, which is never emptied.
    ///
    /// # Errors
    ///
    /// If it is not the library's, is being recorded to, or cannot be moved.
    pub fn delete(&self, recording: &Path) -> Result<Deleted, FileError> {
        let delete = || {
            if !self.owns(recording) {
                return Err(Cause::Io(std::io::ErrorKind::PermissionDenied.into()));
            }
            let _lock = Lock::take(recording)?;
            disk::make_folder(&self.trash())?;
            let stem = recording.file_stem().unwrap_or_default().to_string_lossy();
            let to = disk::free_name(|number| self.name_in(TRASH, &stem, number));
            disk::rename(recording, &to)?;
            Ok(Deleted { from: recording.to_owned(), to })
        };
        delete().map_err(|cause| FileError::new(recording, cause))
    }

    /// Keeps text from the clipboard as a file, until the next is kept.
    ///
    /// # Errors
    ///
    /// If the file cannot be written.
    pub fn keep_pasted(&self, text: &str) -> Result<PathBuf, FileError> {
        let path = self.home.join("pasted.txt");
        // If this fails, writing the file fails too.
        disk::make_folder(&self.home).ok();
        // The byte-order mark says that the text is now UTF-8, whatever encoding it names.
        let marked = format!("\u{feff}{}", text.trim_start_matches('\u{feff}'));
        Destination::check(&path, true)?.write(marked.as_bytes()).map(|()| path)
    }

    /// Reads every recording, the most recently written first, and hands them to `take` in batches
    /// until it breaks off. There is no index to go stale.
    pub fn list(&self, mut take: impl FnMut(Vec<Listing>) -> ControlFlow<()>) {
        let recordings = self.recordings();
        let _ = recordings.chunks(500).try_for_each(|some| take(listing::of_recordings(some)));
    }

    /// The matches with no result, out of the latest `among`. Each is read when it is asked for.
    pub fn unfinished(&self, among: usize) -> impl Iterator<Item = Listing> + use<> {
        let matches = self.recordings().into_iter().filter(|&(_, kind)| kind == Kind::Match);
        matches
            .take(among)
            .map(|(path, kind)| Listing::of_recording(&path, kind))
            .filter(Listing::is_unfinished)
    }

    /// Whether a recording is in the library's own folders.
    pub fn owns(&self, recording: &Path) -> bool {
        self.kind_of(recording).is_some()
    }

    /// Whether a recording is a match or a study, or `None` if it is not the library's own.
    pub fn kind_of(&self, recording: &Path) -> Option<Kind> {
        let absolute = |path: &Path| path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let real = |folder: &Path| folder.canonicalize().unwrap_or_else(|_| absolute(folder));
        let folder = real(absolute(recording).parent()?);
        let is_in = |name| real(&self.home.join(name)) == folder;
        is_in(MATCHES).then_some(Kind::Match).or(is_in(STUDIES).then_some(Kind::Study))
    }

    /// Whether nobody has played or learned here yet.
    pub fn is_unused(&self) -> bool {
        let is_empty = |folder| disk::files_in(&self.home.join(folder)).is_empty();
        is_empty(MATCHES) && is_empty(STUDIES) && self.learners().is_empty()
    }

    /// The library of the club that is served from here. It shares only the homework and the
    /// outbox with this one.
    pub fn club(&self) -> Library {
        Library {
            is_club: true,
            outbox: Arc::clone(&self.outbox),
            ..Library::at(self.home.join("club"))
        }
    }

    /// Whether this is the library of another's [club](Library::club).
    pub fn is_club(&self) -> bool {
        self.is_club
    }

    pub(crate) fn homework_folder(&self) -> PathBuf {
        self.home.parent().filter(|_| self.is_club).unwrap_or(&self.home).join("homework")
    }

    pub(crate) fn trash(&self) -> PathBuf {
        self.home.join(TRASH)
    }

    pub(crate) fn studies(&self) -> PathBuf {
        self.home.join(STUDIES)
    }

    pub(crate) fn recordings(&self) -> Vec<(PathBuf, Kind)> {
        let own = |folder, kind| {
            let paths = disk::files_in(&self.home.join(folder)).into_iter();
            paths.filter(|it| it.extension() == Some(EXTENSION.as_ref())).map(move |it| (it, kind))
        };
        let outside = self.outside().into_iter().map(|path| (path, Kind::Match));
        // An empty file is what a full disk made of a new game in Weiqi 0.1.0.
        let dated = |(path, kind): (PathBuf, Kind)| {
            let stamp =
                FileStamp::of(&path).filter(|it| it.length() > 0 && disk::is_file(&path))?;
            Some((stamp, path, kind))
        };
        let all = own(MATCHES, Kind::Match).chain(own(STUDIES, Kind::Study)).chain(outside);
        let mut recordings: Vec<_> = all.filter_map(dated).collect();
        recordings.sort_by(|a, b| (b.0, &b.1).cmp(&(a.0, &a.1)));
        recordings.into_iter().map(|(_, path, kind)| (path, kind)).collect()
    }

    fn outside(&self) -> Vec<PathBuf> {
        let list = read_whole(&self.home.join(OUTSIDE)).unwrap_or_default();
        String::from_utf8_lossy(&list).lines().map(PathBuf::from).collect()
    }

    fn record_in(&self, folder: &str, timeline: &Timeline, prefix: &str) -> RecordingFile {
        let size = timeline.record().size();
        let time = clock::local(clock::now().as_secs()).unwrap_or_default();
        let (hour, minute, second) = (time.hour(), time.minute(), time.second());
        let stem = format!(
            "{prefix}{}-{hour:02}{minute:02}{second:02}-{}x{}",
            clock::day_of(time),
            size.width(),
            size.height()
        );
        let mut names = (1..).map(|number| self.name_in(folder, &stem, number));
        let file = names.find_map(|it| RecordingFile::create(&it, timeline).ok());
        file.expect("a folder holds finitely many files")
    }

    fn name_in(&self, folder: &str, stem: &str, number: u64) -> PathBuf {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        self.home.join(folder).join(format!("{stem}{suffix}.{EXTENSION}"))
    }
}

/// How the name of a study of this file starts.
pub(crate) fn name_of_source(source: &Path) -> String {
    let tame = |letter: char| if letter.is_alphanumeric() { letter } else { '_' };
    let stem = source.file_stem().unwrap_or_default().to_string_lossy();
    stem.chars().take(32).map(tame).chain(['-']).collect()
}

/// The user's folder of documents, or else their home.
pub fn documents() -> PathBuf {
    let Some(folders) = UserDirs::new() else { return PathBuf::new() };
    folders.document_dir().filter(|it| it.is_dir()).unwrap_or(folders.home_dir()).to_owned()
}
