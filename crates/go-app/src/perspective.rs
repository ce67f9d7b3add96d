//! A match as one person sees it: what they are told, and what they may do.

use go_core::{Color, Point, Rules, Scoring};
use go_library::Token;
use go_session::{Command, Event, Phase, Proposal, Refusal, View};
use go_tutor::{Aid, Coach};
use go_words::Language;

use crate::{
    Confirmation, ConfirmationKind, Link, Notice, Offer, OpenMatch, Presence, Tone, UserAction,
    Wording, friends::Guest, offer::offer,
};

/// Whom a person at a match speaks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// For all the people in it, who share one board.
    Board,
    /// For one side.
    Seat(Color),
    /// For nobody.
    Watcher,
}

/// A match from one [`Place`], in one language.
#[derive(Clone, Copy, Debug)]
pub struct Perspective<'a> {
    pub(crate) open: &'a OpenMatch,
    pub(crate) place: Place,
    pub(crate) language: Language,
    /// With none, it is the host's.
    pub(crate) guest: Option<&'a Guest>,
}

impl<'a> Perspective<'a> {
    /// Whom the person speaks for.
    pub fn place(&self) -> Place {
        self.place
    }

    /// The token that a guest comes back with.
    pub fn token(&self) -> Option<Token> {
        Some(self.guest?.token)
    }

    /// The language that they read.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Words in that language.
    pub fn wording(&self) -> Wording {
        Wording::new(self.language)
    }

