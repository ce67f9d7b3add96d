//! What each kind of frame holds. `docs/reference/recording-format.md` gives the byte layout.
//!
//! A released kind never changes, so nothing here serialises a type of `go-core`.

mod times;
mod values;

use go_core::{
    ByColor, Color, Detail, Details, Edit, Handicap, NodeId, Note, Position, Property, Score, Size,
};
use serde::{Serialize, de::DeserializeOwned};

use self::{
    times::{WireControl, WireTiming},
    values::{Play, Points, Snapshot, WireMark, WireOutcome, WireSetup, code, value},
};
use crate::{ReadError, frame::Frame, recording::Stop};

const OPENING: u8 = 1;
const NEXT: u8 = 2;
const ADD: u8 = 3;
const REMOVE: u8 = 4;
const SETUP: u8 = 5;
const COMMENT: u8 = 6;
const MARKS: u8 = 7;
const TERRITORY: u8 = 8;
const PROPERTIES: u8 = 9;
const RULES: u8 = 10;
const KOMI: u8 = 11;
const HANDICAP: u8 = 12;
const RESULT: u8 = 13;
const TEXT: u8 = 14;
const RESTORE: u8 = 15;
const TIME_CONTROL: u8 = 16;
const TIMING: u8 = 17;
const TRANSFORM: u8 = 18;
const DETAILS: u8 = 19;
/// A reader may skip a frame of this kind or above that it does not know.
const FIRST_OPTIONAL: u8 = 128;
const SNAPSHOT: u8 = 128;

const DECODE_LIMIT: usize = 256 << 20;
/// A kind or a code that is not known must be a later release's.
const UNKNOWN: Stop = Stop::Refused(ReadError::Newer);

/// A kind and a payload, not yet in a frame.
#[derive(Serialize, serde::Deserialize)]
pub(crate) struct Packet(u8, Vec<u8>);

/// The decoded content of any frame but the first.
pub(crate) enum Entry {
    Edit(Edit),
    Snapshot(NodeId, Box<Position>),
    Skipped,
}

impl Packet {
    fn new(kind: u8, payload: impl Serialize) -> Packet {
        let bytes = bincode::serde::encode_to_vec(payload, bincode::config::standard());
        Packet(kind, bytes.expect("plain data encodes into memory"))
    }

    pub(crate) fn frame(&self) -> Frame<'_> {
        Frame { kind: self.0, payload: &self.1 }
    }

    pub(crate) fn opening(size: Size, edits: Vec<Packet>) -> Packet {
        Packet::new(OPENING, (size.width(), size.height(), edits))
    }

    pub(crate) fn snapshot(id: NodeId, position: &Position) -> Packet {
        Packet::new(SNAPSHOT, (id.0, Snapshot::new(position)))
    }

    /// `newest` is the last node that was added before this edit.
    pub(crate) fn edit(edit: &Edit, newest: NodeId) -> Packet {
        match edit {
            Edit::Add(parent, Some(play)) if *parent == newest => {
                Packet::new(NEXT, Play::store(*play))
            }
            Edit::Add(parent, play) => Packet::new(ADD, (parent.0, play.map(Play::store))),
            Edit::Remove(id) => Packet::new(REMOVE, id.0),
            Edit::Restore(id) => Packet::new(RESTORE, id.0),
            Edit::Annotate(id, note) => Packet::note(id.0, note),
            Edit::Describe(detail) => Packet::detail(detail),
            Edit::Transform(transform) => {
                Packet::new(TRANSFORM, code(&values::TRANSFORMS, transform))
            }
        }
    }

    fn note(id: u32, note: &Note) -> Packet {
        match note {
            Note::Setup(setup) => Packet::new(SETUP, (id, WireSetup::store(setup))),
            Note::Comment(comment) => Packet::new(COMMENT, (id, comment)),
            Note::Marks(marks) => {
                Packet::new(MARKS, (id, marks.iter().map(WireMark::store).collect::<Vec<_>>()))
            }
            Note::Territory(territory) => {
                let lists =
                    territory.as_ref().map(|it| Color::BOTH.map(|color| Points::store(&it[color])));
                Packet::new(TERRITORY, (id, lists))
            }
            Note::Properties(properties) => {
                let pairs: Vec<_> = properties.iter().map(|it| (&it.name, &it.values)).collect();
                Packet::new(PROPERTIES, (id, pairs))
            }
            Note::Timing(timing) => Packet::new(TIMING, (id, timing.map(WireTiming::store))),
            Note::Details(details) => {
                let details = details.iter().flat_map(|it| it.iter());
                let packets: Vec<_> = details.map(|detail| Packet::detail(&detail)).collect();
                Packet::new(DETAILS, (id, packets))
            }
        }
    }

    fn detail(detail: &Detail) -> Packet {
        match detail {
            Detail::TimeControl(time) => Packet::new(TIME_CONTROL, time.map(WireControl::store)),
            Detail::Rules(rules) => Packet::new(RULES, rules.map(|it| code(&values::RULES, &it))),
            Detail::Komi(komi) => Packet::new(KOMI, komi.map(Score::hundredths)),
            Detail::Handicap(handicap) => Packet::new(HANDICAP, handicap.0),
            Detail::Outcome(outcome) => Packet::new(RESULT, outcome.map(WireOutcome::store)),
            Detail::Text(field, text) => Packet::new(TEXT, (code(&values::FIELDS, field), text)),
        }
    }
}

