use crate::UserAction;

/// An action that a front end should show as a button.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Offer {
    /// What the button says.
    pub label: String,
    /// A longer explanation, which may be empty.
    pub detail: String,
    /// What pressing it does.
    pub action: UserAction,
    /// Whether it can be pressed now. One that cannot still keeps its place.
    pub is_enabled: bool,
    /// How it should stand out.
    pub emphasis: Emphasis,
}

/// How an [`Offer`] should stand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// It should not.
    Plain,
    /// It is the likely next step.
    Suggested,
    /// It is a switch that is on, or the tab that is open.
    On,
}

pub(crate) fn offer(label: String, action: UserAction) -> Offer {
    Offer { label, detail: String::new(), action, is_enabled: true, emphasis: Emphasis::Plain }
}

impl Offer {
    /// One that can be pressed, and does not stand out.
    pub fn new(label: String, action: UserAction) -> Offer {
        offer(label, action)
    }

    pub(crate) fn detailed(self, detail: String) -> Offer {
        Offer { detail, ..self }
    }

    /// The same, but it can be pressed only if this holds.
    pub fn enabled(self, is_enabled: bool) -> Offer {
        Offer { is_enabled, ..self }
    }

    pub(crate) fn suggested(self, is_suggested: bool) -> Offer {
        if is_suggested { Offer { emphasis: Emphasis::Suggested, ..self } } else { self }
    }

    /// The same, as a switch that may be on.
    pub fn on(self, is_on: bool) -> Offer {
        if is_on { Offer { emphasis: Emphasis::On, ..self } } else { self }
    }
}
