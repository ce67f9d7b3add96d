//! The controller's description of the open screen, made once for each change.

use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Described>().add_systems(
        Update,
        describe
            .run_if(resource_changed::<Controller>)
            .after(WeiqiSystems::Act)
            .before(WeiqiSystems::Draw),
    );
}

#[derive(Resource, Default, Deref)]
pub(crate) struct Described(go_app::Page);

fn describe(app: Res<Controller>, mut page: ResMut<Described>, mut fields: ResMut<Fields>) {
    let new = app.page();
    if let Some(entry) = new.entry()
        && Some(entry) != page.entry()
    {
        fields.set(Field::Entry, &entry.value);
    }
    page.0 = new;
}
