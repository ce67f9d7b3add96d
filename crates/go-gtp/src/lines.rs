use std::io::{self, BufRead, Read};

/// No command or answer has a longer line.
pub(crate) const LONGEST: usize = 1 << 18;

#[derive(Debug)]
pub(crate) enum Line {
    /// Without control characters, and with spaces for tabs.
    Text(String),
    /// Only its start has been read.
    TooLong,
}

/// `None` at the end of the input.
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
