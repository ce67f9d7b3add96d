//! Small seeded networks, read from files and run.

mod evaluating;
mod reading;
mod sample;
