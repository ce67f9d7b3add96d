//! Lists the files of `lessons`, `problems` and `locales`, so that adding one takes no Rust.

use std::{env, fs, io, path::Path};

/// The name of the file in which a language says what it calls itself.
const ABOUT: &str = "language.ftl";

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    let write =
        |name: &str, code: String| fs::write(Path::new(&out).join(name).with_extension("rs"), code);
    for folder in ["lessons", "problems"] {
        let entry = |name: &String| {
            format!(
                "LessonFile {{ name: {name:?}, sgf: include_bytes!({}) }},",
                path_of(&format!("{folder}/{name}"))
            )
        };
        write(
            folder,
            format!("&[{}]", names_in(folder, ".sgf")?.iter().map(entry).collect::<String>()),
        )?;
    }

    let mut files = String::new();
    let mut others = String::new();
    for tag in names_in("locales", "")?.iter().filter(|it| Path::new("locales").join(it).is_dir()) {
        for file in names_in(&format!("locales/{tag}"), ".ftl")? {
            let (name, path) =
                (file.trim_end_matches(".ftl"), path_of(&format!("locales/{tag}/{file}")));
            files += &format!(
                "MessageFile {{ language: {tag:?}, name: {name:?}, text: include_str!({path}) }},"
            );
        }
        if !["en", "ru"].contains(&tag.as_str()) {
            others += &format!("Tag{} {tag:?} {:?},", tag.replace('-', ""), own_name(tag)?);
        }
    }
    write("messages", format!("&[{files}]"))?;
    let rules = format!(
        "macro_rules! with_other_languages {{ ($then:ident) => {{ $then! {{ {others} }} }}; }}"
    );
    write("languages", format!("#[doc(hidden)] #[macro_export] {rules}"))
}

fn names_in(folder: &str, ending: &str) -> io::Result<Vec<String>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.extend(
            entry?
                .file_name()
                .into_string()
                .ok()
                .filter(|it| it.ends_with(ending) && !it.starts_with('.')),
        );
    }
    names.sort();
    Ok(names)
}

fn path_of(file: &str) -> String {
    format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), {:?})", format!("/{file}"))
}

/// `Language::own_name` is a constant, so this one message cannot wait until the program runs.
fn own_name(tag: &str) -> io::Result<String> {
    let path = format!("locales/{tag}/{ABOUT}");
    let text = fs::read_to_string(&path).unwrap_or_default();
    let name =
        text.lines().find_map(|line| line.split_once("language_name")?.1.trim().strip_prefix('='));
    let missing =
        || io::Error::other(format!("assets/{path} needs a line such as: language_name = Deutsch"));
    name.map(|it| it.trim().to_owned()).ok_or_else(missing)
}
