//! An invitation's links, as text.

use go_app::{Invitation, Link, Wording};

/// In modules. It is half of what the standard asks, so that a code fits in 24 rows.
const MARGIN: usize = 2;

/// A line for each link. None may be broken, or it could not be copied.
pub(crate) fn lines(invitation: &Invitation, wording: Wording) -> Vec<String> {
    invitation.links().iter().map(|link| format!("{}: {}", wording.link(link), link.url)).collect()
}

/// A link's QR code, with two modules to a letter. The ink is what is light, as on a dark terminal.
pub(crate) fn qr_code(link: &Link) -> Vec<String> {
    let rows = link.qr_code(MARGIN);
    let side = rows.len();
    let letter = |x: usize, y: usize| match [y, y + 1].map(|y| y < side && rows[y][x]) {
        [false, false] => '█',
        [false, true] => '▀',
        [true, false] => '▄',
        [true, true] => ' ',
    };
    (0..side).step_by(2).map(|y| (0..side).map(|x| letter(x, y)).collect()).collect()
}
