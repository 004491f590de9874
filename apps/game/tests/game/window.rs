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

/// A game in a small window, with the profiler's stream.
struct Window {
    desktop: Desktop,
    program: Process,
    id: String,
    frames: Frames,
}

impl Window {
    fn open(mut command: Command) -> Self {
        let desktop = Desktop::start();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
        command.args(["--size", "320x180", "--profile", &address]);
        let program = Process(desktop.host(&mut command).spawn().unwrap());
        let id = eventually("the window", || desktop.xdotool("search --onlyvisible --name Ashrime"));
        let mut frames = Frames { link: TcpStream::connect(&address).unwrap(), bytes: Vec::new() };
        frames.link.set_nonblocking(true).unwrap();
        frames.wait_for_play();
        let mut window = Self { desktop, program, id, frames };
        window.act("windowfocus W", 0);
        window
    }

    /// Runs xdotool, with `W` for the window, and waits for some frames and at least that long.
    fn act(&mut self, words: &str, milliseconds: u64) {
        self.desktop.xdotool(&words.replace('W', &self.id)).expect(words);
        self.frames.wait(5, Duration::from_millis(milliseconds));
    }

    /// Clicks the last button of the pause menu, until that is there to be clicked.
    fn quit_from_pause(mut self) {
        let status = eventually("the game to quit", || {
            let words = "mousemove --window W 150 124 mousemove --window W 160 124 sleep 0.2 click 1";
            self.desktop.xdotool(&words.replace('W', &self.id));
            self.program.0.try_wait().unwrap()
        });
        assert!(status.success());
    }
}

#[test]
fn real_clicks_and_keys_play_the_game_through_resizes_menus_and_a_lost_device() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = game(&["--level", "1", "--seed", "1", "--data-dir"]);
    command.arg(folder.path());
    let mut window = Window::open(command);
    let mut act = |words: &str, milliseconds| window.act(words, milliseconds);

    act("mousemove --window W 200 60 click 1", 1200);
    // The developer tools cycle the views.
    ["key F6", "key shift+F6", "key F1"].into_iter().for_each(|key| act(key, 0));
    act("keydown shift click 1 sleep 0.3 keyup shift", 600);
    act("key 2", 600);
    act("key space", 500);
    for change in
        ["windowsize W 1 1", "windowsize W 500 120", "windowunmap --sync W windowmap --sync W", "windowsize W 320 180"]
    {
        act(change, 0);
    }
    // Hiding the window took the focus, which paused the game. This loses the device, and the menu must come back.
    act("windowfocus W key F9", 0);
    for scope in
        ["take the census", "obey the player", "follow routes", "gbuffer", "lighting", "debug-view", "interface"]
    {
        assert!(window.frames.count(scope) > 0, "no scope named {scope}");
    }
    window.quit_from_pause();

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

#[test]
fn a_click_on_the_minimap_or_the_skill_bar_never_reaches_the_world() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = game(&["--level", "1", "--data-dir"]);
    command.arg(folder.path());
    let mut window = Window::open(command);
    for place in ["296 42", "160 168"] {
        window.act("mousemove --window W 100 80", 0);
        window.act(&format!("mousemove --window W {place} click 1"), 300);
    }
    window.act("key Escape", 0);
    window.quit_from_pause();

    let replay = folder.path().join("last.replay");
    let (mut playback, _, mut run) = Playback::open(&replay, &Assets::find(None).unwrap()).unwrap();
    let start = run.sim().view().hero().position;
    while playback.step(&mut run) {}
    assert!(run.sim().view().tick > 30 && run.sim().view().hero().position == start);
}

#[test]
fn a_killed_game_has_saved_what_a_chest_gave() {
    let folder = tempfile::tempdir().unwrap();
    let level = "version = 1\ntitle = 'Vault'\nobjective = 'Leave'\nstart.at = [0, 0]\nexit = { at = [8, 8], radius = 1 }\n\
        fixtures = [{ name = 'box', kind = 'great-chest', at = [0, -1.3] }]\n\
        ground.floors = [{ outline = [[-9, -9], [9, -9], [9, 9], [-9, 9]] }]";
    store::write_atomically(&folder.path().join("mod/levels/burning-village.toml"), level.as_bytes()).unwrap();
    let mut command = game(&["--data-dir"]);
    command.arg(folder.path()).arg("--assets").arg(folder.path().join("mod"));
    let mut window = Window::open(command);
    window.act("key Return", 0);

    let rules = Assets::find(None).unwrap().rules();
    let saved_gear = || Some(saves::read(&folder.path().join("campaign.save"), &rules).ok()?.gear);
    let before = eventually("the save", || saved_gear().filter(|gear| gear.souls > 0));
    drop(window);
    assert!(before.worn.len() == 1 && saved_gear().is_some_and(|gear| gear.worn == before.worn));
}
