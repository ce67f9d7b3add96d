//! Builds a record's tree from tokens.

use std::{borrow::Cow, collections::BTreeSet};

use go_core::{Action, Color, NodeId, Note, Record};

use super::{
    details::{self, Dialect},
    names, notes,
    tokens::{Token, Tokens, Value},
};
use crate::{
    Guess, Problem,
    builder::RecordBuilder,
    report::{Failure, Log, Offset},
};

/// The most values in one node. It is many times the number of points on any board.
const MOST_VALUES: usize = 1 << 20;
/// The longest node in bytes. Its text is copied several times before a record can refuse it.
const LONGEST_NODE: usize = 64 << 20;
/// The deepest nesting of parentheses, which is as deep as any record can be.
const MOST_BRANCHES: usize = Record::MAX_FOOTPRINT / 64;

/// A value, with the name that its property has in FF\[4\].
pub(super) struct Entry<'a> {
    pub(super) name: Cow<'a, str>,
    pub(super) raw: &'a str,
    pub(super) at: Offset,
}

/// What a node needs to know of the game around it.
pub(super) struct Context<'a> {
    pub(super) builder: &'a mut RecordBuilder,
    pub(super) log: &'a mut Log,
    pub(super) dialect: Dialect,
    pub(super) is_main_line: bool,
}

pub(crate) fn read_game(tokens: &mut Tokens<'_>) -> Result<Record, Failure> {
    let size = details::size(tokens.clone())?;
    let start = tokens.offset();
    let mut root = Vec::new();
    let mut second = Vec::new();
    let mut token = gather(tokens, &mut root)?;
    if root.is_empty() && matches!(token, Some(Token::Node)) {
        token = gather(tokens, &mut root)?;
    }
    let dialect = Dialect::of(&root);
    let has_second = matches!(token, Some(Token::Node));
    if has_second {
        token = gather(tokens, &mut second)?;
    }
    let is_merged = dialect != Dialect::Own && belongs_in_root(&second, &root);
    if is_merged {
        root.append(&mut second);
    }

    let mut builder = RecordBuilder::new(size);

    let mut tree = Tree {
        builder: &mut builder,
        dialect,
        branches: Vec::new(),
        is_trunk: true,
        is_main_line: true,
        handicap_at: start,
    };
    tree.node(&mut root, true, tokens)?;
    if has_second && !is_merged && !(second.is_empty() && tokens.is_cut_short()) {
        tree.node(&mut second, false, tokens)?;
    }
    tree.grow(token, tokens)?;
    let handicap_at = tree.handicap_at;

    if dialect != Dialect::Own
        && let Some(handicap) = builder.place_missing_handicap(handicap_at, &mut tokens.log)?
        && dialect != Dialect::Fox
    {
        tokens.log.warn(handicap_at, Guess::HandicapStones(handicap));
    }
    Ok(builder.record)
}

/// Some servers put the opening stones in the second node, where other programs refuse them.
fn belongs_in_root(second: &[Entry<'_>], root: &[Entry<'_>]) -> bool {
    let has =
        |node: &[Entry<'_>], names: &[&str]| node.iter().any(|entry| names.contains(&&*entry.name));
    let is_diagram = has(root, &["C"]) && !has(root, &["HA"]);
    // A root that has marks or a name is a position of its own.
    let is_annotated =
        has(root, &["N", "LB", "L", "M", "CR", "SQ", "TR", "MA", "AR", "LN", "SL", "TB", "TW"]);
    let repeats_a_property = || {
        let known: BTreeSet<_> = root.iter().map(|entry| &entry.name).collect();
        second.iter().any(|entry| entry.name != "C" && known.contains(&entry.name))
    };
    has(second, &["AB", "AW"])
        && !has(second, &["B", "W"])
        && !has(root, &["B", "W", "AB", "AW"])
        && !is_diagram
        && !is_annotated
        && !repeats_a_property()
}

/// Collects values up to the next punctuation, and returns that.
fn gather<'a>(
    tokens: &mut Tokens<'a>,
    entries: &mut Vec<Entry<'a>>,
) -> Result<Option<Token<'a>>, Failure> {
    loop {
        match tokens.next() {
            Some(Token::Value(value))
                if entries.len() == MOST_VALUES
                    || tokens.offset() - entries.first().map_or(value.at, |first| first.at)
                        > LONGEST_NODE =>
            {
                return Err(Failure(value.at, Problem::TooLarge));
            }
            Some(Token::Value(value)) => entries.push(entry(value, &mut tokens.log)?),
            other => return Ok(other),
        }
    }
}

