//! One report of KataGo's `kata-analyze`.

use go_core::{Candidate, Chance, Color, Judgement, Ownership, Score, Size};

const MOST_CANDIDATES: usize = 12;

/// Whose side an engine's figures take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Viewpoint {
    Mover,
    Always(Color),
}

impl Viewpoint {
    /// From the chances that it reports with Black and with White to move, where White is far ahead.
    /// A small network's lead is no guide there.
    pub(super) fn of_chances(black_to_move: Chance, white_to_move: Chance) -> Viewpoint {
        if black_to_move > Chance::new(0.75) {
            Viewpoint::Always(Color::White)
        } else if white_to_move < Chance::new(0.25) {
            Viewpoint::Always(Color::Black)
        } else {
            Viewpoint::Mover
        }
    }

    pub(super) fn side(self, mover: Color) -> Color {
        match self {
            Viewpoint::Mover => mover,
            Viewpoint::Always(side) => side,
        }
    }
}

/// Parses a report whose figures are from `side`'s point of view.
pub(super) fn read(report: &str, size: Size, side: Color) -> Option<Judgement> {
    let (moves, owners) = report.split_once(" ownership ")?;
    let sign = if side == Color::Black { 1.0 } else { -1.0 };
    let shares: Vec<f32> = owners.split_whitespace().map_while(|it| it.parse().ok()).collect();
    let mut shares = (shares.len() == size.area().into()).then(|| shares.into_iter())?;
    let ownership = Ownership::from_fn(size, |_| sign * shares.next().unwrap_or(0.0));

    let candidate = |info: &str| {
        let after = |key| info.split_whitespace().skip_while(move |word| *word != key).skip(1);
        let is_on_board =
            |it: &go_core::Action| it.point().is_none_or(|point| size.contains(point));
        let line: Vec<_> =
            after("pv").map_while(|it| it.parse().ok()).take_while(is_on_board).collect();
        let lead = sign * after("scoreLead").next()?.parse::<f32>().ok()?.clamp(-1e6, 1e6);
        let lead = Score::from_hundredths((lead * 10.0).round() as i32 * 10);
        let mut candidate = Candidate::new(line, lead, after("visits").next()?.parse().ok()?);
        let chance = |key| after(key).next()?.parse::<f32>().ok();
        candidate.win_rate = chance("winrate").map(|it| Chance::new(0.5 + sign * (it - 0.5)));
        candidate.prior = chance("prior").map(Chance::new);
        Some(candidate).filter(|it| !it.line.is_empty())
    };
    let candidates: Vec<_> =
        moves.split("info ").filter_map(candidate).take(MOST_CANDIDATES).collect();
    Some(Judgement::new(candidates.first()?.lead, ownership, candidates))
}
