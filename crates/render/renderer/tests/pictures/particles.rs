use std::sync::Arc;

use asset_id::EffectId;
use draw_list::{DrawList, Instance, Light, Shattering};
use effect::{Effect, Library, Shatter};
use geometry::Frustum;
use glam::{Affine3A, Vec3};
use model::{Material, Mesh};
use particles_cpu::{Handle, Place, Player};
use renderer::{Feature, Quality, Shown, View};

use crate::stage::{CUBE, Picture, Stage, block, dress, floor_with, make_night};
use crate::surfaces::add_texture_for;

/// One effect in a scene.
pub(crate) struct Show {
    pub(crate) list: DrawList,
    player: Player,
}

impl Show {
    /// Each emitter's keys are parted by semicolons.
    pub(crate) fn new(mut list: DrawList, emitters: &[&str]) -> Self {
        let text: String =
            emitters.iter().map(|emitter| format!("[[emitters]]\n{}\n", emitter.replace("; ", "\n"))).collect();
        let (effect, cube) =
            (Effect::parse(&format!("version = 1\n{text}")).unwrap(), Mesh::cube(2.0, Material::matte(Vec3::ONE)));
        let library = Arc::new(Library::new([(Self::name(), effect)], |_| Some(&cube)).unwrap());
        dress(&mut list, |scenery| scenery.effects = Arc::clone(&library));
        Self { list, player: Player::new(library, 0.0) }
    }

    fn name() -> EffectId {
        EffectId::new("sample").unwrap()
    }

    pub(crate) fn play(&mut self, at: Vec3, started_at: f64) -> Handle {
        self.player.play(&Self::name(), Place::new(Affine3A::from_translation(at), 0.0), started_at, 3).unwrap()
    }

    pub(crate) fn advance(&mut self, seconds: f64) -> &DrawList {
        self.player.advance(seconds, &Frustum::EVERYTHING);
        self.list.particles = Default::default();
        self.player.publish(&mut self.list, |_| Some(CUBE));
        &self.list
    }

    /// Draws `frames` frames, evenly up to `seconds`.
    fn run(&mut self, stage: &mut Stage, seconds: f64, frames: u8) -> Picture {
        (1..=frames)
            .map(|frame| stage.draw(self.advance(seconds * f64::from(frame) / f64::from(frames))))
            .reduce(|_, last| last)
            .unwrap()
    }
}

fn dark() -> DrawList {
    let mut list = floor_with(&[]);
    make_night(&mut list);
    list
}

fn plain() -> Stage {
    Stage::new(&[Feature::Bloom, Feature::Ssao, Feature::Antialiasing])
}

/// The mean and the spread of where the picture is bright, in pixels, and its mean brightness.
fn statistics(picture: &Picture, empty: &Picture) -> [f32; 5] {
    let weights = || {
        (0..).zip(picture.rgb.chunks(3).zip(empty.rgb.chunks(3))).map(|(at, (a, b))| {
            ((at % picture.size.x) as f32, (at / picture.size.x) as f32, f32::from(a[0].abs_diff(b[0])))
        })
    };
    let total: f32 = weights().map(|(.., weight)| weight).sum();
    let mean = |of: &dyn Fn(f32, f32) -> f32| weights().map(|(x, y, weight)| of(x, y) * weight).sum::<f32>() / total;
    let (x, y) = (mean(&|x, _| x), mean(&|_, y| y));
    [
        x,
        y,
        mean(&|at, _| (at - x).powi(2)).sqrt(),
        mean(&|_, at| (at - y).powi(2)).sqrt(),
        total / picture.size.element_product() as f32,
    ]
}

