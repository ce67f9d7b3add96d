//! Messages in several languages, read from Fluent text.

use std::{collections::HashMap, fmt};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_syntax::parser::ParserError;

use crate::{Argument, Language};

/// A program's own messages, written in [Fluent](https://projectfluent.org).
///
/// ```
/// use go_words::{Catalog, Language};
///
/// let russian = Language::from_tag("ru").unwrap();
///
/// let catalog = Catalog::new([
///     (Language::ENGLISH, "hello = Hello, { $name }!\nbye = Goodbye."),
///     (russian, "hello = Привет, { $name }!"),
/// ])?;
/// assert_eq!(catalog.say(russian, "hello", &[("name", &"Аня")]), "Привет, Аня!");
/// assert_eq!(catalog.say(russian, "bye", &[]), "Goodbye.");
/// # Ok::<(), go_words::CatalogError>(())
/// ```
#[derive(Default)]
pub struct Catalog {
    bundles: HashMap<Language, FluentBundle<FluentResource>>,
}

impl Catalog {
    /// Reads each text as messages of its language. A language may have several texts, and if an
    /// id is used twice, the later message is kept.
    ///
    /// # Errors
    ///
    /// If a text is not valid Fluent.
    pub fn new(
        texts: impl IntoIterator<Item = (Language, impl Into<String>)>,
    ) -> Result<Catalog, CatalogError> {
        let mut catalog = Catalog::default();
        for (language, text) in texts {
            catalog.add(language, text.into())?;
        }
        Ok(catalog)
    }

    /// The message `id` with its arguments filled in. If `language` lacks the message, it is said
    /// in English, and if English lacks it too, the result is `id` itself. An argument that is not
    /// given shows as `{$name}`.
    pub fn say(&self, language: Language, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let say_in = |language| self.say_in(language, id, arguments);
        say_in(language).or_else(|| say_in(Language::ENGLISH)).unwrap_or_else(|| id.to_owned())
    }

    pub(crate) fn say_in(
        &self,
        language: Language,
        id: &str,
        arguments: &[(&str, &dyn Argument)],
    ) -> Option<String> {
        let bundle = self.bundles.get(&language)?;
        let pattern = bundle.get_message(id)?.value()?;
        let arguments: FluentArgs<'_> =
            arguments.iter().map(|(name, argument)| (*name, argument.value().0)).collect();
        Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }

    /// Weiqi's own messages in one language.
    pub(crate) fn of_own<'a>(
        language: Language,
        texts: impl IntoIterator<Item = &'a str>,
    ) -> Catalog {
        let mut catalog = Catalog::default();
        for text in texts {
            // The tests report a translator's mistake. A player should still get the other messages.
            catalog.add(language, text.to_owned()).ok();
        }
        catalog
    }

    /// Adds the valid messages of `text`, even if it fails because of another.
    fn add(&mut self, language: Language, text: String) -> Result<(), CatalogError> {
        let (resource, errors) = match FluentResource::try_new(text) {
            Ok(resource) => (resource, Vec::new()),
            Err(partly_read) => partly_read,
        };
        let error = errors.first().map(|it| CatalogError {
            language,
            line: line_of(it, resource.source()),
            reason: it.to_string(),
        });
        let bundle = self.bundles.entry(language).or_insert_with(|| empty_bundle(language));
        bundle.add_resource_overriding(resource);
        error.map_or(Ok(()), Err)
    }
}

impl fmt::Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Catalog").field("languages", &self.bundles.keys()).finish_non_exhaustive()
    }
}

fn empty_bundle(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
    // Isolation marks show as boxes in terminals, and no language here runs right to left.
    bundle.set_use_isolating(false);
    let mut facts = language.about().lines();
    if facts.any(|it| it.replace(' ', "") == "language_decimal_mark=,") {
        // Fluent writes every number with a point.
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(number.as_string().replace('.', ",")),
            _ => None,
        }));
    }
    bundle
}

/// A text given to [`Catalog::new`] is not valid Fluent.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {language:?} messages, line {line}: {reason}")]
pub struct CatalogError {
    language: Language,
    line: usize,
    reason: String,
}

/// The line on which the broken entry starts. The parser may only notice some lines later.
pub(crate) fn line_of(error: &ParserError, text: &str) -> usize {
    let start = error.slice.as_ref().unwrap_or(&error.pos).start;
    1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn russian() -> Language {
        Language::from_tag("ru").unwrap()
    }

    const STONES: &str = "\
stones = { $count ->
    [one] { $count } stone
   *[other] { $count } stones
}
";

    #[test]
    fn a_missing_message_is_said_in_english_or_else_by_its_id() {
        let catalog = Catalog::new([(Language::ENGLISH, STONES), (russian(), "yes = да")]).unwrap();
        assert_eq!(catalog.say(russian(), "yes", &[]), "да");
        // By the Russian rules 21 would be singular, and 0.5 would have a comma.
        assert_eq!(catalog.say(russian(), "stones", &[("count", &21)]), "21 stones");
        assert_eq!(catalog.say(russian(), "stones", &[("count", &0.5)]), "0.5 stones");
        assert_eq!(catalog.say(Language::ENGLISH, "yes", &[]), "yes");
    }

    #[test]
    fn arguments_may_be_missing_unprintable_or_huge() {
        let catalog =
            Catalog::new([(Language::ENGLISH, STONES), (Language::ENGLISH, "hi = Hi { $name }")])
                .unwrap();
        assert_eq!(catalog.say(Language::ENGLISH, "hi", &[]), "Hi {$name}");
        let name = String::from("Ann\x1b");
        assert_eq!(catalog.say(Language::ENGLISH, "hi", &[("name", &name)]), "Hi Ann\u{fffd}");
        for count in [f64::NAN, f64::INFINITY, 1e300] {
            assert!(
                catalog.say(Language::ENGLISH, "stones", &[("count", &count)]).ends_with(" stones")
            );
        }
    }

    #[test]
    fn an_error_names_the_language_and_the_line() {
        let broken = "yes = да\n\nno = { нет\n";
        let error = Catalog::new([(Language::ENGLISH, STONES), (russian(), broken)]).unwrap_err();
        assert!(error.to_string().starts_with("the ru messages, line 3: "), "{error}");
    }
}
