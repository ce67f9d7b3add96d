//! Tar and gzip. The same files give the same bytes, whoever packs them and whenever.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::Path,
};

use flate2::{Compression, write::GzEncoder};
use tar::{EntryType, Header};

/// The date of every file: the start of 2026. Some tools take 0 for a fault.
pub(crate) const DATE: u64 = 1_767_225_600;

#[derive(Clone)]
pub(crate) struct File {
    pub(crate) path: String,
    pub(crate) bytes: Vec<u8>,
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Data,
    Program,
}

impl File {
    pub(crate) fn new(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> File {
        File { path: path.into(), bytes: bytes.into(), kind: Kind::Data }
    }

    pub(crate) fn under(self, folder: &str) -> File {
        File { path: format!("{folder}/{}", self.path), ..self }
    }
}

pub(crate) fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    encoder.finish()
}

/// Each folder has an entry before its files, which `dpkg` needs.
pub(crate) fn pack(files: &[File]) -> io::Result<Vec<u8>> {
    let mut entries = BTreeMap::new();
    for file in files {
        let path = Path::new(&file.path);
        entries.extend(path.ancestors().filter(|it| it.file_name().is_some()).map(|it| (it, None)));
        entries.insert(path, Some(file));
    }
    let mut archive = tar::Builder::new(Vec::new());
    for (path, file) in entries {
        let mut header = Header::new_gnu();
        let bytes = file.map_or(&[][..], |it| &it.bytes);
        header.set_entry_type(file.map_or(EntryType::Directory, |_| EntryType::Regular));
        header.set_mode(if file.is_some_and(|it| it.kind == Kind::Data) { 0o644 } else { 0o755 });
        header.set_size(bytes.len() as u64);
        header.set_mtime(DATE);
        header.set_uid(0);
        header.set_gid(0);
        archive.append_data(&mut header, path, bytes)?;
    }
    gzip(&archive.into_inner()?)
}

#[cfg(test)]
pub(crate) fn listed(tarball: &[u8]) -> Vec<String> {
    let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(tarball));
    let entries = archive.entries().unwrap().map(Result::unwrap);
    entries
        .map(|it| format!("{:o} {}", it.header().mode().unwrap(), it.path().unwrap().display()))
        .collect()
}

#[test]
fn folders_come_first_and_the_order_of_the_files_does_not_matter() {
    let program = File { kind: Kind::Program, ..File::new("a/bin/x", "1") };
    let packed = pack(&[File::new("a/z", "2"), program.clone()]).unwrap();
    assert_eq!(listed(&packed), ["755 a", "755 a/bin", "755 a/bin/x", "644 a/z"]);
    assert_eq!(packed, pack(&[program, File::new("a/z", "2")]).unwrap());
}
