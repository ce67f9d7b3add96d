//! The examples as they were released. They must compile unchanged for as long as the manual shows them.

#![allow(dead_code, reason = "each is a whole program, which is compiled and not run")]

#[cfg(feature = "window")]
#[rustfmt::skip]
#[path = "../samples/examples/capture-effect.rs"]
mod capture_effect;

#[rustfmt::skip]
#[path = "../samples/examples/front-end.rs"]
mod front_end;

#[rustfmt::skip]
#[path = "../samples/examples/opponent.rs"]
mod opponent;
