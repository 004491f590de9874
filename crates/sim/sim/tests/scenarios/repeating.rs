use bot::{Bot, Style};
use determinism::Hash;
use replay::Replay;
use sim::{RestoreError, Setup, Sim};

use crate::arena::{menagerie, setup, yard};

/// Enough enemies that every parallel loop is split.
fn crowd(seed: u64) -> Setup {
    let mut setup = menagerie(seed);
    std::sync::Arc::make_mut(&mut setup.level).packs.iter_mut().for_each(|pack| pack.count = 20);
    setup
}

fn record(setup: Setup, style: Style, ticks: u64) -> (Replay, Hash) {
    let (mut replay, mut sim) = (Replay::new("arena", &setup, None), Sim::new(setup));
    let (mut bot, mut commands) = (Bot::new(style, 5), Vec::new());
    while sim.view().tick < ticks && bot.play(&sim, &mut commands) {
        replay.begin_tick(&commands);
        sim.step(&commands);
        replay.end_tick(&sim);
    }
    (replay, sim.hash())
}

/// Returns whether it ever strayed from the recording.
fn play_out(replay: &Replay, sim: &mut Sim) -> bool {
    let mut has_strayed = false;
    while let Some(commands) = replay.commands_for(sim) {
        sim.step(commands);
        has_strayed |= replay.disagrees_with(sim);
    }
    has_strayed
}

#[test]
fn a_crowd_gives_one_hash_at_any_thread_count() {
    let hashes = [1, 2, 8].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| record(crowd(1), Style::Skilled, 400).1)
    });
    assert_eq!(hashes, [hashes[0]; 3]);
    assert_ne!(record(crowd(2), Style::Skilled, 400).1, hashes[0]);
}

#[test]
fn a_replay_gives_the_same_run_and_tells_when_it_does_not() {
    let deadly = |count| {
        let mut setup = setup(&[(count, [-4.0, 0.0], 5.0)], 1);
        let lava = "hazards = [{ kind = 'lava', outline = [[-19, -19], [19, -19], [19, 19], [-19, 19]] }]";
        std::sync::Arc::make_mut(&mut setup.level).hazards.clone_from(&yard(lava, 1).level.hazards);
        setup
    };
    let (replay, hash) = record(deadly(20), Style::Random, 3000);
    let replay = Replay::from_bytes(&replay.to_bytes()).unwrap();
    let mut sim = Sim::new(deadly(20));
    assert!(replay.fits(&sim) && !play_out(&replay, &mut sim));
    assert!(sim.hash() == hash && sim.view().retries > 0);

    let mut other = Sim::new(deadly(21));
    assert!(!replay.fits(&other) && play_out(&replay, &mut other));
}

#[test]
fn a_snapshot_from_any_tick_continues_to_the_same_hash() {
    let fight = || menagerie(3);
    for style in [Style::Skilled, Style::Random] {
        let (replay, hash) = record(fight(), style, 1500);
        let (mut first, mut second) = (Sim::new(fight()), Sim::new(fight()));
        while let Some(commands) = replay.commands_for(&first) {
            first.step(commands);
            if first.view().tick % 131 == 7 {
                second.restore(&first.snapshot()).unwrap();
                assert_eq!(second.view().actors, first.view().actors);
                assert!(!play_out(&replay, &mut second) && second.hash() == hash, "from tick {}", first.view().tick);
            }
        }
    }
}

#[test]
fn a_foreign_or_damaged_snapshot_is_refused_and_changes_nothing() {
    let mut sim = Sim::new(setup(&[], 1));
    let (snapshot, hash) = (sim.snapshot(), sim.hash());
    assert!(matches!(sim.restore(&Sim::new(setup(&[], 2)).snapshot()), Err(RestoreError::OtherSetup)));
    assert!(matches!(sim.restore(&snapshot[..snapshot.len() - 1]), Err(RestoreError::Format(_))));
    assert_eq!(sim.hash(), hash);
}
