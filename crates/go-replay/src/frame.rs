//! The envelope around each entry of a journal: length, kind, payload, checksum.

use crate::recording::Stop;

/// A CRC-32 of everything so far but the checksums. Each frame's continues the one before, so a
/// frame that is missing, repeated or out of place does not pass.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Checksum(u32);

impl Checksum {
    pub(crate) fn continued(self, bytes: &[u8]) -> Checksum {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.0);
        hasher.update(bytes);
        Checksum(hasher.finalize())
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame<'a> {
    pub(crate) kind: u8,
    pub(crate) payload: &'a [u8],
}

impl<'a> Frame<'a> {
    pub(crate) fn write(self, checksum: &mut Checksum, out: &mut Vec<u8>) {
        let start = out.len();
        let mut length = self.payload.len();
        while length >= 0x80 {
            out.push(length as u8 | 0x80);
            length >>= 7;
        }
        out.extend([length as u8, self.kind]);
        out.extend(self.payload);
        *checksum = checksum.continued(&out[start..]);
        out.extend(checksum.0.to_le_bytes());
    }

    /// The first frame of `bytes`, its checksum, and the bytes after it.
    pub(crate) fn read(
        bytes: &'a [u8],
        previous: Checksum,
    ) -> Result<(Frame<'a>, Checksum, &'a [u8]), Stop> {
        let split = || {
            let digits = bytes.iter().take(5).position(|&byte| byte < 0x80)? + 1;
            let length =
                bytes[..digits].iter().rfold(0, |high, &low| high << 7 | u64::from(low & 0x7f));
            let end = usize::try_from(length).ok()?.checked_add(digits + 1)?;
            let (body, rest) = bytes.split_at_checked(end)?;
            let (stored, rest) = rest.split_first_chunk()?;
            let frame = Frame { kind: body[digits], payload: &body[digits + 1..] };
            Some((frame, previous.continued(body), u32::from_le_bytes(*stored), rest))
        };
        let (frame, checksum, stored, rest) = split().ok_or(Stop::CutShort)?;
        if checksum.0 == stored { Ok((frame, checksum, rest)) } else { Err(Stop::Damaged) }
    }
}
