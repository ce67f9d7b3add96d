//! Matches between people who sit apart.

use std::time::Instant;

use go_core::{
    Color::{self, Black, White},
    Terms, Timeline,
};
use go_session::{Command, Event, Fate, Match, Phase, Proposal, Refusal, Unrecorded, Wake};

fn after(moves: &str) -> Match {
    let mut terms = Terms::default();
    terms.time_control = "10m".parse().ok();
    let timeline = Timeline::new(terms.record().unwrap());
    let mut game = Match::new(timeline, Box::new(Unrecorded), Wake::default());
    for (word, side) in moves.split(' ').zip(Color::BOTH.into_iter().cycle()) {
        let events = send(&mut game, side, word.parse().map_or(Command::Pass, Command::Place));
        assert!(matches!(events[0], Event::Played(_)), "{events:?}");
    }
    game
}

fn send(game: &mut Match, side: Color, command: Command) -> Vec<Event> {
    game.send_from(side, command, Instant::now())
}

#[test]
fn a_side_moves_only_in_its_turn_and_resigns_at_any_time() {
    let mut game = after("e5");
    assert_eq!(send(&mut game, Black, Command::Pass), [Event::Refused(Refusal::NotYourTurn)]);
    assert_eq!(send(&mut game, Black, Command::Resign), [Event::Ended("W+R".parse().unwrap())]);
}

#[test]
fn an_undo_waits_for_the_other_side_and_goes_back_to_the_askers_move() {
    let mut game = after("e5 c3 g7 c7");
    assert_eq!(send(&mut game, Black, Command::Undo), [Event::Proposed(Black, Proposal::Undo)]);
    for (side, proposal) in [(Black, Proposal::Undo), (White, Proposal::Pause)] {
        let refused = [Event::Refused(Refusal::NothingProposed)];
        assert_eq!(send(&mut game, side, Command::Agree(proposal)), refused);
    }
    assert_eq!(game.view().number().0, 4);
    send(&mut game, White, Command::Agree(Proposal::Undo));
    assert_eq!((game.view().number().0, game.view().proposal()), (2, None));
}

#[test]
fn a_proposal_ends_when_it_is_declined_or_play_goes_on() {
    let mut game = after("e5");
    assert_eq!(send(&mut game, White, Command::Undo), [Event::Refused(Refusal::NothingToUndo)]);
    for answer in [Command::Decline, Command::Pass] {
        send(&mut game, Black, Command::Pause(true));
        assert_eq!(game.view().proposal(), Some((Black, Proposal::Pause)));
        send(&mut game, White, answer);
        assert_eq!((game.view().proposal(), game.view().is_paused()), (None, false));
    }
}

#[test]
fn both_accept_the_count_and_a_change_withdraws_an_acceptance() {
    let mut game = after("e5 c3 pass pass");
    send(&mut game, White, Command::AcceptCount);
    let events = send(&mut game, Black, Command::Mark("c3".parse().unwrap(), Fate::Dead));
    assert_eq!(events[1], Event::AcceptanceWithdrawn);
    send(&mut game, Black, Command::AcceptCount);
    send(&mut game, Black, Command::AcceptCount);
    assert_eq!(game.view().phase(), Phase::Counting);
    send(&mut game, White, Command::AcceptCount);
    assert_eq!(game.view().phase(), Phase::Over("B+81".parse().unwrap()));

    send(&mut game, White, Command::Rematch);
    assert_eq!(send(&mut game, Black, Command::Rematch), [Event::RematchAgreed]);
}

#[test]
fn an_acceptance_does_not_outlast_its_count() {
    let mut game = after("e5 c3 pass pass");
    send(&mut game, White, Command::AcceptCount);
    assert_eq!(send(&mut game, Black, Command::Resume), [Event::Resumed]);
    assert_eq!(game.view().proposal(), None);
}
