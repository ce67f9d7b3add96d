use std::{fmt::Display, str::FromStr};

use go_core::{Outcome, Point, Score, Size};

use crate::points;

fn check<T: FromStr + Display>(read_as: &[(&str, &str)], refused: &[&str]) {
    for (text, expected) in read_as {
        assert_eq!(text.parse::<T>().ok().map(|it| it.to_string()).as_deref(), Some(*expected));
    }
    for text in refused {
        assert!(text.parse::<T>().is_err(), "{text}");
    }
}

#[test]
fn points_skip_i() {
    check::<Point>(
        &[("a1", "A1"), ("J9", "J9"), ("z25", "Z25")],
        &["", "a", "i3", "a0", "a26", "a+1", "д4", "4d", "a999"],
    );
}

#[test]
fn sizes_are_squares_or_rectangles() {
    check::<Size>(
        &[("2", "2×2"), ("9x13", "9×13"), ("25×2", "25×2")],
        &["", "1", "26", "9x", "9x26", "-9", "9x9x9"],
    );
}

#[test]
fn scores_are_exact() {
    check::<Score>(
        &[
            ("7.50", "7.5"),
            ("6,5", "6.5"),
            ("-0.5", "-0.5"),
            ("+3", "3"),
            (".5", "0.5"),
            ("2.75", "2.75"),
            ("0.", "0"),
        ],
        &["", ".", "-", "--1", "1e3", "NaN", "0.125", "99999999999"],
    );
}

#[test]
fn results_have_one_spelling() {
    check::<Outcome>(
        &[
            ("B+5.0", "B+5"),
            ("w+resign", "W+R"),
            ("B+Time", "B+T"),
            ("B+F", "B+F"),
            ("W+", "W+"),
            ("0", "Draw"),
            ("Jigo", "Draw"),
            ("Void", "Void"),
            ("?", "?"),
        ],
        &["", "B", "X+1", "B+much"],
    );
}

#[test]
fn star_points_are_where_players_expect_them() {
    assert_eq!(Size::SMALL.star_points(), points("c3 c7 e5 g3 g7"));
    assert_eq!(Size::MEDIUM.star_points(), points("d4 d10 g7 k4 k10"));
    assert_eq!(Size::FULL.star_points(), points("d4 d10 d16 k4 k10 k16 q4 q10 q16"));
    assert_eq!(Size::new(2, 25).unwrap().star_points(), points(""));
}
