//! The tree a recipe builds, and its flattening into parts and fittings.

use std::sync::Arc;

use glam::{Affine3A, Vec3, Vec3A};
use model::Material;

use crate::fittings::{Fitting, Fittings};
use crate::form::Form;

const MAX_NODES: usize = 50_000;
const MAX_DEPTH: u32 = 200;
const MAX_TRIANGLES: usize = 200_000;
const MAX_QUERIES: u64 = 4_000_000_000;
/// Keeps every product of nested transforms finite.
const MAX_DISTORTION: f32 = 1e9;

pub(crate) const MIRROR: Affine3A = Affine3A::from_cols(Vec3A::NEG_X, Vec3A::Y, Vec3A::Z, Vec3A::ZERO);

/// A material, and how much lighter its edges are.
#[derive(Clone)]
pub(crate) struct Paint {
    pub material: Arc<Material>,
    pub wear: f32,
}

/// The joints that move a part. Several share each vertex by nearness, over about `blend_m`.
#[derive(Clone)]
pub(crate) struct Binding {
    pub joints: Vec<u8>,
    pub blend_m: f32,
}

/// A tint that grows from nothing at one point to `tint` at another.
#[derive(Clone, Copy)]
pub(crate) struct Fade {
    pub ends: [Vec3; 2],
    pub tint: Vec3,
}

/// Of paints, bindings and creases, the one nearest the leaf wins. The others add up.
pub(crate) enum Change {
    Place(Affine3A),
    /// Across X, trading left joints for right.
    Mirror,
    Paint(Paint),
    Tint(Vec3),
    Fade(Fade),
    Bind(Binding),
    Crease(f32),
}

pub(crate) enum Node {
    Form(Arc<Form>),
    Fitting(Fitting),
    Group(Vec<Shape>),
    Changed(Shape, Change),
}

/// Cheap to clone. Its size when flattened is known, and within the limits.
#[derive(Clone)]
pub(crate) struct Shape {
    node: Arc<Node>,
    cost: Cost,
}

#[derive(Clone, Copy, Default)]
struct Cost {
    nodes: usize,
    depth: u32,
    triangles: usize,
    queries: u64,
    distortion: f32,
}

/// One form, where and as it appears in the model.
#[derive(Clone)]
pub(crate) struct Part {
    pub form: Arc<Form>,
    pub style: Style,
}

#[derive(Clone)]
pub(crate) struct Style {
    pub model_from_part: Affine3A,
    pub paint: Paint,
    pub tint: Vec3,
    /// Each with the way from the model into the space it was given in.
    pub fades: Vec<(Affine3A, Fade)>,
    pub binding: Option<Binding>,
    pub crease_degrees: Option<f32>,
    mirrored: bool,
}

impl Cost {
    fn with(self, other: Self) -> Self {
        Self {
            nodes: self.nodes + other.nodes,
            depth: self.depth.max(other.depth),
            triangles: self.triangles + other.triangles,
            queries: self.queries + other.queries,
            distortion: self.distortion.max(other.distortion),
        }
    }
}

impl Default for Shape {
    fn default() -> Self {
        Self { node: Arc::new(Node::Group(Vec::new())), cost: Cost::default() }
    }
}

impl Shape {
    pub(crate) fn new(node: Node) -> Result<Self, String> {
        let leaf = Cost { distortion: 1.0, ..Cost::default() };
        let inner = match &node {
            Node::Form(form) => Cost { triangles: form.most_triangles(), queries: form.most_queries(), ..leaf },
            Node::Fitting(_) => leaf,
            Node::Group(shapes) => shapes.iter().fold(leaf, |sum, shape| sum.with(shape.cost)),
            Node::Changed(shape, Change::Place(placement)) => {
                let scale = Vec3::from(Vec3::AXES.map(|axis| placement.transform_vector3(axis).length()));
                Cost { distortion: shape.cost.distortion * scale.max(scale.recip()).max_element(), ..shape.cost }
            }
            Node::Changed(shape, _) => shape.cost,
        };
        let cost = Cost { nodes: inner.nodes + 1, depth: inner.depth + 1, ..inner };
        if cost.nodes > MAX_NODES || cost.depth > MAX_DEPTH {
            Err(format!("a shape may have at most {MAX_NODES} pieces, nested {MAX_DEPTH} deep"))
        } else if cost.triangles > MAX_TRIANGLES {
            Err(format!("a shape may have at most {MAX_TRIANGLES} triangles"))
        } else if cost.queries > MAX_QUERIES {
            Err("the solids would take too long to mesh; use larger cells".to_owned())
        } else if cost.distortion > MAX_DISTORTION {
            Err("the shape is scaled too far".to_owned())
        } else {
            Ok(Self { node: Arc::new(node), cost })
        }
    }

    /// Adds `other` beside what is here. A group does not grow deeper by it.
    pub(crate) fn joined(&self, other: Self) -> Result<Self, String> {
        let mut shapes = match &*self.node {
            Node::Group(shapes) if shapes.len() < 500 => shapes.clone(),
            _ => vec![self.clone()],
        };
        shapes.push(other);
        Self::new(Node::Group(shapes))
    }

    /// `twins` holds each joint's mirror image.
    pub(crate) fn flatten(&self, twins: &[u8]) -> (Vec<Part>, Fittings) {
        let style = Style {
            model_from_part: Affine3A::IDENTITY,
            paint: Paint { material: Arc::new(Material::matte(Vec3::splat(0.4))), wear: 0.0 },
            tint: Vec3::ONE,
            fades: Vec::new(),
            binding: None,
            crease_degrees: None,
            mirrored: false,
        };
        let (mut parts, mut fittings) = (Vec::new(), Fittings::default());
        self.collect(&style, twins, &mut parts, &mut fittings);
        if !fittings.footprints.is_empty() {
            fittings.measure(
                &parts
                    .iter()
                    .map(|part| part.form.bounds().transformed(&part.style.model_from_part))
                    .collect::<Vec<_>>(),
            );
        }
        (parts, fittings)
    }

    fn collect(&self, style: &Style, twins: &[u8], parts: &mut Vec<Part>, fittings: &mut Fittings) {
        match &*self.node {
            Node::Form(form) => parts.push(Part { form: form.clone(), style: style.clone() }),
            Node::Fitting(fitting) => fittings.add(fitting, &style.model_from_part),
            Node::Group(shapes) => shapes.iter().for_each(|shape| shape.collect(style, twins, parts, fittings)),
            Node::Changed(shape, change) => shape.collect(&style.changed(change, twins), twins, parts, fittings),
        }
    }
}

impl Style {
    fn changed(&self, change: &Change, twins: &[u8]) -> Self {
        let mut style = self.clone();
        match change {
            Change::Place(outer_from_inner) => style.model_from_part *= *outer_from_inner,
            Change::Mirror => {
                style.model_from_part *= MIRROR;
                style.mirrored = !style.mirrored;
            }
            Change::Paint(paint) => style.paint = paint.clone(),
            Change::Tint(tint) => style.tint = (style.tint * tint).min(Vec3::splat(100.0)),
            Change::Fade(fade) => style.fades.push((self.model_from_part.inverse(), *fade)),
            Change::Bind(binding) => {
                let side = |&joint: &u8| if self.mirrored { twins[usize::from(joint)] } else { joint };
                style.binding = Some(Binding { joints: binding.joints.iter().map(side).collect(), ..*binding });
            }
            Change::Crease(degrees) => style.crease_degrees = Some(*degrees),
        }
        style
    }
}
