//! Lists the files of `lessons`, `problems`, `collection`, `themes` and `locales`, so that adding one takes no Rust.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    let write =
        |name: &str, code: String| fs::write(Path::new(&out).join(name).with_extension("rs"), code);
    // A browser fetches the collection, a theme or a language when it needs it, and has no command line.
    let is_for_browser = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|it| it == "wasm");
    for folder in ["lessons", "problems", "collection"] {
        let mut names = names_in(folder, ".sgf")?;
        if is_for_browser && folder == "collection" {
            names.clear();
        }
        let entry = |name: &String| {
            format!(
                "LessonFile {{ name: {name:?}, sgf: include_bytes!({}) }},",
                path_of(&format!("{folder}/{name}"))
            )
        };
        write(folder, format!("&[{}]", names.iter().map(entry).collect::<String>()))?;
    }

    let mut files = String::new();
    for theme in names_in("themes", "")? {
        for name in names_in(&format!("themes/{theme}"), "")? {
            let bytes = match is_for_browser && !name.ends_with(".conf") {
                true => "&[]".into(),
                false => format!("include_bytes!({})", path_of(&format!("themes/{theme}/{name}"))),
            };
            files += &format!("ThemeFile {{ theme: {theme:?}, name: {name:?}, bytes: {bytes} }},");
        }
    }
    write("themes", format!("&[{files}]"))?;

    let mut files = String::new();
    let mut languages = Vec::new();
    for tag in names_in("locales", "")?.iter().filter(|it| Path::new("locales").join(it).is_dir()) {
        for file in names_in(&format!("locales/{tag}"), ".ftl")? {
            let is_needed_at_once = file == "language.ftl" || tag == "en" && file != "commands.ftl";
            if is_for_browser && !is_needed_at_once {
                continue;
            }
            let (name, path) =
                (file.trim_end_matches(".ftl"), path_of(&format!("locales/{tag}/{file}")));
            files += &format!(
                "MessageFile {{ language: {tag:?}, name: {name:?}, text: include_str!({path}) }},"
            );
        }
        languages.push(format!("{tag:?}"));
    }
    write("messages", format!("&[{files}]"))?;
    // English comes first, since it stands in for whatever another language lacks.
    languages.sort_by_key(|tag| tag != "\"en\"");
    write("languages", format!("&[{}]", languages.join(",")))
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
