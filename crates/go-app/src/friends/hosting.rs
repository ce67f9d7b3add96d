//! How a match answers its guests' calls.

use std::hash::{DefaultHasher, Hash, Hasher};

use go_core::{Action, Color, Move};
use go_library::Token;
use go_session::{Command, Event, Refusal};
use go_words::{Language, printable};
use web_time::Instant;

use super::{
    Audience, Call, Claim, Door, Guest, GuestId, Invitation, Presence, Stamp, TurnedAway, Visitor,
};
use crate::{OpenMatch, Perspective, Place, UserAction, Wording};

/// The clocks and the host get their turn after this many calls, however many more are waiting.
const CALLS_AT_ONCE: usize = 64;

impl OpenMatch {
    /// What has opened it to people at other machines, if anything has.
    pub fn invitation(&self) -> Option<&Invitation> {
        self.invitation.as_ref()
    }

    /// Each guest in an audience, and the match as they see it.
    pub fn guests(&self, audience: Audience) -> impl Iterator<Item = (GuestId, Perspective<'_>)> {
        let range = match audience {
            Audience::Everyone(_) => GuestId(0)..=GuestId(u64::MAX),
            Audience::Only(id) => id..=id,
        };
        let guests = self.invitation.iter().flat_map(move |it| it.guests.range(range.clone()));
        guests.filter_map(|(&id, _)| Some((id, self.seen_by(id)?)))
    }

    /// The stamp of the position as it is now.
    pub fn stamp(&self) -> Stamp {
        let view = self.game.view();
        let stones = Color::BOTH.map(|it| view.position().board().stones(it));
        // The newest node tells a position from the same one after an undo.
        let nodes = [view.node().0, self.game.timeline().record().newest().0];
        let mut hasher = DefaultHasher::new();
        (self.path.file_name(), nodes, stones, view.count().map(|it| it.dead())).hash(&mut hasher);
        Stamp(hasher.finish() as u32)
    }

    pub(crate) fn let_in(&mut self, invitation: Invitation) {
        self.invitation = Some(invitation);
        self.keep_links();
        self.take_note_of(&[], Instant::now());
        self.show_guests(&[]);
    }

    pub(crate) fn keep_links(&self) {
        if let Some(invitation) = &self.invitation {
            invitation.library.keep_links(&self.path, &invitation.links);
        }
    }

    /// Only the host can lack a name, and a colour would be wrong after a rematch.
    pub(crate) fn say(&mut self, side: Color, text: &str, language: Language) {
        let name = self.game.view().details().name(side);
        let speaker = name.map_or_else(|| language.nameless_host(), printable);
        if let Some(invitation) = &mut self.invitation {
            invitation.add_to_chat(speaker, text);
        }
    }

    pub(crate) fn show_guests(&mut self, events: &[Event]) {
        self.show_to(Audience::Everyone(None), events);
    }

    fn show_to(&mut self, audience: Audience, events: &[Event]) {
        let Some(invitation) = &mut self.invitation else { return };
        let mut door = invitation.door.take();
        for (&id, guest) in &mut invitation.guests {
            let is_theirs = |event: &&Event| match event {
                Event::Refused(_) => audience.caller() == Some(id),
                // The cause may name a command or a file of the host's.
                Event::SaveFailed(_) | Event::Saved | Event::PlayerFailed(..) => false,
                _ => true,
            };
            guest.last_event = events.iter().rfind(is_theirs).cloned().or(guest.last_event.take());
            guest.confirmation.take_if(|it| events.iter().any(|event| it.is_outdated_by(event)));
        }
        if let Some(door) = &mut door {
            door.show(self, events, audience);
        }
        if let Some(invitation) = &mut self.invitation {
            invitation.door = door;
        }
    }

    fn door(&mut self) -> Option<&mut Box<dyn Door>> {
        self.invitation.as_mut()?.door.as_mut()
    }

    /// Answers the calls that are waiting. Returns what happened in the game, if anyone called.
    pub(crate) fn attend_guests(&mut self, now: Instant) -> Option<Vec<Event>> {
        let mut happened: Option<Vec<Event>> = None;
        for _ in 0..CALLS_AT_ONCE {
            let Some((id, call)) = self.door()?.next_call() else { return happened };
            let was_seated = self.is_seated(id);
            let events = match call {
                Call::Arrive(visitor) => self.admit(id, visitor, now).unwrap_or_else(|reason| {
                    if let Some(door) = self.door() {
                        door.turn_away(id, reason);
                    }
                    Vec::new()
                }),
                Call::Act(action, stamp) => self.serve(id, action, stamp, now).unwrap_or_default(),
                Call::Hide(is_hidden) => {
                    if let Some(guest) = self.invitation.as_mut()?.guests.get_mut(&id) {
                        guest.is_hidden = is_hidden;
                    }
                    Vec::new()
                }
                Call::Leave => {
                    self.invitation.as_mut()?.guests.remove(&id);
                    Vec::new()
                }
            };
            let mut shared = events.clone();
            shared.retain(|it| !matches!(it, Event::Refused(_)));
            self.take_note_of(&shared, now);
            if was_seated || self.is_seated(id) {
                self.show_to(Audience::Everyone(Some(id)), &events);
            } else {
                self.show_to(Audience::Only(id), &events);
            }
            happened.get_or_insert_default().extend(shared);
        }
        self.wake.call();
        happened
    }

