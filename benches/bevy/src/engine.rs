//! Bevy with no window, stepped by hand. It renders on a thread of its own, as it does in a game.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use bevy::asset::UnapprovedPathMode;
use bevy::camera::{Exposure, Hdr, RenderTarget};
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::gltf::{GltfPlugin, GltfSkinnedMeshBoundsPolicy};
use bevy::light::ShadowFilteringMethod;
use bevy::light::cluster::ClusterConfig;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::{RenderAdapterInfo, RenderDevice, RenderQueue};
use bevy::render::settings::{InstanceFlags, WgpuSettings};
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::render::{Render, RenderApp, RenderPlugin, RenderSystems};
use bevy::time::TimeUpdateStrategy;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use bevy_hanabi::HanabiPlugin;
use crossbeam::channel::{Receiver, unbounded};
use determinism::TICK_SECONDS;
use frame_bench::Engine;

/// Loading a file or reading a picture back takes no more frames.
const MOST_FRAMES_WAITED: u32 = 2000;

/// The scene's own time, which stands still while the scene is loaded and while its picture is taken.
#[derive(Default, Resource)]
pub(crate) struct Seconds(pub(crate) f32);

pub(crate) struct Bevy {
    pub(crate) app: App,
    pub(crate) camera: Entity,
    pub(crate) size: UVec2,
    target: Handle<Image>,
    /// For each frame that the render thread has submitted, how to wait for it.
    submitted: Receiver<PollType>,
    frames: u32,
}

impl Bevy {
    /// Shading is forward, with no prepass, and the cheapest shadow filter and tone curve.
    pub(crate) fn new(size: UVec2) -> Self {
        let mut app = App::new();
        let (sender, submitted) = unbounded();
        // No validation, as in the game. Bevy needs that of indirect calls on DX12.
        let mut settings = WgpuSettings::default();
        if !cfg!(windows) {
            settings.instance_flags = InstanceFlags::empty();
        }
        app.add_plugins((
            DefaultPlugins
                .set(WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() })
                .set(RenderPlugin {
                    render_creation: settings.into(),
                    synchronous_pipeline_compilation: true,
                    ..default()
                })
                // Every copy is in view, so none needs bounds that follow its pose.
                .set(GltfPlugin { skinned_mesh_bounds_policy: GltfSkinnedMeshBoundsPolicy::BindPose, ..default() })
                .set(AssetPlugin { unapproved_path_mode: UnapprovedPathMode::Allow, ..default() })
                .set(LogPlugin { level: Level::ERROR, ..default() })
                .disable::<WinitPlugin>(),
            HanabiPlugin,
        ));
        let mark_the_end = move |queue: Res<RenderQueue>| {
            drop(sender.send(PollType::Wait { submission_index: Some(queue.submit([])), timeout: None }));
        };
        app.init_resource::<Seconds>();
        app.sub_app_mut(RenderApp).add_systems(Render, mark_the_end.in_set(RenderSystems::Cleanup));
        app.finish();
        app.cleanup();

        let world = app.world_mut();
        let image = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        let target = world.resource_mut::<Assets<Image>>().add(image);
        let camera = world.spawn((
            Camera3d::default(),
            RenderTarget::from(target.clone()),
            Projection::Perspective(PerspectiveProjection { fov: 30_f32.to_radians(), far: 200.0, ..default() }),
            // With this curve, light of the same strength shows about as it does in the game.
            (Hdr, Tonemapping::Reinhard, Exposure { ev100: -0.5 }),
            (Msaa::Off, ShadowFilteringMethod::Hardware2x2, ClusterConfig::None),
        ));
        Self { camera: camera.id(), app, size, target, submitted, frames: 0 }
    }

    pub(crate) fn adapter(&self) -> String {
        let info = self.app.world().resource::<RenderAdapterInfo>();
        format!("{} ({:?})", info.name, info.backend)
    }

    /// Runs a whole frame outside the measurement, in which `seconds` pass for particles and clips.
    pub(crate) fn run_frame(&mut self, seconds: f32) -> Result<()> {
        self.update(seconds)?;
        self.wait_for(())
    }

    /// Runs frames in which no time passes, until `find` has something.
    pub(crate) fn run_until<T>(&mut self, mut find: impl FnMut(&mut World) -> Option<T>) -> Result<T> {
        for _ in 0..MOST_FRAMES_WAITED {
            self.run_frame(0.0)?;
            if let Some(found) = find(self.app.world_mut()) {
                return Ok(found);
            }
        }
        bail!("Bevy was still not ready after {MOST_FRAMES_WAITED} frames")
    }

    pub(crate) fn save_picture(&mut self, file: &Path) -> Result<()> {
        let (sender, taken) = unbounded();
        let mut request = self.app.world_mut().spawn(Screenshot::image(self.target.clone()));
        request.observe(move |shot: On<ScreenshotCaptured>| drop(sender.send(shot.image.clone())));
        let picture = self.run_until(|_| taken.try_recv().ok())?.try_into_dynamic()?;
        picture.to_rgb8().save(file).with_context(|| format!("{}: cannot be written", file.display()))
    }

    fn update(&mut self, seconds: f32) -> Result<()> {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(seconds)));
        self.app.update();
        ensure!(self.app.should_exit().is_none(), "Bevy has stopped");
        Ok(())
    }
}

impl Engine for Bevy {
    type Frame = ();

    fn start_frame(&mut self) -> Result<()> {
        self.frames += 1;
        self.app.world_mut().resource_mut::<Seconds>().0 = self.frames as f32 * TICK_SECONDS;
        self.update(TICK_SECONDS)
    }

    fn wait_for(&mut self, (): ()) -> Result<()> {
        let wait = self.submitted.recv().context("Bevy's render thread has stopped")?;
        self.app.world().resource::<RenderDevice>().poll(wait)?;
        Ok(())
    }
}
