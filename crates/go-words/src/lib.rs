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
#[cfg(test)]
mod audit;
mod catalog;
mod language;
mod messages;
mod printable;
mod sentence;
mod shortened;

pub use argument::Argument;
pub use catalog::{Catalog, CatalogError};
pub use language::{Language, cjk_typeface, system_has_decimal_comma};
pub use printable::{is_printable, printable};
pub use sentence::{is_chinese_or_japanese, sentences};
pub use shortened::{shortened, width_in_ems};
