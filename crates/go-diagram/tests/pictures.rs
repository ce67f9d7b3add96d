//! Each kind of picture, read back.

use std::ops::ControlFlow;

use go_core::{MoveNumber, Timeline};
use go_diagram::*;
use go_formats::Collection;
use resvg::usvg::roxmltree::Document;

/// A ko is taken, retaken and filled, with a pass between.
const KO: &str = "(;SZ[9]PB[Ann]PW[Борис]BR[5k]RE[B+R]DT[2026-01-02]
    ;B[bi];W[ci];B[ch];W[dh];B[cg];W[ei];B[di];W[gc];B[];W[ci];B[ee];W[di]TR[ee][aa]LB[bb:A])";

fn game(sgf: &str) -> Timeline {
    Timeline::new(Collection::read(sgf.as_bytes()).unwrap().games().next().unwrap().unwrap().record)
}

fn draw(timeline: &Timeline, change: impl FnOnce(&mut Style)) -> Result<Diagram<'_>, DiagramError> {
    let mut style = Style::default();
    change(&mut style);
    Diagram::new(timeline, timeline.record().newest(), style)
}

fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap_or_default().to_owned()).collect()
}

/// Each frame as a viewer shows it, in RGBA, and the width.
fn watch(gif: &[u8]) -> (Vec<Vec<u8>>, usize) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    let width = usize::from(decoder.width());
    let mut seen = vec![0; width * usize::from(decoder.height()) * 4];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, it)| it[3] > 0) {
            let at = ((top + index / across) * width + left + index % across) * 4;
            seen[at..at + 4].copy_from_slice(pixel);
        }
        frames.push(seen.clone());
    }
    (frames, width)
}

#[test]
fn a_figure_numbers_its_moves_and_lists_those_that_have_no_place() {
    let timeline = game(KO);
    let diagram = draw(&timeline, |style| {
        style.first = Some(MoveNumber(3));
        style.ink = Ink::BlackAndWhite;
        style.crop = Crop::Corner(Corner::BottomLeft);
    });
    let svg = diagram.unwrap().svg();
    let words = texts(&svg).join("|");
    assert!(words.ends_with("|8|at G7|9|pass|10|at C1|12|at 7"), "{words}");
    insta::assert_snapshot!(svg);
}

#[test]
fn names_and_labels_stay_text() {
    let timeline = game("(;SZ[9]PB[<script>&amp;]PW[../x\"'\u{1b}\u{ffff}]EV[\\]\\]>]LB[aa:<b>])");
    let diagram = draw(&timeline, |_| {}).unwrap();
    let found = texts(&diagram.svg());
    for expected in ["<script>&amp;", "../x\"'\u{fffd}\u{fffd}", "]]>", "<b>"] {
        assert!(found.iter().any(|text| text == expected), "{expected} in {found:?}");
    }
    assert!(diagram.png().starts_with(b"\x89PNG"));
}

#[test]
fn a_fitted_crop_keeps_the_near_edges_and_drops_the_far_ones() {
    let timeline = game("(;SZ[19]AB[pd][qd]AW[qc])");
    let svg = draw(&timeline, |style| style.crop = Crop::Fit).unwrap().svg();
    assert_eq!(texts(&svg).join(" "), "O P Q R S T 14 15 16 17 18 19 Black to play");
}

#[test]
fn what_the_game_lacks_is_refused() {
    let timeline = game(KO);
    let long = game(&format!("(;SZ[9]{})", ";B[]".repeat(1001)));
    let from = |timeline, first| draw(timeline, |it| it.first = Some(MoveNumber(first))).err();
    let lacking = Some(DiagramError::NoSuchMove { last: MoveNumber(12) });
    assert_eq!([0, 12, 13].map(|first| from(&timeline, first)), [lacking, None, lacking]);
    assert_eq!([1, 2].map(|first| from(&long, first)), [Some(DiagramError::TooManyMoves), None]);
    let crop = Crop::Between("a1".parse().unwrap(), "k10".parse().unwrap());
    assert!(matches!(draw(&timeline, |it| it.crop = crop), Err(DiagramError::OffBoard { .. })));
    let broken_off = draw(&timeline, |_| {}).unwrap().gif(|_| ControlFlow::Break(()));
    assert_eq!(broken_off, Err(DiagramError::Cancelled));
}

#[test]
fn every_shape_of_board_can_be_drawn_and_print_has_no_colour() {
    for size in ["2", "25", "2:25", "25:2"] {
        let timeline = game(&format!("(;SZ[{size}];B[aa])"));
        let diagram = draw(&timeline, |style| style.ink = Ink::BlackAndWhite).unwrap();
        let Bitmap { width, height, rgba, .. } = diagram.bitmap(120);
        assert_eq!(width.max(height), 120);
        assert!(rgba.chunks(4).all(|pixel| pixel[0] == pixel[2]));
        assert!(!diagram.gif(|_| ControlFlow::Continue(())).unwrap().is_empty());
        assert_eq!(thumbnail(timeline.record().start().board(), 64).rgba.len(), 64 * 64 * 4);
    }
}

#[test]
fn in_an_animation_a_captured_stone_flies_and_leaves_no_trace() {
    let timeline = game("(;SZ[5]AB[ad]AW[ae];B[be])");
    let mut reports = Vec::new();
    let gif = draw(&timeline, |_| {}).unwrap().gif(|progress| {
        reports.push((progress.done, progress.total));
        ControlFlow::Continue(())
    });
    let (frames, width) = watch(&gif.unwrap());
    assert_eq!(reports, [(1, 1)]);

    let gone = game("(;SZ[5]AB[ad];B[be])");
    let (plain, _) =
        watch(&draw(&gone, |_| {}).unwrap().gif(|_| ControlFlow::Continue(())).unwrap());
    let board = |frames: &[Vec<u8>]| frames[frames.len() - 1][60 * width * 4..].to_vec();
    let traces = board(&frames).into_iter().zip(board(&plain)).filter(|(a, b)| a != b).count();
    assert_eq!(traces, 0);

    let in_midair =
        |frame: &&Vec<u8>| frame[120 * width * 4..200 * width * 4].chunks(4).any(|it| it[2] > 215);
    assert!(frames.iter().filter(in_midair).count() >= 2 && !plain.iter().any(|it| in_midair(&it)));
}