    /// The game.
    pub fn view(&self) -> View<'a> {
        self.open.game.view()
    }

    /// The coach, unless they only watch.
    pub fn coach(&self) -> Option<&'a Coach> {
        (self.place != Place::Watcher).then_some(&self.open.coach)
    }

    /// What a guest is being asked to confirm.
    pub fn confirmation(&self) -> Option<&'a Confirmation> {
        self.guest?.confirmation.as_ref()
    }

    /// The last thing that happened, or that they were refused.
    pub(crate) fn last_event(&self) -> Option<&'a Event> {
        self.guest.map_or(&self.open.last_event, |guest| &guest.last_event).as_ref()
    }

    /// The links that they may pass on. A guest has a seat's only as a player, until it is taken.
    pub fn links(&self) -> Vec<Link> {
        let Some(invitation) = self.open.invitation() else { return Vec::new() };
        let is_open = |side| invitation.presence(side) == Some(Presence::Awaited);
        let may_fill = |side| self.guest.is_none() || self.place != Place::Watcher && is_open(side);
        invitation.links().into_iter().filter(|it| it.seat.is_none_or(may_fill)).collect()
    }

    /// Whether the game waits for a friend to be at the board.
    pub fn is_waiting_for_friend(&self) -> bool {
        self.open.invitation().is_some_and(|it| it.missing_friend().is_some())
    }

    /// What just happened, or else what to do.
    pub fn notice(&self) -> Notice {
        let view = self.view();
        let wording = self.wording();
        let missing = self.open.invitation().and_then(|it| it.missing_friend());
        match (self.last_event(), view.proposal(), missing) {
            (Some(Event::Refused(refusal)), ..) if !matches!(refusal, Refusal::Disputed(_)) => {
                wording.refusal(refusal)
            }
            _ if let Some(objection) = wording.objection(&view) => objection,
            (_, Some((side, proposal)), _) => wording.proposal(side, proposal, self.place, &view),
            (Some(Event::Declined(side, _)), ..) if self.sits_at(*side) => wording.situation(&view),
            (Some(Event::Marked(..)), ..) if self.place != Place::Board => Notice::new(
                Tone::Notable,
                self.language.count_changed(),
                self.language.count_changed_advice(),
            ),
            (.., Some(side)) if self.open.outcome().is_none() => Notice::new(
                Tone::Notable,
                self.language.waiting_for(side),
                view.clocks().map_or(String::new(), |_| self.language.clocks_wait()),
            ),
            (event, ..) => {
                let news = event.and_then(|event| wording.event(event, &view));
                let notice = news.unwrap_or_else(|| wording.situation(&view));
                let is_start = view.phase() == Phase::Playing && view.last_step().is_none();
                match self.place {
                    Place::Seat(side) if is_start && notice.tone == Tone::Calm => {
                        Notice { body: self.language.you_play(side), ..notice }
                    }
                    _ => notice,
                }
            }
        }
    }

    /// Whether the [notice](Perspective::notice) in an open count says more than how to count.
    pub(crate) fn has_news_of_count(&self) -> bool {
        self.view().proposal().is_some()
            || !self.view().objection().is_empty()
            || matches!(self.last_event(), Some(Event::Refused(_) | Event::Proved { .. }))
    }

    /// The colour of the stone that they could put down now.
    pub fn stone_in_hand(&self) -> Option<Color> {
        let view = self.view();
        let is_due =
            matches!(view.phase(), Phase::PlacingHandicap(_) | Phase::Playing | Phase::DrawOffered);
        let side = view.side_to_act()?;
        let is_theirs = self.place == Place::Board || self.sits_at(side);
        (is_due && is_theirs).then_some(side)
    }

    /// Whether a click would mark a chain dead or alive.
    pub(crate) fn marks_stones(&self) -> bool {
        self.view().phase() == Phase::Counting && self.place != Place::Watcher
    }

    /// Whether they play a person whom they could chat with.
    pub fn may_speak(&self) -> bool {
        matches!(self.place, Place::Seat(side) if self.open.lineup.humans()[side.opponent()])
    }

    /// What can be done, in groups that belong side by side. The last group matters most.
    pub fn offers(&self) -> Vec<Vec<Offer>> {
        let view = self.view();
        let mut groups = match (view.phase(), self.place) {
            (Phase::Over(_), _) => self.offers_at_end(),
            (_, Place::Watcher) => Vec::new(),
            (Phase::Counting, _) => vec![self.offers_in_count()],
            _ => self.offers_in_play(),
        };
        // They come first, so that no other button gives way to them under the pointer.
        groups.insert(0, self.answers());
        groups.retain(|group| !group.is_empty());
        groups
    }

    pub(crate) fn gives_hints(&self) -> bool {
        self.open.coach.coaching().has(Aid::Hints)
            && self.stone_in_hand().is_some()
            && self.view().being_proved().is_empty()
    }

    pub(crate) fn command_at(&self, point: Point) -> Option<Command> {
        if self.place == Place::Watcher { None } else { self.view().command_at(point) }
    }

    pub(crate) fn confirmation_of(&self, command: Command) -> Option<Confirmation> {
        let words = self.language;
        let view = self.view();
        let (kind, title, body, answer) = match (command, view.phase()) {
            (_, Phase::Over(_)) => return None,
            (Command::Resign, _) if self.is_unopposed() => return None,
            (Command::Resign, _) => {
                let people = self.open.lineup.people();
                let to_move = view.position().to_move();
                let loser = match self.place {
                    Place::Watcher => return None,
                    Place::Seat(side) => side,
                    Place::Board if people[to_move] => to_move,
                    Place::Board => to_move.opponent(),
                };
                let title = match self.place == Place::Board && people[loser.opponent()] {
                    true => words.resign_question(loser),
                    false => words.resign_own_question(),
                };
                let body = words.resign_warning(loser.opponent());
                (ConfirmationKind::Resign, title, body, words.offer_resign())
            }
            (Command::Agree(Proposal::Resume), Phase::Counting) if self.place == Place::Board => (
                ConfirmationKind::Resume,
                words.resume_question(),
                words.resume_warning(),
                words.offer_play_on(),
            ),
            (Command::AcceptCount, Phase::Counting) if view.objection().is_empty() => {
                let body = self.wording().loose_ends(view.count()?, view.unsettled()).join("\n");
                if body.is_empty() {
                    return None;
                }
                let title = words.loose_ends_question();
                (ConfirmationKind::LooseEnds, title, body, words.accept_anyway())
            }
            _ => return None,
        };
        Some(Confirmation { kind, title, body, answer, action: UserAction::Command(command) })
    }

    fn sits_at(&self, side: Color) -> bool {
        self.place == Place::Seat(side)
    }

    fn has_proposed(&self, proposal: Proposal) -> bool {
        self.view().proposal().is_some_and(|it| self.sits_at(it.0) && it.1 == proposal)
    }

    /// The count and a rematch are agreed to with the buttons that proposed them.
    fn answers(&self) -> Vec<Offer> {
        match self.view().proposal() {
            Some((
                side,
                it @ (Proposal::Undo | Proposal::Pause | Proposal::Draw | Proposal::Resume),
            )) if self.sits_at(side.opponent()) => {
                let agree = send(self.language.offer_agree(), Command::Agree(it));
                vec![send(self.language.offer_decline(), Command::Decline), agree.suggested(true)]
            }
            _ => Vec::new(),
        }
    }

    fn offers_in_count(&self) -> Vec<Offer> {
        let words = self.language;
        let view = self.view();
        let is_disputed = !view.objection().is_empty();
        let is_territory = view.details().counting_rules().scoring() == Scoring::Territory;

        let mut offers = Vec::new();
        if view.may_resume() {
            offers.push(
                send(words.offer_play_on(), Command::Resume)
                    .suggested(is_disputed && !is_territory),
            );
        } else if self.open.lineup.is_two_people() {
            offers.push(send(words.offer_play_on(), Command::Agree(Proposal::Resume)));
        } else if self.may_speak() {
            offers.push(
                send(words.offer_play_on(), Command::Resume)
                    .enabled(!self.has_proposed(Proposal::Resume)),
            );
        }
        if is_territory {
            let prove = send(words.offer_prove(), Command::Prove);
            offers.push(prove.enabled(!view.provable().is_empty()).suggested(is_disputed));
        }
        let accept = send(words.offer_accept_count(), Command::AcceptCount);
        offers.push(accept.enabled(!self.has_proposed(Proposal::Count)).suggested(!is_disputed));
        offers
    }

    pub(crate) fn offer_of_next_game(&self) -> Option<Offer> {
        if self.place == Place::Watcher {
            return None;
        }
        let detail = self.wording().even_game(self.open.next_game()?);
        Some(
            offer(self.language.offer_next_game(), UserAction::StartEvenGame)
                .detailed(detail)
                .suggested(true),
        )
    }

    fn offers_at_end(&self) -> Vec<Vec<Offer>> {
        let words = self.language;

        let study = match self.view().details().rules() {
            // A review counts points, which Capture Go does not.
            Some(Rules::Capture) => offer(words.offer_lessons(), UserAction::ContinueCourse),
            _ => offer(words.offer_review(), UserAction::ReviewMatch),
        };
        let mut last = vec![offer(words.tab_replay(), UserAction::ReplayMatch), study];
        if self.has_proposed(Proposal::Rematch) {
            last.push(send(words.offer_withdraw(), Command::Decline));
        } else if self.place != Place::Watcher {
            last.push(
                offer(words.offer_rematch(), UserAction::Rematch)
                    .suggested(self.open.next_game().is_none()),
            );
        }
        let is_learners = self.guest.is_none() && self.open.learners_side().is_some();

        let mut next_steps = Vec::new();
        if is_learners && self.open.is_worth_studying() {
            next_steps.push(offer(words.offer_practise_mistakes(), UserAction::Practise));
        }

        vec![Vec::from_iter(self.offer_of_next_game()), next_steps, last]
    }

    fn is_unopposed(&self) -> bool {
        matches!(self.place, Place::Seat(side) if self.open.is_unopposed(side))
    }

    fn offers_in_play(&self) -> Vec<Vec<Offer>> {
        let words = self.language;
        let view = self.view();
        let is_due = matches!(view.phase(), Phase::Playing | Phase::DrawOffered)
            && self.stone_in_hand().is_some();
        let can_undo = match self.place {
            Place::Seat(side) => self.open.game.can_undo_for(side),
            _ => view.can_undo(),
        };
        let undo = send(words.offer_undo(), Command::Undo)
            .enabled(can_undo && !self.has_proposed(Proposal::Undo));
        let hint = offer(words.offer_hint(), UserAction::Hint)
            .enabled(is_due && view.being_proved().is_empty());
        let is_paused = view.is_paused();
        let pause = if is_paused { words.offer_unpause() } else { words.offer_pause() };
        let pause = send(pause, Command::Pause(!is_paused)).on(is_paused);
        let is_void = view.details().counting_rules().scoring() == Scoring::Territory;
        let draw = if is_void { words.offer_void() } else { words.offer_draw() };
        let draw = send(draw, Command::AcceptDraw).suggested(true);
        let groups = [
            [
                Some(undo),
                self.open.coach.coaching().has(Aid::Hints).then_some(hint),
                Some(send(
                    if self.is_unopposed() { words.offer_withdraw() } else { words.offer_resign() },
                    Command::Resign,
                )),
            ],
            [
                (view.clocks().is_some() && !self.is_waiting_for_friend()).then_some(pause),
                Some(send(words.offer_pass(), Command::Pass).enabled(is_due)),
                (view.phase() == Phase::DrawOffered).then_some(draw),
            ],
        ];
        groups.map(|group| group.into_iter().flatten().collect()).into()
    }
}

fn send(label: String, command: Command) -> Offer {
    offer(label, UserAction::Command(command))
}
