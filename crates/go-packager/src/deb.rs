//! The Debian package. It needs no scripts: Debian's triggers pick up the icon, the desktop entry and
//! the file types.

use anyhow::{Context, Result};

use crate::{
    VERSION,
    contents::{Contents, DOCUMENTS, ZSH},
    tarball::{self, DATE, File},
};

/// In Debian `~` sorts before the release, as `-` does in Cargo.
fn version() -> String {
    VERSION.replace('-', "~")
}

pub(crate) fn file_name(architecture: &str) -> String {
    format!("weiqi_{}_{architecture}.deb", version())
}

pub(crate) fn pack(contents: &Contents, architecture: &str) -> Result<Vec<u8>> {
    let copyright =
        File::new(format!("{DOCUMENTS}/copyright"), include_str!("../debian/copyright"));
    let files = contents.files().chain([copyright]).map(installed).collect::<Result<Vec<_>>>()?;
    let kibibytes: usize = files.iter().map(|it| it.bytes.len().div_ceil(1024)).sum();
    let glibc = newest_glibc(&contents.program.bytes).context("the program does not use glibc")?;
    let control = format!(
        include_str!("../debian/control"),
        version = version(),
        architecture = architecture,
        kibibytes = kibibytes,
        glibc = glibc
    );
    let members = [
        ("debian-binary", b"2.0\n".to_vec()),
        ("control.tar.gz", tarball::pack(&[File::new("control", control)])?),
        ("data.tar.gz", tarball::pack(&files)?),
    ];
    let mut package = ar::Builder::new(Vec::new());
    for (name, bytes) in members {
        let mut header = ar::Header::new(name.into(), bytes.len() as u64);
        header.set_mode(0o100644);
        header.set_mtime(DATE);
        package.append(&header, &bytes[..])?;
    }
    Ok(package.into_inner()?)
}

/// Where and how Debian wants a file.
fn installed(file: File) -> Result<File> {
    let file = match file.path.as_str() {
        ZSH => File::new("share/zsh/vendor-completions/_weiqi", file.bytes),
        path if path.starts_with("share/man/") => {
            File::new(format!("{path}.gz"), tarball::gzip(&file.bytes)?)
        }
        _ => file,
    };
    Ok(file.under("usr"))
}

/// The latest of the symbol versions, such as `GLIBC_2.35`, that a program asks for.
fn newest_glibc(program: &[u8]) -> Option<String> {
    let minor = |name: &[u8]| {
        let version = str::from_utf8(name.strip_prefix(b"GLIBC_2.")?).ok()?;
        version.split('.').next()?.parse::<u32>().ok()
    };
    program.split(|&byte| byte == 0).filter_map(minor).max().map(|minor| format!("2.{minor}"))
}

#[test]
fn a_package_has_debians_members_paths_and_the_glibc_that_its_program_needs() {
    use std::io::Read;

    let program = File::new("bin/weiqi", *b"\0GLIBC_2.2.5\0GLIBC_2.35\0GLIBC_2.9\0");
    let rest = vec![File::new(ZSH, ""), File::new("share/man/man1/weiqi.1", "")];
    let package = pack(&Contents { program, rest }, "amd64").unwrap();
    let mut archive = ar::Archive::new(&package[..]);
    let mut members = Vec::new();
    while let Some(Ok(mut member)) = archive.next_entry() {
        let mut bytes = Vec::new();
        member.read_to_end(&mut bytes).unwrap();
        members.push((String::from_utf8(member.header().identifier().to_vec()).unwrap(), bytes));
    }
    assert!(members.iter().map(|it| &it.0).eq(["debian-binary", "control.tar.gz", "data.tar.gz"]));
    let control = std::io::read_to_string(flate2::read::GzDecoder::new(&members[1].1[..])).unwrap();
    assert!(control.contains("Depends: libc6 (>= 2.35),"), "{control}");
    let paths = tarball::listed(&members[2].1);
    for path in ["doc/weiqi/copyright", "man/man1/weiqi.1.gz", "zsh/vendor-completions/_weiqi"] {
        assert!(paths.contains(&format!("644 usr/share/{path}")), "{paths:?}");
    }
}
