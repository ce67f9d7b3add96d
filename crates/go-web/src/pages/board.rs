//! What a game, a replay and a lesson all have: the board and the players.

use std::time::Duration;

use go_app::{Language, Wording};
use go_core::{Color, IllegalMove, Outcome, Point, PointSet, Score, Size, Symbol};
use go_motion::{BoardAnimation, Disc, Pose, Spot};
use go_session::{Event, Phase, Refusal, View};
use go_words::{printable, shortened};

use super::count;
use crate::page::{Board, Grid, Mark, MarkKind, Page, Player};

const UNIT: Disc = Disc { center: [0.0; 2], diameter: 1.0 };

pub(super) fn thousandths(share: f32) -> i16 {
    (share * 1000.0).round() as i16
}

/// A page with the view's board, which takes no clicks, and its count.
pub(super) fn page(view: &View<'_>, title: &str, marks: Vec<Mark>, language: Language) -> Page {
    let shown = view.stones_shown();
    let stones = shown.board();
    let drawing = view.drawing();
    let mut all = count::marks(view, language);
    let last = view.last_step().and_then(|it| it.play.action.point());
    let is_unmarked = |point: &Point| marks.iter().all(|it| it.point != point.to_string());
    let last = last.filter(|it| view.count().is_none() && is_unmarked(it));
    all.extend(last.map(|point| mark(point, MarkKind::Last, language.web_last_move())));
    all.extend(marks);
    all.extend(self::marks(view.disputed_stones(), MarkKind::Alert, &language.web_disputed()));
    all.extend(self::marks(drawing.dimmed, MarkKind::Dimmed, &language.web_dimmed()));
    let center =
        |point: Point| [point.column(), stones.size().height() - 1 - point.row()].map(f32::from);
    let segments = drawing.lines.iter().flat_map(|it| it.segments(center, 1.0));
    Page {
        grid: Some(grid(stones.size())),
        board: Some(Board {
            rows: rows(stones, view.faint_stones()),
            strokes: segments.map(|[[x1, y1], [x2, y2]]| [x1, y1, x2, y2]).collect(),
            marks: all,
            in_hand: None,
            takes_clicks: false,
        }),
        tally: count::tally(view, language),
        ..Page::titled(title, language)
    }
}

pub(super) fn rows(stones: &go_core::Board, dead: PointSet) -> Vec<String> {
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

/// The marks that a record or a lesson has.
pub(super) fn written(marks: &[go_core::Mark], language: Language) -> Vec<Mark> {
    let convert = |it: &go_core::Mark| {
        let (kind, name) = match &it.symbol {
            Symbol::Label(text) => {
                return mark(it.point, MarkKind::Label, printable(&shortened(text, 3.2)));
            }
            Symbol::Triangle => (MarkKind::Triangle, "triangle"),
            Symbol::Square => (MarkKind::Square, "square"),
            Symbol::Cross => (MarkKind::Cross, "cross"),
            _ => (MarkKind::Circle, "circle"),
        };
        mark(it.point, kind, language.web_symbol(name))
    };
    marks.iter().take(1000).map(convert).collect()
}

/// The stones that a refusal is about.
pub(super) fn refused(event: Option<&Event>, language: Language) -> Vec<Mark> {
    let points = match event {
        Some(Event::Refused(Refusal::Illegal(illegal))) => match *illegal {
            IllegalMove::Suicide { chain, .. } => chain,
            IllegalMove::Ko { point, target } => target | point.into(),
            _ => illegal.point().into(),
        },
        _ => PointSet::EMPTY,
    };
    marks(points, MarkKind::Alert, &language.web_marked()).collect()
}

/// `about` gives what there is to say of a player besides the game.
pub(super) fn players(
    view: &View<'_>,
    language: Language,
    about: impl Fn(Color) -> Option<String>,
) -> Vec<Player> {
    let wording = Wording::new(language);
    let poses = BoardAnimation::new(&view.stones_shown()).poses(Duration::ZERO);
    let player = |side: Color| {
        let has_won = matches!(view.phase(), Phase::Over(Outcome::Win(it, _)) if it == side);
        let captured = view.stones_shown().captures(side);
        let komi = view.details().komi().filter(|&it| side == Color::White && it != Score::ZERO);
        let state = [
            has_won.then(|| language.player_won()),
            about(side),
            (captured > 0).then(|| language.player_captured(captured)),
            komi.map(|komi| wording.komi(komi)),
        ];
        let is_theirs = |it: &&Pose| matches!(it.to, Spot::Lid { captor, .. } if captor == side);
        let place = |it: &Pose| {
            let Disc { center: [x, y], diameter } = it.disc(|_| UNIT);
            [x, y, diameter].map(thousandths)
        };
        let clock = view.clocks().map(|clocks| clocks[side]);
        Player {
            side: side.into(),
            name: wording.player(view.details(), side),
            state: state.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            is_lit: has_won || view.side_to_act() == Some(side),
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