fn entry<'a>(value: Value<'a>, log: &mut Log) -> Result<Entry<'a>, Failure> {
    // A name's length is limited because it is copied for each of its values.
    if value.name.len() > 64 {
        return Err(Failure(value.at, Problem::TooLarge));
    }
    let (name, is_guess) = names::normalized(value.name);
    if is_guess {
        log.warn(value.at, Guess::LetterCase(value.name.to_owned()));
    }
    Ok(Entry { name, raw: value.raw, at: value.at })
}

struct Tree<'a> {
    builder: &'a mut RecordBuilder,
    dialect: Dialect,
    /// The node at each parenthesis that is open.
    branches: Vec<NodeId>,
    /// Whether no variation has opened yet, so that game details in a node apply to the whole game.
    is_trunk: bool,
    is_main_line: bool,
    handicap_at: Offset,
}

impl Tree<'_> {
    fn grow<'t>(
        &mut self,
        mut token: Option<Token<'t>>,
        tokens: &mut Tokens<'t>,
    ) -> Result<(), Failure> {
        let mut entries = Vec::new();
        while let Some(current) = token {
            match current {
                Token::Open if self.branches.len() == MOST_BRANCHES => {
                    return Err(Failure(tokens.offset(), Problem::TooLarge));
                }
                Token::Open => {
                    self.branches.push(self.builder.tip);
                    self.is_trunk = false;
                }
                Token::Close => {
                    self.builder.tip = self.branches.pop().unwrap_or(NodeId::ROOT);
                    self.is_main_line = false;
                    token = tokens.next();
                    if matches!(token, Some(Token::Node | Token::Value(_))) {
                        tokens.log.warn(tokens.offset() - 1, Guess::AfterVariation);
                    }
                    continue;
                }
                // After a parenthesis, a node may lack its semicolon.
                Token::Node | Token::Value(_) => {
                    if let Token::Value(value) = current {
                        entries.push(entry(value, &mut tokens.log)?);
                    }
                    token = gather(tokens, &mut entries)?;
                    // The node that a file is cut off in may have nothing yet.
                    if !(entries.is_empty() && tokens.is_cut_short()) {
                        self.node(&mut entries, false, tokens)?;
                    }
                    if matches!(token, Some(Token::Node)) {
                        self.plain_moves(tokens)?;
                    }
                    continue;
                }
            }
            token = tokens.next();
        }
        Ok(())
    }

    /// Takes the moves that follow, for as long as each is alone in its node and before another.
    fn plain_moves(&mut self, tokens: &mut Tokens<'_>) -> Result<(), Failure> {
        while let Some((color, [column, row])) = tokens.peek_plain_move()
            && let Some(point) = self.builder.point_from_top(column - b'a', row - b'a')
        {
            let color = if color == b'B' { Color::Black } else { Color::White };
            self.builder.play(color, Action::Place(point), tokens.offset())?;
            tokens.skip_plain_move();
        }
        Ok(())
    }

    fn node(
        &mut self,
        entries: &mut Vec<Entry<'_>>,
        is_root: bool,
        tokens: &mut Tokens<'_>,
    ) -> Result<(), Failure> {
        let at = tokens.offset();
        let mut context = Context {
            builder: self.builder,
            log: &mut tokens.log,
            dialect: self.dialect,
            is_main_line: self.is_main_line,
        };
        if is_root || self.is_trunk && self.dialect != Dialect::Own {
            self.handicap_at = entries
                .iter()
                .find(|entry| entry.name == "HA")
                .map_or(self.handicap_at, |entry| entry.at);
            details::take(entries, is_root, &mut context);
        }
        let own = (!is_root).then(|| details::take_for_line(entries, &mut context)).flatten();
        notes::read_node(entries, is_root, at, &mut context)?;
        if let Some(own) = own {
            self.builder.annotate(self.builder.tip, Note::Details(Some(Box::new(own))), at)?;
        }
        entries.clear();
        Ok(())
    }
}
