//! What a review makes of what a judge said.

use go_core::*;
use go_formats::Collection;
use go_tutor::{Cause, Extent, Grade, Review, Stage};

fn place(name: &str) -> Action {
    Action::Place(name.parse().unwrap())
}

fn game(size: Size, moves: &str) -> Record {
    let mut record = Record::new(size);
    for (name, color) in moves.split(' ').zip(Color::BOTH.into_iter().cycle()) {
        record.add(record.newest(), Some(Move { color, action: place(name) })).unwrap();
    }
    record
}

/// Black's lead, and the moves that the judge likes.
fn judgement(lead: f32, liked: &str) -> Judgement {
    let lead = Score::from_hundredths((100.0 * lead) as i32);
    let candidates = liked.split(' ').map(|it| Candidate::new(vec![place(it)], lead, 100));
    Judgement::new(lead, Ownership::from_fn(Size::SMALL, |_| 0.0), candidates.collect())
}

fn reviewed(record: &Record, opinions: &[(f32, &str)]) -> Review {
    let mut review = Review::new(record, &Line::main(record));
    for &(lead, liked) in opinions {
        assert_eq!(review.next_request().unwrap().game.moves().len(), review.leads().len());
        review.add(judgement(lead, liked));
    }
    assert!(review.is_complete() && review.next_request().is_none());
    review
}

fn grades(review: &Review) -> Vec<Grade> {
    (1..=review.last_move().0).filter_map(|it| review.grade(MoveNumber(it))).collect()
}

#[test]
fn a_move_is_blamed_for_what_it_lost_unless_the_judge_liked_it_too() {
    let opinions = [(5., "e5"), (-9., "h8"), (3., "c3"), (-20., "e5 d4"), (0., "j9"), (-1., "j9")];
    let review = reviewed(&game(Size::SMALL, "a1 b2 c3 d4 e5"), &opinions);
    let blamed = review.costliest().into_iter().map(|it| (it.number.0, it.cost, it.better));
    assert_eq!(
        blamed.collect::<Vec<_>>(),
        [(1, Score::points(14), place("e5")), (2, Score::points(12), place("h8"))]
    );
}

#[test]
fn each_move_has_a_grade_and_each_stage_an_average() {
    use Grade::*;
    let opinions =
        [(0., "a1"), (0., "e5"), (0.5, "e5"), (-1., "e5"), (2., "e5"), (-3., "e5"), (-9., "e5")];
    let review = reviewed(&game(Size::SMALL, "a1 b2 c3 d4 a2 b3"), &opinions);
    assert_eq!(grades(&review), [Best, Good, Inaccuracy, Mistake, Blunder, Good]);

    // On 25 points, the opening is three moves long.
    let review = reviewed(&game("5".parse().unwrap(), "a1 b2 c3 d4 a2 b3"), &opinions);
    let averages = |color| Stage::ALL.map(|it| Some(review.average_loss(color, it)?.hundredths()));
    assert_eq!(averages(Color::Black), [Some(75), Some(500), None]);
    assert_eq!(averages(Color::White), [Some(50), Some(150), None]);
}

#[test]
fn a_thorough_review_blames_only_what_a_second_look_confirms() {
    let record = game(Size::SMALL, "a1 b2 c3 d4");
    let mut review = Review::new(&record, &Line::main(&record)).thorough();
    let mut asked = Vec::new();
    while let Some(request) = review.next_request() {
        let number = request.game.moves().len();
        assert!(asked.len() > 5 || review.costliest().is_empty());
        assert!(asked.len() > 5 || grades(&review).iter().all(|&it| it < Grade::Mistake));
        // Move 1 loses 10 points. Move 4 only seems to lose 6, at first sight.
        let last = if asked.contains(&number) { -10. } else { -4. };
        review.add(judgement([0., -10., -10., -10., last][number], "e5"));
        asked.push(number);
    }
    asked.dedup();
    assert_eq!(asked, [0, 1, 2, 3, 4, 0, 1, 3, 4, 0, 1]);
    assert_eq!(review.costliest().iter().map(|it| it.number.0).collect::<Vec<_>>(), [1]);
    assert_eq!(review.leads().last(), Some(Score::points(-10)));
}

