//! The [`Language`]s that Weiqi speaks, and its messages in them.
//!
//! Weiqi's texts are [Fluent](https://projectfluent.org) files in `go-assets`. A crate that has
//! something to say is given a language, and returns the finished text. For messages of your own,
//! make a [`Catalog`]. Text from a person or a file should be shown only through [`printable`].
//!
//! ```
//! use go_words::{Language, printable};
//!
//! let language = Language::from_tag("ru_RU.UTF-8").unwrap();
//! assert_eq!(language.own_name(), "Русский");
//! assert!(!printable("Ann\x1b[2J").contains('\x1b'));
//! ```

mod argument;
mod audit;
mod catalog;
mod language;
mod printable;
mod sentence;
mod shortened;

pub use argument::Argument;
#[doc(hidden)]
pub use audit::audit;
pub use catalog::{Catalog, CatalogError};
pub use language::Language;
pub use language::{cjk_typeface, system_has_decimal_comma};
pub use printable::{is_printable, printable};
pub use sentence::{is_chinese_or_japanese, sentences};
pub use shortened::{shortened, width_in_ems};

/// Declares the messages of one file of `assets/locales` as a trait that [`Language`] implements.
///
/// It also declares a test that each language's file has exactly these messages, and that they use
/// no other arguments.
#[macro_export]
macro_rules! messages {
    ($visibility:vis trait $name:ident in $file:literal {
        $($id:ident($($argument:ident: $type:ty),*);)*
    }) => {
        $visibility trait $name {
            $(fn $id(self $(, $argument: $type)*) -> String;)*
        }

        impl $name for $crate::Language {
            $(fn $id(self $(, $argument: $type)*) -> String {
                self.say(stringify!($id), &[$((stringify!($argument), &$argument)),*])
            })*
        }

        #[test]
        fn every_message_is_in_every_language() {
            let declared: &[(&str, &[&str])] = &[$((stringify!($id), &[$(stringify!($argument)),*])),*];
            assert_eq!($crate::audit($file, declared), Vec::<String>::new());
        }
    };
}
