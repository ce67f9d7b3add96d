use go_core::Line;
use go_formats::Guess;

use crate::{game, games, warnings, written};

pub(crate) const GIB: &str = r"\HS
\[GAMECONDITION=Two stones\]
\[GAMEDATE=2024- 3- 9-10-00-00\]
\[GAMEWHITENAME=Bo (2D)\]
\[GAMEBLACKNAME=Ann (Lee) (1K)\]
\[GAMEINFOMAIN=GTIME:600-30-3,GRLT:1,ZIPSU:125,GONGJE:5\]
\HE
\GS
2 1 0
5 0 &4
INI 0 1 2 &4
STO 0 2 2 15 15
STO 0 3 1 2 13
SKI 0 4
STO 0 5 1 0 18
\GE
";

pub(crate) const NGF: &str = "Club night
9
Bo          2D*
Ann Lee     1K
example.org
0
0
6
20240309 [10:00]
5
White wins by resignation!
4
PMABBFFFF
PMACWBJJB
PMADBAAAA
PMAEWJBBJ
";

pub(crate) const OLD_NGF: &str = "GIClub night
GIBo 2D
GIAnn 1K
GI
GI
GI2006-9-5
GI19
GI2
GI0
GI0
GI2
PMABWQQQQ
PMACBDEED
GI1
IDB[2] Black wins by 3[EndTxt]
";

pub(crate) const UGF: &str = "[Header]
Title=2024,,Club night
Date=2024/03/09,10:00:00
Rule=JPN
Size=9
Hdcp=2,0.50
Winner=W,C
Moves=3
CoordinateType=IGS
PlayerB=Ann,1k,,
PlayerW=Bo,2d,,
[Data]
CC,B1,0,0
GG,B1,0,0
GC,W1,1,4
AI,B1,2,7
YA,W1,3,0
[Figure]
.Text,2
Too far.
.#,5,5,A
.EndText
.Fig,2,1,1,9,9,Better,1,0
GC,W1,0,0
EE,B1,1,0
.Text
The centre.
.EndText
.EndFig
[ReviewNode]
NODE,1,0,0,0
NODE,2,2,7,3
  VARIATION,
    NODE,5,1,3,7
  VARIATIONEND,
NODE,3,1,1,9
NODE,4,2,10,10
[ReviewComment]
.Comment,1
Good luck [both].
.Comment,5
Or here.
";

const ALL: [&str; 4] = [GIB, NGF, OLD_NGF, UGF];

#[test]
fn servers_snapshot() {
    insta::assert_snapshot!(
        ALL.map(|file| format!("{}\n{}", written(&game(file)), warnings(&game(file)))).join("\n")
    );
}

#[test]
fn line_ends_marks_and_text_around_change_nothing() {
    for file in ALL {
        let variants = [
            file.replace('\n', "\r\n"),
            file.replace('\n', "\r"),
            file.replace('\n', " \n"),
            file.trim_end().to_owned(),
            format!("\u{feff}{file}"),
            format!("Our game (at last):\n\n{file}\n\n"),
        ];
        for variant in variants {
            assert_eq!(
                (game(&variant).record, warnings(&game(&variant))),
                (game(file).record, String::new()),
                "{variant}"
            );
        }
    }
}

#[test]
fn lower_case_changes_no_move() {
    let moves = |file: &str| {
        let record = game(file).record;
        record.main_nodes().map(|id| record[id].play()).collect::<Vec<_>>()
    };
    for file in ALL {
        assert_eq!(moves(&file.to_lowercase()), moves(file));
    }
}

#[test]
fn a_file_cut_among_its_moves_gives_the_whole_ones_and_says_so() {
    for (file, cut_after, moves) in [
        (GIB, "STO 0 3 1 2 1", 1),
        (GIB, "SKI 0 4\n", 3),
        (NGF, "PMACWB", 1),
        (OLD_NGF, "QQQQ\n", 1),
        (UGF, "AI,B", 1),
    ] {
        let game = game(&file[..file.find(cut_after).unwrap() + cut_after.len()]);
        assert_eq!(Line::main(&game.record).last_move().0, moves, "{cut_after}");
        assert!(
            game.warnings.iter().any(|warning| warning.guess == Guess::CutShort),
            "{cut_after}"
        );
    }
}

#[test]
fn a_point_off_the_board_is_refused_with_its_line() {
    for (file, line) in [
        (GIB.replace("2 13", "2 19"), 13),
        (NGF.replace("BJJB", "BMMB"), 14),
        (UGF.replace("AI,", "AJ,"), 16),
    ] {
        let error = games(file).unwrap_err();
        assert!(
            error.to_string().contains("is off the") && error.place.unwrap().line == line,
            "{error}"
        );
    }
}

#[test]
fn japanese_ugf_counts_rows_from_the_top() {
    assert!(written(&game(UGF.replace("=IGS", "=JPN"))).contains(";W[gc]"));
}

#[test]
fn a_comment_that_quotes_another_format_does_not_change_the_kind() {
    assert_eq!(Line::main(&game(format!("(;C[\n{NGF}];B[aa])")).record).last_move().0, 1);
    assert_eq!(Line::main(&game(format!("{UGF}(;SZ[9];B[aa])")).record).last_move().0, 3);
}

#[test]
fn a_ugf_with_no_count_of_its_moves_is_still_seen_to_be_cut() {
    let review = UGF.replace("Moves=3", "Ver=REVIEW1,200\nMoves=0");
    assert_eq!(warnings(&game(&review)), "");
    for cut_after in ["GC,W1,1,4\n", "AI,B1,2", "Size=9\n"] {
        let game = game(&review[..review.find(cut_after).unwrap() + cut_after.len()]);
        assert!(warnings(&game).ends_with("the file ends before the game does"), "{cut_after}");
    }
}

#[test]
fn comments_are_kept_whole() {
    let ngf = game(format!("{OLD_NGF}IDB[1] One\nPM two[EndTxt]\nIDB[1] Three[EndTxt]\n"));
    assert!(written(&ngf).contains(";W[pp]C[One\nPM two\nThree]"), "{}", written(&ngf));
    assert!(
        written(&game(format!("{UGF}[Comment]\nA fine game.\n")))
            .contains("C[A fine game.\nGood luck")
    );
}