#[test]
fn the_two_systems_agree_on_every_shape_and_force() {
    let (mut stage, common) = (
        plain(),
        "rate = 400; bursts = [{ at = 0.2, count = 99 }]; life = [0.6, 1.2]; speed = [0.5, 2]; size = [0.2, 0.4]; alpha = [[0, 0.6], [1, 0]]",
    );
    let empty = stage.draw(&dark());
    for own in [
        "gravity = 3; drag = 1; wind = [2, 0, 0]",
        "shape = { kind = 'sphere', radius = 2, hollow = 0.5 }; turbulence = { strength = 6, size = 3 }",
        "shape = { kind = 'cone', radius = 1, angle = 30 }; direction = [1, 0.5, 0]; facing = 'stretched'; stretch = 0.3",
        "shape = { kind = 'ring', radius = 3, arc = 200, angle = 20 }; attractors = [{ at = [1, 0, 0], strength = 4, swirl = 6 }]",
        "shape = { kind = 'box', size = [4, 1, 2] }; space = 'local'; wind = [5, 0, 0]; offset = [1, 0, -2]; facing = 'flat'",
        "shape = { kind = 'mesh', model = 'cube' }; gravity = 25; bounce = 0.5",
    ] {
        let [cpu, gpu] = ["cpu", "gpu"].map(|system| {
            let mut show = Show::new(dark(), &[&format!("system = '{system}'; {common}; {own}")]);
            let handle = show.play(Vec3::Y * 2.0, 0.0);
            stage.draw(show.advance(0.0));
            show.player.move_to(
                handle,
                Place::new(
                    Affine3A::from_rotation_translation(glam::Quat::from_rotation_y(0.7), Vec3::new(1.0, 2.0, 0.0)),
                    0.0,
                ),
            );
            statistics(&show.run(&mut stage, 1.0, 5), &empty)
        });
        assert!(
            cpu[4] > 2.0 && (0..4).all(|at| (cpu[at] - gpu[at]).abs() < 0.6) && (cpu[4] / gpu[4] - 1.0).abs() < 0.04,
            "{own}: {cpu:?} {gpu:?}"
        );
    }
}

#[test]
fn the_same_run_gives_the_same_bytes_and_the_frame_rate_does_not_show() {
    let mut stage = plain();
    let [first, again, slow] = [12, 12, 2].map(|frames| {
        // Enough that the pool has to grow on the way.
        let mut show = Show::new(dark(), &["system = 'gpu'; rate = 9000; life = [0.4, 0.9]; speed = 4; drag = 1; size = 0.1; colour = [[0, '#FF0000'], [1, '#0000FF']]"]);
        show.play(Vec3::Y * 3.0, 0.0);
        show.run(&mut stage, 1.2, frames)
    });
    assert!(first.rgb == again.rgb);
    let [from_slow, from_nothing] = [slow, stage.draw(&dark())].map(|other| first.differs_from(&other));
    assert!(from_slow < 0.002 && from_nothing > 0.05, "{from_slow} {from_nothing}");
}

#[test]
fn particles_of_all_emitters_and_both_systems_are_sorted_together_and_hidden_by_the_scene() {
    let (mut stage, toward_eye) = (plain(), -dark().camera.forward());
    let sheet = |system: &str, colour: &str, along: f32| {
        let [x, y, z] = (toward_eye * along).to_array();
        format!(
            "system = '{system}'; bursts = [{{ count = 1 }}]; size = 6; colour = '{colour}'; offset = [{x}, {y}, {z}]"
        )
    };
    for [near, far] in [["cpu", "gpu"], ["gpu", "cpu"], ["gpu", "gpu"], ["cpu", "cpu"]] {
        // The nearest is neither the first nor the last, and an emitter has particles on both sides of another's.
        let emitters = [
            sheet(far, "#0000FF", 3.0),
            sheet(near, "#FF0000", 4.01),
            sheet(far, "#0000FF", 4.0),
            sheet(near, "#00FF00", 2.0),
        ];
        let mut show = Show::new(dark(), &emitters.each_ref().map(String::as_str));
        show.play(Vec3::ZERO, 0.0);
        let colour = show.run(&mut stage, 0.1, 1).at(Vec3::ZERO);
        assert!(colour.x > 180.0 && colour.y.max(colour.z) < 70.0, "{near} before {far}: {colour}");

        let mut show = Show::new(dark(), &[&sheet(near, "#FFFFFF", -5.0)]);
        show.play(Vec3::ZERO, 0.0);
        assert_eq!(show.run(&mut stage, 0.1, 1).differs_from(&stage.draw(&dark())), 0.0);
    }
}

