use std::{fmt::Debug, time::Duration};

use go_core::{
    Action, Board, ByColor, Color, Handicap, Move, MoveNumber, Outcome, Overtime, Placement, Point,
    PointSet, Position, Rules, Score, Size, TimeControl,
};
use serde::{Serialize, de::DeserializeOwned};

use crate::{action, point, points};

/// Checks that `value` comes back unchanged, and returns its JSON.
fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> String {
    let json = serde_json::to_string(&value).unwrap();
    assert_eq!(serde_json::from_str::<T>(&json).unwrap(), value);
    json
}

fn assert_refused<T: DeserializeOwned>(inputs: &[&str]) {
    for json in inputs {
        assert!(serde_json::from_str::<T>(json).is_err(), "{json} was accepted");
    }
}

#[test]
fn values_are_stored_in_the_documented_forms() {
    assert_eq!(round_trip(point("j2")), r#""J2""#);
    assert_eq!(round_trip(points("d4 a1")), r#"["A1","D4"]"#);
    assert_eq!(round_trip(Size::new(9, 13).unwrap()), r#""9×13""#);
    assert_eq!(round_trip(Score::from_hundredths(750)), r#""7.5""#);
    assert_eq!(round_trip(MoveNumber(12)), "12");
    assert_eq!(round_trip(Handicap(3)), "3");
    assert_eq!(round_trip(Rules::Chinese), r#""Chinese""#);
    assert_eq!(round_trip(Placement::Free), r#""Free""#);
    assert_eq!(round_trip(Action::Pass), r#""Pass""#);
    assert_eq!(
        round_trip(Move { color: Color::Black, action: action("d4") }),
        r#"{"color":"Black","action":{"Place":"D4"}}"#
    );
    let position = Position::new("X.\n.O".parse().unwrap(), Color::White);
    assert_eq!(
        round_trip(position.with_captures(ByColor { black: 2, white: 0 })),
        r#"{"board":"X.\n.O\n","to_move":"White","captures":{"black":2,"white":0}}"#
    );
}

#[test]
fn results_clocks_and_extreme_values_come_back_unchanged() {
    for text in ["B+5", "W+0.5", "B+R", "W+T", "B+F", "W+", "Draw", "Void", "?"] {
        assert_eq!(round_trip(text.parse::<Outcome>().unwrap()), format!("\"{text}\""));
    }
    for text in ["10m", "5m+10s", "10m+3x30s", "10m+25/5m"] {
        round_trip(text.parse::<TimeControl>().unwrap());
    }
    round_trip(TimeControl::new(Duration::from_millis(1500), Overtime::None));
    for hundredths in [i32::MIN, -1, 0, i32::MAX] {
        round_trip(Score::from_hundredths(hundredths));
    }
    let largest = Size::new(Size::MAX_SIDE, Size::MAX_SIDE).unwrap();
    round_trip(Board::empty(largest));
    round_trip(PointSet::all(largest));
    round_trip(PointSet::EMPTY);
}

#[test]
fn invalid_input_is_an_error() {
    assert_refused::<Point>(&[r#""""#, r#""I5""#, r#""A0""#, r#""A26""#, r#""Я1""#, "[1,1]"]);
    assert_refused::<PointSet>(&[r#"["A1","Z99"]"#, r#""A1""#]);
    assert_refused::<Size>(&[r#""1""#, r#""9x26""#, r#"{"width":0,"height":0}"#]);
    assert_refused::<Score>(&[r#""0.125""#, r#""99999999999""#, r#""NaN""#]);
    assert_refused::<Outcome>(&[r#""X+1""#, r#""B+many""#]);
    assert_refused::<Board>(&[r#""""#, r#""X.\n.""#, r#""XY\n..""#, r#""Я\nЯ""#]);
    assert_refused::<Position>(&[
        r#"{"board":"X","to_move":"Black","captures":{"black":0,"white":0}}"#,
    ]);
    assert_refused::<Overtime>(&[r#"{"ByoYomi":[0,{"secs":30,"nanos":0}]}"#]);
}
