/// What a front end has open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The choices before a game.
    NewGame,
    /// A match.
    Play,
    /// A replay.
    Replay,
    /// A list of games.
    Games,
    /// The contents of the course.
    Course,
    /// A lesson, or a set of problems.
    Lesson,
    /// The collection of problems, as a grid.
    Problems,
    /// The settings.
    Settings,
    /// The first choice: to learn, play, go on or replay.
    Home,
    /// How the learner is getting on.
    Progress,
    /// Who has done what, for a teacher.
    Class,
    /// What a player keeps getting wrong, over many games.
    Survey,
}

impl Screen {
    /// Whether its [`Page`](crate::Page) takes the place of the board.
    pub fn replaces_board(self) -> bool {
        match self {
            Screen::Games
            | Screen::Course
            | Screen::Problems
            | Screen::Progress
            | Screen::Class
            | Screen::Survey => true,
            Screen::Home
            | Screen::NewGame
            | Screen::Settings
            | Screen::Play
            | Screen::Replay
            | Screen::Lesson => false,
        }
    }
}