#[test]
fn a_new_emitter_shows_nothing_of_an_old_one_and_drawing_a_list_again_changes_nothing() {
    let (mut stage, late) =
        (plain(), "system = 'gpu'; start = 0.3; bursts = [{ count = 3000 }]; life = 0.3; speed = 9");
    let (empty, mut show) = (stage.draw(&dark()), Show::new(dark(), &[late]));
    show.play(Vec3::Y * 2.0, 0.0);
    let burst = show.run(&mut stage, 0.5, 2);
    assert!(burst.differs_from(&empty) > 0.05 && stage.draw(&show.list).rgb == burst.rgb);
    // In the same slot, once the first has ended.
    stage.draw(show.advance(2.0));
    show.play(Vec3::X * 3.0, 2.0);
    assert_eq!(stage.draw(show.advance(2.2)).differs_from(&empty), 0.0);
    assert!(stage.draw(show.advance(2.4)).differs_from(&empty) > 0.01);
    // In another scene, while those still live.
    let mut other = Show::new(dark(), &[late]);
    other.play(Vec3::ZERO, 0.0);
    assert_eq!(other.run(&mut stage, 0.1, 1).differs_from(&empty), 0.0);
}

#[test]
fn gpu_particles_land_on_what_the_depth_buffer_holds() {
    let (mut stage, top) = (plain(), Vec3::Y * 3.0);
    for (bounce, is_seen) in [("bounce = 0", true), ("drag = 0", false)] {
        let mut list = floor_with(&[block([4.0, 3.0, 4.0], [0.0; 3])]);
        make_night(&mut list);
        let mut show = Show::new(
            list,
            &[&format!(
                "system = 'gpu'; bursts = [{{ count = 9 }}]; life = 9; gravity = 9; size = 0.8; softness = 0; {bounce}"
            )],
        );
        show.play(top + Vec3::Y, 0.0);
        assert_eq!(show.run(&mut stage, 1.5, 10).at(top + Vec3::Y * 0.15).x > 100.0, is_seen, "{bounce}");
    }
}

#[test]
fn a_full_pool_keeps_the_old_drops_the_new_and_reports_it() {
    let mut stage = plain();
    stage.renderer.settings.quality = Quality::Low;
    let hidden = "system = 'gpu'; bursts = [{ count = 65000 }]; life = 1; offset = [0, 500, 0]";
    let mut show = Show::new(dark(), &[hidden, "system = 'gpu'; start = 0.5; bursts = [{ count = 2000 }]; life = 9"]);
    show.play(Vec3::Y, 0.0);
    for (seconds, alive) in [(0.25, 65_000), (0.75, 65_536), (1.5, 536)] {
        stage.draw(show.advance(seconds));
        let report = [(); 3].map(|()| (stage.draw(&show.list), stage.renderer.particle_report()).1)[2];
        assert_eq!(
            (report.alive, report.dropped, report.drawn),
            if seconds < 0.5 { (alive, 0, 0) } else { (alive, 1464, 536) }
        );
    }
}

