//! A game as the text of a link: SGF, in zlib's format, in the base 64 that URLs take.

use std::io::Read;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{
    Compression,
    bufread::{ZlibDecoder, ZlibEncoder},
};

/// No link that a person could send has more.
const MOST_BYTES: u64 = 1 << 20;

pub(super) fn pack(sgf: &[u8]) -> String {
    let mut packed = Vec::new();
    // Reading from memory cannot fail.
    ZlibEncoder::new(sgf, Compression::best()).read_to_end(&mut packed).ok();
    BASE64_URL_SAFE_NO_PAD.encode(packed)
}

/// There is none for a link that has been cut short or changed.
pub(super) fn unpack(text: &str) -> Option<Vec<u8>> {
    let packed = BASE64_URL_SAFE_NO_PAD.decode(text).ok()?;
    let mut sgf = Vec::new();
    ZlibDecoder::new(&packed[..]).take(MOST_BYTES + 1).read_to_end(&mut sgf).ok()?;
    (sgf.len() as u64 <= MOST_BYTES && !sgf.is_empty()).then_some(sgf)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_of_the_first_format_opens() {
        assert_eq!(
            unpack("eNrTsA6OiraMtXaKTk2NdY62SbJTi9UEAEQeBic").unwrap(),
            b"(;SZ[9];B[ee]C[<b>&])"
        );
    }

    #[test]
    fn a_link_gives_all_of_its_game_or_nothing() {
        let sgf = "(;SZ[9]PB[Аня];B[ee];W[cc])".as_bytes();
        let link = pack(sgf);
        assert_eq!(unpack(&link).unwrap(), sgf);
        for length in 0..link.len() {
            assert_eq!(unpack(&link[..length]), None, "{length}");
        }
        assert_eq!(unpack(&pack(&vec![b' '; 2 << 20])), None);
    }
}
