//! A whole network: the order of its parts in a file, and in an evaluation.

use std::{fmt, io::Read};

use crate::{
    Evaluation, Inputs, NetworkError,
    file::{NetworkFile, Result, Version, check_memory},
    heads::{PolicyHead, ValueHead},
    inputs::{GLOBALS, PLANES},
    norm::Norm,
    planes::Workspace,
    stem::Stem,
    trunk::{Block, Depth},
};

/// The scale of the lead in files that do not give one.
pub(crate) const USUAL_LEAD_SCALE: f32 = 20.0;

/// A network's weights, ready to run. Threads can share it.
pub struct Network {
    name: String,
    /// The points of lead for each unit of that output.
    lead_scale: f32,
    memory: u64,
    stem: Stem,
    blocks: Vec<Block>,
    norm: Norm,
    policy: PolicyHead,
    value: ValueHead,
}

impl Network {
    /// Reads a `.bin.gz` or `.txt.gz` file in versions 8 to 16 of KataGo's format.
    ///
    /// # Errors
    ///
    /// If the file is not such a network, is damaged or cut short, or would need over 4 GB.
    pub fn read(mut source: impl Read) -> std::result::Result<Network, NetworkError> {
        Network::read_file(NetworkFile::open(&mut source)?)
    }

    fn read_file(mut file: NetworkFile) -> Result<Network> {
        let lead_scale = read_header(&mut file)?;
        file.skip(1)?;
        let block_count = file.dimension()?;
        file.skip(if file.version >= Version::DEEP_PASS_HEAD { 11 } else { 5 })?;
        let stem = Stem::read(&mut file)?;
        let channels = stem.outputs();

        let before_blocks = file.memory;
        let mut blocks = vec![Block::read(&mut file, channels, Depth::Trunk)?];
        // The blocks are much alike, so the first shows whether reading the rest is of any use.
        check_memory((file.memory - before_blocks) * block_count as u64)?;
        for _ in 1..block_count {
            blocks.push(Block::read(&mut file, channels, Depth::Trunk)?);
        }
        let norm = Norm::read(&mut file, channels)?;
        let policy = PolicyHead::read(&mut file, channels)?;
        let value = ValueHead::read(&mut file, channels)?;
        let name = file.name.clone();
        let memory = file.memory;
        file.finish()?;
        Ok(Network { name, lead_scale, memory, stem, blocks, norm, policy, value })
    }

    /// The name that the file gives the network. It holds only printable ASCII.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The bytes that its weights take. The time for an evaluation is roughly in proportion.
    pub fn memory(&self) -> u64 {
        self.memory
    }

    #[cfg(feature = "workshop")]
    pub(crate) fn shape(&self) -> crate::workshop::Shape {
        crate::workshop::Shape { blocks: self.blocks.len(), channels: self.stem.outputs() }
    }

    pub(crate) fn run(&self, batch: &[Inputs], workspace: &mut Workspace) -> Vec<Evaluation> {
        let mut trunk = self.stem.run(batch, workspace);
        self.blocks.iter().for_each(|block| block.add_to(&mut trunk, workspace));
        let trunk = self.norm.consume(trunk, workspace);
        let policies = self.policy.run(&trunk, workspace);
        let values = self.value.run(&trunk, workspace);
        workspace.recycle(trunk);
        let outputs = batch.iter().zip(policies).zip(values);
        outputs
            .map(|((inputs, logits), value)| {
                Evaluation::new(inputs, &logits, value, self.lead_scale)
            })
            .collect()
    }
}

/// Returns the scale of the lead, which is all that is needed of the header.
fn read_header(file: &mut NetworkFile) -> Result<f32> {
    file.expect_dimension(PLANES)?;
    file.expect_dimension(GLOBALS)?;
    if file.version < Version::OUTPUT_SCALES {
        return Ok(USUAL_LEAD_SCALE);
    }
    file.skip(3)?;
    let lead_scale = file.weights(1)?[0];
    file.skip(3)?;
    if file.version >= Version::DEEP_PASS_HEAD {
        if file.number::<u32>()? != 0 {
            return Err(NetworkError::Unsupported("inputs for imitating people of a given rank"));
        }
        file.skip(7)?;
    }
    Ok(lead_scale)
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