#[test]
fn a_thorough_review_shares_out_its_time_and_no_more() {
    let record = game(Size::SMALL, "a1 b1 c1 d1 e1 f1 g1 h1 j1 a3 b3 c3 d3 e3 f3 g3 h3 j3 a5 b5");
    let mut review = Review::new(&record, &Line::main(&record)).thorough();
    let mut seconds = 0.0;
    while let Some(request) = review.next_request() {
        seconds += request.time_limit.unwrap().as_secs_f32();
        // Every third move loses ten points.
        let lead = 10.0 * (request.game.moves().len() / 3 % 2) as f32;
        let column = b"ACEGJ"[request.game.moves().len() / 3 % 5];
        review.add(judgement(
            -lead,
            &format!("{}{}", char::from(column), 7 + request.game.moves().len() / 15 * 2),
        ));
    }
    assert_eq!(review.costliest().len(), 6);
    assert!((7.5..9.1).contains(&seconds), "{seconds}");
}

#[test]
fn one_oversight_is_named_once_and_the_move_that_lost_the_lead_comes_first() {
    // White, far ahead, misses E5 three times. Move 1 has cost less, but lost the lead.
    let leads = [4., -4., -60., -60., -45., -60., -45., -60., -45.];
    let liked = ["c7", "b2", "c3", "e5", "e5", "e5", "e5", "e5", "e5"];
    let opinions: Vec<_> = leads.into_iter().zip(liked).collect();
    let review = reviewed(&game(Size::SMALL, "a1 b2 c3 d4 a2 b3 a3 b4"), &opinions);
    let named = review.costliest().into_iter().map(|it| (it.number.0, it.lost_lead, it.extent));
    assert_eq!(
        named.collect::<Vec<_>>(),
        [(1, true, Extent::Single), (4, false, Extent::Repeated(2))]
    );
}

#[test]
fn a_fourth_mistake_is_named_only_if_it_is_grave() {
    let named = |fourth: f32| {
        let leads = [40., 30., 30., 20., 20., 10., 10., 10. - fourth];
        let liked = ["j9", "a2", "j5", "c2", "e9", "e2", "a9", "j1"];
        let opinions: Vec<_> = leads.into_iter().zip(liked).collect();
        reviewed(&game(Size::SMALL, "a1 a2 c1 c2 e1 e2 g1"), &opinions).costliest().len()
    };
    assert_eq!([named(2.5), named(3.0)], [3, 4]);
}

#[test]
fn moves_that_each_lose_a_little_in_one_place_are_named_as_one() {
    let leads = [0., -1.5, -1.5, -3., -3., -4.5];
    let opinions: Vec<_> = leads.into_iter().zip(["j9", "a2", "j9", "b2", "j9", "j9"]).collect();
    let named = reviewed(&game(Size::SMALL, "a1 a2 b1 b2 c1"), &opinions).costliest();
    let named: Vec<_> = named.iter().map(|it| (it.extent, it.cost.hundredths())).collect();
    assert_eq!(named, [(Extent::Sequence(MoveNumber(1), MoveNumber(5)), 450)]);
}

/// The cause that is found for Black's B2, where H8 was better. `holds` gives Black's hold on a
/// point after the better move and after the worse.
fn cause_of(answer: &str, holds: impl Fn(Point) -> [f32; 2]) -> Option<Cause> {
    let record = game(Size::SMALL, "b2");
    let mut review = Review::new(&record, &Line::main(&record));
    for (index, (lead, liked)) in [(9.0, "h8"), (0.0, answer)].into_iter().enumerate() {
        let mut opinion = judgement(lead, liked);
        opinion.ownership = Ownership::from_fn(Size::SMALL, |it| holds(it)[index]);
        review.add(opinion);
    }
    review.reason(MoveNumber(1)).map(|it| it.cause)
}

#[test]
fn a_move_that_loses_no_stones_is_explained_by_what_it_does_and_leaves() {
    let [played, better]: [Point; 2] = ["b2", "h8"].map(|it| it.parse().unwrap());
    // Unless a case says otherwise, the move gains a fair amount around itself.
    let usual = |it: Point| if it.distance(played) <= 2 { [0.0, 0.5] } else { [0.1, 0.0] };
    let with = |center: Point, reach: u8, holds: [f32; 2]| {
        move |it: Point| if it.distance(center) <= reach { holds } else { usual(it) }
    };
    assert_eq!(cause_of("e5", usual), None);
    assert_eq!(cause_of("e5", with(better, 1, [0.4, -0.4])), Some(Cause::Small));
    assert_eq!(cause_of("e5", with(better, 1, [0.2, -0.2])), None);
    assert_eq!(cause_of("h8", with(better, 0, [0.4, -0.4])), Some(Cause::KeyPoint));
    assert_eq!(cause_of("e5", with(better, 0, [0.4, -0.4])), None);
    assert_eq!(cause_of("e5", with(played, 0, [-0.9, -0.8])), Some(Cause::ThrownAway));
    assert_eq!(cause_of("e5", with(played, 2, [0.9, 1.0])), Some(Cause::Needless));
    assert_eq!(cause_of("e5", with(played, 2, [0.0, 0.1])), Some(Cause::Idle));
    assert_eq!(cause_of("e5", |_| [0.0; 2]), None);
}