#[test]
fn flipbooks_looks_motions_light_and_blending_each_do_their_part() {
    let mut stage = plain();
    let mut draw = |keys: &str, seconds: f64, change: fn(&mut DrawList)| {
        let mut list = dark();
        add_texture_for(model::TextureUse::SPRITE, &mut list, "book", |x, y| {
            [[255, 0, 0, 255], [0, 255, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255]][(y / 256 * 2 + x / 256) as usize]
        });
        change(&mut list);
        let mut show = Show::new(
            list,
            &[&format!("system = 'gpu'; bursts = [{{ count = 1 }}]; size = 3; offset = [0.5, 0, 0]; {keys}")],
        );
        show.play(Vec3::Y * 2.0, 0.0);
        show.run(&mut stage, seconds, 1)
    };
    let (centre, same) = (Vec3::new(0.5, 2.0, 0.0), |_: &mut DrawList| {});
    for (seconds, channel) in [(0.01, 0), (0.5, 1), (0.99, 2)] {
        assert_eq!(draw("image = 'book'; flipbook = [2, 2]", seconds, same).at(centre).max_position(), channel);
    }
    let soft = draw("life = 1", 0.3, same);
    assert!(draw("look = 'ring'", 0.3, same).at(centre).x < 30.0 && soft.at(centre).x > 150.0);
    assert!(draw("motion = 'vortex'", 0.3, same).differs_from(&soft) > 0.01);
    assert!(draw("lit = true", 0.3, same).at(centre).x < 40.0);
    let green =
        draw("lit = true", 0.3, |list| list.lights.push(Light::point(Vec3::Y * 3.0, Vec3::Y * 4.0, 2.0))).at(centre);
    assert!(green.y > green.x + 80.0, "{green}");
    let day = |list: &mut DrawList| list.environment = Default::default();
    let [hiding, adding] = ["alpha", "additive"]
        .map(|blend| draw(&format!("colour = '#000000'; blend = '{blend}'"), 0.3, day).at(centre).x);
    assert!(hiding < 40.0 && adding > 150.0);
}

#[test]
fn a_shattering_starts_as_the_posed_mesh_flies_apart_lands_and_depends_on_the_time_alone() {
    let (mut stage, mut how) = (plain(), Shatter::default());
    how.seconds.0 = 9.0;
    stage.renderer.settings.shown = Shown::View(View::Albedo);
    for place in [Affine3A::IDENTITY, block([-1.0, 1.0, 1.0], [0.0; 3])] {
        let (mut list, mut posed) = (DrawList::default(), Instance::new(CUBE, place));
        (list.scenery, list.camera) = (Arc::clone(&dark().scenery), dark().camera);
        dress(&mut list, |scenery| scenery.instances.clear());
        list.skins.push(block([1.5, 1.5, 1.5], [1.0, 2.0, 0.0]));
        posed.skin = 0..1;
        list.instances.push(posed.clone());
        let (whole, nothing) = (stage.draw(&list), stage.draw(&DrawList::default()));
        list.instances.clear();
        let mut at = |seconds: f32| {
            list.shatterings = vec![Shattering::new(posed.clone(), how, seconds)];
            stage.draw(&list)
        };
        let flying = at(0.3);
        assert!(at(0.0).differs_from(&whole) < 0.001 && flying.differs_from(&whole) > 0.03);
        assert!(at(3.0).rgb == at(3.9).rgb && at(3.0).differs_from(&nothing) > 0.02, "it should lie still");
        assert!(at(0.3).rgb == flying.rgb && at(9.0).rgb == nothing.rgb);
    }
}

#[test]
fn burning_takes_a_mesh_away_bit_by_bit_behind_a_glowing_edge() {
    let (mut list, mut stage) = (dark(), plain());
    let bare = stage.draw(&list);
    list.instances.push(Instance::new(CUBE, block([4.0; 3], [0.0; 3])));
    (list.instances[0].flash, list.instances[0].ember) = (Vec3::Z * 0.3, Vec3::X * 5.0);
    let pictures = [0.0, 0.35, 0.5, 0.65, 1.0].map(|burnt| {
        list.instances[0].burnt = burnt;
        stage.draw(&list)
    });
    assert!(
        pictures.iter().map(|picture| picture.differs_from(&bare)).is_sorted_by(|more, less| more > less)
            && pictures[4].rgb == bare.rgb
    );
    assert_eq!([0, 2].map(|at| pictures[at].rgb.chunks(3).any(|rgb| rgb[0] > 200)), [false, true]);
}

#[test]
fn a_flat_particle_that_reaches_behind_the_camera_covers_the_ground_to_the_picture_s_edge() {
    let (mut stage, emitter) = (plain(), "bursts = [{ count = 1 }]; life = 9; facing = 'flat'; size = 90");
    let mut show = Show::new(dark(), &[emitter]);
    let empty = stage.draw(&show.list);
    show.play(Vec3::Y * 2.0, 0.0);
    assert!(stage.draw(show.advance(0.5)).differs_from(&empty) > 0.99);
}
