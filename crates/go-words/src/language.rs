use std::sync::OnceLock;

use crate::{Argument, Catalog};

macro_rules! languages {
    ($($variant:ident $tag:literal $name:literal,)*) => {
        /// A language that Weiqi speaks. There is one for each folder of `assets/locales`, which
        /// [`Language::ALL`] and [`Language::from_tag`] lead to.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Language {
            /// English.
            #[default]
            English,
            /// Russian.
            Russian,
            $(#[doc(hidden)] $variant,)*
        }

        impl Language {
            /// Every language.
            pub const ALL: &[Language] = &[Language::English, Language::Russian, $(Language::$variant),*];

            /// The code, such as `ru`.
            pub const fn tag(self) -> &'static str {
                ["en", "ru", $($tag),*][self as usize]
            }

            /// What the language calls itself.
            pub const fn own_name(self) -> &'static str {
                ["English", "Русский", $($name),*][self as usize]
            }
        }
    };
}

go_assets::with_other_languages!(languages);

impl Language {
    /// The first of the system's preferred languages that Weiqi speaks, or else English.
    pub fn of_system() -> Language {
        sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag)).unwrap_or_default()
    }

    /// The language of a tag such as `ru`, `en-GB` or `ru_RU.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let parts: Vec<&str> = tag.split(['-', '_', '.']).collect();
        let named = |tag: String| {
            Language::ALL.iter().copied().find(|it| it.tag().eq_ignore_ascii_case(&tag))
        };
        (1..=parts.len().min(3)).rev().find_map(|length| named(parts[..length].join("-")))
    }

    /// One of Weiqi's own messages, as [`Catalog::say`] gives it.
    #[doc(hidden)]
    pub fn say(self, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        // Each language has a catalog of its own, so that only the one in use is parsed.
        static CATALOGS: [OnceLock<Catalog>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        let say_in = |language: Language| {
            CATALOGS[language as usize]
                .get_or_init(|| Catalog::built_in(language))
                .say_in(language, id, arguments)
        };
        say_in(self).or_else(|| say_in(Language::English)).unwrap_or_else(|| id.to_owned())
    }
}

/// A TrueType font with the letters of Chinese, Japanese and Korean, for a machine that has none.
#[doc(hidden)]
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
        let english = Some(Language::English);
        let russian = Some(Language::Russian);
        assert_eq!(tags.map(Language::from_tag), [russian, russian, russian, english, None, None]);
    }

    #[test]
    fn each_folder_is_a_language_under_its_own_name() {
        for &language in Language::ALL {
            assert_eq!(Language::from_tag(&format!("{}_XX.UTF-8", language.tag())), Some(language));
            assert_eq!(language.say("language_name", &[]), language.own_name());
        }
        assert_eq!(Language::from_tag("zh-Hans-CN").map(Language::own_name), Some("中文"));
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
