//! What is heard.

#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod speaker;

use go_app::{Purpose, Sound};

use crate::prelude::*;

#[cfg(not(any(feature = "sound", not(target_os = "linux"))))]
mod speaker {
    #[derive(Default)]
    pub(super) struct Speaker;

    impl Speaker {
        pub(super) fn play(&mut self, _: &[u8], _: f32, _: std::time::Duration) {}
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>()
        .add_systems(Update, (count_down, play_sounds).chain().in_set(WeiqiSystems::Draw))
        .add_observer(
            |update: On<Updated>, app: Res<Controller>, mut sounds: MessageWriter<PlaySound>| {
                // Nobody has asked for the game that the first screen plays.
                if app.overture().is_none() {
                    sounds.write_batch(update.events.iter().flat_map(Sound::of).map(PlaySound));
                }
            },
        )
        .add_observer(|intent: On<Intent>, mut sounds: MessageWriter<PlaySound>| {
            if let Intent::Act(UserAction::Fill(Purpose::Setting(Setting::Volume), _)) =
                intent.event()
            {
                sounds.write(PlaySound(Sound::Stone));
            }
        });
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlaySound(pub(crate) Sound);

fn count_down(
    app: Res<Controller>,
    mut sounds: MessageWriter<PlaySound>,
    mut shown: Local<Option<u64>>,
) {
    // A friend's clock ticks on their own page.
    let own_turn = app.perspective().filter(|it| it.stone_in_hand().is_some());
    let seconds = own_turn.and_then(|it| Sound::countdown(&it.view()));
    if std::mem::replace(&mut *shown, seconds) != seconds && seconds.is_some() {
        sounds.write(PlaySound(Sound::Tick));
    }
}

fn play_sounds(
    app: Res<Controller>,
    scene: Res<Scene>,
    mut sounds: MessageReader<PlaySound>,
    mut speaker: Local<speaker::Speaker>,
) {
    let mut sounds: Vec<_> = sounds.read().collect();
    // A burst of moves in one frame should sound like one stone, not a bang.
    sounds.dedup();
    let settings = app.settings();
    // Loudness is heard roughly as the root of the level.
    let level = (f32::from(settings.volume) / 100.0).powi(2);
    if level == 0.0 {
        return;
    }
    for PlaySound(sound) in sounds.into_iter().take(4) {
        let delay = sound.delay(scene.time_to_lid());
        let delay = settings.animation.rate().map_or(delay / 8, |rate| delay.div_f32(rate));
        speaker.play(app.board_theme().sound(*sound), level, delay);
    }
}
