use std::fs;
use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::time::Duration;

use asset_load::Assets;
use run::Playback;
use sim::Event;

use crate::desktop::{Desktop, Process, eventually};
use crate::{game, refusal};

/// The profiler's stream, which tells when the game has drawn frames however slow the machine is.
struct Frames {
    link: TcpStream,
    bytes: Vec<u8>,
}

impl Frames {
    fn count(&self, word: &str) -> usize {
        self.bytes.windows(word.len()).filter(|window| *window == word.as_bytes()).count()
    }

    /// Waits until the loading screen has given way to the game.
    fn wait_for_play(&mut self) {
        eventually("the first tick", || {
            drop(self.link.read_to_end(&mut self.bytes));
            (self.count("obey the player") > 0).then_some(())
        });
    }

    /// Waits for `frames` more than have been sent so far, and for at least `least` time.
    fn wait(&mut self, frames: usize, least: Duration) {
        std::thread::sleep(least);
        let mut drain = || {
            // It ends with "would block".
            drop(self.link.read_to_end(&mut self.bytes));
            self.count("PFD")
        };
        let wanted = drain() + frames;
        eventually("frames", || (drain() >= wanted).then_some(()));
    }
}

#[test]
fn real_clicks_and_keys_play_the_game_through_resizes_menus_and_a_lost_device() {
    let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let mut command = game(&["--size", "320x180", "--level", "1", "--seed", "1", "--profile", &address, "--data-dir"]);
    let mut program = Process(desktop.host(&mut command).arg(folder.path()).spawn().unwrap());
    let window = eventually("the window", || desktop.xdotool("search --onlyvisible --name Ashrime"));
    let mut frames = Frames { link: TcpStream::connect(&address).unwrap(), bytes: Vec::new() };
    frames.link.set_nonblocking(true).unwrap();
    frames.wait_for_play();
    let mut act = |words: &str, milliseconds| {
        desktop.xdotool(&words.replace('W', &window)).expect(words);
        frames.wait(5, Duration::from_millis(milliseconds));
    };

    act("windowfocus W", 0);
    act("mousemove --window W 200 60 click 1", 1200);
    // The developer tools cycle the views, and lose the device.
    ["key F6", "key shift+F6", "key F1", "key F9"].into_iter().for_each(|key| act(key, 0));
    act("keydown shift click 1 sleep 0.3 keyup shift", 600);
    act("key 2", 600);
    act("key space", 500);
    for change in
        ["windowsize W 1 1", "windowsize W 500 120", "windowunmap --sync W windowmap --sync W", "windowsize W 320 180"]
    {
        act(change, 0);
    }
    // Hiding the window took the focus, which paused the game. This is the menu's last button, Quit.
    act("mousemove --window W 160 124", 0);
    for scope in
        ["take the census", "obey the player", "follow routes", "gbuffer", "lighting", "debug-view", "interface"]
    {
        assert!(frames.count(scope) > 0, "no scope named {scope}");
    }
    desktop.xdotool("click 1");
    assert!(program.wait().success());

    let (mut playback, _, mut run) =
        Playback::open(&folder.path().join("last.replay"), &Assets::find(None).unwrap()).unwrap();
    let (start, mut has_swung, mut has_dashed) = (run.sim().view().hero().position, false, false);
    let (mut ran_to, mut has_thrown) = (start, false);
    while playback.step(&mut run) {
        let view = run.sim().view();
        has_swung |=
            run.sim().events().iter().any(|event| matches!(event, Event::Struck { by, .. } if *by == view.hero().id));
        has_thrown |= !view.missiles.is_empty();
        has_dashed |= view.dash_charges < 2.0;
        ran_to = if has_swung { ran_to } else { view.hero().position };
    }
    // Up and to the right on the screen is toward -Z.
    let run = ran_to - start;
    assert!(
        has_swung && has_dashed && has_thrown && run.z < -2.0 && run.x.abs() < 1.5,
        "{has_swung} {has_dashed} {run}"
    );
}

#[test]
fn no_display_points_to_shot_and_no_driver_says_so() {
    assert!(refusal(game(&[]).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY")).contains("game shot"));
    assert!(refusal(game(&[]).env("DISPLAY", "nowhere").env_remove("WAYLAND_DISPLAY")).contains("game shot"));
    let desktop = Desktop::start();
    let mut command = game(&["--level", "practice-yard"]);
    command.env("VK_DRIVER_FILES", "/nowhere").env("VK_ICD_FILENAMES", "/nowhere");
    assert!(refusal(desktop.host(&mut command)).contains("no usable GPU"));
}

#[test]
fn a_saved_effect_is_taken_up_and_a_broken_one_is_named_while_the_game_plays_on() {
    let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
    let (assets, log) = (folder.path().join("assets"), folder.path().join("log"));
    assert!(
        Command::new("cp")
            .arg("-r")
            .arg(asset_load::find_folder("assets").unwrap())
            .arg(&assets)
            .status()
            .unwrap()
            .success()
    );
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let mut command = game(&["--level", "practice-yard", "--size", "160x90", "--profile", &address, "--assets"]);
    command.arg(&assets).arg("--data-dir").arg(folder.path()).stderr(fs::File::create(&log).unwrap());
    let _program = Process(desktop.host(&mut command).spawn().unwrap());
    eventually("the window", || desktop.xdotool("search --onlyvisible --name Ashrime"));
    let mut frames = Frames { link: TcpStream::connect(&address).unwrap(), bytes: Vec::new() };
    frames.link.set_nonblocking(true).unwrap();
    frames.wait_for_play();
    let mut save = |text: &str, said: &str| {
        let effect = format!("version = 1\n[[emitters]]\nrate = 5\n{text}\nduration = 1");
        fs::write(assets.join("effects/wound.toml"), effect).unwrap();
        eventually(said, || fs::read_to_string(&log).unwrap().contains(said).then_some(()));
        frames.wait(5, Duration::ZERO);
    };
    save("life = -1", "wound.toml:4: -1 must be from");
    // Only a renderer that has been given the new effect can miss its look.
    save("look = 'unwritten'", "there is no shader `looks/unwritten.wesl`");
}
