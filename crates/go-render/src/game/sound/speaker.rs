//! The sound device. It is opened on a thread of its own, and closed again when all is quiet, so
//! that neither a slow device nor an idle one costs the window anything.

use std::{
    env,
    io::Cursor,
    path::Path,
    sync::mpsc::{self, Sender},
    thread,
    time::Duration,
};

use rodio::{Decoder, DeviceSinkBuilder, MixerDeviceSink, Source};

const QUIET: Duration = Duration::from_secs(4);

/// A WAV file, its level, and how long from now it starts.
type Cue = (Vec<u8>, f32, Duration);

#[derive(Default)]
pub(super) struct Speaker(Option<Sender<Cue>>);

impl Speaker {
    pub(super) fn play(&mut self, file: &[u8], level: f32, delay: Duration) {
        self.0.get_or_insert_with(start).send((file.into(), level, delay)).ok();
    }
}

fn start() -> Sender<Cue> {
    let (sender, cues) = mpsc::channel::<Cue>();
    thread::spawn(move || {
        while let Ok(first) = cues.recv() {
            let Some(device) = open() else { continue };
            for (file, level, delay) in
                [first].into_iter().chain(std::iter::from_fn(|| cues.recv_timeout(QUIET).ok()))
            {
                if let Ok(sound) = Decoder::new_wav(Cursor::new(file)) {
                    device.mixer().add(sound.amplify(level).delay(delay));
                }
            }
        }
    });
    sender
}

fn open() -> Option<MixerDeviceSink> {
    if !may_have_device() {
        return None;
    }
    let builder = DeviceSinkBuilder::from_default_device().ok()?;
    let mut device = builder.with_error_callback(|_| {}).open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    Some(device)
}

/// ALSA fills the terminal with complaints if it is asked for a device that is not there.
fn may_have_device() -> bool {
    let runtime = env::var_os("XDG_RUNTIME_DIR").unwrap_or_default();
    !cfg!(target_os = "linux")
        || Path::new("/dev/snd").exists()
        || ["pulse", "pipewire-0"].iter().any(|server| Path::new(&runtime).join(server).exists())
        || ["PULSE_SERVER", "ALSA_CONFIG_PATH"].iter().any(|name| env::var_os(name).is_some())
}

#[test]
fn every_sound_can_be_decoded() {
    for file in go_app::Sound::ALL.map(go_app::Sound::file) {
        assert!(Decoder::new_wav(Cursor::new(file)).unwrap().any(|sample| sample > 0.01));
    }
}
