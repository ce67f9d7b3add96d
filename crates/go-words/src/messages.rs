//! A method for each of Weiqi's own messages, which `build.rs` writes from the English files.

use std::path::Path;

use go_core::{Color, Handicap, MoveNumber, Point, PointSet, Score, Size};

use crate::Language;

include!(concat!(env!("OUT_DIR"), "/methods.rs"));
