//! What a game, a replay and a lesson all have: the board and the players.

use std::time::Duration;

use go_app::{BoardMark, Grade, Language, Sign, Touch};
use go_core::{Color, Point, PointSet, Size, Symbol};
use go_motion::{BoardAnimation, Disc, Pose, Spot};
use go_session::View;
use go_words::{printable, shortened};

use super::count;
use crate::page::{Board, Grid, Mark, MarkKind, Page, Player};

const UNIT: Disc = Disc { center: [0.0; 2], diameter: 1.0 };

pub(super) fn thousandths(share: f32) -> i16 {
    (share * 1000.0).round() as i16
}

/// A page with the view's board and the players.
pub(super) fn page(described: &go_app::Page, view: &View<'_>, language: Language) -> Page {
    let marks: Vec<Mark> = described.marks.iter().map(|it| described_mark(it, language)).collect();
    let shown = view.stones_shown();
    let stones = shown.board();

    let mut all = count::marks(view, language);
    let last = view.last_step().and_then(|it| it.play.action.point());
    let is_unmarked = |point: &Point| marks.iter().all(|it| it.point != point.to_string());
    let last = last.filter(|it| view.count().is_none() && is_unmarked(it));
    all.extend(last.map(|point| mark(point, MarkKind::Last, language.web_last_move())));
    all.extend(marks);

    let center =
        |point: Point| [point.column(), stones.size().height() - 1 - point.row()].map(f32::from);
    let segments = view.drawing().lines.into_iter().flat_map(|it| it.segments(center, 1.0));
    Page {
        grid: Some(grid(stones.size())),
        board: Some(Board {
            rows: rows(stones, view.faint_stones()),
            strokes: segments.map(|[[x1, y1], [x2, y2]]| [x1, y1, x2, y2]).collect(),
            marks: all,
            in_hand: if let Touch::Stone(color) = described.touch {
                Some(color.into())
            } else {
                None
            },
            takes_clicks: described.touch == Touch::Point,
            plays_itself: false,
        }),
        players: players(described, view),
        ..Page::titled(&described.title, language)
    }
}

pub(crate) fn rows(stones: &go_core::Board, dead: PointSet) -> Vec<String> {
    let letter = |point| match (stones.get(point), dead.contains(point)) {
        (None, _) => '.',
        (Some(Color::Black), false) => 'X',
        (Some(Color::Black), true) => 'x',
        (Some(Color::White), false) => 'O',
        (Some(Color::White), true) => 'o',
    };
    stones.size().rows().map(|row| row.map(letter).collect()).collect()
}

pub(super) fn mark(point: Point, kind: MarkKind, text: String) -> Mark {
    Mark { point: point.to_string(), kind, text, delay: 0 }
}

pub(super) fn marks(points: PointSet, kind: MarkKind, text: &str) -> impl Iterator<Item = Mark> {
    points.iter().map(move |point| mark(point, kind, text.into()))
}

pub(super) fn owned(point: Point, owner: Color, language: Language) -> Mark {
    let kind = if owner == Color::Black { MarkKind::BlackPoint } else { MarkKind::WhitePoint };
    mark(point, kind, language.web_point_of(owner))
}

fn described_mark(&BoardMark { point, ref sign }: &BoardMark, words: Language) -> Mark {
    let (kind, text) = match sign {
        Sign::Written(Symbol::Label(text)) => (MarkKind::Label, printable(&shortened(text, 3.2))),
        Sign::Written(Symbol::Triangle) => (MarkKind::Triangle, words.web_symbol("triangle")),
        Sign::Written(Symbol::Square) => (MarkKind::Square, words.web_symbol("square")),
        Sign::Written(Symbol::Cross) => (MarkKind::Cross, words.web_symbol("cross")),
        Sign::Written(Symbol::Circle) => (MarkKind::Circle, words.web_symbol("circle")),
        &Sign::Owned(owner, _) => return owned(point, owner, words),
        Sign::Graded(Grade::Best | Grade::Good) => (MarkKind::Sound, words.web_last_move()),
        Sign::Graded(Grade::Inaccuracy) => (MarkKind::Inaccuracy, words.web_last_move()),
        Sign::Graded(Grade::Mistake) => (MarkKind::Mistake, words.web_last_move()),
        Sign::Graded(Grade::Blunder) => (MarkKind::Blunder, words.web_last_move()),
        &Sign::Variation(_, index) => {
            (MarkKind::Variation, ('a'..='z').nth(index).unwrap_or('…').into())
        }
        Sign::Candidate(it) if it.loss.is_none() => (MarkKind::Choice, it.lead.clone()),
        Sign::Candidate(it) => (MarkKind::Candidate, it.lead.clone()),
        Sign::Better => (MarkKind::Good, words.web_better()),
        Sign::Danger | Sign::Refused => (MarkKind::Alert, words.web_marked()),
        Sign::Good | Sign::Hint => (MarkKind::Good, words.web_marked()),
        Sign::Disputed => (MarkKind::Alert, words.web_disputed()),
        Sign::Named => (MarkKind::Named, point.to_string()),
        Sign::Shaded => (MarkKind::Shaded, words.web_marked()),
        Sign::Dimmed => (MarkKind::Dimmed, words.web_dimmed()),
    };
    mark(point, kind, text)
}

/// A lesson has only lids, and a page gives nameless players no more room than those need.
fn players(described: &go_app::Page, view: &View<'_>) -> Vec<Player> {
    let poses = BoardAnimation::new(&view.stones_shown()).poses(Duration::ZERO);
    let player = |side: Color| {
        let player = described.players.as_ref().map(|players| &players[side]);
        let is_theirs = |it: &&Pose| matches!(it.to, Spot::Lid { captor, .. } if captor == side);
        let place = |it: &Pose| {
            let Disc { center: [x, y], diameter } = it.disc(|_| UNIT);
            [x, y, diameter].map(thousandths)
        };
        let clock = player.and_then(|it| it.clock);
        Player {
            side: side.into(),
            name: player.map(|it| it.name.clone()).unwrap_or_default(),
            state: player.map(|it| it.facts.join(" · ")).unwrap_or_default(),
            is_lit: player.is_some_and(|it| it.is_lit),
            clock: clock.map(|it| it.to_string()),
            is_short: clock.is_some_and(|it| it.is_short()),
            tick: None,
            lid: poses.iter().filter(is_theirs).map(place).collect(),
            kept: count::left_in_lid(view, side),
        }
    };
    Color::BOTH.map(player).into()
}

fn grid(size: Size) -> Grid {
    let offset = |point| Pose::resting(Color::Black, Spot::Board(point)).disc(|_| UNIT).center;
    Grid {
        columns: size.rows().take(1).flatten().map(Point::column_letter).collect(),
        height: size.height(),
        stars: size.star_points().iter().map(|it| it.to_string()).collect(),
        scatter: size.rows().flatten().flat_map(offset).map(thousandths).collect(),
    }
}
