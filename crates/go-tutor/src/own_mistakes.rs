//! Turns the costliest moves of a learner's game into problems.

use std::{cmp::Reverse, time::Duration};

use go_core::{
    Action, BoxError, Cancellation, Color, Detail, Field, Game, Judge, Line, Mark, MoveNumber,
    NodeId, Note, Record, Request, Score, Symbol,
};

use crate::{
    Choice, Example, Mistake, Reason, Review, lesson::origin::name_in_own_game, problem_of_choices,
};

/// The property that has the move's number, the move, and what it lost.
pub(crate) const PLAYED: &str = "XO";
/// The one that has the [`Reason`].
pub(crate) const REASON: &str = "XY";
const MOST_PROBLEMS: usize = 3;
const MOST_SUSPECTS: usize = 6;
/// With more good moves than this, there is nothing to find.
const MOST_ANSWERS: usize = 10;
/// For each position of the game; for each legal move; and for the moves that seem best.
const SCAN: Duration = Duration::from_millis(25);
const GLANCE: Duration = Duration::from_millis(1);
const LOOK: Duration = Duration::from_millis(80);
const MOST_LOOKS: usize = 14;
/// How far off a glance may be, and how much worse than good enough the move must have been.
const DOUBT: Score = Score::points(2);

/// A judge at work on one game.
struct Study<'a> {
    judge: &'a mut dyn Judge,
    record: &'a Record,
    cancellation: &'a Cancellation,
}

/// The problems for one side of a game, each with its name and its SGF. The names start with `name`.
///
/// # Errors
///
/// If the judge fails, or the work is cancelled.
pub async fn own_mistakes(
    name: &str,
    record: &Record,
    side: Color,
    judge: &mut dyn Judge,
    cancellation: &Cancellation,
) -> Result<Vec<(String, String)>, BoxError> {
    let mut study = Study { judge, record, cancellation };
    let line = Line::main(record);
    let mut review = Review::new(record, &line);
    while let Some(request) = review.next_request() {
        review.add(study.ask(request.game, SCAN).await?);
    }
    let distinct: Vec<_> = review.mistakes_of(side).iter().map(|it| it.number).collect();
    let mistakes = (1..=review.last_move().0).filter_map(|it| review.mistake(MoveNumber(it)));
    let mut mistakes: Vec<_> = mistakes.filter(|it| it.play.color == side).collect();
    // An oversight's other moves are tried last, in case it has too many answers where it is named.
    mistakes.sort_by_key(|it| Reverse((distinct.contains(&it.number), it.cost)));
    let mut problems = Vec::new();
    let mut answers = Vec::new();
    for mistake in mistakes.into_iter().take(MOST_SUSPECTS) {
        if problems.len() == MOST_PROBLEMS {
            break;
        }
        let Some(problem) = study.problem(&mistake, review.reason(mistake.number)).await? else {
            continue;
        };
        // A closer look may have found another move to be the best.
        let best =
            Game::from_record(&problem).moves().last().map_or(mistake.better, |it| it.action);
        if !answers.contains(&best) {
            answers.extend([mistake.better, best]);
            // Practice takes the last name first, which is to be the costliest.
            let name = name_in_own_game(name, MOST_PROBLEMS - problems.len());
            problems.push((name, go_formats::write_sgf(&problem)));
        }
    }
    Ok(problems)
}

/// The SGF of the problem of one mistake in a game, if it has few enough answers.
///
/// # Errors
///
/// If the judge fails, or the work is cancelled.
pub async fn problem_of_mistake(
    record: &Record,
    example: &Example,
    judge: &mut dyn Judge,
    cancellation: &Cancellation,
) -> Result<Option<String>, BoxError> {
    let problem = Study { judge, record, cancellation }
        .problem(&example.mistake, example.reason.as_ref())
        .await?;
    Ok(problem.as_ref().map(go_formats::write_sgf))
}

impl Study<'_> {
    async fn ask(&mut self, game: Game, time: Duration) -> Result<go_core::Judgement, BoxError> {
        if self.cancellation.is_cancelled() {
            return Err("it was cancelled".into());
        }
        let mut request = Request::new(game, self.record.details().clone());
        request.time_limit = Some(time);
        request.cancellation = self.cancellation.clone();
        self.judge.judge_later(&request).await
    }

    /// A choice whose loss is still the opponent's lead.
    async fn weigh(
        &mut self,
        game: &Game,
        action: Action,
        time: Duration,
    ) -> Result<Choice, BoxError> {
        let mut next = game.clone();
        next.play(action)?;
        let judgement = self.ask(next, time).await?;
        let loss = judgement.lead.for_side(!game.position().to_move());
        Ok(Choice {
            action,
            loss,
            reply: judgement.candidates.first().map_or(Action::Pass, |it| it.action()),
        })
    }

    async fn problem(
        &mut self,
        mistake: &Mistake,
        reason: Option<&Reason>,
    ) -> Result<Option<Record>, BoxError> {
        let mut game =
            Game::at(self.record, Line::main(self.record).node_after(mistake.number.previous()));
        game.set_to_move(mistake.play.color);
        let game = &game;
        let played = mistake.play.action;
        let size = self.record.size();
        let tolerance = Score::from_hundredths(100 + i32::from(size.area()) * 100 / 160);
        let mut choices = Vec::new();
        for action in game.legal_moves() {
            choices.push(self.weigh(game, action, GLANCE).await?);
        }
        choices.sort_by_key(|it| (it.action != mistake.better, it.action != played, it.loss));
        let mut least: Option<Score> = None;
        let mut weighed = Vec::new();
        for (index, choice) in choices.iter_mut().take(MOST_LOOKS).enumerate() {
            if index < 2 || least.is_some_and(|it| choice.loss <= it + tolerance + DOUBT) {
                *choice = self.weigh(game, choice.action, LOOK).await?;
                weighed.push(choice.action);
                least = Some(least.map_or(choice.loss, |it| it.min(choice.loss)));
            }
        }
        let least = least.unwrap_or_default();
        choices.iter_mut().for_each(|it| it.loss = (it.loss - least).max(Score::ZERO));
        let loss = choices.iter().find(|it| it.action == played).map_or(Score::ZERO, |it| it.loss);
        let answers: Vec<&Choice> = choices.iter().filter(|it| it.loss <= tolerance).collect();
        let are_weighed = answers.iter().all(|it| weighed.contains(&it.action));
        if loss < tolerance + DOUBT || answers.len() > MOST_ANSWERS || !are_weighed {
            return Ok(None);
        }
        let (mut problem, asked_at) = problem_of_choices(game, &choices, tolerance)?;
        let date = self.record.details().text(Field::Date).unwrap_or_default();
        problem.describe(Detail::Text(Field::Date, date.into()));
        let points = (loss.hundredths() + 50) / 100;
        let value = format!("{} {played} {points}", mistake.number);
        problem.annotate(NodeId::ROOT, problem[NodeId::ROOT].with_property(PLAYED, vec![value]))?;
        if let Some(reason) = reason {
            problem.annotate(
                NodeId::ROOT,
                problem[NodeId::ROOT].with_property(REASON, vec![reason.to_string()]),
            )?;
        }
        let cross = played.point().map(|point| Mark { symbol: Symbol::Cross, point });
        problem.annotate(asked_at, Note::Marks(Vec::from_iter(cross)))?;
        Ok(Some(problem))
    }
}
