use std::io::{self, BufRead, Read};

/// The longest line, in bytes, that is accepted as a command or an answer.
pub(crate) const LONGEST: usize = 1 << 18;

#[derive(Debug)]
pub(crate) enum Line {
    /// A line with its control characters removed and its tabs turned into spaces.
    Text(String),
    /// The line is over the limit, and only its start has been read.
    TooLong,
}

/// Reads one line, or returns `None` at the end of the input.
pub(crate) fn read(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    Ok(match input.by_ref().take(LONGEST as u64).read_until(b'\n', &mut bytes)? {
        0 => None,
        LONGEST if !bytes.ends_with(b"\n") => Some(Line::TooLong),
        _ => {
            let text = String::from_utf8_lossy(&bytes).replace('\t', " ");
            Some(Line::Text(text.chars().filter(|it| !it.is_control()).collect()))
        }
    })
}
