//! The typed commands, which the terminal and the plain front end share.

mod study;

use go_app::{
    Aid, App, Effort, Error, LessonCommand, Marking, Offer, Question, Scope, Screen, Seat, Status,
    SurveyCommand, Tone, UserAction, typed_path,
};
use go_core::{Color, MoveNumber, Point, Rules, Size};
use go_session::{Command, Fate, Proposal, Seek};

/// A complaint quotes this many characters at most.
const LONGEST_QUOTE: usize = 40;
const AIDS: [(&str, Aid); 2] = [("atari", Aid::Atari), ("remarks", Aid::Remarks)];

/// What a line asks for.
#[derive(Clone, Debug)]
pub(crate) enum Typed {
    Action(UserAction),
    /// Some of the coach's aids are to be switched, and then [`coach_state`] shown.
    Coach(Vec<UserAction>),
    /// These words are the whole answer.
    Answer(String),
    Board,
    Links,
    Time,
    Help,
    Nothing,
}

/// The error is what to tell the person.
pub(crate) fn parse(line: &str, app: &App) -> Result<Typed, String> {
    let language = app.language();
    let last = app.view().map_or(Size::FULL, |view| view.position().board().size()).last_point();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let word = word.to_lowercase();
    let rest = rest.trim();
    let quote: String = line.chars().take(LONGEST_QUOTE).collect();
    let has_cyrillic = line.chars().any(|letter| ('\u{400}'..='\u{4ff}').contains(&letter));
    let point = || rest.parse().map_err(|_| language.plain_needs_point(&word, last));
    let has_next_game = app.shown_match().is_some_and(|open| open.next_game().is_some());
    let proposal = app.view().and_then(|view| view.proposal());
    let side = match rest.to_lowercase().as_str() {
        "black" => Some(Color::Black),
        "white" => Some(Color::White),
        _ => None,
    };
    let send = UserAction::Command;
    Ok(Typed::Action(match (word.as_str(), rest) {
        ("save", "") => return Err(language.plain_needs_file()),
        ("save", path) => UserAction::SaveAs(typed_path(path)),
        ("export", "") => return Err(language.plain_needs_export()),
        ("export", path) => UserAction::Export(typed_path(path)),
        ("print", "") => return Err(language.plain_needs_pdf()),
        ("print", path) => UserAction::PrintWorksheet(typed_path(path)),
        ("class", "") => UserAction::Open(Screen::Class),
        ("class", path) => UserAction::ExportClass(typed_path(path)),
        ("learn", name) if !name.is_empty() => UserAction::OpenLesson(name.into()),
        ("problems", "") => UserAction::Open(Screen::Problems),
        ("problem", _)
            if let Some((set, number)) = rest.split_once(' ')
                && let Ok(number) = number.trim().parse() =>
        {
            UserAction::PickProblem(set.into(), number)
        }
        ("on", "") => UserAction::Lesson(LessonCommand::PlayOn),
        ("learner", name) if !name.is_empty() => UserAction::ChooseLearner(name.into()),
        ("homework", name) => UserAction::SetHomework(name.into()),
        ("withdraw", name) if !name.is_empty() => UserAction::RemoveHomework(name.into()),
        ("edit", name) if !name.is_empty() => UserAction::EditHomework(name.into()),
        ("rename", name) if let Some(set) = app.school().tried_homework() => {
            UserAction::RenameHomework(set.name().into(), name.into())
        }
        ("restore", name) if !name.is_empty() => UserAction::RestoreHomework(name.into()),
        ("import", "") => return Err(language.plain_needs_import()),
        ("import", path) => UserAction::ImportGames(vec![typed_path(path)]),
        ("games", path) if !path.is_empty() => UserAction::ListGames(vec![typed_path(path)]),
        ("survey", "") => UserAction::Survey(SurveyCommand::Open(Vec::new())),
        ("survey", path) => UserAction::Survey(SurveyCommand::Open(vec![typed_path(path)])),
        ("me", name) if !name.is_empty() => {
            UserAction::Survey(SurveyCommand::Claim(name.into(), true))
        }
        ("comment", "") => return Err(language.plain_needs_comment()),
        ("comment", text) => UserAction::Study(study::adding_comment(text, app)),
        ("say", "") => return Err(language.plain_needs_words()),
        ("say", text) => UserAction::Say(text.into()),
        _ if has_cyrillic && let Some(action) = button(line, app) => action,
        _ if has_cyrillic => return Err(language.plain_cyrillic(&quote)),
        ("", _) => return Ok(Typed::Nothing),
        ("time", "") => return Ok(Typed::Time),
        ("board", "") => return Ok(Typed::Board),
        ("help" | "?", "") => return Ok(Typed::Help),
        ("liberties", _) => return Ok(Typed::Answer(liberties(point()?, app))),
        ("coach", _) => {
            return switches(rest).map(Typed::Coach).ok_or(language.plain_coach_usage());
        }
        ("links", "") if app.shown_match().is_some_and(|it| it.invitation().is_some()) => {
            return Ok(Typed::Links);
        }
        ("invite", "") if app.can_invite() => UserAction::Invite,
        // With nothing proposed, any proposal is refused alike.
        ("yes", "") => send(Command::Agree(proposal.map_or(Proposal::Undo, |it| it.1))),
        ("no", "") => send(Command::Decline),
        ("pass", "") => send(Command::Pass),
        ("undo", "") => send(Command::Undo),
        ("resign", "") => send(Command::Resign),
        ("draw", "") => send(Command::AcceptDraw),
        ("accept", "") => send(Command::AcceptCount),
        ("resume", "") => send(Command::Resume),
        ("resume", "both") => send(Command::Agree(Proposal::Resume)),
        ("prove", "") => send(Command::Prove),
        ("dead", _) => send(Command::Mark(point()?, Fate::Dead)),
        ("alive", _) => send(Command::Mark(point()?, Fate::Alive)),
        ("pause", "") => send(Command::Pause(!app.view().is_some_and(|it| it.is_paused()))),
        ("next", "") if has_next_game => UserAction::StartEvenGame,
        ("next", "") => UserAction::Seek(Seek::Next),
        ("back", "") => UserAction::Seek(Seek::Back),
        ("retry", "") if app.screen() != Screen::Replay => UserAction::Lesson(LessonCommand::Retry),
        ("start" | "retry", "") => UserAction::Seek(Seek::Start),
        ("end", "") => UserAction::Seek(Seek::End),
        ("up", "") => UserAction::Seek(Seek::Above),
        ("down", "") => UserAction::Seek(Seek::Below),
        ("go", _) => {
            let number = rest.parse().map_err(|_| language.plain_needs_number())?;
            UserAction::Seek(Seek::To(MoveNumber(number)))
        }
        ("replay", "") if app.screen() == Screen::Play => UserAction::ReplayMatch,
        ("replay", "") => UserAction::Open(Screen::Replay),
        ("review", "") if app.screen() == Screen::Play => UserAction::ReviewMatch,
        ("review", "") => UserAction::ToggleReview,
        ("review", "again") if app.screen() == Screen::Replay => {
            UserAction::ReviewWith(Seat::Person, Effort::default())
        }
        ("why", "") => UserAction::Ask(Question::Why),
        ("mistake", "") => UserAction::Ask(Question::NextMistake),
        ("mistake", "back") => UserAction::Ask(Question::PreviousMistake),
        ("mistakes", "" | "both") => UserAction::Ask(Question::MistakesOf(None)),
        ("mistakes", _) if let Some(side) = side => {
            UserAction::Ask(Question::MistakesOf(Some(side)))
        }
        ("search", "") => UserAction::Ask(Question::Search(Some(Scope::WholeBoard))),
        ("search", "off") => UserAction::Ask(Question::Search(None)),
        ("search", _) => UserAction::Ask(Question::Search(Some(Scope::Around(point()?)))),
        ("found", "") => UserAction::ListFound,
        ("status", _) => UserAction::Ask(Question::Group(point()?)),
        ("first", _) if let Some(side) = side => UserAction::Ask(Question::Fight(side)),
        ("analyse" | "analyze", at) if !at.is_empty() => {
            UserAction::Ask(Question::Region(Some(point()?)))
        }
        ("analyse" | "analyze", "") => UserAction::ToggleAnalysis,
        ("areas" | "ownership", "") => UserAction::ToggleOwnership,
        ("overwrite", "") => UserAction::SaveOver,
        ("study", "") => UserAction::NewStudy(app.settings().terms.size),
        ("study", size) => {
            UserAction::NewStudy(size.parse().map_err(|_| language.plain_needs_size())?)
        }
        ("play", "here") => UserAction::PlayFromHere,
        ("play", "") => play(app),
        ("rematch", "") => UserAction::Rematch,
        ("hint", "") => UserAction::Hint,
        ("list", "") => UserAction::Open(Screen::Course),
        ("learn", "") if app.can_open(Screen::Lesson) && app.screen() != Screen::Course => {
            UserAction::Open(Screen::Lesson)
        }
        ("learn", "") => UserAction::ContinueCourse,
        ("practise" | "practice", "") => UserAction::Practise,
        ("progress", "") => UserAction::Open(Screen::Progress),
        ("rank", rank) if !rank.is_empty() => {
            UserAction::Fill(go_app::Purpose::OwnRank, rank.into())
        }
        ("even", "") => UserAction::StartEvenGame,
        ("guess", "") => UserAction::GuessMoves,
        ("right", "") => UserAction::MarkLine(Marking::Right),
        ("wrong", "") => UserAction::MarkLine(Marking::Wrong),
        ("try", "") => UserAction::TryProblems,
        ("quit" | "exit", "") => UserAction::Quit,
        (point, "") if looks_like_point(point) => send(Command::Place(
            point.parse().map_err(|_| language.plain_no_such_point(&quote, last))?,
        )),
        _ => match study::parse(&word, rest, app, point)? {
            Some(study) => UserAction::Study(study),
            None => button(line, app).ok_or_else(|| language.plain_unknown(&quote))?,
        },
    }))
}

