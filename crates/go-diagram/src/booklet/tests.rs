use go_formats::Collection;

use super::*;

fn timeline(sgf: &str) -> Timeline {
    Timeline::new(Collection::read(sgf.as_bytes()).unwrap().games().next().unwrap().unwrap().record)
}

/// The words of each page, with the numbers on each of its diagrams.
fn outline(sgf: &str, moves: usize) -> String {
    let booklet = Booklet {
        title: "Ann – Bo".into(),
        moves_per_diagram: moves.try_into().unwrap(),
        ..Booklet::default()
    };
    let page = |page: &pages::Page| {
        let texts = page.texts.iter().map(|it| (it.place[1], it.text.clone()));
        let stones = |svg: &str| format!("[{} stones]", svg.matches("<use").count());
        let mut parts: Vec<_> =
            texts.chain(page.pictures.iter().map(|it| (it.place[1], stones(&it.svg)))).collect();
        parts.sort_by(|a, b| a.0.total_cmp(&b.0));
        parts.into_iter().map(|it| it.1 + "\n").collect::<String>()
    };
    booklet.pages(&timeline(sgf)).unwrap().finish().iter().map(page).collect()
}

#[test]
fn moves_comments_and_variations_snapshot() {
    insta::assert_snapshot!(outline(
        "(;SZ[9]GC[Round 2 [final\\]]C[A club game.];B[ee]N[Tengen];W[cc]C[Too low.]TR[cc](;B[gg];W[cg];B[gc])\
         (;B[dc]C[A fight.](;W[cd])(;W[db]RE[W+R]))(;AB[aa]PL[W];W[ab]))",
        3
    ));
}

#[test]
fn a_position_that_is_set_up_says_whose_turn_it_is_and_a_handicap_does_not() {
    assert!(outline("(;SZ[9]AB[aa]AW[ba]PL[W];W[ab])", 50).contains("[2 stones]\nWhite to play\n"));
    assert_eq!(outline("(;SZ[9]HA[2]AB[cg][gc];W[ee])", 50), "Ann – Bo\n[3 stones]\nMove 1\n");
}

#[test]
fn no_letter_of_a_long_comment_is_lost_or_leaves_the_page() {
    let comment = ["word ".repeat(900), "黑棋".repeat(900), "x".repeat(900)].concat();
    let pages = Booklet::default()
        .pages(&timeline(&format!("(;SZ[9]C[{comment}];B[ee])")))
        .unwrap()
        .finish();
    let lines = || {
        pages
            .iter()
            .flat_map(|page| &page.texts)
            .filter(|it| it.text.starts_with(['w', 'x', '黑', '棋']))
    };
    assert_eq!(
        lines().map(|it| it.text.replace(' ', "")).collect::<String>(),
        comment.replace(' ', "")
    );
    let right = |it: &pages::Text| it.place[0] + go_words::width_in_ems(&it.text) * it.style.size();
    assert!(
        pages.len() > 1
            && lines().all(|it| right(it) < pages::PAPER[0] && it.place[1] < pages::PAPER[1])
    );
}

#[test]
fn text_that_looks_like_markup_is_printed_and_an_endless_one_is_refused() {
    let print = |comment: &str| {
        Booklet::default()
            .pdf(&timeline(&format!("(;SZ[9]C[{comment}];B[ee])")), |_| ControlFlow::Continue(()))
    };
    assert!(print("</text>) Tj \u{1b} \u{ffff} مرحبا 🙂 \u{10fffd}").unwrap().ends_with(b"%%EOF"));
    assert_eq!(print(&"line\n".repeat(100_000)), Err(DiagramError::TooManyPages));
}
