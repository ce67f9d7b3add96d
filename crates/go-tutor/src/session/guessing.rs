//! Guess the move: each guess, and the move that the game had, is scored by what it loses.

use std::time::Duration;

use go_core::{Action, BoxError, Color, Judge, Point, Request, Score};
use go_session::{Background, Wake};
use go_words::Language;

/// For each of up to three positions.
const TIME: Duration = Duration::from_millis(250);

#[derive(Debug)]
pub(super) struct Guessing {
    pub(super) judge: Background<Box<dyn Judge>, Verdict>,
    pub(super) tally: GuessTally,
}

/// How the guesses in one game have gone so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GuessTally {
    /// How many there have been.
    pub guesses: u32,
    /// How many were the game's move.
    pub matches: u32,
    /// What they lose together, in hundredths of a point.
    pub own_loss: u32,
    /// What the game's moves lose in their place.
    pub games_loss: u32,
}

impl GuessTally {
    fn add(&mut self, Verdict { guess, played, .. }: &Verdict) {
        self.guesses = self.guesses.saturating_add(1);
        self.matches = self.matches.saturating_add((guess.0 == played.0).into());
        self.own_loss = self.own_loss.saturating_add_signed(guess.1.hundredths());
        self.games_loss = self.games_loss.saturating_add_signed(played.1.hundredths());
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Verdict {
    pub(crate) guess: (Action, Score),
    pub(crate) played: (Action, Score),
    pub(crate) best: Action,
}

impl Verdict {
    /// The judge's own choice, if it is clearly better than both the guess and the game's move.
    pub(crate) fn better(&self) -> Option<Point> {
        self.best.point().filter(|_| self.guess.1.min(self.played.1) >= Score::points(1))
    }
}

impl Guessing {
    pub(super) fn new(judge: Box<dyn Judge>, wake: Wake) -> Guessing {
        Guessing { judge: Background::new(judge, wake), tally: GuessTally::default() }
    }

    pub(super) fn weigh(&mut self, mut request: Request, guess: Action, played: Action) {
        request.time_limit = Some(TIME);
        self.judge.ask(request, async move |judge, request| {
            verdict(judge.as_mut(), request, guess, played).await
        });
    }

    /// The error is the judge's.
    pub(super) fn take_verdict(&mut self) -> Option<Result<Verdict, String>> {
        Some(self.judge.take_answer()?.inspect(|it| self.tally.add(it)))
    }

    pub(super) fn score(&self, language: Language) -> String {
        let GuessTally { guesses, matches, own_loss, games_loss } = self.tally;
        if guesses == 0 {
            return String::new();
        }
        let mean =
            |loss: u32| in_tenths(Score::from_hundredths((loss / guesses).min(100_000) as i32));
        language.guess_score(matches as usize, guesses as usize, mean(own_loss), mean(games_loss))
    }
}

fn in_tenths(score: Score) -> Score {
    Score::from_hundredths((score.hundredths() + 5) / 10 * 10)
}

async fn verdict(
    judge: &mut dyn Judge,
    request: &Request,
    guess: Action,
    played: Action,
) -> Result<Verdict, BoxError> {
    let color = request.game.position().to_move();
    let own = |lead: Score| if color == Color::Black { lead } else { Score::ZERO - lead };
    let mut leads: Vec<(Action, Score)> = Vec::from_iter(
        judge.judge_later(request).await?.candidates.first().map(|it| (it.action(), own(it.lead))),
    );
    for action in [played, guess] {
        if leads.iter().all(|it| it.0 != action) {
            let mut next = request.clone();
            next.game.force(go_core::Move { color, action });
            leads.push((action, own(judge.judge_later(&next).await?.lead)));
        }
    }
    let (best, most) = leads.iter().copied().max_by_key(|it| it.1).unwrap_or((played, Score::ZERO));
    let with_loss = |action| {
        let lead = leads.iter().find(|it| it.0 == action).map_or(most, |it| it.1);
        (action, in_tenths(most - lead))
    };
    Ok(Verdict { guess: with_loss(guess), played: with_loss(played), best })
}
