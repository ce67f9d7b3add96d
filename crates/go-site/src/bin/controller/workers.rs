//! The batches that wait for the workers which run the network.

use std::{
    collections::{BTreeMap, VecDeque},
    num::NonZeroUsize,
    sync::{Mutex, MutexGuard, PoisonError},
};

use async_channel::Sender;
use go_app::Remote;
use go_core::Later;
use go_network::{Evaluation, Inputs};

type Answer = Result<Vec<u8>, String>;

pub(crate) struct Workers {
    count: NonZeroUsize,
    batches: Mutex<Batches>,
}

#[derive(Default)]
struct Batches {
    unsent: VecDeque<(u32, Vec<u8>)>,
    unanswered: BTreeMap<u32, Sender<Answer>>,
    last_number: u32,
}

impl Workers {
    pub(crate) fn new(count: NonZeroUsize) -> Workers {
        Workers { count, batches: Mutex::default() }
    }

    /// The next to be sent, with the number that its answer must have.
    pub(crate) fn next_batch(&self) -> Option<(u32, Vec<u8>)> {
        self.batches().unsent.pop_front()
    }

    pub(crate) fn answer(&self, number: u32, answer: Answer) {
        if let Some(asker) = self.batches().unanswered.remove(&number) {
            asker.try_send(answer).ok();
        }
    }

    fn batches(&self) -> MutexGuard<'_, Batches> {
        self.batches.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Remote for Workers {
    fn workers(&self) -> NonZeroUsize {
        self.count
    }

    fn evaluate(&self, positions: Vec<Inputs>) -> Later<'_, Vec<Evaluation>> {
        let (asker, answer) = async_channel::bounded(1);
        let mut batches = self.batches();
        let number = batches.last_number.wrapping_add(1);
        batches.last_number = number;
        batches.unsent.push_back((number, go_site::to_bytes(&positions)));
        batches.unanswered.insert(number, asker);
        Box::pin(async move { go_site::from_bytes(&answer.recv().await??) })
    }
}
