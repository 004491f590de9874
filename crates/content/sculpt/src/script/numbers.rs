//! Portable maths, seeded chance and curves.

use determinism::Rng;
use rhai::{Array, Dynamic};

use super::Language;
use super::args::{self, ANY, SIZE};
use crate::motion::rotation;

pub(super) fn define(language: &mut Language) {
    language.define("sin", [1], |args, _| Ok(libm::sinf(args.number(ANY)?.to_radians())));
    language.define("cos", [1], |args, _| Ok(libm::cosf(args.number(ANY)?.to_radians())));
    language.define("atan", [2], |args, _| Ok(libm::atan2f(args.number(ANY)?, args.number(ANY)?).to_degrees()));
    language.define("sqrt", [1], |args, _| Ok(args.number(SIZE)?.sqrt()));
    language.define("floor", [1], |args, _| Ok(args.number(ANY)?.floor() as i64));
    language.define("distance", [2], |args, _| Ok(args.point()?.distance(args.point()?)));
    language.define("plus", [2], |args, _| Ok(to_list((args.point()? + args.point()?).to_array())));
    language.define("minus", [2], |args, _| Ok(to_list((args.point()? - args.point()?).to_array())));
    language.define("times", [2], |args, _| Ok(to_list((args.point()? * args.number(ANY)?).to_array())));
    language.define("turned", [2], |args, _| {
        let point = args.point()?;
        Ok(to_list((rotation(args.point()?) * point).to_array()))
    });
    language.define("mix", [3], |args, _| {
        let (from, to, share) = (args.value()?, args.value()?, args.number(ANY)?);
        let mix = |(from, to): (f32, f32)| from + (to - from) * share;
        if !from.is_array() {
            return Ok(mix((args::number(&from, ANY)?, args::number(&to, ANY)?)).into());
        }
        let from = args::numbers(&from, 1..=8)?;
        let to = args::numbers(&to, from.len()..=from.len())?;
        Ok(to_list(from.into_iter().zip(to).map(mix)))
    });
    language.define("curve", [2], |args, _| {
        let (points, count) = (args::rows(&args.value()?, 2, 1..=8)?, args.number(2.0..=256.0)? as usize);
        if points.iter().any(|point| point.len() != points[0].len()) {
            return Err("every point needs as many numbers as the first".to_owned());
        }
        Ok((0..count).map(|step| along_curve(&points, step as f32 / (count - 1) as f32)).collect::<Array>())
    });

    language.define("seed", [1], |args, draft| {
        draft.rng = Rng::new(args.number(SIZE)? as u64, "recipe");
        Ok(())
    });
    language.define("random", [2], |args, draft| Ok(draft.rng.range(args.number(ANY)?, args.number(ANY)?)));
    language.define("jitter", [1], |args, draft| Ok(draft.rng.range(-1.0, 1.0) * args.number(ANY)?));
    language.define("chance", [1], |args, draft| Ok(draft.rng.chance(args.number(ANY)?)));
}

pub(super) fn to_list(numbers: impl IntoIterator<Item = f32>) -> Dynamic {
    Dynamic::from_array(numbers.into_iter().map(Dynamic::from_float).collect())
}

/// A Catmull-Rom spline through all the points.
fn along_curve(points: &[Vec<f32>], share: f32) -> Dynamic {
    let last = points.len() - 1;
    let span = ((share * last as f32) as usize).min(last - 1);
    let t = share * last as f32 - span as f32;
    to_list((0..points[0].len()).map(|axis| {
        let slope = |at: usize| {
            let (before, after) = (at.saturating_sub(1), (at + 1).min(last));
            (points[after][axis] - points[before][axis]) / (after - before) as f32
        };
        let (from, to) = (points[span][axis], points[span + 1][axis]);
        from + (to - from) * t * t * (3.0 - 2.0 * t) + (slope(span) * (1.0 - t) - slope(span + 1) * t) * t * (1.0 - t)
    }))
}
