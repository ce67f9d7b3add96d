//! Runs the network on the batches that the controller's searches ask for.

#![allow(
    missing_docs,
    missing_debug_implementations,
    clippy::missing_errors_doc,
    reason = "it is public only for JavaScript"
)]

use go_network::{Inputs, Network};
use wasm_bindgen::prelude::*;

fn main() {
    go_site::report_panics();
}

#[wasm_bindgen]
pub struct Evaluator {
    network: Network,
    memory: go_network::Evaluator,
}

#[wasm_bindgen]

impl Evaluator {
    #[wasm_bindgen(constructor)]
    pub fn new(weights: &[u8]) -> Result<Evaluator, JsError> {
        Ok(Evaluator { network: Network::read(weights)?, memory: Default::default() })
    }

    pub fn evaluate(&mut self, batch: &[u8]) -> Result<Vec<u8>, String> {
        let positions: Vec<Inputs> = go_site::from_bytes(batch).map_err(|it| it.to_string())?;
        Ok(go_site::to_bytes(&self.memory.evaluate(&self.network, &positions)))
    }
}
