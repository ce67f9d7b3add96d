//! What a package holds, laid out as under `/usr`.

use std::{env::consts::EXE_SUFFIX, fs, path::Path, process::Command};

use anyhow::{Context, Result};

use crate::{
    licences,
    program::{Target, output},
    tarball::{File, Kind},
};

pub(crate) const DOCUMENTS: &str = "share/doc/weiqi";
pub(crate) const ZSH: &str = "share/zsh/site-functions/_weiqi";

const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "share/bash-completion/completions/weiqi"),
    ("fish", "share/fish/vendor_completions.d/weiqi.fish"),
    ("powershell", "share/weiqi/completions.ps1"),
    ("zsh", ZSH),
];
const MANUAL_PAGES: [(&str, &str); 2] =
    [("en", "share/man/man1/weiqi.1"), ("ru", "share/man/ru/man1/weiqi.1")];
const DESKTOP: [(&str, &[u8]); 4] = [
    ("share/applications/weiqi.desktop", include_bytes!("../desktop/weiqi.desktop")),
    ("share/mime/packages/weiqi.xml", include_bytes!("../desktop/weiqi.xml")),
    ("share/icons/hicolor/48x48/apps/weiqi.png", go_assets::sprites::SMALL_ICON),
    ("share/icons/hicolor/256x256/apps/weiqi.png", go_assets::sprites::ICON),
];

pub(crate) struct Contents {
    pub(crate) program: File,
    pub(crate) rest: Vec<File>,
}

impl Contents {
    pub(crate) fn gather(binary: &Path, target: &Target) -> Result<Contents> {
        let ask = |words: &[&str]| output(Command::new(binary).args(words));
        let mut rest = Vec::new();
        for (shell, path) in COMPLETIONS {
            rest.push(File::new(path, ask(&["completions", shell, "--lang", "en"])?));
        }
        for (language, path) in MANUAL_PAGES {
            rest.push(File::new(path, ask(&["manual", "--lang", language])?));
        }
        if target.is_linux() {
            rest.extend(DESKTOP.map(|(path, bytes)| File::new(path, bytes)));
        }
        let mut documents = vec![
            ("README.md".to_owned(), read("README.md")?),
            ("THIRD-PARTY-LICENSES".to_owned(), licences::of_dependencies(target)?.into()),
        ];
        for name in ["LICENSE-APACHE", "LICENSE-MIT"] {
            documents.push((name.to_owned(), read(Path::new("crates/weiqi").join(name))?));
        }
        for page in fs::read_dir("docs")? {
            let page = page?;
            documents.push((format!("docs/{}", page.file_name().display()), read(page.path())?));
        }
        rest.extend(
            documents
                .into_iter()
                .map(|(name, bytes)| File::new(format!("{DOCUMENTS}/{name}"), bytes)),
        );
        let program = File {
            kind: Kind::Program,
            ..File::new(format!("bin/weiqi{EXE_SUFFIX}"), read(binary)?)
        };
        Ok(Contents { program, rest })
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = File> {
        [&self.program].into_iter().chain(&self.rest).cloned()
    }

    /// All of it in one folder, to be run from there or copied over `~/.local`.
    pub(crate) fn portable(&self, folder: &str) -> Vec<File> {
        self.files().map(|file| file.under(folder)).collect()
    }
}

fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    fs::read(&path).with_context(|| format!("cannot read {}", path.as_ref().display()))
}
