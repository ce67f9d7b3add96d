use std::{error::Error, fmt};

use crate::{
    ByColor, Color, Detail, Field, Handicap, NodeId, Note, Placement, PointSet, Record, Rules,
    Score, Setup, Size, TimeControl,
};

/// What the players agree on before a game, not yet checked. [`Terms::record`] checks it.
///
/// ```
/// use go_core::{Handicap, Rules, Terms};
///
/// let mut terms = Terms::default();
/// terms.rules = Rules::Chinese;
/// terms.handicap = Handicap(2);
/// assert_eq!(terms.record()?.details().komi(), Some("0.5".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// The board's size, which is 9×9 by default.
    pub size: Size,
    /// The rules.
    pub rules: Rules,
    /// White's komi, or `None` for the default komi of the rules.
    pub komi: Option<Score>,
    /// Black's head start.
    pub handicap: Handicap,
    /// Who places the handicap stones.
    pub placement: Placement,
    /// The time that each player has, if there is a clock.
    pub time_control: Option<TimeControl>,
    /// The players' names, which may be empty.
    pub names: ByColor<String>,
}

/// Terms on which no game can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TermsError {
    /// The komi is too large, or not a multiple of a half.
    Komi,
    /// The board has no room for the handicap.
    #[non_exhaustive]
    Handicap {
        /// The size of the board.
        size: Size,
        /// How the stones were to be placed.
        placement: Placement,
    },
}

impl fmt::Display for TermsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            TermsError::Komi => {
                write!(f, "komi runs from -{0} to {0}, in halves of a point", Terms::MAX_KOMI)
            }
            TermsError::Handicap { size, placement } => write!(
                f,
                "the handicap on {size} runs from 0 to {}",
                Handicap::largest(size, placement)
            ),
        }
    }
}

impl Error for TermsError {}

impl Default for Terms {
    fn default() -> Terms {
        Terms {
            size: Size::SMALL,
            rules: Rules::default(),
            komi: None,
            handicap: Handicap::NONE,
            placement: Placement::default(),
            time_control: None,
            names: ByColor::default(),
        }
    }
}

impl Terms {
    /// The largest komi, either way.
    pub const MAX_KOMI: Score = Score::points(150);

    /// Takes away the handicap stones that the board has no room for. If it has no fixed points for
    /// the rest, they are placed freely.
    pub fn fit_handicap(&mut self) {
        self.handicap = self.handicap.min(Handicap::largest(self.size, Placement::Free));
        if self.handicap.fixed_points(self.size).is_none() {
            self.placement = Placement::Free;
        }
    }

    /// The terms on which a recorded game was played.
    pub fn of(record: &Record) -> Terms {
        let details = record.details();
        let rules = details.rules().unwrap_or_default();
        let handicap = details.handicap();
        let stones = record.start().board().stones(Color::Black);
        let is_fixed =
            handicap.stones() == 0 || handicap.fixed_points(record.size()) == Some(stones);
        Terms {
            size: record.size(),
            rules,
            komi: details.komi().filter(|&komi| komi != rules.default_komi(handicap)),
            handicap,
            placement: if is_fixed { Placement::Fixed } else { Placement::Free },
            time_control: details.time_control(),
            names: ByColor::from_fn(|color| details.name(color).unwrap_or_default().to_owned()),
        }
    }

    /// The komi that applies: the chosen one, or else the default of the rules.
    pub fn effective_komi(&self) -> Score {
        self.komi.unwrap_or(self.rules.default_komi(self.handicap))
    }

    /// The record of a game on these terms, before its first move.
    ///
    /// # Errors
    ///
    /// If the komi or the handicap is out of range.
    pub fn record(&self) -> Result<Record, TermsError> {
        let Terms { size, placement, handicap, .. } = *self;
        let komi = self.effective_komi();
        let komi_range = Score::ZERO - Terms::MAX_KOMI..=Terms::MAX_KOMI;
        if !komi_range.contains(&komi) || komi.hundredths() % 50 != 0 {
            return Err(TermsError::Komi);
        }
        let stones = match placement {
            Placement::Fixed => handicap.fixed_points(size),
            Placement::Free => {
                (handicap <= Handicap::largest(size, placement)).then_some(PointSet::EMPTY)
            }
        };
        let stones = stones.ok_or(TermsError::Handicap { size, placement })?;

        let mut record = Record::new(size);
        record.describe(Detail::Rules(Some(self.rules)));
        record.describe(Detail::Komi(Some(komi)));
        record.describe(Detail::Handicap(handicap));
        record.describe(Detail::TimeControl(self.time_control));
        for color in Color::BOTH {
            record.describe(Detail::Text(Field::Name(color), self.names[color].trim().to_owned()));
        }
        let mut setup = Setup::default();
        setup.put(stones, Some(Color::Black));
        record
            .annotate(NodeId::ROOT, Note::Setup(Box::new(setup)))
            .expect("fixed points lie on the board");
        Ok(record)
    }
}
