use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use glam::UVec2;
use gpu::Gpu;
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};

use crate::surface::Surface;

const USUAL_SIZE: LogicalSize<u32> = LogicalSize::new(1280, 720);
/// How often a window that cannot be drawn is tried again.
const HIDDEN_POLL: Duration = Duration::from_millis(50);
/// How often a lost GPU is asked for again, and how far apart.
const REOPENING: (u32, Duration) = (20, Duration::from_millis(500));

/// A window, and the GPU that draws into it.
#[non_exhaustive]
pub struct Screen {
    pub window: Arc<Window>,
    pub gpu: Gpu,
    /// Of the views to draw into. It is never an sRGB format.
    pub format: wgpu::TextureFormat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Quit,
}

/// How often frames are drawn.
#[derive(Clone, Copy, Debug)]
pub struct Pacing {
    pub vsync: bool,
    /// At most.
    pub frames_a_second: Option<f32>,
}

/// A program in a window.
pub trait App {
    fn pacing(&self) -> Pacing {
        Pacing { vsync: true, frames_a_second: None }
    }

    fn event(&mut self, screen: &Screen, event: &WindowEvent);

    /// Draws into `target`. `seconds` have passed since the last frame, not counting time spent hidden.
    fn frame(&mut self, screen: &Screen, target: &wgpu::Texture, seconds: f32) -> Result<Flow>;

    /// The GPU was lost, and `screen` has another. All that was made on the old one must be made again.
    fn regain(&mut self, screen: &Screen) -> Result<()>;

    /// The user has asked to close the window.
    fn may_close(&mut self) -> bool {
        true
    }

    /// Called once, however the loop ends.
    fn close(&mut self) -> Result<()>;
}

/// A connection to the desktop.
pub struct Display(EventLoop<()>);

impl Display {
    /// Fails where there is no desktop.
    pub fn connect() -> Result<Self, winit::error::EventLoopError> {
        EventLoop::new().map(Self)
    }

    /// Opens a window, of `size` pixels if given, and runs the app that `start` makes until it quits or fails.
    pub fn run<A: App>(self, title: &str, size: Option<UVec2>, start: impl FnOnce(&Screen) -> Result<A>) -> Result<()> {
        let size = size.map_or(USUAL_SIZE.into(), |size| PhysicalSize::new(size.x, size.y).into());
        let mut runner = Runner { title, size, start: Some(start), running: None, outcome: Ok(()) };
        let ran = self.0.run_app(&mut runner).context("the connection to the desktop failed");
        runner.stop();
        runner.outcome.and(ran)
    }
}

struct Running<A> {
    app: A,
    /// `None` only between losing one and opening the next: a window can have one swap chain.
    surface: Option<Surface>,
    frames_since_opening: u64,
    screen: Screen,
    last_frame: Instant,
    /// While there is nothing to draw into, or under a frame cap, when to draw again.
    retry_at: Option<Instant>,
}

struct Runner<'a, A, F> {
    title: &'a str,
    size: Size,
    start: Option<F>,
    running: Option<Running<A>>,
    outcome: Result<()>,
}

impl<A: App, F: FnOnce(&Screen) -> Result<A>> Runner<'_, A, F> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<Flow> {
        if let Some(start) = self.start.take() {
            let attributes = Window::default_attributes().with_title(self.title).with_inner_size(self.size);
            let window = Arc::new(event_loop.create_window(attributes).context("cannot open a window")?);
            let (surface, gpu) = Surface::open(&window)?;
            if gpu.has_fallen_back() {
                window.set_title(&format!("{} (on Vulkan, since DirectX 12 cannot drive this GPU)", self.title));
            }
            let screen = Screen { window, gpu, format: surface.format() };
            self.running = Some(Running {
                app: start(&screen)?,
                surface: Some(surface),
                frames_since_opening: 0,
                screen,
                last_frame: Instant::now(),
                retry_at: None,
            });
        }
        Ok(Flow::Continue)
    }

    fn obey(&mut self, event_loop: &ActiveEventLoop, flow: Result<Flow>) {
        if !matches!(flow, Ok(Flow::Continue)) {
            self.outcome = flow.map(drop);
            self.stop();
            event_loop.exit();
        }
    }

    /// The surface must go while the connection to the desktop still stands.
    fn stop(&mut self) {
        if let Some(mut running) = self.running.take() {
            let closed = running.app.close();
            self.outcome = std::mem::replace(&mut self.outcome, Ok(())).and(closed);
        }
    }
}

impl<A: App> Running<A> {
    /// A GPU that is lost before it has drawn a frame is not tried again.
    fn frame(&mut self) -> Result<Flow> {
        // egui's painter panics if the device goes while it is uploading. All that it holds is then made again.
        let drawn = crash::contain_if(self.screen.gpu.loss(), || self.draw());
        if !self.screen.gpu.is_lost() || self.frames_since_opening == 0 {
            return drawn.map_err(anyhow::Error::msg).context("the GPU was lost")?;
        }
        log::warn!("the GPU was lost; opening it again");
        self.surface = None;
        // A driver that is being reset has no device to give for a while.
        let mut opened = Surface::open(&self.screen.window);
        for _ in 0..REOPENING.0 {
            opened = opened.or_else(|_| {
                std::thread::sleep(REOPENING.1);
                Surface::open(&self.screen.window)
            });
        }
        let (surface, gpu) = opened?;
        (self.screen.gpu, self.screen.format, self.frames_since_opening) = (gpu, surface.format(), 0);
        self.surface = Some(surface);
        self.app.regain(&self.screen)?;
        self.last_frame = Instant::now();
        Ok(Flow::Continue)
    }

    fn draw(&mut self) -> Result<Flow> {
        puffin::GlobalProfiler::lock().new_frame();
        let (surface, pacing) = (self.surface.as_mut().context("the window has no surface")?, self.app.pacing());
        surface.set_vsync(pacing.vsync);
        let target = surface.acquire(&self.screen.gpu, &self.screen.window)?;
        let now = Instant::now();
        let seconds = (now - std::mem::replace(&mut self.last_frame, now)).as_secs_f32();
        self.retry_at = target
            .is_none()
            .then(|| now + HIDDEN_POLL)
            .or(pacing.frames_a_second.map(|cap| now + Duration::from_secs_f32(1.0 / cap.max(1.0))));
        let Some(target) = target else { return Ok(Flow::Continue) };
        let flow = self.app.frame(&self.screen, &target.texture, seconds)?;
        puffin::profile_scope!("present");
        self.screen.window.pre_present_notify();
        self.screen.gpu.queue.present(target);
        self.frames_since_opening += 1;
        Ok(flow)
    }
}

impl<A: App, F: FnOnce(&Screen) -> Result<A>> ApplicationHandler for Runner<'_, A, F> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let flow = self.open(event_loop);
        self.obey(event_loop, flow);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(running) = &mut self.running else { return };
        let flow = match event {
            WindowEvent::CloseRequested if !running.app.may_close() => return,
            WindowEvent::CloseRequested | WindowEvent::Destroyed => Ok(Flow::Quit),
            WindowEvent::RedrawRequested => running.frame(),
            _ => return running.app.event(&running.screen, &event),
        };
        self.obey(event_loop, flow);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(running) = &self.running else { return };
        match running.retry_at.filter(|&time| time > Instant::now()) {
            Some(time) => event_loop.set_control_flow(ControlFlow::WaitUntil(time)),
            None => {
                event_loop.set_control_flow(ControlFlow::Wait);
                running.screen.window.request_redraw();
            }
        }
    }
}
