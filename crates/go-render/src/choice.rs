//! The changes that the new-game screen can make to the terms.

use go_core::{Placement, Rules, Score, Size, Terms};

/// Steps are relative, so that several clicks within one frame all count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Size(Size),
    Width(i8),
    Height(i8),
    Rules(Rules),
    /// In halves of a point.
    Komi(i8),
    Handicap(i8),
    Placement(Placement),
}

impl Choice {
    /// The terms after this choice, if a game can be played on them.
    pub(crate) fn applied_to(self, terms: &Terms) -> Option<Terms> {
        let height = terms.size.height();
        let width = terms.size.width();
        let mut terms = terms.clone();
        match self {
            Choice::Size(size) => terms.size = size,
            Choice::Width(step) => {
                terms.size = Size::new(width.checked_add_signed(step)?, height).ok()?
            }
            Choice::Height(step) => {
                terms.size = Size::new(width, height.checked_add_signed(step)?).ok()?
            }
            Choice::Rules(rules) => (terms.rules, terms.komi) = (rules, None),
            Choice::Komi(step) => {
                terms.komi =
                    Some(terms.effective_komi() + Score::from_hundredths(50 * i32::from(step)))
            }
            Choice::Handicap(step) => {
                terms.handicap.0 = terms.handicap.0.checked_add_signed(step.into())?
            }
            Choice::Placement(placement) => terms.placement = placement,
        }
        let asked = terms.clone();
        terms.fit_handicap();
        // A new board may cost a handicap stones or its fixed points. A choice of either must hold.
        let holds = match self {
            Choice::Handicap(_) => terms.handicap == asked.handicap,
            Choice::Placement(_) => terms.placement == asked.placement,
            _ => true,
        };
        (holds && terms.record().is_ok()).then_some(terms)
    }
}

#[cfg(test)]
mod tests {
    use go_core::Handicap;

    use super::*;

    #[test]
    fn a_handicap_outlives_its_fixed_points() {
        let terms = Choice::Handicap(5).applied_to(&Terms::default()).unwrap();
        assert_eq!(terms.placement, Placement::Fixed);
        let terms = Choice::Width(1).applied_to(&terms).unwrap();
        assert_eq!((terms.handicap, terms.placement), (Handicap(5), Placement::Free));
        assert_eq!(Choice::Placement(Placement::Fixed).applied_to(&terms), None);
    }

    #[test]
    fn a_step_out_of_range_is_no_choice() {
        for choice in
            [Choice::Width(-8), Choice::Height(17), Choice::Handicap(-1), Choice::Handicap(81)]
        {
            assert_eq!(choice.applied_to(&Terms::default()), None);
        }
    }
}
