//! Checks that the message files have exactly the messages that English has, with no other arguments.

use std::collections::BTreeMap;

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser::parse,
};

use crate::{Language, catalog::line_of};

/// The languages that lack no message. Another may, and English is then said in its place.
const WHOLE: [&str; 5] = ["en", "ru", "ja", "ko", "zh"];
const MISSING: &str = "is missing";

/// Each message's file, id and arguments.
const DECLARED: &[(&str, &str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/declared.rs"));

/// What is wrong with `file` in any language, given each message's id and arguments.
fn audit(file: &str, declared: &[(&str, &[&str])]) -> Vec<String> {
    let mut faults = Vec::new();
    for language in Language::all().map(|language| language.tag()) {
        let in_language = || go_assets::MESSAGES.iter().filter(|it| it.language == language);
        let text = in_language().find(|it| it.name == file).map_or("", |it| it.text);
        let mut found = compare(text, declared);
        found.retain(|fault| WHOLE.contains(&language) || !fault.ends_with(MISSING));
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
    let errors = parse(text).err().map_or(Vec::new(), |(_, errors)| errors);
    let mut faults: Vec<String> =
        errors.iter().map(|error| format!("line {}: {error}", line_of(error, text))).collect();
    let mut written = messages(text);
    for (id, arguments) in declared {
        let Some(used) = written.remove(id) else {
            faults.push(format!("{id} {MISSING}"));
            continue;
        };
        let unknown = used.into_iter().filter(|name| !arguments.contains(name));
        faults.extend(unknown.map(|name| format!("{id} has no ${name}")));
    }
    faults.extend(written.keys().map(|id| format!("{id} is not in English")));
    faults
}

/// Each message's id, with the variables that it uses.
fn messages(text: &str) -> BTreeMap<&str, Vec<&str>> {
    let resource = parse(text).unwrap_or_else(|(valid_part, _)| valid_part);
    let messages = resource.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, variables(message.value.as_ref()?))),
        _ => None,
    });
    messages.collect()
}

fn variables<'a>(pattern: &Pattern<&'a str>) -> Vec<&'a str> {
    let found = pattern.elements.iter().flat_map(|element| match element {
        PatternElement::Placeable { expression } => variables_of_expression(expression),
        PatternElement::TextElement { .. } => Vec::new(),
    });
    found.collect()
}

fn variables_of_expression<'a>(expression: &Expression<&'a str>) -> Vec<&'a str> {
    let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
    // A catalog has no functions, and a term takes only literals, so neither can use a variable.
    let mut found = match inline {
        InlineExpression::VariableReference { id } => vec![id.name],
        InlineExpression::Placeable { expression } => variables_of_expression(expression),
        _ => Vec::new(),
    };
    if let Expression::Select { variants, .. } = expression {
        found.extend(variants.iter().flat_map(|variant| variables(&variant.value)));
    }
    found
}

#[test]
fn every_message_is_in_every_language() {
    for messages in DECLARED.chunk_by(|a, b| a.0 == b.0) {
        let declared: Vec<_> = messages.iter().map(|&(_, id, arguments)| (id, arguments)).collect();
        assert_eq!(audit(messages[0].0, &declared), Vec::<String>::new());
    }
}

#[test]
fn missing_stray_and_miswritten_messages_are_found() {
    let text = "# A comment.\nhello = Hi\n    { $nmae }\nspare = Unused\n";
    let faults = compare(text, &[("hello", &["name"]), ("bye", &[])]);
    assert_eq!(faults, ["hello has no $nmae", "bye is missing", "spare is not in English"]);
    assert!(compare("hello = { broken\n", &[("hello", &[])])[0].starts_with("line 1: "));
}

#[test]
fn variables_are_found_in_every_variant_and_a_dollar_in_text_is_none() {
    let text = "prize = $5 for { $count ->\n    [one] { $name }\n   *[other] { { $team } }\n}\n";
    assert_eq!(messages(text)["prize"], ["count", "name", "team"]);
}