    fn is_seated(&self, id: GuestId) -> bool {
        self.seen_by(id).is_some_and(|it| it.place != Place::Watcher)
    }

    fn seen_by(&self, id: GuestId) -> Option<Perspective<'_>> {
        let invitation = self.invitation.as_ref()?;
        let guest = invitation.guests.get(&id)?;
        Some(Perspective {
            open: self,
            place: invitation.place_of(guest.token)?,
            language: guest.language,
            guest: Some(guest),
        })
    }

    fn admit(
        &mut self,
        id: GuestId,
        visitor: Visitor,
        now: Instant,
    ) -> Result<Vec<Event>, TurnedAway> {
        let Visitor { token, language, .. } = visitor;
        let place = self.invitation.as_ref().and_then(|it| it.place_of(token));
        let (token, events) = match place.ok_or(TurnedAway::LinkReplaced)? {
            Place::Seat(side) => self.seat_friend(side, &visitor, now)?,
            _ => (token, Vec::new()),
        };
        let guest = Guest {
            token,
            language,
            last_event: None,
            confirmation: None,
            is_hidden: visitor.is_hidden,
        };
        self.invitation.as_mut().ok_or(TurnedAway::LinkReplaced)?.guests.insert(id, guest);
        Ok(events)
    }

    /// Returns the seat's token as it is from now on.
    fn seat_friend(
        &mut self,
        side: Color,
        visitor: &Visitor,
        now: Instant,
    ) -> Result<(Token, Vec<Event>), TurnedAway> {
        let invitation = self.invitation.as_mut().ok_or(TurnedAway::LinkReplaced)?;
        let is_away = invitation.presence(side) == Some(Presence::Away);
        let seat = invitation.links.seat_mut(side).as_mut().ok_or(TurnedAway::LinkReplaced)?;
        let details = self.game.view().details();
        let is_new = seat.holder != Some(visitor.browser);
        let changes_hands = is_new && seat.holder.is_some();
        if changes_hands && !(is_away && visitor.claim == Claim::TakingOver) {
            let name = Wording::new(visitor.language).player(details, side);
            return Err(TurnedAway::SeatTaken { name, is_away });
        }
        let needs_name =
            details.name(side).is_none() || changes_hands && details.outcome().is_none();
        if is_new && visitor.claim == Claim::Joining {
            seat.token = Token::random();
        }
        let token = seat.token;
        seat.holder = Some(visitor.browser);

        if is_new {
            self.keep_links();
        }
        let name = Invitation::tidy_name(&visitor.name);
        Ok((token, if needs_name { self.game.name_player(side, &name, now) } else { Vec::new() }))
    }

    /// An action that is not named here is not a guest's to take, and comes to nothing.
    fn serve(
        &mut self,
        id: GuestId,
        action: UserAction,
        stamp: Stamp,
        now: Instant,
    ) -> Option<Vec<Event>> {
        let waiting = self.invitation.as_mut()?.guests.get_mut(&id)?.confirmation.take();
        let seen = self.seen_by(id)?;
        let Place::Seat(side) = seen.place else {
            return Some(vec![Event::Refused(Refusal::NotAPlayer)]);
        };
        let is_current = stamp == self.stamp();
        let command = match action {
            UserAction::Say(text) => {
                self.say(side, &text, seen.language);
                return None;
            }
            UserAction::Hint if seen.gives_hints() => {
                self.coach.ask_for_hint(&self.game.view());
                return None;
            }
            UserAction::Confirm => {
                return Some(self.send_from(side, waiting?.command()?, now));
            }
            UserAction::Click(point) if !is_current => Command::Place(point),
            UserAction::Click(point) => seen.command_at(point)?,
            UserAction::Command(command) => command,
            UserAction::Rematch => Command::Rematch,
            _ => return None,
        };
        if !is_current && !matches!(command, Command::Resign | Command::Decline) {
            let is_repeat = self.is_last_move(side, command);
            return (!is_repeat).then(|| vec![Event::Refused(Refusal::Outdated)]);
        }
        if let Some(confirmation) = seen.confirmation_of(command) {
            self.invitation.as_mut()?.guests.get_mut(&id)?.confirmation = Some(confirmation);
            return None;
        }
        Some(self.send_from(side, command, now))
    }

    /// Giving up a game that nobody has joined is no loss.
    pub(crate) fn send_from(&mut self, side: Color, command: Command, now: Instant) -> Vec<Event> {
        if command == Command::Resign && self.is_unopposed(side) {
            return self.game.call_off(now);
        }
        self.game.send_from(side, command, now)
    }

    pub(crate) fn is_unopposed(&self, side: Color) -> bool {
        let is_awaited = self
            .invitation
            .as_ref()
            .is_some_and(|it| it.presence(!side) == Some(Presence::Awaited));
        // A seat is also awaited when its link has had to be made anew.
        is_awaited && self.game.view().number().0 <= 1
    }

    fn is_last_move(&self, color: Color, command: Command) -> bool {
        let action = match command {
            Command::Place(point) => Action::Place(point),
            Command::Pass => Action::Pass,
            _ => return false,
        };
        self.game.view().last_step().is_some_and(|it| it.play == Move { color, action })
    }
}
