//! Direct meshes, fittings, and the placing of shapes and solids.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;
use std::sync::Arc;

use geometry::plan;
use glam::{Affine3A, Quat, Vec2, Vec3};
use rhai::Dynamic;

use super::Language;
use super::args::{self, ANY, Args, POSITIVE, SHARE, SIZE};
use crate::fittings::{Fire, Fitting, Lamp};
use crate::form::Form;
use crate::motion::rotation;
use crate::shape::{Change, MIRROR, Node, Shape};
use crate::solid::{Field, Solid};

const COPIES: RangeInclusive<f32> = 1.0..=256.0;

pub(super) fn define(language: &mut Language) {
    language.engine.register_type_with_name::<Shape>("shape");
    language.define("add", [1], |args, draft| draft.shape.joined(args.shape()?).map(|all| draft.shape = all));
    define_forms(language);
    define_fittings(language);
    define_placing(language);
}

pub(super) fn leaf(form: Form) -> Result<Shape, String> {
    Shape::new(Node::Form(Arc::new(form)))
}

fn define_forms(language: &mut Language) {
    language.define("block", 1..=3, |args, draft| {
        let size = args::triple(&args.value()?, POSITIVE)?;
        let bevel = args.number_or(SIZE, 0.0)?.min(size.min_element() * 0.3);
        let chip = args.number_or(SIZE, 0.0)?.min(size.min_element() * 0.3);
        let index = draft.rng.bits();
        leaf(Form::Block { size, bevel, chip, rng: draft.rng.fork(index) })
    });
    language.define("lathe", [2], |args, _| {
        let profile = args::rows(&args.value()?, 2, 2..=2)?;
        let profile = profile.iter().map(|row| Vec2::new(row[0].max(0.0), row[1])).collect();
        leaf(Form::Lathe { profile, sides: args.number(3.0..=64.0)? as usize })
    });
    language.define("tube", [2], |args, _| {
        let ring = |row: &Vec<f32>| (Vec3::from_slice(row), Vec2::new(row[3], row[row.len() - 1]).max(Vec2::ZERO));
        let rings = args::rows(&args.value()?, 2, 4..=5)?.iter().map(ring).collect();
        leaf(Form::Tube { rings, sides: args.number(3.0..=64.0)? as usize })
    });
    language.define("plate", [2, 3], |args, _| plate(args, |thickness, bevel| (thickness - 2.0 * bevel).max(0.0)));
    language.define("blade", [3], |args, _| plate(args, |_, _| 0.0));
    language
        .define("sheet", [2], |args, _| leaf(Form::Sheet { rows: grid(args, 2)?, thickness: args.number(POSITIVE)? }));
    language.define("loft", [1], |args, _| leaf(Form::Loft { rings: grid(args, 3)? }));
}

/// Rows of `least` or more points, all equally long.
fn grid(args: &mut Args, least: usize) -> Result<Vec<Vec<Vec3>>, String> {
    let row = |row: &Dynamic| Ok(args::rows(row, least, 3..=3)?.iter().map(|at| Vec3::from_slice(at)).collect());
    let rows: Vec<Vec<Vec3>> = args::list(&args.value()?, 2..=64)?.iter().map(row).collect::<Result<_, String>>()?;
    let is_even = rows.iter().all(|row| row.len() == rows[0].len());
    is_even.then_some(rows).ok_or_else(|| "every row needs as many points as the first".to_owned())
}

fn plate(args: &mut Args, rim: fn(f32, f32) -> f32) -> Result<Shape, String> {
    let (rows, thickness) = (args::rows(&args.value()?, 3, 2..=3)?, args.number(POSITIVE)?);
    let bevel = args.number_or(SIZE, 0.0)?;
    let widths = rows.iter().map(|row| row.get(2).map_or(bevel, |width| width.max(0.0)));
    let outline = outline(&rows)?.into_iter().zip(widths).collect();
    leaf(Form::Plate { outline, thickness, rim: rim(thickness, bevel) })
}

fn outline(rows: &[Vec<f32>]) -> Result<Vec<Vec2>, String> {
    let points: Vec<Vec2> = rows.iter().map(|row| Vec2::from_slice(row)).collect();
    (plan::signed_area(&points).abs() > 1e-7).then_some(points).ok_or_else(|| "the outline has no area".to_owned())
}

