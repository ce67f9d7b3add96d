//! Weiqi's messages, in English and Russian.
//!
//! The texts are [Fluent](https://projectfluent.org) files in `go-assets`, one for each crate that
//! speaks. Such a crate lists its messages with [`messages!`], which gives it a typed method for
//! each and a test that no language lacks one.
//!
//! ```
//! use go_words::Language;
//!
//! let language = Language::from_tag("ru_RU.UTF-8").unwrap();
//! assert_eq!(language.say("number", &[("value", &"7.5".parse::<go_core::Score>()?)]), "7,5");
//! # Ok::<(), go_core::ParseScoreError>(())
//! ```

mod argument;
mod catalog;
mod language;
mod printable;
mod shortened;

pub use argument::Argument;
#[doc(hidden)]
pub use catalog::audit;
pub use language::Language;
pub use printable::{is_printable, printable};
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
