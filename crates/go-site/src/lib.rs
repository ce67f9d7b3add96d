//! What the three WebAssembly modules of the static site share. Each runs in a worker, and
//! `docs/dev/site.md` says how they fit together.
//!
//! ```
//! let bytes = go_site::to_bytes(&[1u8, 2]);
//! assert_eq!(go_site::from_bytes::<[u8; 2]>(&bytes)?, [1, 2]);
//! # Ok::<(), Box<dyn std::error::Error + Send + Sync>>(())
//! ```

use bincode::{
    config,
    serde::{decode_from_slice, encode_to_vec},
};
use go_core::BoxError;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = notePanic)]
    fn note_panic(cause: &str);
}

/// A panic ends a module with no word of why. This has the worker told first.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| note_panic(&panic.to_string())));
}

/// A message from one worker to another, which is never stored.
pub fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    encode_to_vec(value, config::standard()).unwrap_or_default()
}

/// Reads such a message.
///
/// # Errors
///
/// If it is of another type.
pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, BoxError> {
    Ok(decode_from_slice(bytes, config::standard())?.0)
}
