//! The same game, seen from another side of the table or with the colours exchanged.

use super::drawing::lettered_point;
use crate::{
    Action, ByColor, Color, Mark, Move, Note, Point, PointSet, Property, Record, Setup, Size,
};

/// The properties of SGF that a record keeps unread, and that hold points.
const LINES: [&str; 2] = ["AR", "LN"];
const AREAS: [&str; 3] = ["DD", "SL", "VW"];
/// Those that are Black's, each with White's.
const PAIRS: [[&str; 2]; 4] = [["BL", "WL"], ["OB", "OW"], ["GB", "GW"], ["BT", "WT"]];

/// A change to every stone and mark of a [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    /// A quarter turn clockwise. A board that is not square changes its shape.
    RotateRight,
    /// A quarter turn the other way.
    RotateLeft,
    /// Left and right change places.
    Mirror,
    /// Top and bottom change places.
    Flip,
    /// Black's stones become White's, and White's Black's.
    SwapColors,
}

/// A Russian keyboard has letters that look just like some of the columns'.
fn named_point(word: &str, size: Size) -> Option<Point> {
    let latin = |letter| {
        "АВСЕНКМОРТ"
            .chars()
            .zip("ABCEHKMOPT".chars())
            .find(|it| it.0 == letter)
            .map_or(letter, |it| it.1)
    };
    let point = word.chars().map(latin).collect::<String>().parse().ok()?;
    size.contains(point).then_some(point)
}

impl Transform {
    /// The transform that takes this one back.
    pub fn inverse(self) -> Transform {
        match self {
            Transform::RotateRight => Transform::RotateLeft,
            Transform::RotateLeft => Transform::RotateRight,
            other => other,
        }
    }

    /// `text` with each point that it names, such as `C8`, renamed as this moves it on a board of
    /// `size`. A name in lower case stays so. Links are left alone, and so is `B3` in a text that also
    /// has a move such as `W2`.
    pub fn text(self, text: &str, size: Size) -> String {
        // Chinese, Japanese and Korean put no space around a name.
        let is_in_word = |letter: char| letter.is_alphanumeric() && letter < '\u{1100}';
        let is_whites_move = |word: &str| {
            word.strip_prefix('W').is_some_and(|it| it.parse::<u16>().is_ok())
                && named_point(word, size).is_none()
        };
        let numbers_moves = text.split(|letter| !is_in_word(letter)).any(is_whites_move);
        let mut turned = String::new();
        let mut is_in_link = false;
        for piece in text.split_inclusive(|letter| !is_in_word(letter)) {
            let word = piece.trim_end_matches(|letter| !is_in_word(letter));
            match named_point(word, size) {
                Some(point) if !(is_in_link || numbers_moves && word.starts_with('B')) => {
                    let name = self.point(point, size).to_string();
                    turned += &if word.starts_with(char::is_lowercase) {
                        name.to_lowercase()
                    } else {
                        name
                    };
                    turned += &piece[word.len()..];
                }
                _ => turned += piece,
            }
            is_in_link =
                turned.ends_with("://") || is_in_link && !piece.ends_with(char::is_whitespace);
        }
        turned
    }

    fn size(self, size: Size) -> Size {
        let is_turn = matches!(self, Transform::RotateRight | Transform::RotateLeft);
        Size::new(size.height(), size.width()).ok().filter(|_| is_turn).unwrap_or(size)
    }

    /// Where a point of a board of `size` goes.
    fn point(self, point: Point, size: Size) -> Point {
        let from_right = size.width() - 1 - point.column();
        let from_top = size.height() - 1 - point.row();
        match self {
            Transform::RotateRight => Point::at(point.row(), from_right),
            Transform::RotateLeft => Point::at(from_top, point.column()),
            Transform::Mirror => Point::at(from_right, point.row()),
            Transform::Flip => Point::at(point.column(), from_top),
            Transform::SwapColors => point,
        }
    }

    fn color(self, color: Color) -> Color {
        if self == Transform::SwapColors { !color } else { color }
    }

    fn play(self, play: Move, size: Size) -> Move {
        let point = play.action.point().map(|point| self.point(point, size));
        Move { color: self.color(play.color), action: point.map_or(Action::Pass, Action::Place) }
    }

    fn note(self, note: Note, size: Size) -> Note {
        let points = |set: PointSet| set.iter().map(|point| self.point(point, size)).collect();
        match note {
            Note::Setup(old) => {
                let mut setup = Setup::default();
                for color in Color::BOTH {
                    setup.put(points(old.stones(color)), Some(self.color(color)));
                }
                setup.put(points(old.cleared()), None);
                setup.set_to_move(old.to_move().map(|color| self.color(color)));
                Note::Setup(Box::new(setup))
            }
            Note::Marks(marks) => {
                let moved = |mark: Mark| Mark { point: self.point(mark.point, size), ..mark };
                Note::Marks(marks.into_iter().map(moved).collect())
            }
            Note::Territory(Some(old)) => {
                let areas = ByColor::from_fn(|color| points(old[self.color(color)]));
                Note::Territory(Some(Box::new(areas)))
            }
            Note::Properties(list) => {
                Note::Properties(list.into_iter().map(|it| self.property(it, size)).collect())
            }
            other => other,
        }
    }

    fn property(self, Property { mut name, mut values }: Property, size: Size) -> Property {
        let is_area = AREAS.contains(&name.as_str());
        if self == Transform::SwapColors {
            let pair = PAIRS.iter().find(|pair| pair.contains(&name.as_str()));
            name = pair.map(|pair| pair[usize::from(pair[0] == name)].into()).unwrap_or(name);
        } else if is_area || LINES.contains(&name.as_str()) {
            for value in &mut values {
                *value = self.letters(value, is_area, size).unwrap_or(value.clone());
            }
        }
        Property { name, values }
    }

    /// Moves `ab` or `ab:cd`. An area is given by its top left corner, and then its bottom right.
    fn letters(self, value: &str, is_area: bool, size: Size) -> Option<String> {
        let moved = |letters: &str| {
            let point = self.point(lettered_point(letters, size)?, size);
            Some([point.column(), self.size(size).height() - 1 - point.row()])
        };
        let mut ends = value.split(':').map(moved).collect::<Option<Vec<_>>>()?;
        if let ([a, b], true) = (&mut ends[..], is_area) {
            (*a, *b) = ([a[0].min(b[0]), a[1].min(b[1])], [a[0].max(b[0]), a[1].max(b[1])]);
        }
        let spelled = |end: &[u8; 2]| end.iter().map(|line| char::from(b'a' + line)).collect();
        Some(ends.iter().map(spelled).collect::<Vec<String>>().join(":"))
    }
}

impl Record {
    /// Changes every move, set-up, mark and count. Comments and details stay as they are, and so
    /// does the player who starts, unless the root's set-up names them.
    pub fn transform(&mut self, transform: Transform) {
        for node in &mut self.nodes {
            node.play = node.play.map(|play| transform.play(play, self.size));
            for note in node.notes() {
                node.swap(transform.note(note, self.size));
            }
        }
        self.size = transform.size(self.size);
    }
}
