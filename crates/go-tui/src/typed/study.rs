//! The typed commands that change the game in a replay.

use go_app::App;
use go_core::{Action, Color, Mark, Point, Symbol, Transform};
use go_session::Study;

/// Reads a command whose first word is `word`. `point` reads the rest as a point.
pub(super) fn parse(
    word: &str,
    rest: &str,
    app: &App,
    point: impl Fn() -> Result<Point, String>,
) -> Result<Option<Study>, String> {
    let rest = rest.to_lowercase();
    let action = || if rest == "pass" { Ok(Action::Pass) } else { point().map(Action::Place) };
    let mark = |symbol| point().map(|point| Study::Mark(Mark { symbol, point }));
    let to_move = app.view().map_or(Color::Black, |view| view.position().to_move());
    Ok(Some(match (word, rest.as_str()) {
        ("redo", "") => Study::Redo,
        ("problem", "") => Study::NewProblem,
        ("uncomment", "") => Study::Comment(String::new()),
        ("replace", _) => Study::Replace(action()?),
        ("insert", _) => Study::Insert(action()?),
        ("remove", "") => Study::RemoveMove,
        ("delete", "") => Study::Delete,
        ("main", "") => Study::Promote,
        ("raise", "") => Study::MoveUp,
        ("lower", "") => Study::MoveDown,
        ("rotate", "" | "right") => Study::Transform(Transform::RotateRight),
        ("rotate", "left") => Study::Transform(Transform::RotateLeft),
        ("mirror", "") => Study::Transform(Transform::Mirror),
        ("flip", "") => Study::Transform(Transform::Flip),
        ("swap", "") => Study::Transform(Transform::SwapColors),
        ("black", _) => Study::Stone(point()?, Color::Black),
        ("white", _) => Study::Stone(point()?, Color::White),
        ("turn", "") => Study::Turn(!to_move),
        ("triangle", _) => mark(Symbol::Triangle)?,
        ("square", _) => mark(Symbol::Square)?,
        ("circle", _) => mark(Symbol::Circle)?,
        ("cross", _) => mark(Symbol::Cross)?,
        ("letter", _) => Study::Letter(point()?),
        ("number", _) => Study::Number(point()?),
        _ => return Ok(None),
    }))
}

/// A comment grows by a line at a time, so that nothing that was written is typed over.
pub(super) fn adding_comment(line: &str, app: &App) -> Study {
    let old = app.view().map_or("", |view| view.comment().trim_end());
    Study::Comment(if old.is_empty() { line.into() } else { format!("{old}\n{line}") })
}
