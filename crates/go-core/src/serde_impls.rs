//! Serde support for the types whose fields have invariants, or that have a standard notation.
//! Each is read through its parser, so no input can make an invalid value.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Board, Outcome, Point, PointSet, Score, Size};

/// Stores a type as the text that its `Display` writes and its `FromStr` reads.
macro_rules! serde_as_text {
    ($($Type:ty),*) => {$(
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse::<Self>().map_err(de::Error::custom)
            }
        }
    )*};
}

serde_as_text!(Board, Outcome, Point, Score, Size);

impl Serialize for PointSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Binary formats need the length first, which the set's iterator does not know.
        self.iter().collect::<Vec<Point>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for PointSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Point>::deserialize(deserializer)?.into_iter().collect())
    }
}