pub(crate) fn read_opening(frame: Frame<'_>) -> Result<(Size, Vec<Packet>), Stop> {
    if frame.kind != OPENING {
        return Err(Stop::Damaged);
    }
    let (width, height, edits) = decode(frame)?;
    Ok((Size::new(width, height).map_err(|_| Stop::Damaged)?, edits))
}

pub(crate) fn read_entry(frame: Frame<'_>, size: Size, newest: NodeId) -> Result<Entry, Stop> {
    let edit = match frame.kind {
        NEXT => Edit::Add(newest, Some(decode::<Play>(frame)?.restore()?)),
        ADD => {
            let (parent, play): (u32, Option<Play>) = decode(frame)?;
            Edit::Add(NodeId(parent), play.map(Play::restore).transpose()?)
        }
        REMOVE => Edit::Remove(NodeId(decode(frame)?)),
        RESTORE => Edit::Restore(NodeId(decode(frame)?)),
        SETUP => note(frame, |setup: WireSetup| Ok(Note::Setup(Box::new(setup.restore()?))))?,
        COMMENT => note(frame, |comment| Ok(Note::Comment(comment)))?,
        MARKS => note(frame, |marks: Vec<WireMark>| {
            Ok(Note::Marks(marks.into_iter().map(WireMark::restore).collect::<Result<_, _>>()?))
        })?,
        TERRITORY => note(frame, |lists: Option<[Points; 2]>| {
            let Some([black, white]) = lists else { return Ok(Note::Territory(None)) };
            let territory = ByColor { black: black.restore()?, white: white.restore()? };
            Ok(Note::Territory(Some(Box::new(territory))))
        })?,
        PROPERTIES => note(frame, |pairs: Vec<(String, Vec<String>)>| {
            let properties = pairs.into_iter().map(|(name, values)| Property { name, values });
            Ok(Note::Properties(properties.collect()))
        })?,
        TIMING => note(frame, |timing: Option<WireTiming>| {
            Ok(Note::Timing(timing.map(WireTiming::restore).transpose()?))
        })?,
        DETAILS => note(frame, |packets: Vec<Packet>| {
            let mut details = Details::default();
            for packet in packets {
                // A frame of this kind within itself could nest deep enough to overflow the stack.
                let entry = (packet.0 != DETAILS).then(|| read_entry(packet.frame(), size, newest));
                match entry.transpose()? {
                    Some(Entry::Edit(Edit::Describe(detail))) => details.set(detail),
                    _ => return Err(Stop::Damaged),
                }
            }
            Ok(Note::Details(Some(Box::new(details))))
        })?,
        TRANSFORM => Edit::Transform(value(&values::TRANSFORMS, decode(frame)?)?),
        TIME_CONTROL => {
            let control: Option<WireControl> = decode(frame)?;
            Edit::Describe(Detail::TimeControl(control.map(WireControl::restore).transpose()?))
        }
        RULES => Edit::Describe(Detail::Rules(
            decode::<Option<u8>>(frame)?.map(|it| value(&values::RULES, it)).transpose()?,
        )),
        KOMI => {
            Edit::Describe(Detail::Komi(decode::<Option<i32>>(frame)?.map(Score::from_hundredths)))
        }
        HANDICAP => Edit::Describe(Detail::Handicap(Handicap(decode(frame)?))),
        RESULT => {
            let outcome: Option<WireOutcome> = decode(frame)?;
            Edit::Describe(Detail::Outcome(outcome.map(WireOutcome::restore).transpose()?))
        }
        TEXT => {
            let (field, text) = decode(frame)?;
            Edit::Describe(Detail::Text(value(&values::FIELDS, field)?, text))
        }
        SNAPSHOT => {
            let (id, snapshot): (u32, Snapshot) = decode(frame)?;
            return Ok(Entry::Snapshot(NodeId(id), Box::new(snapshot.position(size)?)));
        }
        OPENING => return Err(Stop::Damaged),
        kind if kind >= FIRST_OPTIONAL => return Ok(Entry::Skipped),
        _ => return Err(UNKNOWN),
    };
    Ok(Entry::Edit(edit))
}

fn note<T: DeserializeOwned>(
    frame: Frame<'_>,
    restore: impl FnOnce(T) -> Result<Note, Stop>,
) -> Result<Edit, Stop> {
    let (id, value) = decode(frame)?;
    Ok(Edit::Annotate(NodeId(id), restore(value)?))
}

fn decode<T: DeserializeOwned>(frame: Frame<'_>) -> Result<T, Stop> {
    let config = bincode::config::standard().with_limit::<DECODE_LIMIT>();
    match bincode::serde::decode_from_slice(frame.payload, config) {
        Ok((value, used)) if used == frame.payload.len() => Ok(value),
        _ => Err(Stop::Damaged),
    }
}
