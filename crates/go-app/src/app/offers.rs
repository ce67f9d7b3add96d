//! Which actions are on offer on each screen.

use go_core::{Action, Rules};
use go_session::Seek;
use go_tutor::{Aid, Course, Kind, LessonCommand, LessonSession, Part, Status};

use super::App;
use crate::{
    Offer, PupilChange, Role, Screen, SurveyCommand, UserAction, export::new_document,
    offer::offer, page,
};

impl App {
    /// The screens that can be gone to: always the same six, in the same order.
    pub fn tabs(&self) -> Vec<Offer> {
        let words = self.language();
        let has_lesson = self.can_open(Screen::Lesson) && !self.is_learning();
        let tabs = [
            (
                words.tab_play(),
                if self.can_open(Screen::Play) { Screen::Play } else { Screen::Home },
            ),
            (words.tab_replay(), Screen::Replay),
            (words.tab_learn(), if has_lesson { Screen::Lesson } else { Screen::Course }),
            (words.tab_games(), Screen::Games),
            (words.tab_new_game(), Screen::NewGame),
            (words.tab_settings(), Screen::Settings),
        ];
        let open = match self.screen {
            Screen::Survey => Screen::Games,
            _ if self.is_learning() => Screen::Course,
            screen => screen,
        };
        let tab = |(label, screen)| {
            offer(label, UserAction::Open(screen)).enabled(self.can_open(screen)).on(screen == open)
        };
        tabs.map(tab).into()
    }

    /// What can be done on the open screen, in groups that belong side by side. The last group
    /// matters most.
    pub fn offers(&self) -> Vec<Vec<Offer>> {
        let words = self.language();
        let groups = match (self.screen, self.perspective(), self.shown_lesson()) {
            (_, Some(seen), _) => seen.offers(),
            (_, _, Some(session)) => self.offers_in_lesson(session),
            (Screen::Home, ..) => vec![self.offers_at_home()],
            (Screen::Games, ..) => self.offers_in_games(),
            (Screen::Replay, ..) => vec![self.offers_in_replay()],
            (Screen::Course, ..) => {
                let is_new = self.school.current_learner().progress().done.is_empty();
                let label = if is_new { words.course_begin() } else { words.course_continue() };
                let mut progress =
                    vec![offer(words.offer_progress(), UserAction::Open(Screen::Progress))];
                if !self.shell.is_in_browser {
                    progress.push(offer(words.offer_class(), UserAction::Open(Screen::Class)));
                }
                vec![
                    vec![offer(words.play_capture_go(), UserAction::StartEasyGame(Rules::Capture))],
                    progress,
                    vec![
                        self.offer_of_practice(),
                        offer(label, UserAction::ContinueCourse).suggested(true),
                    ],
                ]
            }
            (Screen::Progress, ..) => vec![
                vec![offer(
                    words.survey_title(),
                    UserAction::Survey(SurveyCommand::Open(Vec::new())),
                )],
                vec![self.offer_of_even_game()],
                vec![
                    offer(words.lesson_contents(), UserAction::Open(Screen::Course)),
                    self.offer_of_practice().suggested(true),
                ],
            ],
            (Screen::Class, ..) => self.offers_in_class(),
            (Screen::Problems, ..) => {
                vec![vec![offer(words.lesson_contents(), UserAction::Open(Screen::Course))]]
            }
            (Screen::Survey, ..) if let Some(survey) = self.survey() => {
                survey.offers(self.school.current_learner().progress(), words)
            }
            (Screen::Settings, ..) => {
                let export = UserAction::ExportEverything(new_document("everything", "zip"));
                vec![vec![offer(words.offer_export_everything(), export)]]
            }
            (Screen::NewGame, ..) => vec![
                self.offer_to_resume().into_iter().collect(),
                vec![self.offer_of_even_game()],
                vec![offer(words.offer_start(), UserAction::StartGame).suggested(true)],
            ],
            _ => Vec::new(),
        };
        groups.into_iter().filter(|group| !group.is_empty()).collect()
    }