#[test]
fn a_reason_needs_stones_to_change_hands_and_is_stored_with_its_review() {
    // White's C3 is in atari after move 5, and White plays elsewhere.
    let record = game(Size::SMALL, "c4 c3 b3 j9 d3 j8");
    let stone: Point = "c3".parse().unwrap();
    let review_with = |owner_at_last: f32| {
        let mut review = Review::new(&record, &Line::main(&record));
        for (number, liked) in ["c4", "c3", "b3", "j9", "d3", "c2", "c2"].into_iter().enumerate() {
            let mut opinion = judgement(if number == 6 { 9. } else { 0. }, liked);
            let owner = if number == 6 { owner_at_last } else { -1.0 };
            opinion.ownership =
                Ownership::from_fn(Size::SMALL, |it| if it == stone { owner } else { 0.0 });
            review.add(opinion);
        }
        review
    };
    let unproved = review_with(-1.0);
    assert_eq!((unproved.costliest().len(), unproved.reason(MoveNumber(6))), (1, None));

    let review = review_with(1.0);
    let reason = *review.reason(MoveNumber(6)).unwrap();
    assert_eq!((reason.cause, reason.points), (Cause::Atari, stone.into()));
    let mut timeline = Timeline::new(record.clone());
    for edit in review.storing_in(&record, "Weiqi") {
        timeline.apply(edit).unwrap();
    }
    let sgf = go_formats::write_sgf(timeline.record());
    assert!(sgf.contains("WQW[atari C3]"));
    assert_eq!(read(&sgf).unwrap().0.reason(MoveNumber(6)), Some(&reason));
}

fn stored(record: &Record) -> Option<(Review, String)> {
    Review::stored_in(record, &Line::main(record))
}

fn read(sgf: &str) -> Option<(Review, String)> {
    stored(&Collection::read(sgf.as_bytes()).unwrap().games().next().unwrap().unwrap().record)
}

#[test]
fn a_stored_review_comes_back_until_its_game_changes() {
    let mut record = game(Size::SMALL, "a1 b2");
    record.describe(Detail::Rules(Some(Rules::Basic)));
    let review = reviewed(&record, &[(5., "e5 e4 e3 e2 e1 a1"), (-9., "e5"), (3.5, "c3")]);
    assert!(stored(&record).is_none());
    review.storing_in(&record, "a]b\\c").into_iter().for_each(|it| record.apply(it).unwrap());
    let (again, judge) = read(&go_formats::write_sgf(&record)).unwrap();
    assert!(again.is_complete() && again.leads().eq(review.leads()) && judge == "abc");
    assert_eq!((grades(&again), again.costliest()), (grades(&review), review.costliest()));

    let mut shorter = Review::new(&record, &Line::main(&record)).up_to(MoveNumber(1));
    (0..2).for_each(|_| shorter.add(judgement(0., "a1")));
    for edit in [
        shorter.storing_in(&record, "other").remove(0),
        Edit::Describe(Detail::Komi(Some(Score::points(3)))),
        Edit::Transform(Transform::SwapColors),
        Edit::Add(record.newest(), Some(Move { color: Color::Black, action: Action::Pass })),
    ] {
        let mut changed = record.clone();
        changed.apply(edit).unwrap();
        assert!(stored(&changed).is_none());
    }
}

/// As the first release with stored reviews wrote it. It must always be read.
const FROZEN: &str = "(;SZ[9]KM[7.5]RU[Chinese]WQR[905dd440 -1.5][-1.5 90 E5 E3 pass][-2 7 D5]
    ;B[aa]WQR[f588d7bd -12][-12 80 E5]WQJ[Weiqi][b8975ef3])";

#[test]
fn a_frozen_review_is_read_and_a_damaged_one_is_passed_over() {
    let (review, judge) = read(FROZEN).unwrap();
    assert_eq!((review.costliest()[0].cost.hundredths(), judge.as_str()), (1050, "Weiqi"));
    for (sound, damaged) in [("E3", "Z9"), ("-12]", "1e99]"), ("-2 7", "-2"), ("B[aa]", "B[ab]")] {
        assert!(read(&FROZEN.replace(sound, damaged)).is_none(), "{damaged}");
    }
}
