//! The controller, as `page/site/workers/controller.js` of `go-web` calls it.

#![allow(
    missing_docs,
    missing_debug_implementations,
    clippy::missing_errors_doc,
    reason = "it is public only for JavaScript"
)]

mod workers;

use std::{
    num::NonZeroUsize,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use go_library::memory::{self, Stored};
use go_session::Wake;
use go_web::Solo;
use wasm_bindgen::prelude::*;

use crate::workers::Workers;

fn main() {
    go_site::report_panics();
}

/// Bytes on their way in or out.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone, Debug, Default)]
pub struct Packet {
    /// That of a file.
    pub name: String,
    /// A file that has been removed has none.
    pub bytes: Option<Vec<u8>>,
    /// A stored file's time, a picture's node or a batch's number.
    pub number: Option<f64>,
}

#[wasm_bindgen]
impl Packet {
    /// One that JavaScript makes.
    #[wasm_bindgen(constructor)]
    pub fn new(name: String, bytes: Option<Vec<u8>>, number: Option<f64>) -> Packet {
        Packet { name, bytes, number }
    }
}

fn stored(Packet { name, bytes, number }: Packet) -> (PathBuf, Option<Stored>) {
    (name.into(), bytes.map(|bytes| Stored { bytes, time: number.unwrap_or(0.0) as u64 }))
}

/// [`Solo`], with the workers that it thinks in.
#[wasm_bindgen]
pub struct Controller {
    solo: Solo,
    workers: Arc<Workers>,
    is_woken: Arc<AtomicBool>,
}

#[wasm_bindgen]

impl Controller {
    #[wasm_bindgen(constructor)]
    pub fn new(url: &str, workers: usize, utc_offset: i32, files: Vec<Packet>) -> Controller {
        go_library::set_utc_offset(utc_offset);
        for (path, stored) in files.into_iter().map(stored) {
            memory::load(path, stored);
        }
        let workers =
            Arc::new(Workers::new(NonZeroUsize::new(workers).unwrap_or(NonZeroUsize::MIN)));
        let is_woken = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_woken);
        let solo =
            Solo::new(url, workers.clone(), Wake::new(move || flag.store(true, Ordering::Relaxed)));
        Controller { solo, workers, is_woken }
    }

    pub fn follow(&mut self, files: Vec<Packet>) -> bool {
        self.solo.follow(files.into_iter().map(stored).collect())
    }

    pub fn take(&mut self, request: &str) {
        self.solo.take(request);
    }

    pub fn open(&mut self, files: Vec<Packet>) {
        self.solo
            .open(files.into_iter().map(|it| (it.name, it.bytes.unwrap_or_default())).collect());
    }

    /// Returns the files that are to be stored.
    pub fn poll(&mut self) -> Vec<Packet> {
        self.solo.poll();
        let packet = |(path, stored): (PathBuf, Option<Stored>)| Packet {
            name: path.display().to_string(),
            number: stored.as_ref().map(|it| it.time as f64),
            bytes: stored.map(|it| it.bytes),
        };
        memory::take_changes().into_iter().map(packet).collect()
    }

    /// In milliseconds.
    pub fn patience(&self) -> Option<f64> {
        self.solo.patience().map(|it| it.as_secs_f64() * 1000.0)
    }

    pub fn changes(&mut self) -> Option<String> {
        self.solo.changes()
    }

    pub fn parcel(&mut self) -> Option<Packet> {
        let parcel = self.solo.take_parcel()?;
        Some(Packet {
            name: parcel.name,
            bytes: Some(parcel.bytes),
            number: parcel.node.map(|it| it.0.into()),
        })
    }

    pub fn missing_file(&self, is_bound_for_course: bool) -> Option<String> {
        self.solo.missing_file(is_bound_for_course)
    }

    pub fn supply(&self, name: &str, text: String) {
        self.solo.supply(name, text);
    }

    /// Thinks as far as is possible without the workers, and returns whether a poll is due.
    pub fn think(&self) -> bool {
        go_session::run_tasks();
        self.is_woken.swap(false, Ordering::Relaxed)
    }

    pub fn batch(&self) -> Option<Packet> {
        let (number, bytes) = self.workers.next_batch()?;
        Some(Packet { bytes: Some(bytes), number: Some(number.into()), ..Packet::default() })
    }

    /// With no evaluations, the device cannot run the network.
    pub fn answer(&self, number: u32, evaluations: Option<Vec<u8>>) {
        self.workers
            .answer(number, evaluations.ok_or_else(|| self.solo.language().site_no_network()));
    }
}
