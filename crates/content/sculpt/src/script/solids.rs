//! Distance-field solids, and the step that turns one into a shape.

use super::Language;
use super::args::{self, POSITIVE, SIZE};
use crate::form::{Form, grid_size};
use crate::solid::{Field, Solid};

const MAX_CELLS: f32 = 8e6;

pub(super) fn define(language: &mut Language) {
    language.engine.register_type_with_name::<Solid>("solid");
    language.define("sphere", [1], |args, _| {
        Solid::new(Field::Ellipsoid { radii: glam::Vec3::splat(args.number(POSITIVE)?) })
    });
    language.define("ellipsoid", [1, 3], |args, _| Solid::new(Field::Ellipsoid { radii: args.triple(POSITIVE)? }));
    language.define("box", [1, 2], |args, _| {
        let half_size = args::triple(&args.value()?, POSITIVE)? * 0.5;
        Solid::new(Field::Box { half_size, rounding: args.number_or(SIZE, 0.0)?.min(half_size.min_element()) })
    });
    language.define("capsule", [3, 4], |args, _| {
        let (ends, radius) = ([args.point()?, args.point()?], args.number(POSITIVE)?);
        Solid::new(Field::Capsule { ends, radii: [radius, args.number_or(SIZE, radius)?] })
    });
    language.define("cylinder", [2, 3], |args, _| {
        let (radius, half_height) = (args.number(POSITIVE)?, args.number(POSITIVE)? * 0.5);
        let rounding = args.number_or(SIZE, 0.0)?.min(radius).min(half_height);
        Solid::new(Field::Cylinder { radius, half_height, rounding })
    });
    language.define("torus", [2], |args, _| {
        Solid::new(Field::Torus { radius: args.number(POSITIVE)?, thickness: args.number(POSITIVE)? })
    });

    language.define("union", [1, 2], |args, _| {
        let solids = args::list(&args.value()?, 1..=500)?;
        let solids = solids.iter().map(|solid| args::cast(solid, "a solid")).collect::<Result<_, _>>()?;
        Solid::new(Field::Union { solids, blend: args.number_or(SIZE, 0.0)? })
    });
    language.define("cut", [2, 3], |args, _| {
        Solid::new(Field::Cut { solid: args.solid()?, tool: args.solid()?, blend: args.number_or(SIZE, 0.0)? })
    });
    language.define("intersect", [2, 3], |args, _| {
        Solid::new(Field::Intersection { solids: [args.solid()?, args.solid()?], blend: args.number_or(SIZE, 0.0)? })
    });
    language.define("slice", [3, 4], |args, _| {
        let (solid, point, normal) = (args.solid()?, args.point()?, args::direction(&args.value()?)?);
        Solid::new(Field::Slice { solid, point, normal, blend: args.number_or(SIZE, 0.0)? })
    });
    language.define("shell", [2], |args, _| {
        Solid::new(Field::Shell { solid: args.solid()?, thickness: args.number(POSITIVE)? })
    });
    language.define("noise", [3], |args, _| {
        Solid::new(Field::Noise { solid: args.solid()?, height: args.number(SIZE)?, size: args.triple(POSITIVE)? })
    });

    language.define("mesh", [3], |args, _| {
        let (solid, cell_m, triangles) =
            (args.solid()?, args.number(POSITIVE)?, args.number(8.0..=100_000.0)? as usize);
        if grid_size(&solid, cell_m).as_vec3().element_product() > MAX_CELLS {
            return Err(format!("the solid spans more than {MAX_CELLS} cells of {cell_m} m; use larger cells"));
        }
        let if_empty = args.fault("mesh: the solid is empty, or thinner than its cells".to_owned());
        super::shapes::leaf(Form::Solid { solid, cell_m, triangles, if_empty })
    });
}
