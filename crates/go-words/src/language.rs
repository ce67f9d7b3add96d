use std::{fmt, sync::OnceLock};

use go_assets::LANGUAGES;

use crate::{Argument, Catalog};

/// Each language has a catalog of its own, so that only the one in use is parsed.
static CATALOGS: [OnceLock<Catalog>; LANGUAGES.len()] = [const { OnceLock::new() }; _];

/// A language that Weiqi speaks. There is one for each folder of `assets/locales`, which
/// [`Language::all`] and [`Language::from_tag`] lead to. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

impl Language {
    /// The language that every message is written in, and that stands in for a missing translation.
    pub const ENGLISH: Language = Language(0);

    /// Every language, starting with English.
    pub fn all() -> impl Iterator<Item = Language> + Clone {
        (0..LANGUAGES.len()).map(Language)
    }

    /// The code, such as `ru`.
    pub fn tag(self) -> &'static str {
        LANGUAGES[self.0]
    }

    /// What the language calls itself.
    pub fn own_name(self) -> String {
        let name = || Catalog::new([(self, self.about())]).ok()?.say_in(self, "language_name", &[]);
        name().unwrap_or_else(|| self.tag().to_owned())
    }

    /// The text of its `language.ftl`.
    pub(crate) fn about(self) -> &'static str {
        let mut files = go_assets::MESSAGES.iter().filter(|file| file.language == self.tag());
        files.find(|file| file.name == "language").map_or("", |file| file.text)
    }

    /// The first of the system's preferred languages that Weiqi speaks, or else English.
    pub fn of_system() -> Language {
        sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag)).unwrap_or_default()
    }

    /// The language of a tag such as `ru`, `en-GB` or `ru_RU.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let parts: Vec<&str> = tag.split(['-', '_', '.']).collect();
        let named = |tag: String| Language::all().find(|it| it.tag().eq_ignore_ascii_case(&tag));
        (1..=parts.len().min(3)).rev().find_map(|length| named(parts[..length].join("-")))
    }

    /// One of Weiqi's own messages, as [`Catalog::say`] gives it.
    pub fn say(self, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let say_in = |language: Language| language.catalog()?.say_in(language, id, arguments);
        say_in(self).or_else(|| say_in(Language::ENGLISH)).unwrap_or_else(|| id.to_owned())
    }

    /// Whether its messages are in the program. In a browser they must be [supplied](Language::supply),
    /// and English stands in until then.
    pub fn is_at_hand(self) -> bool {
        self.catalog().is_some()
    }

    /// Gives it the text of its Fluent files, unless it has them.
    pub fn supply(self, messages: &str) {
        CATALOGS[self.0].get_or_init(|| Catalog::of_own(self, [messages]));
    }

    fn catalog(self) -> Option<&'static Catalog> {
        if cfg!(target_family = "wasm") && self != Language::ENGLISH {
            return CATALOGS[self.0].get();
        }
        let files = go_assets::MESSAGES.iter().filter(|file| file.language == self.tag());
        Some(CATALOGS[self.0].get_or_init(|| Catalog::of_own(self, files.map(|file| file.text))))
    }
}

/// Whether this computer's region writes a half as 0,5, whichever language Weiqi speaks.
pub fn system_has_decimal_comma() -> bool {
    // This keeps a table of all regions out of the site, which has no class to make a table of.
    if cfg!(target_family = "wasm") {
        return false;
    }
    let of_numbers = ["LC_ALL", "LC_NUMERIC"]
        .into_iter()
        .find_map(|it| std::env::var(it).ok().filter(|it| !it.is_empty()));
    let tag = of_numbers.or_else(sys_locale::get_locale).unwrap_or_default();
    let parts: Vec<&str> = tag.split(['-', '_', '.']).take(2).collect();
    let named = |length| num_format::Locale::from_name(parts[..length].join("-")).ok();
    (1..=parts.len()).rev().find_map(named).is_some_and(|locale| locale.decimal() == ",")
}

/// A TrueType font with the letters of Chinese, Japanese and Korean, for a machine that has none.
#[inline(never)]
pub fn cjk_typeface() -> &'static [u8] {
    mupdf_fonts_droid::cjk_font(0, false).map_or(&[], |font| font.data)
}

#[cfg(test)]
mod tests {
    use go_core::{Color, Score};

    use super::*;

    #[test]
    fn tags_are_read_as_systems_write_them() {
        let tags = ["ru", "RU", "ru_RU.UTF-8", "en-GB", "C", "rum"];
        let english = Some(Language::ENGLISH);
        let russian = Some(Language::from_tag("ru").unwrap());
        assert_eq!(tags.map(Language::from_tag), [russian, russian, russian, english, None, None]);
    }

    #[test]
    fn each_folder_is_a_language_under_its_own_name() {
        for language in Language::all() {
            assert_eq!(Language::from_tag(&format!("{}_XX.UTF-8", language.tag())), Some(language));
            assert_eq!(language.say("language_name", &[]), language.own_name());
        }
        assert_eq!(Language::from_tag("zh-Hans-CN").map(Language::own_name), Some("中文".into()));
    }

    #[test]
    fn russian_has_its_plural_forms_and_a_decimal_comma() {
        for (margin, ending) in
            [("1", "в 1 очко"), ("22", "в 22 очка"), ("11", "в 11 очков"), ("0.5", "в 0,5 очка")]
        {
            let margin: Score = margin.parse().unwrap();
            let text = Language::from_tag("ru")
                .unwrap()
                .say("wins_by_points", &[("color", &Color::Black), ("margin", &margin)]);
            assert_eq!(text, format!("Победа чёрных с перевесом {ending}"));
        }
    }
}
