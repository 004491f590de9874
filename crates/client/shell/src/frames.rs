//! Drawing one frame after another, and going on when the GPU is lost or fails.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use gpu::AdapterChoice;
use winit::window::Window;

use crate::surface::Surface;
use crate::{App, Flow, Screen};

/// How often a window that cannot be drawn is tried again.
const HIDDEN_POLL: Duration = Duration::from_millis(50);
/// A driver that is being reset has no device to give for a while. The same adapter is asked this often, and for
/// this long, before a lesser one will do.
const REOPENING_POLL: Duration = Duration::from_millis(300);
const REOPENING_TIME: Duration = Duration::from_secs(10);
/// The program gives up on a GPU that is lost this many times running, each within that time of being opened.
const MAX_QUICK_LOSSES: u32 = 5;
const QUICK_LOSS_TIME: Duration = Duration::from_secs(30);

enum Graphics {
    Open {
        surface: Box<Surface>,
        screen: Screen,
    },
    /// Nothing of the old device is held. `cause` says what became of it.
    Reopening {
        choice: AdapterChoice,
        cause: String,
    },
}

pub(crate) struct FrameLoop<A> {
    pub(crate) app: A,
    graphics: Graphics,
    pub(crate) window: Arc<Window>,
    /// When the GPU was last opened or given up.
    changed_at: Instant,
    quick_losses: u32,
    last_frame: Instant,
    /// While there is nothing to draw into, or under a frame cap, this is when to draw again.
    pub(crate) next_frame_at: Option<Instant>,
}

fn open(window: &Arc<Window>, choice: &AdapterChoice) -> Result<Graphics> {
    let (surface, gpu) = Surface::open(window, choice)?;
    if gpu.has_fallen_back() && !window.title().contains("Vulkan") {
        window.set_title(&format!("{} (on Vulkan, since DirectX 12 cannot drive this GPU)", window.title()));
    }
    let screen = Screen { window: Arc::clone(window), gpu, format: surface.format() };
    Ok(Graphics::Open { surface: Box::new(surface), screen })
}

impl<A: App> FrameLoop<A> {
    pub(crate) fn start(window: Window, app: A) -> Result<Self> {
        let window = Arc::new(window);
        let graphics = open(&window, &AdapterChoice::Best)?;
        let now = Instant::now();
        Ok(Self { app, graphics, window, changed_at: now, quick_losses: 0, last_frame: now, next_frame_at: None })
    }

    pub(crate) fn frame(&mut self) -> Result<Flow> {
        let gpu = match &self.graphics {
            Graphics::Open { screen, .. } => screen.gpu.clone(),
            Graphics::Reopening { .. } => return self.try_to_reopen(),
        };
        // egui's painter panics if the device goes while it is uploading. All that it holds is then made again.
        let drawn = crash::contain_if(gpu.loss(), || self.draw());
        if gpu.is_lost() {
            let is_quick = self.changed_at.elapsed() < QUICK_LOSS_TIME;
            self.quick_losses = if is_quick { self.quick_losses + 1 } else { 0 };
            ensure!(self.quick_losses < MAX_QUICK_LOSSES, "the GPU was lost again and again");
            self.give_up_gpu(AdapterChoice::Same(gpu.adapter.get_info().into()), "the GPU was lost".to_owned());
            return Ok(Flow::Continue);
        }
        match drawn.map_err(anyhow::Error::msg)? {
            Err(error) if gpu.should_fall_back() => {
                self.give_up_gpu(AdapterChoice::Vulkan, format!("{error:#}"));
                Ok(Flow::Continue)
            }
            flow => flow,
        }
    }

    fn give_up_gpu(&mut self, choice: AdapterChoice, cause: String) {
        log::warn!("{cause}; opening a GPU again");
        self.app.release_gpu();
        self.graphics = Graphics::Reopening { choice, cause };
        self.changed_at = Instant::now();
        self.next_frame_at = Some(self.changed_at + REOPENING_POLL);
    }

    /// Makes one attempt, so that the window answers between two.
    fn try_to_reopen(&mut self) -> Result<Flow> {
        let Graphics::Reopening { choice, cause } = &self.graphics else { return Ok(Flow::Continue) };
        let is_waiting_for_same = matches!(choice, AdapterChoice::Same(_));
        let opened = match open(&self.window, choice) {
            Err(_) if is_waiting_for_same && self.changed_at.elapsed() < REOPENING_TIME => {
                self.next_frame_at = Some(Instant::now() + REOPENING_POLL);
                return Ok(Flow::Continue);
            }
            Err(_) if is_waiting_for_same => open(&self.window, &AdapterChoice::Best),
            opened => opened,
        };
        self.graphics = opened.map_err(|error| anyhow!("{cause}, and then {error:#}"))?;
        self.changed_at = Instant::now();
        self.last_frame = self.changed_at;
        self.next_frame_at = None;
        Ok(Flow::Continue)
    }

    fn draw(&mut self) -> Result<Flow> {
        puffin::GlobalProfiler::lock().new_frame();
        let Graphics::Open { surface, screen } = &mut self.graphics else { return Ok(Flow::Continue) };
        let pacing = self.app.pacing();
        surface.set_vsync(pacing.vsync);
        let target = surface.acquire(&screen.gpu, &screen.window).context("the window cannot be drawn into")?;
        let now = Instant::now();
        let seconds = (now - self.last_frame).as_secs_f32();
        self.last_frame = now;
        let Some(target) = target else {
            self.next_frame_at = Some(now + HIDDEN_POLL);
            return Ok(Flow::Continue);
        };
        self.next_frame_at = pacing.frames_a_second.map(|cap| now + Duration::from_secs_f32(1.0 / cap.max(1.0)));
        let flow = self.app.frame(screen, &target.texture, seconds)?;

        puffin::profile_scope!("present");
        // On Wayland this holds the next frame back until the compositor wants one, which is vsync by another name.
        if pacing.vsync {
            screen.window.pre_present_notify();
        }
        screen.gpu.queue.present(target);
        Ok(flow)
    }
}
