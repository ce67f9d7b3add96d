//! The Smart Game Format, FF\[1\] to FF\[4\].

mod details;
mod names;
mod notes;
pub(crate) mod read;
pub(crate) mod text;
mod times;
pub(crate) mod tokens;
pub(crate) mod write;

/// The `AP` value of the files that we write. Such a file needs none of the usual repairs.
const APPLICATION: &str = "Weiqi";
/// Our private property, for what SGF has no place for. Each value is `key:text`.
const PRIVATE: &str = "WQ";
