//! The connection to the desktop, and its event loop.

use std::time::Instant;

use anyhow::{Context, Result};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use crate::frames::FrameLoop;
use crate::{App, Flow, WindowSpec};

/// A connection to the desktop.
pub struct Display(EventLoop<()>);

impl Display {
    /// Fails where there is no desktop.
    pub fn connect() -> Result<Self, winit::error::EventLoopError> {
        EventLoop::new().map(Self)
    }

    /// Opens a window, and runs the app in it until that quits or fails.
    pub fn run<A: App>(self, spec: WindowSpec<'_>, app: A) -> Result<()> {
        let mut runner = Runner { spec, waiting: Some(app), running: None, outcome: Ok(()) };
        let ran = self.0.run_app(&mut runner).context("the connection to the desktop failed");
        runner.stop();
        runner.outcome.and(ran)
    }
}

struct Runner<'a, A> {
    spec: WindowSpec<'a>,
    /// The app, until the desktop is ready for a window.
    waiting: Option<A>,
    running: Option<FrameLoop<A>>,
    outcome: Result<()>,
}

impl<A: App> Runner<'_, A> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<Flow> {
        if let Some(app) = self.waiting.take() {
            let window = event_loop.create_window(self.spec.attributes(event_loop)).context("cannot open a window")?;
            self.running = Some(FrameLoop::start(window, app)?);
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
            // The app may have to wait for its threads, and a window that stays up meanwhile looks hung.
            running.window.set_visible(false);
            let closed = running.app.close();
            self.outcome = std::mem::replace(&mut self.outcome, Ok(())).and(closed);
        }
    }
}

impl<A: App> ApplicationHandler for Runner<'_, A> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let flow = self.open(event_loop);
        self.obey(event_loop, flow);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(running) = &mut self.running else { return };
        let flow = match event {
            WindowEvent::CloseRequested => Ok(if running.app.may_close() { Flow::Quit } else { Flow::Continue }),
            WindowEvent::Destroyed => Ok(Flow::Quit),
            WindowEvent::RedrawRequested => running.frame(),
            _ => return running.app.event(&running.window, &event),
        };
        self.obey(event_loop, flow);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(running) = &self.running else { return };
        match running.next_frame_at.filter(|&time| time > Instant::now()) {
            Some(time) => event_loop.set_control_flow(ControlFlow::WaitUntil(time)),
            None => {
                event_loop.set_control_flow(ControlFlow::Wait);
                running.window.request_redraw();
            }
        }
    }
}
