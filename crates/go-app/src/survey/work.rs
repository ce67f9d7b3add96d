//! What a survey's judge does, and the reviews that it keeps.

use std::path::PathBuf;

use go_core::{BoxError, Cancellation, Judge, Line, Record, Size, Timeline};
use go_library::{GameFile, Library};
use go_session::Background;
use go_tutor::{Example, Findings, Review};

use super::SurveyedGame;
use crate::{Effort, Error, Wording, lineup::request_for, shell::Shell};

#[derive(Clone, Debug)]
pub(super) enum Job {
    /// As far as the first of them that has no review yet.
    Review(Vec<SurveyedGame>),
    Problem(SurveyedGame, Box<Example>),
}

#[derive(Debug)]
pub(super) enum Outcome {
    Reviewed(Vec<(String, Result<Findings, String>)>),
    Problem(Option<String>),
}

struct Reviewer<'a> {
    judge: &'a mut dyn Judge,
    cancellation: &'a Cancellation,
    effort: Effort,
    library: Library,
    wording: Wording,
}

impl Job {
    pub(super) fn begin(
        self,
        judge: &mut Background<Box<dyn Judge>, Outcome>,
        effort: Effort,
        shell: &Shell,
    ) {
        let (library, wording) = (shell.library.clone(), shell.wording());
        // Only the request's cancellation is of any use here.
        judge.ask(request_for(&Record::new(Size::SMALL)), async move |judge, request| {
            let (judge, cancellation) = (judge.as_mut(), &request.cancellation);
            Ok(match self {
                Job::Review(games) => Outcome::Reviewed(
                    Reviewer { judge, cancellation, effort, library, wording }
                        .findings(games)
                        .await,
                ),
                Job::Problem(game, example) => {
                    let record = game.read(wording)?;
                    Outcome::Problem(
                        go_tutor::problem_of_mistake(&record, &example, judge, cancellation)
                            .await?,
                    )
                }
            })
        });
    }
}

impl Reviewer<'_> {
    /// Those of all the games that have been reviewed before, or else of the first.
    async fn findings(
        &mut self,
        games: Vec<SurveyedGame>,
    ) -> Vec<(String, Result<Findings, String>)> {
        let kept = |game: &SurveyedGame| {
            Some((
                game.name.clone(),
                Ok(Findings::of(&game.kept_review(&self.library)?, game.side)),
            ))
        };
        let mut all: Vec<_> = games.iter().filter_map(kept).collect();
        if all.is_empty()
            && let Some(game) = games.first()
        {
            let review = self.review(game).await.map_err(|it| it.to_string());
            all.push((game.name.clone(), review.map(|it| Findings::of(&it, game.side))));
        }
        all
    }

    /// A game that has a full review of its own needs no other.
    async fn review(&mut self, game: &SurveyedGame) -> Result<Review, BoxError> {
        let mut record = game.read(self.wording)?;
        let line = Line::main(&record);
        if Review::stored_in(&record, &line).is_none() {
            let mut review = Review::new(&record, &line).brief(game.side);
            while let Some(mut request) = review.next_request() {
                request.cancellation = self.cancellation.clone();
                review.add(self.judge.judge_later(&self.effort.applied_to(request)).await?);
                if self.cancellation.is_cancelled() {
                    return Err("it was cancelled".into());
                }
            }
            let mut timeline = Timeline::new(record);
            for edit in review.storing_in(timeline.record(), "") {
                timeline.apply(edit)?;
            }
            record = timeline.record().clone();
        }
        self.library.keep_reviewed(&game.kept_as(), &Timeline::new(record));
        // What is shown now is then just what will be shown later.
        Ok(game.kept_review(&self.library).ok_or("its review could not be kept")?)
    }
}

impl SurveyedGame {
    /// The review that a survey has made of its main line.
    pub(crate) fn kept_review(&self, library: &Library) -> Option<Review> {
        let timeline = library.reviewed(&self.kept_as())?;
        let (review, _) = Review::stored_in(timeline.record(), &Line::main(timeline.record()))?;
        Some(review.known_as_brief(self.side))
    }

    fn kept_as(&self) -> PathBuf {
        format!("{}.weiqi", self.name).into()
    }

    fn read(&self, wording: Wording) -> Result<Record, String> {
        let file = GameFile::open(&self.path, self.number)
            .map_err(|it| wording.error(&Error::File(it)))?;
        let record = file.timeline.record();
        Ok(record.up_to(Line::main(record).end()))
    }
}
