//! All that a page is given to draw. `page/protocol.js` has the same types for the browser.

use std::collections::BTreeMap;

pub(crate) use go_app::Tone;
use go_app::{Arrangement, Language};
use go_core::Color;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::request::Request;

/// The parts of the page as the browser has them.
#[derive(Debug, Default)]
pub(crate) struct Sent(Map<String, Value>);

impl Sent {
    /// The message with the parts that have changed, if any has.
    pub(crate) fn changes(&mut self, page: Page) -> Option<String> {
        let Ok(Value::Object(mut parts)) = serde_json::to_value(page) else { return None };
        parts.retain(|name, part| self.0.get(name) != Some(part));
        let text = serde_json::to_string(&parts).ok().filter(|_| !parts.is_empty())?;
        self.0.extend(parts);
        Some(text)
    }
}

/// Each field is a part, which is sent again only when it changes.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Page {
    /// What the page's link should have after `#`, so that a reload comes back here.
    pub(crate) address: String,
    /// The browser keeps these two for its next [`Hello`](crate::request::Hello).
    pub(crate) name: String,
    pub(crate) home: String,
    /// Whether connecting again would be of no use.
    pub(crate) is_final: bool,
    pub(crate) title: String,
    /// What the page's own controls say.
    pub(crate) words: BTreeMap<&'static str, String>,
    pub(crate) tabs: Vec<Button>,
    pub(crate) stamp: u32,
    pub(crate) grid: Option<Grid>,
    pub(crate) board: Option<Board>,
    pub(crate) motion: Motion,
    pub(crate) cheer: Option<crate::parts::Cheer>,
    /// What that is yet to be made from.
    #[serde(skip)]
    pub(crate) announcement: Option<go_app::Announcement>,
    pub(crate) players: Vec<Player>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) tally: Option<Tally>,
    pub(crate) graph: Option<Graph>,
    pub(crate) figures: Option<Figures>,
    pub(crate) slider: Option<Slider>,
    pub(crate) chat: Option<Chat>,
    pub(crate) entry: Option<Entry>,
    pub(crate) form: Option<Form>,
    pub(crate) offers: Vec<Vec<Button>>,
    pub(crate) question: Option<Question>,
    pub(crate) sharing: Option<Sharing>,
    pub(crate) sections: Vec<Section>,
    pub(crate) download: Option<Download>,
    pub(crate) tree: Vec<TreeNode>,
    pub(crate) sheet: Option<Sheet>,
    pub(crate) appearance: Option<Appearance>,
    /// Whether the visitor has just played a game that practice could take problems from.
    #[serde(skip)]
    pub(crate) leads_to_practice: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Side {
    Black,
    White,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Button {
    pub(crate) label: String,
    /// A sign that stands for the label.
    pub(crate) icon: Option<Icon>,
    pub(crate) look: Look,
    /// With none, it is disabled.
    pub(crate) effect: Option<Effect>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Icon {
    Start,
    Back,
    Next,
    End,
    Play,
    Pause,
    Add,
    Settings,
    Moves,
    Black,
    White,
    Triangle,
    Square,
    Circle,
    Cross,
    Letter,
    Number,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Look {
    Plain,
    Suggested,
    On,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Effect {
    Send(Request),
    /// Goes to another address.
    Open(String),
    Save {
        name: String,
        text: String,
    },
    /// Has the person choose files to open.
    Pick(()),
    /// Opens what is on the clipboard.
    Paste(()),
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Grid {
    pub(crate) columns: String,
    pub(crate) height: u8,
    pub(crate) stars: Vec<String>,
    /// How far right and down each stone lies from its crossing, in thousandths of a cell.
    pub(crate) scatter: Vec<i16>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Board {
    /// From the top: `X` and `O`, `x` and `o` if they are dead, and `.`.
    pub(crate) rows: Vec<String>,
    pub(crate) marks: Vec<Mark>,
    /// The stone that a click on an empty point puts there.
    pub(crate) in_hand: Option<Side>,
    /// Whether a click that puts no stone means anything.
    pub(crate) takes_clicks: bool,
    /// Whether it is playing a game by itself, which a touch ends.
    pub(crate) plays_itself: bool,
    /// The pieces of arrows and lines, each as `x1, y1, x2, y2` in cells from the top left point.
    pub(crate) strokes: Vec<[f32; 4]>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Mark {
    pub(crate) point: String,
    pub(crate) kind: MarkKind,
    /// What a screen reader says of it; for a label, a variation or a candidate, also what is drawn.
    pub(crate) text: String,
    /// In milliseconds.
    pub(crate) delay: u32,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum MarkKind {
    Last,
    BlackPoint,
    WhitePoint,
    BlackPrisoner,
    WhitePrisoner,
    Alert,
    Good,
    Circle,
    Square,
    Triangle,
    Cross,
    Label,
    Dimmed,
    Named,
    Shaded,
    Variation,
    Choice,
    Candidate,
    Sound,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// The last thing that moved or made a sound. It is played once, when its number changes.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Motion {
    pub(crate) number: u32,
    pub(crate) tracks: Vec<Track>,
    /// The board has jumped to another position, so whatever is still in flight ends.
    pub(crate) is_jump: bool,
    /// Each file, and its delay in milliseconds.
    pub(crate) sounds: Vec<(&'static str, u32)>,
}

/// A spot is a point such as `D4`, or a place in a lid such as `black-3`.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Track {
    pub(crate) side: Side,
    pub(crate) from: String,
    pub(crate) to: String,
    /// The spot whose stone is not drawn until this one has arrived.
    pub(crate) hides: Option<String>,
    /// In milliseconds.
    pub(crate) delay: u32,
    pub(crate) milliseconds: u32,
    /// Progress, lift, sway, alarm, opacity and scale, in thousandths.
    pub(crate) keyframes: Vec<[i16; 6]>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Player {
    pub(crate) side: Side,
    pub(crate) name: String,
    pub(crate) state: String,
    pub(crate) is_lit: bool,
    pub(crate) clock: Option<String>,
    pub(crate) is_short: bool,
    /// The sound that each change of the clock makes.
    pub(crate) tick: Option<&'static str>,
    /// Each captured stone's middle and diameter, in thousandths of the lid.
    pub(crate) lid: Vec<[i16; 3]>,
    /// How many of them the count leaves there.
    pub(crate) kept: u32,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Notice {
    #[serde(with = "ToneName")]
    pub(crate) tone: Tone,
    pub(crate) title: String,
    pub(crate) body: String,
    pub(crate) buttons: Vec<Button>,
}

#[derive(Serialize)]
#[serde(remote = "Tone", rename_all = "lowercase")]
enum ToneName {
    Calm,
    Notable,
    Alert,
    Good,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Tally {
    pub(crate) heading: String,
    /// A label, Black's figure and White's. The last row has the totals.
    pub(crate) rows: Vec<[String; 3]>,
    pub(crate) verdict: String,
    /// The rows' figures while the count runs up, `interval` milliseconds apart.
    pub(crate) steps: Vec<Vec<[String; 2]>>,
    pub(crate) interval: u32,
    /// What stands for the verdict until then.
    pub(crate) meanwhile: String,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Graph {
    pub(crate) label: String,
    /// Black's lead in each position that has been judged, in hundredths of the graph's half height.
    pub(crate) leads: Vec<i8>,
    pub(crate) positions: usize,
    /// Who played each, its number, and the button that goes there.
    pub(crate) costliest: Vec<(Side, usize, String, Button)>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Figures {
    pub(crate) chart: Option<Chart>,
    /// The first row of each is its head.
    pub(crate) tables: Vec<Vec<Vec<String>>>,
    /// What choosing each of those rows does.
    pub(crate) effects: Vec<Vec<Option<Effect>>>,
}

/// Heights are from 0 at the bottom to 1 at the top.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Chart {
    pub(crate) caption: String,
    pub(crate) heights: Vec<f32>,
    pub(crate) ticks: Vec<(f32, String)>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Slider {
    pub(crate) label: String,
    pub(crate) number: usize,
    pub(crate) last: usize,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Chat {
    /// Each line's number, who spoke, and what they said.
    pub(crate) lines: Vec<(u32, String, String)>,
    pub(crate) may_speak: bool,
}

/// Its text is sent as [`Request::Enter`] if it has a button, and else as [`Request::Comment`].
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Entry {
    /// The node that a comment is of. When it changes, what was being typed is put away.
    pub(crate) node: Option<u32>,
    pub(crate) label: String,
    pub(crate) value: String,
    /// With none, the text is sent as it is typed.
    pub(crate) button: Option<String>,
}

/// Its button's request is sent with the fields added. With no button, each answer is sent as
/// [`Request::Enter`] when it is given.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Form {
    pub(crate) title: String,
    pub(crate) body: String,
    pub(crate) fields: Vec<Field>,
    pub(crate) submit: Option<Button>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Field {
    /// That of the part of the form which begins with it.
    pub(crate) heading: String,
    pub(crate) hint: String,
    pub(crate) name: &'static str,
    pub(crate) label: String,
    pub(crate) value: String,
    /// Values and their labels. With none, it takes text.
    pub(crate) choices: Vec<[String; 2]>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Question {
    pub(crate) title: String,
    pub(crate) body: String,
    /// The first one cancels.
    pub(crate) answers: [Button; 2],
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Sharing {
    pub(crate) title: String,
    /// Whether the game cannot begin until a link is passed on.
    pub(crate) is_urgent: bool,
    /// Whom the links are good for.
    pub(crate) note: String,
    pub(crate) links: Vec<Link>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Link {
    pub(crate) label: String,
    pub(crate) url: String,
    /// The rows of its QR code, with `#` for dark. Not every link has one.
    pub(crate) code: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Section {
    pub(crate) title: String,
    /// What is said in place of the tiles, if there are none.
    pub(crate) empty: String,
    pub(crate) tiles: Vec<Tile>,
    #[serde(with = "ArrangementName")]
    pub(crate) arrangement: Arrangement,
}

#[derive(Serialize)]
#[serde(remote = "Arrangement", rename_all = "lowercase")]
enum ArrangementName {
    Cards,
    Path,
    Grid,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Tile {
    pub(crate) title: String,
    pub(crate) lines: Vec<String>,
    /// A board, as in [`Board::rows`].
    pub(crate) rows: Vec<String>,
    /// How many steps are solved, and of how many.
    pub(crate) progress: Option<[usize; 2]>,
    pub(crate) look: Look,
    /// Whether it is finished, and whether it is a problem that was missed.
    pub(crate) is_done: bool,
    pub(crate) is_missed: bool,
    pub(crate) effect: Effect,
}

/// A file that has been asked for. It is saved once, when its number changes.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Download {
    pub(crate) number: u32,
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

/// One node of those around the shown one.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct TreeNode {
    /// Its column and row, and its parent's row, from the top left of what is shown.
    pub(crate) place: [i32; 3],
    pub(crate) has_parent: bool,
    pub(crate) side: Option<Side>,
    pub(crate) number: usize,
    /// It goes there, and is on if that is where the replay is.
    pub(crate) button: Button,
}

/// A dialog with what the screen has no room for.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Sheet {
    pub(crate) title: String,
    pub(crate) body: String,
    /// Each has a heading, which may be empty.
    pub(crate) groups: Vec<(String, Vec<Button>)>,
    pub(crate) fields: Vec<Field>,
}

/// The person's settings, as their file spells them.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Appearance {
    pub(crate) language: &'static str,
    pub(crate) settings: BTreeMap<&'static str, String>,
    /// The files that the board's theme has, and its colours by their names.
    pub(crate) theme_files: Vec<String>,
    pub(crate) colors: BTreeMap<&'static str, [u8; 3]>,
}

impl Page {
    pub(crate) fn titled(title: &str, language: Language) -> Page {
        let title = format!("{title} · Weiqi");
        Page { title, words: words(language), ..Page::default() }
    }
}

impl Motion {
    /// Makes it so many times as fast.
    pub(crate) fn hasten(&mut self, rate: f32) {
        let of_tracks = self.tracks.iter_mut().flat_map(|it| [&mut it.delay, &mut it.milliseconds]);
        for time in of_tracks.chain(self.sounds.iter_mut().map(|it| &mut it.1)) {
            *time = (*time as f32 / rate) as u32;
        }
    }
}

impl Button {
    pub(crate) fn new(label: String, effect: Effect) -> Button {
        Button { label, icon: None, look: Look::Plain, effect: Some(effect) }
    }

    pub(crate) fn suggested(self) -> Button {
        Button { look: Look::Suggested, ..self }
    }

    pub(crate) fn on(self, is_on: bool) -> Button {
        if is_on { Button { look: Look::On, ..self } } else { self }
    }
}

impl Section {
    pub(crate) fn new(title: String, empty: String, tiles: Vec<Tile>) -> Section {
        Section { title, empty, tiles, arrangement: Arrangement::Cards }
    }
}

impl Tile {
    pub(crate) fn new(title: String, lines: Vec<String>, effect: Effect) -> Tile {
        Tile {
            title,
            lines,
            rows: Vec::new(),
            progress: None,
            look: Look::Plain,
            is_done: false,
            is_missed: false,
            effect,
        }
    }
}

impl Notice {
    pub(crate) fn new(tone: Tone, title: String, body: String) -> Notice {
        Notice { tone, title, body, buttons: Vec::new() }
    }

    pub(crate) fn alert(body: String) -> Notice {
        Notice::new(Tone::Alert, String::new(), body)
    }
}

impl From<Color> for Side {
    fn from(color: Color) -> Side {
        if color == Color::Black { Side::Black } else { Side::White }
    }
}

impl From<go_app::Notice> for Notice {
    fn from(notice: go_app::Notice) -> Notice {
        Notice::new(notice.tone, notice.title, notice.body)
    }
}

fn words(language: Language) -> BTreeMap<&'static str, String> {
    BTreeMap::from([
        ("black", language.side(Color::Black)),
        ("white", language.side(Color::White)),
        ("board", language.web_board()),
        ("dead", language.web_dead()),
        ("play_here", language.web_play_here()),
        ("mark_here", language.web_mark_here()),
        ("cancel", language.cancel()),
        ("close", language.close()),
        ("copy", language.link_copy()),
        ("copied", language.web_copied()),
        ("share", language.web_share()),
        ("sound", language.web_sound()),
        ("say", language.web_say()),
        ("send", language.chat_send()),
    ])
}
