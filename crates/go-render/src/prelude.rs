//! What nearly every file of the game imports.

pub(crate) use bevy::{prelude::*, text::FontWeight};
pub(crate) use go_app::{Screen, Setting, UserAction};
pub(crate) use go_core::{Color as Side, MoveNumber, Point};
pub(crate) use go_session::{Command, Phase, Seek, Study};
pub(crate) use go_words::{printable, shortened};

pub(crate) use crate::{
    art::Picture,
    board::ink,
    dialogs::{Dialog, OpenDialog},
    game::{Actions, Controller, Described, GAP, Intent, Layout, WeiqiSystems},
    ui::{
        AddCard, Emphasis, Field, Fields, Gesture, Pad, Paint, Slot, TextButton, Type, Widget,
        widget::{block, card, column, line, row, stone, text},
    },
};
