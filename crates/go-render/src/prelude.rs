//! What nearly every screen, dialog and overlay imports: the layers that lie under them.

pub(crate) use bevy::prelude::*;
pub(crate) use go_app::{Screen, Setting, UserAction};
pub(crate) use go_core::{Color as Side, MoveNumber, Point};
pub(crate) use go_session::{Command, Phase, Seek, Study};
pub(crate) use go_words::{printable, shortened};

pub(crate) use crate::{
    art::Picture,
    board::ink,
    controller::{
        Actions, Controller, Described, Follow, OpenDialog, Reminder, Scene, Status, Updated,
        WeiqiSystems,
    },
    intent::{
        BeforeIntent, DesktopRequest, Dialog, ExportIntent, Field, GamesIntent, Gesture, Intent,
        Pad, ReplayIntent,
    },
    layout::{GAP, GameBoard, Layout},
    ui::{
        AddCard, Emphasis, Fields, Paint, ScrollToTop, Slot, TextButton, Type, Widget,
        widget::{block, card, column, line, row, stone, text},
    },
};
