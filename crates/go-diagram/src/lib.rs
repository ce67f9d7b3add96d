//! Pictures of a game of Go: SVG, PNG and animated GIF, and the whole game as a PDF. No display is needed.
//!
//! ```
//! use go_core::{Action, Color, Move, MoveNumber, NodeId, Record, Size, Timeline};
//! use go_diagram::{Diagram, Ink, Style};
//!
//! let mut record = Record::new(Size::SMALL);
//! let play = Move { color: Color::Black, action: Action::Place("E5".parse()?) };
//! let last = record.add(NodeId::ROOT, Some(play))?;
//! let timeline = Timeline::new(record);
//!
//! let mut style = Style::default();
//! style.first = Some(MoveNumber(1));
//! style.ink = Ink::BlackAndWhite;
//! let diagram = Diagram::new(&timeline, last, style)?;
//! assert!(diagram.svg().starts_with("<svg") && diagram.png().starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod animation;
mod booklet;
mod crop;
mod diagram;
mod drawing;
mod figure;
mod layout;
mod raster;
mod svg;
mod thumbnail;

pub use animation::Progress;
pub use booklet::{Booklet, Worksheet, WorksheetProblem};
pub use crop::{Corner, Crop};
pub use diagram::{Diagram, DiagramError, Ink, Style};
pub use raster::Bitmap;
pub use thumbnail::thumbnail;
