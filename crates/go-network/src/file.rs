//! The words and arrays that a network file is made of.

use std::{
    io::{self, BufRead, BufReader, ErrorKind, Read},
    str::{self, FromStr},
};

use flate2::read::GzDecoder;

use crate::quantised::Multiplier;

const MEMORY_LIMIT: u64 = 4 << 30;
const LONGEST_WORD: usize = 256;
const BINARY_MARK: &[u8] = b"@BIN@";

/// Why a file cannot be used as a network.
#[derive(Debug, thiserror::Error)]
pub enum NetworkError {
    /// The file does not begin as a network does.
    #[error("it is not a network: KataGo's are `.bin.gz` or `.txt.gz` files, used still packed")]
    NotANetwork,
    /// The file ends before the network does.
    #[error("it is cut short, as by a download that did not finish")]
    CutShort,
    /// The file's format is older or newer than those that can be read.
    #[error("its format is version {0}, and only versions 8 to 17 can be read")]
    Version(u32),
    /// The network's weights would not fit in the memory allowed for them.
    #[error("it would need over 4 GB of memory")]
    TooLarge,
    /// The network has a part that cannot be run, which the text names.
    #[error("it has {0}, which cannot be run")]
    Unsupported(&'static str),
    /// The file holds something that no network does, which the text names.
    #[error("it is damaged: {0}")]
    Damaged(&'static str),
    /// The bytes could not be read or unpacked.
    #[error("it cannot be read: {0}")]
    Io(io::Error),
}

impl From<io::Error> for NetworkError {
    fn from(error: io::Error) -> NetworkError {
        match error.kind() {
            ErrorKind::UnexpectedEof => NetworkError::CutShort,
            _ => NetworkError::Io(error),
        }
    }
}

pub(crate) type Result<T> = std::result::Result<T, NetworkError>;

/// The version of the file's format, which decides which fields there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Version(u32);

impl Version {
    const OLDEST: Version = Version(8);
    pub(crate) const NAMED_ACTIVATIONS: Version = Version(11);
    pub(crate) const OUTPUT_SCALES: Version = Version(13);
    pub(crate) const DEEP_PASS_HEAD: Version = Version(15);
    pub(crate) const HEAD_OPTIONS: Version = Version(17);
    const NEWEST: Version = Version(17);
}

pub(crate) struct NetworkFile<'a> {
    bytes: BufReader<GzDecoder<&'a mut dyn Read>>,
    word: Vec<u8>,
    pub(crate) name: String,
    pub(crate) version: Version,
    /// The bytes that the weights read so far will take when they are ready to run.
    pub(crate) memory: u64,
    /// What the weights are rounded for, if they are.
    pub(crate) multiplier: Option<Multiplier>,
}

impl<'a> NetworkFile<'a> {
    pub(crate) fn open(
        source: &'a mut dyn Read,
        multiplier: Option<Multiplier>,
    ) -> Result<NetworkFile<'a>> {
        let mut file = NetworkFile {
            bytes: BufReader::with_capacity(1 << 16, GzDecoder::new(source)),
            word: Vec::new(),
            name: String::new(),
            version: Version::OLDEST,
            memory: 0,
            multiplier,
        };
        file.read_title().map_err(|error| match error {
            NetworkError::Io(cause) if cause.kind() != ErrorKind::InvalidInput => cause.into(),
            _ => NetworkError::NotANetwork,
        })?;
        if !(Version::OLDEST..=Version::NEWEST).contains(&file.version) {
            return Err(NetworkError::Version(file.version.0));
        }
        Ok(file)
    }

    fn read_title(&mut self) -> Result<()> {
        self.name = self.word()?.to_owned();
        self.version = Version(self.number()?);
        Ok(())
    }

    /// Reads on to the end, where gzip keeps the checksum.
    pub(crate) fn finish(mut self) -> Result<()> {
        match self.peek_past_spaces()? {
            Some(_) => Err(NetworkError::Damaged("something follows the last layer")),
            None => Ok(()),
        }
    }

