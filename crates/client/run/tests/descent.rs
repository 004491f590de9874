//! The campaign and the Ossuary, as the skilled bot plays them.

use asset_load::{Assets, OSSUARY, seeded_name};
use bot::{Bot, Style};
use campaign::Campaign;
use rayon::prelude::*;
use rules::Rarity;
use sim::{Event, Outcome, Sim};

const MINUTE: u64 = 3600;

#[test]
fn the_skilled_bot_finishes_the_campaign_from_save_to_save_and_finds_loot_at_the_stated_pace() {
    let assets = Assets::find(None).unwrap();
    let rules = assets.rules();
    let mut campaign = Campaign::new(1, Default::default());
    let mut drops = Vec::new();
    while !campaign.is_finished(&rules) {
        let (mut bot, mut commands) = (Bot::new(Style::Skilled, 1), Vec::new());
        bot.shop(&mut campaign, &rules);
        let began = campaign.totals().ticks;
        let mut entry = campaign.enter(&rules).unwrap();
        let level = assets.level(&entry.level).unwrap();
        let was_resumed = entry.start_state.resume.is_some();
        let mut sim = Sim::new(run::setup_from(&assets, &level, entry.seed, entry.start_state));
        // Each level is left at its first checkpoint, and taken up again from the save.
        while bot.play(&sim, &mut commands) && (was_resumed || !sim.events().contains(&Event::Checkpoint)) {
            assert!(sim.view().tick < 12 * MINUTE, "stuck in {} at {}", level.name(), sim.view().hero().position);
            sim.step(&commands);
            entry.visit.after_tick(&sim);
            drops.extend(sim.events().iter().filter_map(|event| {
                if let Event::Dropped { rarity, .. } = event { Some((began + sim.view().tick, *rarity)) } else { None }
            }));
        }
        assert_ne!(sim.view().progress.outcome, Outcome::Died, "it lost {}", level.name());
        entry.visit.record(&sim, &mut campaign);
        campaign = Campaign::from_bytes(&campaign.to_bytes(), &rules).unwrap();
    }
    let (ticks, rares) = (
        campaign.totals().ticks,
        drops.iter().filter(|(_, rarity)| *rarity >= Rarity::Rare).map(|(tick, _)| *tick).collect::<Vec<_>>(),
    );
    assert!(ticks > 25 * MINUTE && drops[0].0 < MINUTE * 3 / 2 && campaign.gear.upgrades.len() > 8, "{ticks}");
    assert!((MINUTE..3 * MINUTE).contains(&(ticks / rares.len() as u64)), "{rares:?}");
}

/// Loading a level proves that each of its packs, fixtures and triggers, and its exit, can be reached in some order.
#[test]
fn everything_can_be_reached_in_200_ossuaries_and_they_differ() {
    let assets = Assets::find(None).unwrap();
    let names = |seed| {
        assets
            .level(&seeded_name(OSSUARY, seed))
            .unwrap()
            .level()
            .signals()
            .map(|(name, _)| name.clone())
            .collect::<Vec<_>>()
    };
    let mut layouts: Vec<_> = (0..200).into_par_iter().map(names).collect();
    assert_eq!(layouts[7], names(7));
    layouts.sort();
    layouts.dedup();
    assert!(layouts.len() > 80 && assets.room_files().len() >= 12, "{}", layouts.len());
}

#[test]
fn the_skilled_bot_comes_through_the_ossuary() {
    let assets = Assets::find(None).unwrap();
    for seed in 0..2 {
        let mut sim = Sim::new(run::setup(&assets, &assets.level(&seeded_name(OSSUARY, seed)).unwrap(), seed));
        let (mut bot, mut commands) = (Bot::new(Style::Skilled, seed), Vec::new());
        while sim.view().tick < 15 * MINUTE && bot.play(&sim, &mut commands) {
            sim.step(&commands);
        }
        assert_eq!(sim.view().progress.outcome, Outcome::Won, "seed {seed} at {}", sim.view().hero().position);
    }
}

#[test]
fn the_middle_levels_have_80_enemies_a_lever_a_key_a_chest_and_a_checkpoint() {
    let assets = Assets::find(None).unwrap();
    for number in [2, 3, 5, 6, 7, 8] {
        let level = assets.level(&number.to_string()).unwrap().level();
        let enemies: u16 = level.packs.iter().filter(|pack| pack.enemy != "rat").map(|pack| pack.count).sum();
        let has = |kind| level.fixtures.iter().any(|fixture| fixture.kind.name() == kind);
        assert!(
            enemies >= 80 && level.depth == number && ["lever", "key", "chest", "shrine"].into_iter().all(has),
            "{number}"
        );
    }
}
