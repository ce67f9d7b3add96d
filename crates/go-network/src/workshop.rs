//! Teaches a small network to answer as a larger one does. This is for `go-trainer`, and is not
//! part of what the crate promises.

mod architecture;
mod graph;
mod loss;
mod sample;
mod shift;
mod student;
mod tensor;

pub use architecture::Shape;
pub use sample::Sample;
pub use student::Student;
