//! `cargo xtask nav`: navigation meshes from the command line.

mod paths;
mod picture;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, Subcommand};
use command_line::print;
use geometry::Axes;
use navmesh_build::{Island, ObjOptions, Report, Soup, Walker};
use navmesh_core::{DEFAULT_WELD_M, NavMesh};
use serde_json::json;
use source_text::Fault;
use store::OutputKind;

/// Of islands and of slivers, this many are placed in words.
const MOST_LISTED: usize = 10;

/// Baking tells no lower step from this one, since it works in voxels.
const LOWEST_STEP_M: f32 = 0.2;
/// A baked mesh starts with its first vertex, where a modelling program would put a comment or a name.
const BAKED_MESH: OutputKind = OutputKind { name: "a baked navmesh", recognises: |head| head.starts_with(b"v ") };

#[derive(Subcommand)]
pub(crate) enum Task {
    /// Report a mesh's islands, slivers and bad faces
    Check {
        mesh: PathBuf,
        #[command(flatten)]
        common: Common,
    },
    /// Find the shortest path for each row of a table
    Path {
        mesh: PathBuf,
        #[command(flatten)]
        search: paths::Options,
        #[command(flatten)]
        common: Common,
    },
    /// Find the walkable surface of level geometry
    #[command(allow_negative_numbers = true)]
    Bake {
        level: PathBuf,
        /// The OBJ file to write, in metres with Y up
        #[arg(long)]
        out: PathBuf,
        /// How far to keep from walls, in metres
        #[arg(long, default_value_t = Walker::default().radius_m)]
        radius: f32,
        /// The headroom needed, in metres
        #[arg(long, default_value_t = Walker::default().height_m)]
        height: f32,
        /// The highest step, in metres
        #[arg(long, default_value_t = Walker::default().step_m)]
        step: f32,
        /// The steepest slope, in degrees
        #[arg(long, default_value_t = Walker::default().slope_degrees)]
        slope: f32,
        #[command(flatten)]
        common: Common,
    },
}

#[derive(Args)]
pub(crate) struct Common {
    /// The OBJ file's axes and unit: gltf, blender, unity or unreal
    #[arg(long, default_value = "gltf")]
    axes: Axes,
    /// A further factor on its unit
    #[arg(long, default_value_t = 1.0)]
    scale: f32,
    /// Join vertices and edges this near, in metres [default: 0.002]
    #[arg(long)]
    weld: Option<f32>,
    /// Draw the mesh and any paths from above
    #[arg(long, value_name = "FILE.png")]
    picture: Option<PathBuf>,
    /// Print JSON lines
    #[arg(long)]
    json: bool,
}

impl Common {
    fn read<T>(
        &self,
        file: &Path,
        parse: impl FnOnce(&str, &ObjOptions) -> Result<T, navmesh_build::Error>,
    ) -> Result<T, Fault> {
        let mut options = ObjOptions::default();
        (options.axes, options.scale, options.weld_m) = (self.axes, self.scale, self.weld.unwrap_or(DEFAULT_WELD_M));
        parse(&source_text::read(file)?, &options).map_err(|error| Fault::new(error).in_file(file))
    }

    fn report(&self, mesh: &NavMesh) -> Result<()> {
        self.picture.iter().try_for_each(|file| picture::save(file, mesh, &[]))?;
        let report = Report::of(mesh);
        let (Report { islands, slivers, dropped, .. }, area_m2) = (&report, report.area_m2());
        let (triangles, outlines, size) = (mesh.triangle_count(), mesh.outlines().len(), mesh.bounds().size());
        if self.json {
            return print(json!({
                "triangles": triangles, "islands": islands.len(), "area": area_m2, "outlines": outlines,
                "slivers": slivers.len(), "flat_faces": dropped.flat, "repeated_faces": dropped.repeated,
            }));
        }
        print(format_args!("{triangles} triangles, {area_m2:.1} m² within {size:.1} m; outlines: {outlines}"))?;
        print(format_args!("faces left out: {} upright or flat, {} repeated", dropped.flat, dropped.repeated))?;
        print(format_args!("islands: {}", islands.len()))?;
        for Island { triangles, area_m2, at, .. } in islands.iter().take(MOST_LISTED) {
            print(format_args!("  {area_m2:.1} m² in {triangles} triangles at {at:.2}"))?;
        }
        print(format_args!("slivers: {}", slivers.len()))?;
        slivers.iter().take(MOST_LISTED).try_for_each(|at| print(format_args!("  at {at:.2}")))
    }
}

impl Task {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Check { mesh, common } => common.report(&common.read(&mesh, navmesh_build::from_obj)?),
            Self::Path { mesh, search, common } => {
                paths::run(common.read(&mesh, navmesh_build::from_obj)?, &search, &common)
            }
            Self::Bake { level, out, radius, height, step, slope, common } => {
                let mut walker = Walker::default();
                (walker.radius_m, walker.height_m, walker.step_m, walker.slope_degrees) = (radius, height, step, slope);
                bake(&level, &out, &walker, &common)
            }
        }
    }
}

fn bake(level: &Path, out: &Path, walker: &Walker, common: &Common) -> Result<()> {
    if out.canonicalize().is_ok_and(|out| level.canonicalize().is_ok_and(|level| level == out)) {
        return Err(Fault::new("baking would replace the level itself; give another `--out`").in_file(out).into());
    }
    command_line::check_distinct([("--out", &Some(out.to_owned())), ("--picture", &common.picture)])?;
    BAKED_MESH.check(out)?;
    if common.weld.is_some() {
        log::warn!("`--weld` has no effect on baking, which closes every gap that is narrower than a voxel");
    }
    if (0.0..LOWEST_STEP_M).contains(&walker.step_m) {
        log::warn!("a `--step` of {} m is taken as {LOWEST_STEP_M} m, the lowest that voxels can tell", walker.step_m);
    }
    let mesh = common.read(level, |text, options| navmesh_build::bake(&Soup::from_obj(text, options)?, walker))?;
    BAKED_MESH.write(out, navmesh_build::to_obj(&mesh).as_bytes())?;
    common.report(&mesh)
}