/// Why an action came to nothing, with what to type instead. Only an alert is the program's fault.
pub(crate) fn complaint(error: &Error, app: &App) -> (Tone, String) {
    let language = app.language();
    let advice = match (error, app.screen()) {
        (Error::OnlyOn(Screen::Play), Screen::Replay) => language.plain_only_in_play(),
        (Error::OnlyOn(Screen::Lesson), _) => language.plain_only_in_lesson(),
        (Error::OnlyOn(Screen::Play), _) | (Error::OnlyOn(_), Screen::Lesson | Screen::Course) => {
            language.plain_only_in_game()
        }
        (Error::OnlyOn(_), _) => language.plain_only_in_replay(),
        (Error::NoSuchLesson(name), _) => {
            language.plain_no_such_lesson(&name.chars().take(LONGEST_QUOTE).collect::<String>())
        }
        (
            Error::NoHint
            | Error::NoAidsYet
            | Error::NobodyToTell
            | Error::NoMistake
            | Error::NothingToShow
            | Error::NoStone(_),
            _,
        ) => app.wording().error(error),
        (Error::Unsaved, _) => return (Tone::Alert, language.plain_unsaved()),
        _ => return (Tone::Alert, app.wording().error(error)),
    };
    (Tone::Calm, advice)
}

pub(crate) fn coach_state(app: &App) -> String {
    let Some(open) = app.shown_match() else { return app.language().plain_only_in_game() };
    let state = |(name, aid)| {
        format!("{name} {}", if open.coach().coaching().has(aid) { "on" } else { "off" })
    };
    app.language().plain_coach(&AIDS.map(state).join(", "))
}

