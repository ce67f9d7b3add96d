//! Holds the message files against what the code declares.

use std::collections::BTreeMap;

use fluent_bundle::FluentResource;

use crate::Language;

/// What is wrong with `file` in any language, given each message's id and arguments.
pub fn audit(file: &str, declared: &[(&str, &[&str])]) -> Vec<String> {
    let mut faults = Vec::new();
    for language in Language::ALL.iter().map(|language| language.tag()) {
        let in_language = || go_assets::MESSAGES.iter().filter(|it| it.language == language);
        let text = in_language().find(|it| it.name == file).map_or("", |it| it.text);
        let mut found = compare(text, declared);
        for other in in_language().filter(|it| it.name != file) {
            let taken = messages(other.text);
            let clashes = declared.iter().filter(|(id, _)| taken.contains_key(id));
            found.extend(clashes.map(|(id, _)| format!("{id} is also in {}", other.name)));
        }
        faults.extend(found.into_iter().map(|fault| format!("{language}/{file}: {fault}")));
    }
    faults
}

fn compare(text: &str, declared: &[(&str, &[&str])]) -> Vec<String> {
    let errors =
        FluentResource::try_new(text.to_owned()).err().map_or(Vec::new(), |(_, errors)| errors);
    let mut faults: Vec<String> =
        errors.iter().map(|error| format!("byte {}: {error}", error.pos.start)).collect();
    let mut written = messages(text);
    for (id, arguments) in declared {
        let Some(used) = written.remove(id) else {
            faults.push(format!("{id} is missing"));
            continue;
        };
        let unknown = used.into_iter().filter(|name| !arguments.contains(name));
        faults.extend(unknown.map(|name| format!("{id} has no ${name}")));
    }
    faults.extend(written.keys().map(|id| format!("{id} is never said")));
    faults
}

/// Each message's id, with the variables that it uses.
fn messages(text: &str) -> BTreeMap<&str, Vec<&str>> {
    fn word(text: &str) -> &str {
        text.split(|it: char| !it.is_ascii_alphanumeric() && it != '_').next().unwrap_or_default()
    }
    let mut messages = BTreeMap::<_, Vec<_>>::new();
    let mut current = None;
    for line in text.lines().filter(|line| !line.is_empty()) {
        if !line.starts_with(' ') {
            current = Some(word(line)).filter(|id| !id.is_empty());
        }
        if let Some(id) = current {
            messages.entry(id).or_default().extend(line.split('$').skip(1).map(word));
        }
    }
    messages
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn missing_stray_and_miswritten_messages_are_found() {
        let text = "# A comment.\nhello = Hi\n    { $nmae }\nspare = Unused\n";
        let faults = compare(text, &[("hello", &["name"]), ("bye", &[])]);
        assert_eq!(faults, ["hello has no $nmae", "bye is missing", "spare is never said"]);
        assert!(compare("hello = { broken\n", &[("hello", &[])])[0].starts_with("byte"));
    }
}