    /// The coach's aids in the match on the screen, and the overlay. Each is a switch.
    pub fn switches(&self) -> Vec<Offer> {
        let Some(open) = self.shown_match() else { return Vec::new() };
        let (coaching, words) = (open.coach().coaching(), self.language());
        let aids = [
            (words.aid_liberties(), Aid::Liberties),
            (words.aid_atari(), Aid::Atari),
            (words.aid_remarks(), Aid::Remarks),
            (words.aid_hints(), Aid::Hints),
        ];
        let switch = |(label, aid)| {
            offer(label, UserAction::SetAid(aid, !coaching.has(aid))).on(coaching.has(aid))
        };
        let owners =
            offer(words.who_owns_what(), UserAction::ToggleOwnership).on(self.shows_ownership());
        aids.into_iter().map(switch).chain([owners]).collect()
    }

    fn offers_in_replay(&self) -> Vec<Offer> {
        let Some(open) = self.shown_replay() else { return Vec::new() };
        let words = self.language();
        let aid = |label, action| offer(label, action).enabled(!self.play.forbids_aids());
        let review =
            aid(words.offer_review(), UserAction::ToggleReview).on(open.review().is_some());
        let guess = aid(words.offer_guess(), UserAction::GuessMoves);
        if self.role == Role::Reader {
            let areas =
                aid(words.switch_owners(), UserAction::ToggleOwnership).on(self.shows_ownership());
            return vec![review, areas, page::way_back(open, words).unwrap_or(guess)];
        }
        let analyse =
            aid(words.offer_analyse(), UserAction::ToggleAnalysis).on(open.is_analysing());
        vec![review, analyse, offer(words.offer_play_from_here(), UserAction::PlayFromHere), guess]
    }

    pub(super) fn offer_to_resume(&self) -> Option<Offer> {
        let listing = self.unfinished()?;
        let summary = self.wording().summary(listing);
        let resume =
            offer(self.language().home_resume(), UserAction::Resume(listing.path.clone(), None));
        Some(resume.detailed(format!("{}\n{}", summary.title, summary.facts)))
    }

    pub(super) fn offers_at_home(&self) -> Vec<Offer> {
        let words = self.language();
        let choice = |label, detail, action| offer(label, action).detailed(detail);
        let resume = self.offer_to_resume();
        let is_new = self.shell.library.is_unused();
        let learn = if is_new { words.home_learn_new() } else { words.home_learn_more() };
        let mut choices = vec![
            choice(words.home_learn(), learn, UserAction::ContinueCourse).suggested(is_new),
            choice(words.home_play(), self.describe_next_game().join("\n"), UserAction::StartGame)
                .suggested(!is_new && resume.is_none()),
        ];
        choices.extend(resume.map(|offer| offer.suggested(true)));
        let games = UserAction::Open(Screen::Games);
        choices.push(choice(words.home_replay(), words.home_replay_detail(), games));
        choices
    }

    fn offers_in_lesson(&self, session: &LessonSession) -> Vec<Vec<Offer>> {
        let words = self.language();
        let exercise = session.exercise();
        let is_solved = exercise.status() == Status::Solved;
        let send = |label, command| offer(label, UserAction::Lesson(command));
        let next = if is_solved { words.lesson_next() } else { words.lesson_skip() };
        if session.lesson().kind() == Kind::Game {
            let back = offer(words.offer_back_to_game(), UserAction::Open(Screen::Replay))
                .suggested(is_solved);
            let skip = send(words.offer_show_move(), LessonCommand::Next).enabled(!is_solved);
            return vec![vec![back, skip]];
        }
        let lesson = session.lesson();
        let mut extras = Vec::new();
        if is_solved && let Some(rules) = exercise.invitation() {
            let is_capture_go = rules == Rules::Capture;
            let label = if is_capture_go { words.play_capture_go() } else { words.play_a_game() };
            extras.push(offer(label, UserAction::StartEasyGame(rules)).on(true));
        } else if exercise.can_play_on() {
            extras.push(send(words.lesson_play_on(), LessonCommand::PlayOn));
        } else if exercise.offers_pass() {
            extras.push(send(words.offer_pass(), LessonCommand::Answer(Action::Pass)));
        }
        if self.school.own_problems().is_some() {
            extras.push(offer(words.offer_set_homework(), UserAction::SetHomework(String::new())));
        }
        let of_set = self.school.tried_homework().into_iter().flat_map(|set| {
            let id = || set.name().to_owned();
            [
                offer(words.offer_edit(), UserAction::EditHomework(id())),
                offer(words.pupil_rename(), UserAction::RenameHomework(id(), String::new())),
                offer(words.withdraw(), UserAction::RemoveHomework(id())),
                offer(words.offer_delete(), UserAction::DeleteHomework(id())),
            ]
        });
        let way_out = match self.school.screen_before_trial() {
            _ if !self.school.is_trying()
                && Course::built_in().part_of(lesson) == Some(Part::Collection) =>
            {
                offer(words.problems_all(), UserAction::Open(Screen::Problems))
            }
            _ if !self.school.is_trying() => {
                offer(words.lesson_contents(), UserAction::Open(Screen::Course))
            }
            Screen::Class => offer(words.offer_class(), UserAction::Open(Screen::Class)),
            editor => offer(words.offer_edit(), UserAction::Open(editor)),
        };
        let has_more_to_read = self.school.lesson.as_ref().is_some_and(|it| it.thoughts(words).1);
        let forward = match has_more_to_read {
            true => offer(words.lesson_read_on(), UserAction::ReadOn).suggested(true),
            false => send(next, LessonCommand::Next).suggested(is_solved),
        };
        vec![
            of_set.collect(),
            extras,
            vec![
                way_out,
                send(words.offer_hint(), LessonCommand::Hint).enabled(!is_solved),
                send(words.lesson_retry(), LessonCommand::Retry)
                    .suggested(exercise.status() == Status::Wrong),
            ],
            vec![
                send(words.lesson_back(), LessonCommand::Back)
                    .enabled(self.school.has_step_before()),
                forward,
            ],
        ]
    }

