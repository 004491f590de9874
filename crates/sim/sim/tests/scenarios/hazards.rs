use glam::Vec3;
use sim::{Command, Sim};

use crate::arena::{click, hero_at, hold, wounds, yard};

fn on(kinds: &[&str]) -> Sim {
    let pools: Vec<_> = kinds
        .iter()
        .map(|kind| format!("{{ kind = '{kind}', outline = [[-15, -5], [5, -5], [5, 5], [-15, 5]] }}"))
        .collect();
    Sim::new(yard(&format!("hazards = [{}]", pools.join(", ")), 1))
}

#[test]
fn lava_takes_a_tenth_of_her_health_a_second_and_acid_16_hundredths_however_many_overlap() {
    for (kinds, share) in [(&["lava"][..], 0.1), (&["acid"], 0.16), (&["lava", "lava"], 0.1), (&["ice"], 0.0)] {
        let lost: f32 = wounds(&hold(&mut on(kinds), &[], 180), 0).iter().sum();
        assert!((lost - 600.0 * share).abs() < 0.01, "{kinds:?} {lost}");
    }
}

#[test]
fn ice_makes_her_slide_and_stops_the_dash() {
    let [firm, icy] = [&[][..], &["ice"]].map(|kinds| {
        let sim = &mut on(kinds);
        hold(sim, &[Command::Walk(glam::Vec2::NEG_X)], 70);
        let let_go = hero_at(sim);
        hold(sim, &[], 70);
        let rest = hero_at(sim);
        click(sim, Command::Dash(Vec3::X * 9.0), 20);
        [let_go.distance(rest), rest.distance(hero_at(sim))]
    });
    assert!(firm[0] < 0.3 && icy[0] > 2.0 && firm[1] > 4.4 && icy[1] == 0.0, "{firm:?} {icy:?}");
}
