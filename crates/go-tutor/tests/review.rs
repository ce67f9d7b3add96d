//! Which moves a review blames, given what a judge said.

use go_core::*;
use go_tutor::Review;

#[test]
fn a_move_is_blamed_for_what_it_lost_unless_the_judge_liked_it_too() {
    let place = |name: &str| Action::Place(name.parse().unwrap());
    let mut record = Record::new(Size::SMALL);
    for (name, color) in
        ["a1", "b2", "c3", "d4", "e5"].into_iter().zip(Color::BOTH.into_iter().cycle())
    {
        record.add(record.newest(), Some(Move { color, action: place(name) })).unwrap();
    }
    let mut review = Review::new(&record, &Line::main(&record));
    // Black's lead in each position, and the moves that the judge liked there.
    for (lead, liked) in [(5, "e5"), (-9, "e5"), (3, "c3"), (-20, "e5 d4"), (0, "j9"), (-1, "j9")] {
        assert_eq!(review.next_request().unwrap().game.moves().len(), review.leads().len());
        let lead = Score::points(lead);
        let candidates =
            liked.split(' ').map(|it| Candidate::new(vec![place(it)], lead, 100)).collect();
        review.add(Judgement::new(lead, Ownership::from_fn(Size::SMALL, |_| 0.0), candidates));
    }
    assert!(review.is_complete() && review.next_request().is_none());
    let blamed = review.costliest().into_iter().map(|it| (it.number.0, it.cost, it.better));
    assert_eq!(
        blamed.collect::<Vec<_>>(),
        [(1, Score::points(14), place("e5")), (2, Score::points(12), place("e5"))]
    );
}
