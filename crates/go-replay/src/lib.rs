#![doc = include_str!("../README.md")]

mod frame;
mod journal;
mod recording;
mod wire;

pub use journal::Journal;
pub use recording::{Damage, ReadError, Recording};

/// The first bytes of every recording. The high bit and the line ending show up a transfer that
/// treated the file as text.
const MAGIC: &[u8; 8] = b"\x89WEIQI\r\n";

/// The format version that this crate writes, and the newest that it reads.
const VERSION: u16 = 1;
