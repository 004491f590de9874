//! Random yards, checked against plain geometry.

use std::collections::BTreeMap;

use asset_id::{KitId, ModelId};
use determinism::Rng;
use dressing::{Kit, Solids, filled_by};
use geometry::plan;
use glam::Vec2;
use level::{Level, Prop};

const KIT: &str = r#"version = 1
rules = [
    { place = "gate", models = ["gate"], every = 4 },
    { place = "beside", models = ["house"], side = "far", every = 2, apart = 9, out = [2, 2] },
    { place = "row", models = ["wall"], out = [0.2, 0.2] },
    { place = "beside", models = ["crate"], every = 2, out = [-1.2, -0.8], turn = 180, with = [{ models = ["crate"], count = [1, 3], within = 2 }] },
    { place = "strewn", models = ["tree"], every = 2, out = [1, 6], bare = 0.3 },
    { place = "strewn", models = ["weed"], every = 1, out = [-3, 0], on = "soil" },
]"#;

fn solids() -> Solids {
    let boxed = |x: f32, z: f32| vec![[[-x, -z], [x, -z], [x, z], [-x, z]].map(Vec2::from).to_vec()];
    let sizes =
        [("house", boxed(3.0, 2.0)), ("wall", boxed(1.5, 0.2)), ("crate", boxed(0.4, 0.4)), ("tree", boxed(0.3, 0.3))];
    sizes.into_iter().map(|(name, outlines)| (ModelId::new(name).unwrap(), outlines)).collect()
}

fn dressed(floors: &str) -> (Level, Vec<Prop>) {
    let text = format!(
        "version = 1\ntitle = ''\nobjective = ''\nstart.at = [0, 0]\nexit = {{ at = [1, 1], radius = 1 }}\n\
         ground.paving = [{{ path = [[-20, 0], [20, 0]], width = 6, colour = '#888888' }}]\nground.floors = [{floors}]"
    );
    let (level, kits) =
        (Level::parse(&text).unwrap(), BTreeMap::from([(KitId::new("yard").unwrap(), Kit::parse(KIT).unwrap())]));
    let props = dressing::dress(&level, &kits, &solids()).unwrap();
    (level, props)
}

fn named<'a>(props: &'a [Prop], name: &'a str) -> impl Iterator<Item = &'a Prop> {
    props.iter().filter(move |prop| prop.model.as_str() == name)
}

#[test]
fn any_outline_is_closed_in_and_nothing_overlaps_or_strays() {
    let (mut rng, solids) = (Rng::new(1, "yards"), solids());
    for round in 0..12 {
        let way = if round % 2 == 0 { 0.69 } else { -0.69 };
        let corners: Vec<Vec2> =
            (0..9_u8).map(|step| plan::heading(f32::from(step) * way) * rng.range(9.0, 15.0)).collect();
        let (level, props) =
            dressed(&format!("{{ kit = 'yard', outline = {:?} }}", Vec::from_iter(corners.iter().map(Vec2::to_array))));
        let filled = |name| Vec::from_iter(named(&props, name).flat_map(|prop| filled_by(prop, &solids)));
        let barrier = [filled("wall"), filled("house")].concat();
        for point in
            plan::edges(&corners).flat_map(|[a, b]| (0..20_u8).map(move |step| a.lerp(b, f32::from(step) / 20.0)))
        {
            let is_closed = |outline: &Vec<Vec2>| {
                plan::contains(outline, point) || plan::nearest_on_outline(outline, point).distance(point) < 0.95
            };
            assert!(barrier.iter().any(is_closed), "round {round} is open at {point}");
        }
        let loose = [filled("house"), filled("crate"), filled("tree")].concat();
        for (index, one) in loose.iter().enumerate() {
            assert!(loose[..index].iter().all(|other| !one.iter().any(|&corner| plan::contains(other, corner))));
        }
        let is_inside = |prop: &Prop| plan::contains(&corners, prop.at);
        assert!(named(&props, "crate").count() > 10 && named(&props, "crate").all(is_inside));
        assert!(named(&props, "tree").count() > 10 && !named(&props, "tree").any(is_inside));
        assert!(
            named(&props, "weed").count() > 10
                && named(&props, "weed").all(|weed| level.ground.paved_m(weed.at) <= 0.0)
        );
        for house in named(&props, "house") {
            let (behind, door) =
                (house.at - Vec2::splat(2.8), house.world_from_model(0.0).transform_point3(glam::Vec3::Z * 2.2));
            assert!(
                !plan::contains(&corners, behind) && plan::contains(&corners, plan::of(door)),
                "it hides or shuns the yard"
            );
        }
    }
}

#[test]
fn a_passage_gets_a_gate_and_stays_open() {
    let passage = "{ kit = 'yard', outline = [[8, -2], [28, -2], [28, 2], [8, 2]] }";
    let (_, props) = dressed(&format!("{{ outline = [[-8, -8], [8, -8], [8, 8], [-8, 8]] }}, {passage}"));
    assert_eq!(Vec::from_iter(named(&props, "gate").map(|gate| gate.at)), [Vec2::X * 8.0]);
    assert!(named(&props, "wall").count() > 3 && named(&props, "wall").all(|wall| wall.at.x > 8.5));
    assert!(named(&props, "crate").all(|prop| prop.at.x > 22.0), "only its dead end has room for any");
}

#[test]
fn moving_one_corner_changes_only_what_stands_near_it() {
    let far_from_it = |x: i32| {
        let (_, props) =
            dressed(&format!("{{ kit = 'yard', outline = [[-9, -9], [40, -9], [{x}, 0], [40, 9], [-9, 9]] }}"));
        Vec::from_iter(
            props.into_iter().filter(|prop| prop.at.x < 20.0).map(|prop| (prop.world_from_model(0.0), prop.model)),
        )
    };
    assert!(far_from_it(45).len() > 50 && far_from_it(45) == far_from_it(50));
}

#[test]
fn a_bad_rule_is_refused_on_its_line() {
    for (from, to, fault) in [
        ("[\"wall\"]", "[]", "line 5: `models` needs"),
        ("[1, 6]", "[6, 1]", "line 7: `out` is"),
        ("every = 1,", "every = 0,", "line 8: 0 must be"),
        ("\"row\"", "\"line\"", "line 5: unknown variant"),
    ] {
        let found = Kit::parse(&KIT.replace(from, to)).unwrap_err().to_string();
        assert!(found.starts_with(fault), "{found}");
    }
}
