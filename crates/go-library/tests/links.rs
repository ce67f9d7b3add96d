//! The tokens that are kept for a game's links.

use std::fs;

use go_library::{Library, Links, Token};

#[test]
fn links_of_the_first_format_are_read() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(home.path().join("links")).unwrap();
    fs::write(home.path().join("links/game-a.json"), include_bytes!("samples/links-1.json"))
        .unwrap();
    let links =
        Library::at(home.path()).links(&home.path().join("games/a.weiqi")).unwrap().unwrap();
    let white = links.seats().white.unwrap();
    let tokens = [links.watchers, white.token, white.holder.unwrap()];
    assert_eq!(tokens.map(String::from), [1, 2, 3].map(|it| format!("{it:032x}")));
    assert_eq!((links.port, links.seats().black), (Some(8362), None));
}

#[test]
fn recordings_of_one_name_have_their_own_links_which_others_cannot_read() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::at(home.path().join("home"));
    let paths = ["home/games/a.weiqi", "a.weiqi", "b/a.weiqi"].map(|it| home.path().join(it));
    let kept = paths.each_ref().map(|path| {
        let links = Links::default();
        library.keep_links(path, &links);
        Some(links)
    });
    assert_eq!(paths.map(|path| library.links(&path).unwrap()), kept);
    assert_eq!(library.club_links().unwrap(), library.club_links().unwrap());
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        assert_eq!(fs::metadata(home.path().join("home/links")).unwrap().mode() & 0o077, 0);
    }
}

#[test]
fn a_token_is_whole_or_nothing_and_stays_out_of_logs() {
    let token = Token::random();
    let text = token.to_string();
    assert_eq!(text.to_uppercase().parse().ok(), Some(token));
    assert!(
        [&text[1..], &format!("+{}", &text[1..])].iter().all(|it| it.parse::<Token>().is_err())
    );
    assert_eq!(format!("{token:?}"), "Token");
}