    fn offer_of_even_game(&self) -> Offer {
        let (game, _) = self.school.even_game(&self.settings().terms);
        offer(
            self.language().offer_even_game(&self.wording().even_game(game)),
            UserAction::StartEvenGame,
        )
    }

    fn offer_of_practice(&self) -> Offer {
        let words = self.language();
        let label = if self.school.is_practice_awaited {
            words.offer_practise_now()
        } else {
            words.offer_practise()
        };
        offer(label, UserAction::Practise)
    }

    fn offers_in_class(&self) -> Vec<Vec<Offer>> {
        let words = self.language();
        let Some(pupil) =
            self.school.shown_pupil.as_ref().and_then(|it| self.school.class().pupil(it))
        else {
            return vec![vec![offer(words.lesson_contents(), UserAction::Open(Screen::Course))]];
        };
        let change =
            |label, change| offer(label, UserAction::ChangePupil(pupil.id.clone(), change));
        let undo =
            pupil.has_claimed.then(|| change(words.pupil_undo_claim(), PupilChange::UndoClaim));
        vec![
            Vec::from_iter(undo),
            vec![change(words.pupil_remove(), PupilChange::Remove)],
            vec![offer(words.offer_class(), UserAction::Open(Screen::Class))],
        ]
    }

    pub(super) fn offer_to_undelete(&self) -> Option<Offer> {
        let detail = self.wording().summary(self.studies.games.last_deleted()?).title;
        Some(offer(self.language().offer_undelete(), UserAction::Undelete).detailed(detail))
    }

    /// What can be done with all the games of the [list](App::game_list).
    pub fn offers_for_list(&self) -> Vec<Offer> {
        let (list, words) = (&self.studies.games, self.language());
        let sources = || list.sources().to_vec();
        if list.total() == 0 || list.is_of_search() {
            return Vec::new();
        }
        let import = offer(words.offer_import_all(), UserAction::ImportGames(sources()))
            .enabled(self.studies.import.is_none());
        let survey =
            offer(words.offer_survey(), UserAction::Survey(SurveyCommand::Open(sources())));
        (!list.sources().is_empty()).then_some(import).into_iter().chain([survey]).collect()
    }

    fn offers_in_games(&self) -> Vec<Vec<Offer>> {
        let words = self.language();
        let mut groups = vec![Vec::from_iter(self.offer_to_undelete()), self.offers_for_list()];
        if let Some(listing) = self.studies.games.get(self.studies.games.selected()) {
            let path = || listing.path.clone();
            groups.push(vec![
                offer(words.offer_delete(), UserAction::Delete(path()))
                    .enabled(self.shell.library.owns(&listing.path)),
                offer(words.offer_resume(), UserAction::Resume(path(), None))
                    .enabled(listing.is_unfinished()),
                offer(words.tab_replay(), UserAction::ReplaySelected(Seek::Start))
                    .enabled(listing.summary.is_ok())
                    .suggested(true),
            ]);
        }
        groups
    }
}
