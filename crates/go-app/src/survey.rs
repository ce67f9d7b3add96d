//! What one player keeps getting wrong: their games are reviewed one by one, and the worst of their
//! mistakes become problems.

mod players;
mod work;

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    path::PathBuf,
};

use go_core::{Judge, MoveNumber};
use go_library::LearnerId;
use go_session::Background;
use go_tutor::{Cause, Findings, Progress, Weaknesses, name_in_own_game};

pub use self::players::SurveyedGame;
pub(crate) use self::players::is_same_name;
use self::work::{Job, Outcome};
use crate::{Effort, GameList, Seat, shell::Shell};

/// Problems are made from so many of the costliest kinds of mistake, and so many examples of each.
const KINDS_PRACTISED: usize = 4;
const EXAMPLES_PRACTISED: usize = 3;
/// So many games that have been reviewed before are read in one go.
const BATCH: usize = 50;

/// Something that is done in a [`Survey`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SurveyCommand {
    /// Begins or goes on with that of these files and folders, or with none, of the library.
    Open(Vec<PathBuf>),
    /// Goes to a part of it.
    Show(SurveyPart),
    /// Says whether the player of this name is the learner.
    Claim(String, bool),
    /// Stops its reviews, or goes on with them.
    Pause(bool),
}

/// What a [`Survey`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SurveyPart {
    /// The mistakes by stage and by kind.
    Summary,
    /// The players whose games there are.
    Players,
    /// The mistakes that have this cause, or that have none.
    Examples(Option<Cause>),
}

/// The review of all of one player's games.
#[derive(Debug)]
pub struct Survey {
    pub(crate) list: GameList,
    pub(crate) names: BTreeSet<String>,
    pub(crate) part: SurveyPart,
    pub(crate) is_paused: bool,
    pub(crate) learner: LearnerId,
    /// The earliest comes first.
    games: Vec<SurveyedGame>,
    /// By each game's [name](SurveyedGame::name).
    findings: HashMap<String, Result<Findings, String>>,
    /// The problems that have been looked for, whether or not they could be made.
    tried: HashSet<String>,
    judge: Background<Box<dyn Judge>, Outcome>,
    effort: Effort,
    /// The game or the problem that the judge has in hand.
    in_hand: Option<Job>,
}

impl Survey {
    pub(crate) fn new(
        list: GameList,
        names: BTreeSet<String>,
        learner: LearnerId,
        (seat, effort): &(Seat, Effort),
        shell: &Shell,
    ) -> Survey {
        Survey {
            list,
            names,
            learner,
            part: SurveyPart::Summary,
            is_paused: false,
            games: Vec::new(),
            findings: HashMap::new(),
            tried: HashSet::new(),
            judge: Background::new(shell.judge(seat, *effort), shell.wake()),
            effort: *effort,
            in_hand: None,
        }
    }

    /// The files that are gone through, with their games.
    pub fn list(&self) -> &GameList {
        &self.list
    }

    /// The player's games, the earliest first.
    pub fn games(&self) -> &[SurveyedGame] {
        &self.games
    }

    /// Those that have been reviewed, in the order of [`Survey::weaknesses`].
    pub fn reviewed(&self) -> Vec<(&SurveyedGame, &Findings)> {
        self.games
            .iter()
            .filter_map(|it| Some((it, self.findings.get(&it.name)?.as_ref().ok()?)))
            .collect()
    }

    /// Those that could not be, each with the cause.
    pub fn failures(&self) -> Vec<(&SurveyedGame, &str)> {
        self.games
            .iter()
            .filter_map(|it| Some((it, self.findings.get(&it.name)?.as_ref().err()?.as_str())))
            .collect()
    }

    /// What the reviews so far add up to.
    pub fn weaknesses(&self) -> Weaknesses<'_> {
        Weaknesses(self.reviewed().into_iter().map(|it| it.1).collect())
    }

    /// How many of the mistakes in these games a learner has as problems.
    pub fn problems_in(&self, progress: &Progress) -> usize {
        let is_ours = |problem: &&String| {
            self.games.iter().any(|it| go_tutor::is_mistake_of(problem, &it.name))
        };
        progress.training.problems.keys().filter(is_ours).count()
    }

    /// Whether it has more to do, and is doing it.
    pub fn is_working(&self) -> bool {
        self.list.is_loading() || self.judge.is_asked()
    }

    pub(crate) fn waiting(&self) -> impl Iterator<Item = &SurveyedGame> {
        self.games.iter().filter(|it| !self.findings.contains_key(&it.name))
    }

    pub(crate) fn choose_games(&mut self, shell: &Shell) {
        self.games = players::games_of(&self.names, &self.list, shell.wording());
    }

    /// Returns whether there is news. A problem that has been made goes to `keep`, with its name.
    pub(crate) fn take_news(&mut self, shell: &Shell, keep: impl FnOnce(String, String)) -> bool {
        let has_listed = self.list.poll(shell.wording());
        if has_listed && !self.list.is_loading() {
            self.choose_games(shell);
        }
        let Some(answer) = self.judge.take_answer() else { return has_listed };
        match (answer, self.in_hand.take()) {
            (Ok(Outcome::Reviewed(findings)), _) => self.findings.extend(findings),
            (Err(panic), Some(Job::Review(games))) => {
                self.findings.extend(games.first().map(|it| (it.name.clone(), Err(panic))))
            }
            (answer, Some(Job::Problem(game, example))) => {
                let name = name_in_own_game(&game.name, example.mistake.number.0);
                self.tried.insert(name.clone());
                if let Ok(Outcome::Problem(Some(sgf))) = answer {
                    keep(name, sgf);
                }
            }
            _ => {}
        }
        true
    }

    /// Work that may not go on is dropped, which loses at most the game in hand.
    pub(crate) fn go_on(&mut self, may_go_on: bool, progress: &Progress, shell: &Shell) {
        if !may_go_on || self.is_paused {
            return self.judge.withdraw();
        }
        if self.is_working() {
            return;
        }
        self.in_hand = self.next_job(progress);
        if let Some(job) = self.in_hand.clone() {
            job.begin(&mut self.judge, self.effort, shell);
        }
    }

    /// The latest games come first, since they say most about the player as they are now.
    fn next_job(&self, progress: &Progress) -> Option<Job> {
        let waiting: Vec<_> = self.waiting().collect();
        if !waiting.is_empty() {
            return Some(Job::Review(waiting.into_iter().rev().take(BATCH).cloned().collect()));
        }
        let reviewed = self.reviewed();
        let kinds = self.weaknesses().by_cause().into_iter().take(KINDS_PRACTISED);
        let mut examples = kinds.flat_map(|it| it.examples.into_iter().take(EXAMPLES_PRACTISED));
        let is_new = |game: &SurveyedGame, MoveNumber(number)| {
            let name = name_in_own_game(&game.name, number);
            !self.tried.contains(&name) && !progress.training.problems.contains_key(&name)
        };
        let (game, example) = examples.find(|it| is_new(reviewed[it.0].0, it.1.mistake.number))?;
        Some(Job::Problem(reviewed[game].0.clone(), Box::new(example.clone())))
    }
}