/// In the course, `play` starts the game that the lesson invites to, or a first one.
fn play(app: &App) -> UserAction {
    let solved =
        app.shown_lesson().map(|it| it.exercise()).filter(|it| it.status() == Status::Solved);
    let is_first =
        matches!(app.screen(), Screen::Lesson | Screen::Course) && !app.can_open(Screen::Play);
    let rules = solved.and_then(|it| it.invitation()).or(is_first.then_some(Rules::Basic));
    rules.map_or(UserAction::Open(Screen::Play), UserAction::StartEasyGame)
}

/// Reads what follows `coach`: nothing, `on`, `off`, or an aid's name and one of those.
fn switches(words: &str) -> Option<Vec<UserAction>> {
    let words = words.to_lowercase();
    let (name, state) = words.rsplit_once(' ').unwrap_or(("", &words));
    let aids = AIDS.into_iter().filter(|it| name.is_empty() || it.0 == name.trim());
    let switches: Vec<_> = aids.map(|it| UserAction::SetAid(it.1, state == "on")).collect();
    match state {
        "" => Some(Vec::new()),
        _ => (["on", "off"].contains(&state) && !switches.is_empty()).then_some(switches),
    }
}

/// A line that is no command may be what one of the screen's buttons says, or a control's label and
/// its answer.
fn button(line: &str, app: &App) -> Option<UserAction> {
    let is_meant =
        |offer: &Offer| offer.is_enabled && offer.label.to_lowercase() == line.to_lowercase();
    if let Some(offer) = app.offers().concat().into_iter().find(is_meant) {
        return Some(offer.action);
    }
    let (label, answer) = line.rsplit_once(' ')?;
    Some(
        app.page()
            .controls()
            .find(|it| it.label.to_lowercase() == label.to_lowercase())?
            .action(answer),
    )
}

fn liberties(point: Point, app: &App) -> String {
    let board = app.view().map(|view| view.position().board());
    let Some(board) = board.filter(|it| it.get(point).is_some()) else {
        return app.language().plain_no_stone(point);
    };
    let chain = board.chain(point);
    let liberties = board.liberties(&chain);
    app.language().plain_liberties(chain, liberties.len(), liberties)
}

fn looks_like_point(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'z', digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit))
}
