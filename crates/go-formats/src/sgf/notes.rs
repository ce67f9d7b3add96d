//! The properties of one node: its move, its set-up and the notes on it.

use std::collections::BTreeMap;

use go_core::{Action, ByColor, Color, Mark, Move, Note, Point, PointSet, Property, Setup, Symbol};

use super::{
    names::SHAPES,
    read::{Context, Entry},
    text::{Shape, sealed},
    times,
};
use crate::{
    Guess,
    report::{Failure, Offset, quote},
};

/// The properties that go with a move when it is taken out of the root.
const ABOUT_A_MOVE: [&str; 11] = ["BL", "WL", "OB", "OW", "TE", "BM", "DO", "IT", "KO", "MN", "N"];

#[derive(Default)]
struct Node {
    moves: Vec<Move>,
    setup: Setup,
    comment: String,
    shapes: [PointSet; SHAPES.len()],
    labels: Vec<Mark>,
    territory: Option<ByColor<PointSet>>,
    unknown: BTreeMap<String, Vec<String>>,
}

pub(super) fn read_node(
    entries: &[Entry<'_>],
    is_root: bool,
    at: Offset,
    context: &mut Context<'_>,
) -> Result<(), Failure> {
    let has_move = entries.iter().any(|entry| matches!(&*entry.name, "B" | "W"));
    let mut node = Node::default();
    entries.iter().try_for_each(|entry| node.take(entry, has_move, context))?;
    let Node { moves, setup, comment, shapes, mut labels, territory, mut unknown } = node;
    let timing = moves.last().and_then(|play| times::take(play.color, &mut unknown));

    // A root has no move, and no node has both a set-up and a move: each then gets one of its own.
    let builder = &mut *context.builder;
    let has_setup = setup != Setup::default();
    if !is_root && (has_setup || moves.is_empty()) {
        builder.add(None, at)?;
    }
    if has_setup {
        builder.annotate(builder.tip, Note::Setup(Box::new(setup)), at)?;
    }
    let root = is_root.then_some(builder.tip);
    moves.into_iter().try_for_each(|play| builder.add(Some(play), at))?;

    for (points, (_, symbol)) in shapes.iter().zip(&SHAPES).filter(|(points, _)| !points.is_empty())
    {
        labels.extend(points.iter().map(|point| Mark { symbol: symbol.clone(), point }));
    }
    let properties = unknown.into_iter().map(|(name, values)| Property { name, values });
    let is_about_game = |property: &Property| {
        root.is_some_and(|root| root != builder.tip) && !ABOUT_A_MOVE.contains(&&*property.name)
    };
    let (of_game, properties): (Vec<_>, Vec<_>) = properties.partition(is_about_game);
    if let Some(root) = root.filter(|_| !of_game.is_empty()) {
        builder.annotate(root, Note::Properties(of_game), at)?;
    }
    let notes = [
        (!comment.is_empty()).then_some(Note::Comment(comment)),
        (!labels.is_empty()).then_some(Note::Marks(labels)),
        territory.map(|territory| Note::Territory(Some(Box::new(territory)))),
        timing.map(|timing| Note::Timing(Some(timing))),
        (!properties.is_empty()).then_some(Note::Properties(properties)),
    ];
    notes.into_iter().flatten().try_for_each(|note| builder.annotate(builder.tip, note, at))
}

impl Node {
    fn take(
        &mut self,
        entry: &Entry<'_>,
        has_move: bool,
        context: &mut Context<'_>,
    ) -> Result<(), Failure> {
        let name = &*entry.name;
        let side = |black| if name == black { Color::Black } else { Color::White };
        match name {
            "B" | "W" => {
                let Some(action) = action(entry, context) else {
                    return stray_stone(entry, context);
                };
                if !self.moves.is_empty() {
                    context.log.warn(entry.at, Guess::SeveralMoves);
                }
                self.moves.push(Move { color: side("B"), action });
            }
            "AB" | "AW" | "AE" => match points(entry, context) {
                Some(points) => self.setup.put(points, (name != "AE").then(|| side("AB"))),
                None => return stray_stone(entry, context),
            },
            "PL" if !has_move && let Some(color) = color(entry.raw) => {
                self.setup.set_to_move(Some(color))
            }
            "C" => {
                let text = context.dialect.text(entry.raw, Shape::Lines);
                if self.comment.is_empty() {
                    self.comment = text;
                } else if !text.is_empty() {
                    self.comment.extend(["\n\n", &text]);
                }
            }
            "TB" | "TW" => {
                self.territory.get_or_insert_default()[side("TB")] |= marked(entry, context)
            }
            "LB" | "L" => self.label(entry, context),
            // `M` is from before FF[4], and is drawn as a cross.
            _ => match SHAPES
                .iter()
                .position(|&(shape, _)| shape == if name == "M" { "MA" } else { name })
            {
                Some(index) => self.shapes[index] |= marked(entry, context),
                None => self.unknown.entry(name.to_owned()).or_default().push(sealed(entry.raw)),
            },
        }
        Ok(())
    }

    /// `LB` gives each point its text. `L`, from before FF\[3\], letters its points in order.
    fn label(&mut self, entry: &Entry<'_>, context: &mut Context<'_>) {
        let (letters, text) = match entry.raw.split_once(':') {
            Some((letters, raw)) => (letters, context.dialect.text(raw, Shape::OneLine)),
            None => (entry.raw, char::from(b'a' + (self.labels.len() % 26) as u8).into()),
        };
        match point(letters, entry.at, context) {
            Some(point) => self.labels.push(Mark { symbol: Symbol::Label(text), point }),
            None if entry.raw.trim().is_empty() => {}
            None => context.log.warn(entry.at, Guess::PointLeftOut(quote(entry.raw))),
        }
    }
}

/// Refuses a stone off the board on the main line. In a variation it is only left out.
fn stray_stone(entry: &Entry<'_>, context: &mut Context<'_>) -> Result<(), Failure> {
    if context.is_main_line {
        return Err(context.builder.off_board(entry.raw, entry.at));
    }
    context.log.warn(entry.at, Guess::PointLeftOut(quote(entry.raw)));
    Ok(())
}

fn color(raw: &str) -> Option<Color> {
    match raw.trim() {
        "B" | "b" | "1" => Some(Color::Black),
        "W" | "w" | "2" => Some(Color::White),
        _ => None,
    }
}

fn action(entry: &Entry<'_>, context: &mut Context<'_>) -> Option<Action> {
    let is_pass =
        || ["", "tt", "pass"].iter().any(|pass| pass.eq_ignore_ascii_case(entry.raw.trim()));
    point(entry.raw, entry.at, context)
        .map(Action::Place)
        .or_else(|| is_pass().then_some(Action::Pass))
}

/// Capitals are lines 27 to 52 in SGF. No board here has those, so they are read as lower case.
fn point(raw: &str, at: Offset, context: &mut Context<'_>) -> Option<Point> {
    // A line may be broken anywhere, even inside a point.
    let mut letters = raw.bytes().filter(|byte| !byte.is_ascii_whitespace() && *byte != b'\\');
    let (Some(column), Some(row), None) = (letters.next(), letters.next(), letters.next()) else {
        return None;
    };
    let line = |letter: u8| letter.to_ascii_lowercase().wrapping_sub(b'a');
    let point = context.builder.point_from_top(line(column), line(row))?;
    if column.is_ascii_uppercase() || row.is_ascii_uppercase() {
        context.log.warn(at, Guess::LetterCase(quote(raw)));
    }
    Some(point)
}

/// Reads a value that is empty, one point, or a rectangle given by two corners.
fn points(entry: &Entry<'_>, context: &mut Context<'_>) -> Option<PointSet> {
    let Some((first, second)) = entry.raw.split_once(':') else {
        return Some(action(entry, context)?.point().into_iter().collect());
    };
    let a = point(first, entry.at, context)?;
    let b = point(second, entry.at, context)?;
    Some(PointSet::rectangle(a, b))
}

fn marked(entry: &Entry<'_>, context: &mut Context<'_>) -> PointSet {
    points(entry, context).unwrap_or_else(|| {
        context.log.warn(entry.at, Guess::PointLeftOut(quote(entry.raw)));
        PointSet::EMPTY
    })
}
