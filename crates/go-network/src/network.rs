//! A whole network: the order of its parts in a file, and in an evaluation.

use std::{fmt, io::Read};

use crate::{
    Evaluation, Inputs, NetworkError,
    file::{NetworkFile, Result, Version, check_memory},
    heads::{PolicyHead, ValueHead},
    inputs::{GLOBALS, PLANES},
    norm::Norm,
    planes::Workspace,
    quantised::Multiplier,
    stem::Stem,
    trunk::{Block, Depth},
};

/// The scale of the lead in files that do not give one.
const USUAL_LEAD_SCALE: f32 = 20.0;

/// A network's weights, ready to run. Threads can share it.
pub struct Network {
    name: String,
    header: Header,
    memory: u64,
    stem: Stem,
    blocks: Vec<Block>,
    norm: Norm,
    policy: PolicyHead,
    value: ValueHead,
}

/// What is needed of a file's header.
struct Header {
    /// The points of lead for each unit of that output.
    lead_scale: f32,
    /// Whether it learned which areas are safe as if the rules always allowed suicide.
    assumes_suicide: bool,
}

impl Network {
    /// Reads a `.bin.gz` or `.txt.gz` file in versions 8 to 17 of KataGo's format. Where the processor
    /// is faster that way, its products are of 16-bit whole numbers, which changes the answers a little.
    ///
    /// # Errors
    ///
    /// If the file is not such a network, is damaged or cut short, or would need over 4 GB.
    pub fn read(mut source: impl Read) -> std::result::Result<Network, NetworkError> {
        Network::read_file(NetworkFile::open(&mut source, Multiplier::if_faster())?)
    }

    /// Reads a network that rounds nothing, and so answers as KataGo does.
    ///
    /// # Errors
    ///
    /// As for [`Network::read`].
    pub fn read_exact(mut source: impl Read) -> std::result::Result<Network, NetworkError> {
        Network::read_file(NetworkFile::open(&mut source, None)?)
    }

    fn read_file(mut file: NetworkFile) -> Result<Network> {
        let header = read_header(&mut file)?;
        file.skip(1)?;
        let block_count = file.dimension()?;
        file.skip(5)?;
        let mut read_norm: fn(&mut NetworkFile, usize) -> Result<Norm> = Norm::read;
        if file.version >= Version::DEEP_PASS_HEAD {
            if file.flag()? {
                read_norm = Norm::read_rms;
            }
            file.expect_no_options(5)?;
        }
        let stem = Stem::read(&mut file)?;
        let channels = stem.outputs();

        let before_blocks = file.memory;
        let mut blocks = vec![Block::read(&mut file, channels, Depth::Trunk)?];
        // The blocks are much alike, so the first shows whether reading the rest is of any use.
        check_memory((file.memory - before_blocks) * block_count as u64)?;
        for _ in 1..block_count {
            blocks.push(Block::read(&mut file, channels, Depth::Trunk)?);
        }
        let norm = read_norm(&mut file, channels)?;
        let policy = PolicyHead::read(&mut file, channels)?;
        let value = ValueHead::read(&mut file, channels)?;
        let name = file.name.clone();
        let memory = file.memory;
        file.finish()?;
        Ok(Network { name, header, memory, stem, blocks, norm, policy, value })
    }

    /// The name that the file gives the network. It holds only printable ASCII.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The bytes that its weights take at 32 bits each. The time for an evaluation is roughly in proportion.
    pub fn memory(&self) -> u64 {
        self.memory
    }

    pub(crate) fn run(&self, batch: &[Inputs], workspace: &mut Workspace) -> Vec<Evaluation> {
        let mut trunk = if self.header.assumes_suicide {
            self.stem
                .run(&batch.iter().map(Inputs::assuming_suicide).collect::<Vec<_>>(), workspace)
        } else {
            self.stem.run(batch, workspace)
        };
        self.blocks.iter().for_each(|block| block.add_to(&mut trunk, workspace));
        let trunk = self.norm.consume(trunk, workspace);
        let policies = self.policy.run(&trunk, workspace);
        let values = self.value.run(&trunk, workspace);
        workspace.recycle(trunk);
        let outputs = batch.iter().zip(policies).zip(values);
        outputs
            .map(|((inputs, logits), value)| {
                Evaluation::new(inputs, &logits, value, self.header.lead_scale)
            })
            .collect()
    }
}

/// Of the scales of the outputs, only the lead's is needed.
fn read_header(file: &mut NetworkFile) -> Result<Header> {
    file.expect_dimension(PLANES)?;
    file.expect_dimension(GLOBALS)?;
    let mut header = Header { lead_scale: USUAL_LEAD_SCALE, assumes_suicide: false };
    if file.version >= Version::OUTPUT_SCALES {
        file.skip(3)?;
        header.lead_scale = file.weights(1)?[0];
        file.skip(3)?;
    }
    if file.version >= Version::DEEP_PASS_HEAD {
        if file.number::<u32>()? != 0 {
            return Err(NetworkError::Unsupported("inputs for imitating people of a given rank"));
        }
        header.assumes_suicide = file.flag()?;
        file.expect_no_options(6)?;
    }
    Ok(header)
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network")
            .field("name", &self.name)
            .field("blocks", &self.blocks.len())
            .field("channels", &self.stem.outputs())
            .finish_non_exhaustive()
    }
}
