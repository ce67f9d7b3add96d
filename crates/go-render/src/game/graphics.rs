//! Chooses between the system's own graphics interface and OpenGL.

use std::sync::{Arc, OnceLock};

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{Backends, DeviceDescriptor, Instance, InstanceDescriptor};

/// Whether this machine can draw the window: with Vulkan, Metal or DirectX 12, or else with OpenGL.
pub fn has_graphics_driver() -> bool {
    backends().is_some()
}

fn backends() -> Option<Backends> {
    // The instance is kept, or the driver would be unloaded only to be loaded again.
    static FOUND: OnceLock<Option<(Backends, Instance)>> = OnceLock::new();
    let probe = |backends: Backends| {
        let backends = backends & Backends::from_env().unwrap_or(Backends::all());
        let plain = InstanceDescriptor::new_without_display_handle();
        let instance = Instance::new(InstanceDescriptor { backends, ..plain });
        block_on(instance.request_adapter(&default())).is_ok().then_some((backends, instance))
    };
    let found = FOUND.get_or_init(|| probe(Backends::PRIMARY).or_else(|| probe(Backends::GL)));
    found.as_ref().map(|(backends, _)| *backends)
}

/// Takes the place of Bevy's `RenderPlugin`, after the display has been opened.
pub(super) struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let render_creation = match backends().expect("there is no graphics driver") {
            Backends::GL => open_gl(app.world().resource()),
            backends => WgpuSettings { backends: Some(backends), ..default() }.into(),
        };
        app.add_plugins(RenderPlugin {
            render_creation,
            synchronous_pipeline_compilation: true,
            ..default()
        });
    }
}

/// Bevy does not tell wgpu of the display, without which OpenGL cannot draw to a window.
fn open_gl(display: &DisplayHandleWrapper) -> RenderCreation {
    let on_display = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
    let instance = Instance::new(InstanceDescriptor { backends: Backends::GL, ..on_display });
    let adapter =
        block_on(instance.request_adapter(&default())).expect("OpenGL cannot use the display");
    let wanted = DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) =
        block_on(adapter.request_device(&wanted)).expect("OpenGL gives no device");
    RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    )
}
