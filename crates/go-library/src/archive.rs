//! The game files in a `.zip`, `.tar`, `.gz` or `.xz`. They are unpacked in memory, so that their
//! names are only ever shown.

use std::{
    fmt::Display,
    io::{Cursor, Read},
    path::Path,
};

use flate2::read::MultiGzDecoder;
use lzma_rust2::XzReader;
use zip::ZipArchive;

use crate::{Cause, game_file::MAX_BYTES, listing::is_game_file};

const ZIP: &[u8] = b"PK\x03\x04";
const GZIP: &[u8] = b"\x1f\x8b";
const XZ: &[u8] = b"\xfd7zXZ\0";

/// A name and the bytes. A file that is only compressed has no name.
pub(crate) type Member = (String, Vec<u8>);

pub(crate) fn is_archive(bytes: &[u8]) -> bool {
    [ZIP, GZIP, XZ].iter().any(|it| bytes.starts_with(it)) || is_tar(bytes)
}

/// The game files that these bytes hold, in natural order, if they are an archive.
pub(crate) fn unpack(bytes: &[u8]) -> Result<Option<Vec<Member>>, Cause> {
    let mut room = MAX_BYTES;
    let unpacked = match bytes {
        _ if bytes.starts_with(ZIP) => return games_among(unzip(bytes)?).map(Some),
        _ if bytes.starts_with(GZIP) => read_within(MultiGzDecoder::new(bytes), &mut room)?,
        _ if bytes.starts_with(XZ) => read_within(XzReader::new(bytes, true), &mut room)?,
        _ if is_tar(bytes) => return games_among(untar(bytes)?).map(Some),
        _ => return Ok(None),
    };
    match is_tar(&unpacked) {
        true => games_among(untar(&unpacked)?).map(Some),
        false => Ok(Some(vec![(String::new(), unpacked)])),
    }
}

pub(crate) fn unzip(bytes: &[u8]) -> Result<Vec<Member>, Cause> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut members = Vec::new();
    let mut room = MAX_BYTES;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
        members.push((name, read_within(entry, &mut room)?));
    }
    Ok(members)
}

fn is_tar(bytes: &[u8]) -> bool {
    bytes.get(257..).is_some_and(|it| it.starts_with(b"ustar\0") || it.starts_with(b"ustar  \0"))
}

fn untar(bytes: &[u8]) -> Result<Vec<Member>, Cause> {
    let mut members = Vec::new();
    let mut room = MAX_BYTES;
    for entry in tar::Archive::new(bytes).entries().map_err(damaged)? {
        let entry = entry.map_err(damaged)?;
        if entry.header().entry_type().is_file() {
            let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            members.push((name, read_within(entry, &mut room)?));
        }
    }
    Ok(members)
}

fn games_among(mut members: Vec<Member>) -> Result<Vec<Member>, Cause> {
    members.retain(|(name, _)| !name.ends_with('/') && is_game_file(Path::new(name)));
    members.sort_by(|a, b| alphanumeric_sort::compare_str(&a.0, &b.0));
    if members.is_empty() { Err(Cause::NoGames) } else { Ok(members) }
}

fn read_within(reader: impl Read, room: &mut u64) -> Result<Vec<u8>, Cause> {
    let mut bytes = Vec::new();
    let length = reader.take(*room + 1).read_to_end(&mut bytes).map_err(damaged)?;
    *room = room.checked_sub(length as u64).ok_or(Cause::UnpacksTooLarge)?;
    Ok(bytes)
}

fn damaged(error: impl Display) -> Cause {
    Cause::Damaged(error.to_string())
}
