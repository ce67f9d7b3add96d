//! The changes that the new-game screen can make to the terms.

use go_core::{Placement, Rules, Score, Size, Terms};

/// A step is relative, so that several clicks within one frame all count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TermsChange {
    Size(Size),
    Width(i8),
    Height(i8),
    Rules(Rules),
    /// In halves of a point.
    Komi(i8),
    Handicap(i8),
    Placement(Placement),
}

impl TermsChange {
    /// The terms after this change, if a game can be played on them.
    pub(crate) fn applied_to(self, terms: &Terms) -> Option<Terms> {
        let height = terms.size.height();
        let width = terms.size.width();
        let mut terms = terms.clone();
        match self {
            TermsChange::Size(size) => terms.size = size,
            TermsChange::Width(step) => {
                terms.size = Size::new(width.checked_add_signed(step)?, height).ok()?
            }
            TermsChange::Height(step) => {
                terms.size = Size::new(width, height.checked_add_signed(step)?).ok()?
            }
            TermsChange::Rules(rules) => (terms.rules, terms.komi) = (rules, None),
            TermsChange::Komi(step) => {
                terms.komi =
                    Some(terms.effective_komi() + Score::from_hundredths(50 * i32::from(step)))
            }
            TermsChange::Handicap(step) => {
                terms.handicap.0 = terms.handicap.0.checked_add_signed(step.into())?
            }
            TermsChange::Placement(placement) => terms.placement = placement,
        }
        let asked = terms.clone();
        terms.fit_handicap();
        // A new board may cost a handicap stones or its fixed points. A change of either must hold.
        let holds = match self {
            TermsChange::Handicap(_) => terms.handicap == asked.handicap,
            TermsChange::Placement(_) => terms.placement == asked.placement,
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
        let terms = TermsChange::Handicap(5).applied_to(&Terms::default()).unwrap();
        assert_eq!(terms.placement, Placement::Fixed);
        let terms = TermsChange::Width(1).applied_to(&terms).unwrap();
        assert_eq!((terms.handicap, terms.placement), (Handicap(5), Placement::Free));
        assert_eq!(TermsChange::Placement(Placement::Fixed).applied_to(&terms), None);
    }

    #[test]
    fn a_step_out_of_range_is_no_change() {
        for change in [
            TermsChange::Width(-8),
            TermsChange::Height(17),
            TermsChange::Handicap(-1),
            TermsChange::Handicap(81),
        ] {
            assert_eq!(change.applied_to(&Terms::default()), None);
        }
    }
}
