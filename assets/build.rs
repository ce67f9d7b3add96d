//! Lists the files of `lessons` and `problems`, so that adding one takes no Rust.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    for folder in ["lessons", "problems"] {
        println!("cargo::rerun-if-changed={folder}");
        let mut names = Vec::new();
        for entry in fs::read_dir(folder)? {
            names.extend(entry?.file_name().into_string().ok().filter(|it| it.ends_with(".sgf")));
        }
        names.sort();
        let entry = |name: &String| {
            let path = format!("/{folder}/{name}");
            format!(
                "LessonFile {{ name: {name:?}, sgf: include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})) }},"
            )
        };
        let list: String = names.iter().map(entry).collect();
        fs::write(Path::new(&out).join(format!("{folder}.rs")), format!("&[{list}]"))?;
    }
    Ok(())
}
