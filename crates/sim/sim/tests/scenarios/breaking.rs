use std::sync::Arc;

use animation::{Clip, Keys, Rig, Track};
use glam::{Affine3A, Vec3};
use sim::{Command, Event, Sim};

use crate::arena::{click, hero_at, hold, setup};

fn broken(events: &[(u32, Event)]) -> Vec<usize> {
    events
        .iter()
        .filter_map(|(_, event)| if let Event::Broke { index, .. } = event { Some(*index) } else { None })
        .collect()
}

#[test]
fn a_prop_breaks_once_at_a_blow_or_a_run_and_a_snapshot_remembers() {
    let mut setup = setup(&[], 1);
    setup.breakables = [[0.0, 0.0, 2.0], [0.0, 0.0, -2.0], [0.0, 4.0, 2.0], [-6.0, 0.0, 0.0], [-6.0, 0.0, 1.2]]
        .map(|at| (at.into(), 0.4))
        .into();
    let mut sim = Sim::new(setup);
    assert_eq!(broken(&hold(&mut sim, &[Command::Swing(Vec3::Z)], 120)), [0]);
    let snapshot = sim.snapshot();
    assert_eq!(broken(&click(&mut sim, Command::MoveTo(Vec3::NEG_X * 9.0), 180)), [3]);
    assert!(hero_at(&sim).x < -8.9 && sim.view().broken == [0, 3]);
    let mut fewer = sim.setup().clone();
    fewer.breakables = fewer.breakables[1..].into();
    let (fewer, reload_state) = sim.carry_over(fewer);
    assert_eq!(sim::Sim::carried_on(fewer, &reload_state).view().broken, [2]);
    sim.restore(&snapshot).unwrap();
    assert_eq!(sim.view().broken, [0]);
}

#[test]
fn the_last_blow_splashes_where_its_clip_puts_the_axe() {
    for (axe, expected) in [(Vec3::new(2.0, 0.0, 5.0), 0), (Vec3::new(-2.0, 0.0, 5.0), 1)] {
        let (mut setup, mut rig, mut clip) = (setup(&[], 1), Rig::default(), Clip::new(1.0));
        let mut track = Track::new(rig.add_joint("axe", None, Affine3A::IDENTITY));
        track.translation = Keys(vec![(0.0, Vec3::ZERO), (clip.strike[1], axe), (1.0, Vec3::ZERO)]);
        clip.tracks.push(track);
        rig.add_clip("cleave-3", clip);
        // She faces -X, so her left is +Z.
        (setup.rigs, setup.breakables) = (Arc::new([rig]), [2.0, -2.0].map(|z| (Vec3::new(-5.0, 0.0, z), 0.1)).into());
        assert_eq!(broken(&hold(&mut Sim::new(setup), &[Command::Swing(Vec3::NEG_X)], 80)), [expected]);
    }
}

#[test]
fn a_blow_breaks_nothing_behind_a_wall() {
    // The wall runs along x = 8, and ends at z = 6.
    for (z, expected) in [(0.0, &[][..]), (12.0, &[0])] {
        let mut setup = crate::arena::duel([7.2, z], &[]);
        setup.breakables = [(Vec3::new(8.9, 0.0, z), 0.4)].into();
        let events = hold(&mut Sim::new(setup), &[Command::Swing(Vec3::new(12.0, 0.0, z))], 120);
        assert_eq!(broken(&events), expected, "{z}");
    }
}
