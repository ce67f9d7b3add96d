//! Archives as collections, importing games, and the index of their positions.

use std::{
    fs,
    io::{Cursor, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use flate2::{Compression, write::GzEncoder};
use go_core::{Color, PointSet, Position, Size};
use go_library::{Cause, GameFile, GameNumber, Imported, Library};
use tempfile::tempdir;
use zip::{ZipWriter, write::SimpleFileOptions};

const MEMBERS: [(&str, &str); 5] = [
    ("games/10.sgf", "(;SZ[9]PB[Cy];B[cc])(;SZ[9]PB[Di];B[dd])"),
    ("../../2.sgf", "(;SZ[9]PB[Ann];B[ee])"),
    ("games/3.sgf", "no game"),
    ("__MACOSX/games/._10.sgf", "\0\x05"),
    ("notes.txt", "(;SZ[9]PB[Ed])"),
];
/// Ann's game.
const XZ: &[u8] = b"\xfd\x37\x7a\x58\x5a\x00\x00\x01\x69\x22\xde\x36\x02\x00\x21\x01\x16\x00\x00\x00\x74\x2f\xe5\xa3\x01\x00\x14\x28\x3b\x53\x5a\x5b\x39\x5d\x50\x42\x5b\x41\x6e\x6e\x5d\x3b\x42\x5b\x65\x65\x5d\x29\x00\x00\x00\x00\xb7\x4a\x85\x7c\x00\x01\x29\x15\x2b\xce\x1d\x09\x90\x42\x99\x0d\x01\x00\x00\x00\x00\x01\x59\x5a";

fn zip() -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in MEMBERS {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn tar() -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, text) in MEMBERS {
        let mut header = tar::Header::new_gnu();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_size(text.len() as u64);
        header.set_cksum();
        archive.append(&header, text.as_bytes()).unwrap();
    }
    archive.into_inner().unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
    packed.write_all(bytes).unwrap();
    packed.finish().unwrap()
}

fn written(folder: &Path, name: &str, bytes: &[u8]) -> PathBuf {
    fs::write(folder.join(name), bytes).unwrap();
    folder.join(name)
}

fn players(path: &Path) -> Vec<String> {
    let name = |game: Result<GameFile, Cause>| match game {
        Ok(game) => game.timeline.record().details().name(Color::Black).unwrap().to_owned(),
        Err(Cause::InArchive(name, _)) => name,
        Err(cause) => panic!("{cause}"),
    };
    GameFile::open_all(path).unwrap().into_iter().map(name).collect()
}

#[test]
fn an_archive_is_one_collection_whatever_its_name() {
    let folder = tempdir().unwrap();
    for bytes in [zip(), tar(), gzip(&tar())] {
        let path = written(folder.path(), "games", &bytes);
        assert_eq!(players(&path), ["Ann", "games/3.sgf", "Cy", "Di"]);
        let last = GameFile::open(&path, GameNumber(4.try_into().unwrap())).unwrap();
        assert_eq!(
            (last.games, last.timeline.record().details().name(Color::Black)),
            (4, Some("Di"))
        );
    }
    assert_eq!(players(&written(folder.path(), "games", XZ)), ["Ann"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn an_archive_that_is_cut_short_or_unpacks_to_too_much_is_refused() {
    let folder = tempdir().unwrap();
    let cause = |bytes: &[u8]| {
        GameFile::open_all(&written(folder.path(), "games", bytes)).unwrap_err().cause
    };
    for bytes in [zip(), gzip(&tar()), XZ.to_vec()] {
        assert!(matches!(cause(&bytes[..bytes.len() / 2]), Cause::Damaged(_)));
    }
    let bomb = gzip(&vec![0; 1 << 20]).repeat(GameFile::MAX_MEGABYTES as usize + 1);
    assert!(matches!(cause(&bomb), Cause::UnpacksTooLarge));
}

#[test]
fn an_import_adds_each_game_once_and_goes_on_where_it_was_stopped() {
    let folder = tempdir().unwrap();
    let library = Library::at(folder.path().join("library"));
    let import = |path: &PathBuf, most: usize| {
        let mut marks = String::new();
        let imported = library.import_files(std::slice::from_ref(path), |game| {
            marks.push(match game {
                Imported::Added => '+',
                Imported::Known => '=',
                Imported::Unreadable(..) => '?',
            });
            if marks.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        imported.map(|()| marks).unwrap()
    };
    let archive = written(folder.path(), "games.zip", &zip());
    assert_eq!(import(&archive, 1), "+");
    assert_eq!(import(&archive, 9), "=?++");
    let others = b"(;SZ[9]PB[Ann]AP[other];B[ee]C[with a note])(;SZ[9]PB[Ann];B[ef])";
    assert_eq!(import(&written(folder.path(), "other.sgf", others), 9), "=+");
    assert_eq!(fs::read_dir(folder.path().join("library/studies")).unwrap().count(), 4);
}

#[test]
fn an_index_follows_its_files_and_may_be_damaged_or_deleted() {
    let (folder, home) = (tempdir().unwrap(), tempdir().unwrap());
    let library = Library::at(home.path());
    let search = || {
        let positions = library.positions(&[folder.path().to_owned()]);
        positions.search(&Position::empty(Size::SMALL), PointSet::all(Size::SMALL))
    };
    written(folder.path(), "a.sgf", MEMBERS[0].1.as_bytes());
    assert_eq!(search().count(), 2);
    written(folder.path(), "a.sgf", MEMBERS[1].1.as_bytes());
    written(folder.path(), "b.sgf", MEMBERS[0].1.as_bytes());
    let found = search();
    assert_eq!((found.count(), &search()), (3, &found));

    let index = fs::read_dir(home.path().join("index")).unwrap().next().unwrap().unwrap().path();
    let mut bytes = fs::read(&index).unwrap();
    bytes[16] ^= 1;
    fs::write(&index, bytes).unwrap();
    assert_eq!(search(), found);
    fs::remove_dir_all(home.path().join("index")).unwrap();
    assert_eq!(search(), found);
}
