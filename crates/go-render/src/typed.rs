//! What is typed into the window's fields.

use std::{collections::HashMap, ops::Index, path::PathBuf};

use go_core::Color;

/// One of the texts that can be typed.
#[derive(bevy::prelude::Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Field {
    /// Of a player in the next game.
    Name(Color),
    /// That starts the outside opponent, and the outside judge.
    Command,
    Judge,
    Learner,
    /// On the screen of the settings.
    OwnName,
    NewEngine,
    Clock,
    Path,
    Search,
    Comment,
    Detail(go_core::Field),
    Komi,
    FirstMove,
    LastMove,
}

#[derive(Default)]
pub(crate) struct Typed(HashMap<Field, String>);

impl Typed {
    pub(crate) fn set(&mut self, field: Field, text: impl ToString) {
        self.0.insert(field, text.to_string());
    }

    /// The path, with `~` and the quotes that a file manager adds understood.
    pub(crate) fn path(&self) -> PathBuf {
        let path = PathBuf::from(self[Field::Path].trim().trim_matches('"'));
        let from_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
        from_home.map(|(rest, home)| home.join(rest)).unwrap_or(path)
    }
}

impl Index<Field> for Typed {
    type Output = str;

    fn index(&self, field: Field) -> &str {
        self.0.get(&field).map_or("", String::as_str)
    }
}
