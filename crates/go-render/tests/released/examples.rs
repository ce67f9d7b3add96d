//! The examples as they were released. They must compile unchanged for as long as the manual shows them.

#![allow(dead_code, reason = "each is a whole program, which is compiled and not run")]

#[rustfmt::skip]
#[path = "../samples/examples/board.rs"]
mod board;

#[rustfmt::skip]
#[path = "../samples/examples/sparks.rs"]
mod sparks;