fn define_fittings(language: &mut Language) {
    let fitting = |fitting| Shape::new(Node::Fitting(fitting));
    language.define("footprint", [1, 2], move |args, _| {
        let first = args.value()?;
        let points = if first.is_array() && args.left() == 0 {
            outline(&args::rows(&first, 3, 2..=2)?)?
        } else if args.left() == 0 {
            let radius = args::number(&first, POSITIVE)?;
            (0..8_u8).map(|step| plan::heading(f32::from(step) * std::f32::consts::FRAC_PI_4) * radius).collect()
        } else {
            let half = Vec2::new(args::number(&first, POSITIVE)?, args.number(POSITIVE)?) * 0.5;
            vec![half, half.with_x(-half.x), -half, half.with_y(-half.y)]
        };
        fitting(Fitting::Footprint(points))
    });
    language.define("lamp", [4, 5], move |args, _| {
        let colour = args::colour(&args.value()?)? * args.number(SIZE)?;
        let (range_m, flicker) = (args.number(POSITIVE)?, args.number(SHARE)?);
        let mut casts_shadow = true;
        for (name, value) in &args.options()? {
            match name.as_str() {
                "casts_shadow" => casts_shadow = args::flag(value)?,
                _ => return Err(format!("a lamp has no `{name}`")),
            }
        }
        fitting(Fitting::Lamp(Lamp { position: Vec3::ZERO, colour, range_m, flicker, casts_shadow }))
    });
    language.define("breakable", [1], move |args, _| fitting(Fitting::Breakable(args.number(0.05..=5.0)?)));
    language.define("fire", [2], move |args, _| {
        let (radius_m, height_m) = (args.number(POSITIVE)?, args.number(POSITIVE)?);
        fitting(Fitting::Fire(Fire { position: Vec3::ZERO, radius_m, height_m }))
    });
}

fn define_placing(language: &mut Language) {
    let mut placing = |name, counts: &[usize], read: fn(&mut Args) -> Result<Affine3A, String>| {
        language.define(name, counts.iter().copied(), move |args, _| {
            let (thing, placement) = (args.value()?, read(args)?);
            match thing.clone().try_cast::<Solid>() {
                Some(solid) => solid.placed(placement).map(Dynamic::from),
                None => changed(&thing, Change::Place(placement)).map(Dynamic::from),
            }
        });
    };
    placing("move", &[2, 4], |args| Ok(Affine3A::from_translation(args.triple(ANY)?)));
    placing("turn", &[2, 4], |args| Ok(Affine3A::from_quat(rotation(args.triple(ANY)?))));
    placing("scale", &[2, 4], |args| Ok(Affine3A::from_scale(args.triple(0.001..=1000.0)?)));
    placing("aim", &[3], |args| {
        let (from, to) = (args.point()?, args.point()?);
        let along = (to - from).try_normalize().ok_or("the two points are the same")?;
        Ok(Affine3A::from_rotation_translation(Quat::from_rotation_arc(Vec3::Y, along), from))
    });

    language.define("repeat", [3], |args, _| {
        let (thing, count, step) = (args.value()?, args.number(COPIES)? as u16, args.point()?);
        copies(&thing, (0..count).map(|index| Affine3A::from_translation(step * f32::from(index))))
    });
    language.define("around", [2], |args, _| {
        let (thing, count) = (args.value()?, args.number(COPIES)? as u16);
        copies(&thing, (0..count).map(|index| Affine3A::from_rotation_y(TAU * f32::from(index) / f32::from(count))))
    });
    language.define("mirror", [1], |args, _| {
        let thing = args.value()?;
        match thing.clone().try_cast::<Solid>() {
            Some(solid) => solid.placed(MIRROR).map(Dynamic::from),
            None => changed(&thing, Change::Mirror).map(Dynamic::from),
        }
    });
    language.define("both", [1], |args, _| {
        let thing = args.value()?;
        if let Some(solid) = thing.clone().try_cast::<Solid>() {
            let solids = vec![solid.clone(), solid.placed(MIRROR)?];
            return Solid::new(Field::Union { solids, blend: 0.0 }).map(Dynamic::from);
        }
        args::shape(&thing, 0)?.joined(changed(&thing, Change::Mirror)?).map(Dynamic::from)
    });
}

/// Of a shape or a solid.
fn copies(thing: &Dynamic, places: impl Iterator<Item = Affine3A>) -> Result<Dynamic, String> {
    if let Some(solid) = thing.clone().try_cast::<Solid>() {
        let solids = places.map(|place| solid.clone().placed(place)).collect::<Result<_, _>>()?;
        return Solid::new(Field::Union { solids, blend: 0.0 }).map(Dynamic::from);
    }
    let shapes = places.map(|place| changed(thing, Change::Place(place))).collect::<Result<_, _>>()?;
    Shape::new(Node::Group(shapes)).map(Dynamic::from)
}

fn changed(shape: &Dynamic, change: Change) -> Result<Shape, String> {
    Shape::new(Node::Changed(args::shape(shape, 0)?, change))
}
