//! Splits an engine's command into words, in one way on every system.
//!
//! A shell's rules would not do: on Windows a backslash is part of a path, and anywhere a folder
//! may be called `O'Brien`.

/// `None` if a quote is left open.
pub(super) fn split(command: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut quote = None;
    // An apostrophe opens a quote only where one could start: first in a word, or after `=` or a quote.
    let mut may_open = true;
    let mut letters = command.chars().peekable();
    while let Some(letter) = letters.next() {
        let is_escapable = |next: &char| match quote {
            None => matches!(next, ' ' | '"' | '\''),
            Some(quote) => quote == '"' && *next == '"',
        };
        let escaped = (letter == '\\').then(|| letters.next_if(is_escapable)).flatten();
        match (quote, letter) {
            (Some(open), _) if letter == open => quote = None,
            (None, '"' | '\'') if letter == '"' || may_open => {
                quote = Some(letter);
                word.get_or_insert_default();
            }
            (None, _) if letter.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(escaped.unwrap_or(letter)),
        }
        may_open = letter.is_whitespace() || matches!(escaped.unwrap_or(letter), '=' | '"' | '\'');
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

#[test]
fn paths_keep_their_backslashes_and_apostrophes() {
    for (command, words) in [
        (
            r"C:\go\katago.exe gtp  -model \\nas\b6.gz",
            &[r"C:\go\katago.exe", "gtp", "-model", r"\\nas\b6.gz"][..],
        ),
        (
            r#""C:\Program Files\O'Brien\go.exe" --mode gtp"#,
            &[r"C:\Program Files\O'Brien\go.exe", "--mode", "gtp"],
        ),
        (
            "/home/O'Brien/gnugo -l /home/O'Brien/a.sgf",
            &["/home/O'Brien/gnugo", "-l", "/home/O'Brien/a.sgf"],
        ),
        (
            r#"sh -c 'echo "a\b"; cat' --name='A B' '' "#,
            &["sh", "-c", r#"echo "a\b"; cat"#, "--name=A B", ""],
        ),
        (r#"/my\ engines/go 'it'\''s' "say \"hi\"""#, &["/my engines/go", "it's", r#"say "hi""#]),
    ] {
        assert_eq!(split(command).unwrap(), words);
    }
    assert_eq!(split("sh -c 'open"), None);
}
