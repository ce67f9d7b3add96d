//! Gives `Language` a method for each English message. A message's last line of comment lists its
//! arguments with their types, as in `# $number: MoveNumber, $color: Color`.

use std::{env, fs, io, path::Path};

use fluent_syntax::{
    ast::{Entry, Message},
    parser::parse,
};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let mut methods = String::new();
    let mut declared = String::new();
    for file in go_assets::MESSAGES {
        if file.language != "en" || file.name == "language" {
            continue;
        }
        // The audit names a syntax error, with its line.
        let resource = parse(file.text).unwrap_or_else(|(valid_part, _)| valid_part);
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let arguments = arguments(message);
            let names: Vec<&str> = arguments.iter().map(|(name, _)| *name).collect();
            // The lessons name their messages themselves.
            if file.name != "course" {
                methods += &method(file.name, message.id.name, &arguments);
            }
            declared += &format!("({:?}, {:?}, &{names:?}),\n", file.name, message.id.name);
        }
    }
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("methods.rs"), format!("impl Language {{\n{methods}}}"))?;
    fs::write(Path::new(&folder).join("declared.rs"), format!("&[{declared}]"))
}

fn arguments<'a>(message: &Message<&'a str>) -> Vec<(&'a str, &'a str)> {
    let line = message.comment.as_ref().and_then(|comment| comment.content.last().copied());
    let declarations = line.unwrap_or_default().split(", ");
    declarations.filter_map(|it| it.strip_prefix('$')?.split_once(": ")).collect()
}

fn method(file: &str, id: &str, arguments: &[(&str, &str)]) -> String {
    let mut parameters = String::new();
    let mut values = String::new();
    for (name, kind) in arguments {
        parameters += &format!(", {name}: {kind}");
        values += &format!("({name:?}, &{name}), ");
    }
    format!(
        "/// The message `{id}` of `{file}.ftl`.\npub fn {id}(self{parameters}) -> String {{ self.say({id:?}, &[{values}]) }}\n"
    )
}
