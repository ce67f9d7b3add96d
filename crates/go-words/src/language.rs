use std::sync::LazyLock;

use crate::{Argument, Catalog};

/// A language that Weiqi speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Russian.
    Russian,
}

impl Language {
    /// Every language.
    pub const ALL: &[Language] = &[Language::English, Language::Russian];

    /// The first of the system's preferred languages that Weiqi speaks, or else English.
    pub fn of_system() -> Language {
        sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag)).unwrap_or_default()
    }

    /// The language of a tag such as `ru`, `en-GB` or `ru_RU.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let code = tag.split(['-', '_', '.']).next()?;
        Language::ALL.iter().copied().find(|language| language.tag().eq_ignore_ascii_case(code))
    }

    /// The two-letter code.
    pub const fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Russian => "ru",
        }
    }

    /// What the language calls itself.
    pub const fn own_name(self) -> &'static str {
        match self {
            Language::English => "English",
            Language::Russian => "Русский",
        }
    }

    /// One of Weiqi's own messages, as [`Catalog::say`] gives it.
    #[doc(hidden)]
    pub fn say(self, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        // Each language has a catalog of its own, so that only the one in use is parsed.
        static ENGLISH: LazyLock<Catalog> = LazyLock::new(|| Catalog::built_in(Language::English));
        static RUSSIAN: LazyLock<Catalog> = LazyLock::new(|| Catalog::built_in(Language::Russian));
        match self {
            Language::English => ENGLISH.say(self, id, arguments),
            Language::Russian => RUSSIAN.say(self, id, arguments),
        }
    }
}

#[cfg(test)]
mod tests {
    use go_core::{Color, Score};

    use super::*;

    #[test]
    fn tags_are_read_as_systems_write_them() {
        let tags = ["ru", "RU", "ru_RU.UTF-8", "en-GB", "C", "rum"];
        let english = Some(Language::English);
        let russian = Some(Language::Russian);
        assert_eq!(tags.map(Language::from_tag), [russian, russian, russian, english, None, None]);
    }

    #[test]
    fn russian_has_its_plural_forms_and_a_decimal_comma() {
        for (margin, ending) in
            [("1", "в 1 очко"), ("22", "в 22 очка"), ("11", "в 11 очков"), ("0.5", "в 0,5 очка")]
        {
            let margin: Score = margin.parse().unwrap();
            let text = Language::Russian
                .say("wins_by_points", &[("color", &Color::Black), ("margin", &margin)]);
            assert_eq!(text, format!("Победа чёрных с перевесом {ending}"));
        }
    }
}
