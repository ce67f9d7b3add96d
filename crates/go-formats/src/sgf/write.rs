//! Writes a record as SGF.

use std::fmt::Display;

use go_core::{
    Color, Details, Field, Handicap, Node, NodeId, Point, PointSet, Record, Rules, Size, Symbol,
};

use super::{
    APPLICATION, PRIVATE,
    names::{FIELDS, SHAPES},
    text::{Shape, escape, escape_as, sealed},
    times,
};
use crate::{phrases, rules};

/// A new line is started at the first node after so many bytes.
const LINE_LENGTH: usize = 72;

/// The record as one game in SGF FF\[4\], to be stored as UTF-8. Several, one after another, are
/// a collection.
///
/// Reading it back gives the same details and the same tree.
pub fn write_sgf(record: &Record) -> String {
    enum Next {
        Node(NodeId),
        Variation(NodeId),
        Close,
    }
    let mut writer =
        Writer { text: String::new(), size: record.size(), line_start: 0, names: Vec::new() };
    let mut stack = vec![Next::Variation(NodeId::ROOT)];
    while let Some(next) = stack.pop() {
        match next {
            Next::Close => writer.text.push(')'),
            Next::Variation(id) => {
                writer.text.push_str(if id == NodeId::ROOT { "(" } else { "\n(" });
                writer.line_start = writer.text.len();
                stack.extend(record[id].next_sibling().map(Next::Variation));
                stack.extend([Next::Close, Next::Node(id)]);
            }
            Next::Node(id) => {
                writer.start_node();
                if id == NodeId::ROOT {
                    writer.header();
                    writer.details(record.details());
                }
                writer.node(&record[id]);
                let has_alternatives = |child: NodeId| record[child].next_sibling().is_some();
                stack.extend(record[id].first_child().map(|child| {
                    if has_alternatives(child) { Next::Variation(child) } else { Next::Node(child) }
                }));
            }
        }
    }
    writer.text + "\n"
}

struct Writer<'a> {
    text: String,
    size: Size,
    line_start: usize,
    /// The properties of this node so far. A node may have each only once.
    names: Vec<&'a str>,
}

impl<'a> Writer<'a> {
    fn start_node(&mut self) {
        if self.text.len() - self.line_start > LINE_LENGTH {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
        self.text.push(';');
        self.names.clear();
    }

    /// Writes a property, or nothing if it has no values.
    fn property<T: Display>(&mut self, name: &'a str, values: impl IntoIterator<Item = T>) {
        for (index, value) in values.into_iter().enumerate() {
            if index == 0 {
                self.text.push_str(name);
                self.names.push(name);
            }
            self.text.push_str(&format!("[{value}]"));
        }
    }

    fn letters(&self, point: Point) -> String {
        [point.column(), self.size.height() - 1 - point.row()]
            .map(|line| char::from(b'a' + line))
            .into_iter()
            .collect()
    }

    /// Writes points one by one, because the oldest readers cannot take compressed lists.
    fn points(&mut self, name: &'static str, points: PointSet) {
        self.property(name, points.iter().map(|point| self.letters(point)).collect::<Vec<_>>());
    }

    fn header(&mut self) {
        let width = self.size.width();
        let height = self.size.height();
        self.property("GM", [1]);
        self.property("FF", [4]);
        self.property("CA", ["UTF-8"]);
        self.property("AP", [format!("{APPLICATION}:{}", env!("CARGO_PKG_VERSION"))]);
        let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
        self.property("SZ", [size]);
    }

    fn details(&mut self, details: &Details) {
        let line = |text: &str| escape_as(text, Shape::OneLine);
        let own_words =
            details.text(Field::Rules).filter(|words| rules::named(words) == details.rules());
        self.property("RU", own_words.or(details.rules().map(rules::usual_name)).map(line));
        self.property("KM", details.komi());
        self.property("HA", Some(details.handicap()).filter(|&it| it != Handicap::NONE));
        for (name, field) in FIELDS {
            self.property(name, details.text(field).map(line));
        }
        self.property("TM", details.time_control().map(|control| control.main.as_secs()));
        self.property("OT", details.time_control().and_then(times::overtime));
        // Words that would be read as another result go in our own property.
        let result = details
            .result()
            .filter(|it| it.parse().ok().or_else(|| phrases::outcome(it)) == details.outcome());
        let result = result.or(details.outcome().map(|it| it.to_string()));
        self.property("RE", result.as_deref().map(line));
        let preset = details
            .rules()
            .filter(|it| matches!(it, Rules::Basic | Rules::Chinese | Rules::Capture));
        let preset = preset.map(|rules| format!("rules:{rules}"));
        let words =
            details.text(Field::Result).filter(|&words| Some(words.trim()) != result.as_deref());
        let words = words.map(|words| format!("result:{}", line(words)));
        let clock = details.time_control().map(|control| format!("clock:{control}"));
        self.property(PRIVATE, preset.into_iter().chain(clock).chain(words));
    }

    fn node(&mut self, node: &'a Node) {
        if let Some(setup) = node.setup() {
            self.points("AB", setup.stones(Color::Black));
            self.points("AW", setup.stones(Color::White));
            self.points("AE", setup.cleared());
            self.property("PL", setup.to_move().map(Color::letter));
            if node.play().is_some() {
                self.start_node();
            }
        }
        if let Some(play) = node.play() {
            let point = play.action.point().map(|point| self.letters(point));
            let name = if play.color == Color::Black { "B" } else { "W" };
            self.property(name, [point.unwrap_or_default()]);
            for (name, value) in
                node.timing().into_iter().flat_map(|it| times::properties(play.color, it))
            {
                self.property(name, [value]);
            }
        }
        if let Some(details) = node.details().filter(|_| node.parent().is_some()) {
            self.details(details);
        }
        self.property("C", Some(node.comment()).filter(|comment| !comment.is_empty()).map(escape));
        if !node.marks().is_empty() {
            self.marks(node);
        }
        for (name, color) in [("TB", Color::Black), ("TW", Color::White)] {
            match node.territory().map(|territory| territory[color]) {
                Some(points) if points.is_empty() => self.property(name, [""]),
                Some(points) => self.points(name, points),
                None => {}
            }
        }
        let known = self.names.len();
        for property in node.properties() {
            let is_name = !property.name.is_empty()
                && property.name.bytes().all(|letter| letter.is_ascii_uppercase());
            if is_name && !self.names[..known].contains(&property.name.as_str()) {
                self.property(&property.name, property.values.iter().map(|value| sealed(value)));
            }
        }
    }

    fn marks(&mut self, node: &Node) {
        for (name, shape) in SHAPES {
            let marks = node.marks().iter().filter(|mark| mark.symbol == shape);
            self.points(name, marks.map(|mark| mark.point).collect());
        }
        let labels = node.marks().iter().filter_map(|mark| match &mark.symbol {
            Symbol::Label(text) => Some(format!(
                "{}:{}",
                self.letters(mark.point),
                escape_as(text, Shape::OneLine).replace(':', "\\:")
            )),
            _ => None,
        });
        self.property("LB", labels.collect::<Vec<_>>());
    }
}