    fn peek_past_spaces(&mut self) -> Result<Option<u8>> {
        loop {
            match self.bytes.fill_buf()?.first() {
                Some(byte) if byte.is_ascii_whitespace() => self.bytes.consume(1),
                byte => return Ok(byte.copied()),
            }
        }
    }

    pub(crate) fn word(&mut self) -> Result<&str> {
        self.peek_past_spaces()?.ok_or(NetworkError::CutShort)?;
        self.word.clear();
        for byte in self.bytes.by_ref().bytes() {
            match byte? {
                byte if byte.is_ascii_whitespace() => break,
                byte if byte.is_ascii_graphic() && self.word.len() < LONGEST_WORD => {
                    self.word.push(byte);
                }
                _ => return Err(NetworkError::Damaged("a layer's description is not text")),
            }
        }
        Ok(str::from_utf8(&self.word).unwrap_or_default())
    }

    /// Passes over names, and fields that the layers themselves repeat.
    pub(crate) fn skip(&mut self, words: usize) -> Result<()> {
        (0..words).try_for_each(|_| self.word().map(drop))
    }

    pub(crate) fn number<T: FromStr>(&mut self) -> Result<T> {
        self.word()?.parse().map_err(|_| NetworkError::Damaged("a number is missing"))
    }

    pub(crate) fn flag(&mut self) -> Result<bool> {
        match self.number::<u32>()? {
            0 => Ok(false),
            1 => Ok(true),
            _ => Err(NetworkError::Unsupported("an unknown option")),
        }
    }

    /// Reads fields that are kept for later options, each of which would change what the network means.
    pub(crate) fn expect_no_options(&mut self, fields: usize) -> Result<()> {
        for _ in 0..fields {
            if self.flag()? {
                return Err(NetworkError::Unsupported("an unknown option"));
            }
        }
        Ok(())
    }

    /// A count of channels or blocks, or the side of a kernel.
    pub(crate) fn dimension(&mut self) -> Result<usize> {
        match self.number::<u64>()? {
            0 => Err(NetworkError::Damaged("a layer is empty")),
            count => u16::try_from(count).map(usize::from).map_err(|_| NetworkError::TooLarge),
        }
    }

    /// Reads a count of channels that an earlier layer has already decided.
    pub(crate) fn expect_dimension(&mut self, expected: usize) -> Result<()> {
        expect_channels(self.dimension()?, expected)
    }

    /// Counts weights against the limit, before any memory is taken for them.
    pub(crate) fn reserve(&mut self, weights: u64) -> Result<()> {
        self.memory += weights * size_of::<f32>() as u64;
        check_memory(self.memory)
    }

    pub(crate) fn weights(&mut self, count: usize) -> Result<Vec<f32>> {
        let weights: Vec<f32> = if self.peek_past_spaces()? == Some(BINARY_MARK[0]) {
            let mut bytes = vec![0; BINARY_MARK.len() + count * size_of::<f32>()];
            self.bytes.read_exact(&mut bytes)?;
            let numbers = bytes.strip_prefix(BINARY_MARK);
            let numbers = numbers.ok_or(NetworkError::Damaged("a number is missing"))?;
            numbers.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
        } else {
            (0..count).map(|_| self.number()).collect::<Result<_>>()?
        };
        if !weights.iter().all(|weight| weight.is_finite()) {
            return Err(NetworkError::Damaged("a weight is not a finite number"));
        }
        Ok(weights)
    }
}

pub(crate) fn expect_channels(found: usize, expected: usize) -> Result<()> {
    if found != expected {
        return Err(NetworkError::Damaged("a layer does not fit the one before it"));
    }
    Ok(())
}

pub(crate) fn check_memory(bytes: u64) -> Result<()> {
    if bytes > MEMORY_LIMIT { Err(NetworkError::TooLarge) } else { Ok(()) }
}
