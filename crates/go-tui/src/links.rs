//! An invitation's links, as text.

use go_app::{Invitation, Link, Wording};

/// The light border that a camera needs around a code, in modules.
const MARGIN: usize = 2;

/// A line for each link. None may be broken, or it could not be copied.
pub(crate) fn lines(invitation: &Invitation, wording: Wording) -> Vec<String> {
    invitation.links().iter().map(|link| format!("{}: {}", wording.link(link), link.url)).collect()
}

/// A link's QR code, with two modules to a letter. The ink is what is light, as on a dark terminal.
pub(crate) fn qr_code(link: &Link) -> Vec<String> {
    let rows = link.qr_code();
    let side = rows.len() + 2 * MARGIN;
    let module = |x: usize, y: usize| rows.get(y.checked_sub(MARGIN)?)?.get(x.checked_sub(MARGIN)?);
    let letter = |x, y| match [y, y + 1].map(|y| module(x, y) == Some(&true)) {
        [false, false] => '█',
        [false, true] => '▀',
        [true, false] => '▄',
        [true, true] => ' ',
    };
    (0..side).step_by(2).map(|y| (0..side).map(|x| letter(x, y)).collect()).collect()
}
