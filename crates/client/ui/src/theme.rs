//! Bevelled iron and gold, and spaced serif capitals.

use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align2, Color32, FontData, FontDefinitions, FontFamily, FontId, Galley, Mesh, Painter, Pos2, Rect, Shape, Stroke,
    vec2,
};

use crate::batch::Batch;

pub(crate) const GOLD: Color32 = Color32::from_rgb(222, 184, 112);
pub(crate) const DARK_GOLD: Color32 = Color32::from_rgb(112, 82, 42);
pub(crate) const PARCHMENT: Color32 = Color32::from_rgb(228, 218, 196);
pub(crate) const ASH: Color32 = Color32::from_rgb(166, 158, 146);
pub(crate) const BLOOD: Color32 = Color32::from_rgb(198, 30, 30);
pub(crate) const IRON: Color32 = Color32::from_rgb(58, 56, 62);
pub(crate) const SOOT: Color32 = Color32::from_rgb(16, 15, 19);

pub(crate) fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    fonts.font_data.insert(
        "serif".to_owned(),
        Arc::new(FontData::from_static(include_bytes!(concat!(env!("OUT_DIR"), "/serif.otf")))),
    );
    fonts
        .families
        .extend([FontFamily::Proportional, FontFamily::Monospace].map(|family| (family, vec!["serif".to_owned()])));
    fonts
}

fn write(painter: &Painter, at: Pos2, anchor: Align2, text: String, size: f32, spacing: f32, colour: Color32) {
    let format = TextFormat {
        font_id: FontId::proportional(size),
        extra_letter_spacing: spacing,
        color: Color32::PLACEHOLDER,
        ..Default::default()
    };
    let galley = painter.layout_job(LayoutJob::single_section(text, format));
    let corner = anchor.anchor_size(at, galley.size()).min;
    for offset in [vec2(-0.7, 0.0), vec2(0.7, -0.5), vec2(0.7, 1.3)] {
        painter.galley(corner + offset, Arc::clone(&galley), Color32::from_black_alpha(colour.a() / 4 * 3));
    }
    painter.galley(corner, galley, colour);
}

pub(crate) fn label(painter: &Painter, at: Pos2, anchor: Align2, text: &str, size: f32, colour: Color32) {
    write(painter, at, anchor, text.to_owned(), size, 0.2, colour);
}

/// Standing on `at`, and ringed with black, so that it reads over anything.
pub(crate) fn outlined(painter: &Painter, at: Pos2, text: &str, size: f32, colour: Color32) {
    outline(painter, at, &laid_out(painter, text, size), colour);
}

pub(crate) fn laid_out(painter: &Painter, text: &str, size: f32) -> Arc<Galley> {
    painter.layout_no_wrap(text.to_owned(), FontId::proportional(size), Color32::PLACEHOLDER)
}

/// As [`outlined`], for text that has been laid out.
pub(crate) fn outline(painter: &Painter, at: Pos2, galley: &Arc<Galley>, colour: Color32) {
    let corner = Align2::CENTER_BOTTOM.anchor_size(at, galley.size()).min;
    for step in 0..8_u8 {
        let offset = egui::Vec2::angled(f32::from(step) * std::f32::consts::FRAC_PI_4) * 1.5;
        painter.galley(corner + offset, Arc::clone(galley), Color32::from_black_alpha(colour.a()));
    }
    // Twice, a little apart, which makes it bold.
    for shift in [-0.35, 0.35] {
        painter.galley(corner + vec2(shift, 0.0), Arc::clone(galley), colour);
    }
}

pub(crate) fn capitals(painter: &Painter, at: Pos2, anchor: Align2, text: &str, size: f32, colour: Color32) {
    write(painter, at, anchor, text.to_uppercase(), size, size * 0.14, colour);
}

/// Fills a convex outline, with a colour for each point.
pub(crate) fn shaded(painter: &Painter, outline: &[Pos2], colour_at: impl Fn(Pos2) -> Color32) {
    let mut mesh = Mesh::default();
    outline.iter().for_each(|&point| mesh.colored_vertex(point, colour_at(point)));
    (2..outline.len() as u32).for_each(|corner| mesh.add_triangle(0, corner - 1, corner));
    painter.add(mesh);
}

fn chamfered(rect: Rect, cut: f32) -> Vec<Pos2> {
    let (across, down) = (vec2(cut, 0.0), vec2(0.0, cut));
    let [a, b, c, d] = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
    vec![a + down, a + across, b - across, b + down, c - down, c - across, d + across, d - down]
}

/// An iron plate lit from above, with a gilded edge.
pub(crate) fn plate(painter: &Painter, rect: Rect, cut: f32, face: Color32, edge: Color32) {
    let depth = |point: Pos2| ((point.y - rect.top()) / rect.height()).clamp(0.0, 1.0);
    painter.add(Shape::closed_line(
        chamfered(rect.expand(1.5), cut + 0.8),
        Stroke::new(3.0, Color32::from_black_alpha(170)),
    ));
    shaded(painter, &chamfered(rect, cut), |point| edge.lerp_to_gamma(DARK_GOLD, depth(point)));
    painter.add(Shape::closed_line(chamfered(rect, cut), Stroke::new(0.8, DARK_GOLD)));
    let inner = chamfered(rect.shrink(2.2), cut - 1.2);
    shaded(painter, &inner, |point| face.lerp_to_gamma(SOOT, depth(point)));
    painter.add(Shape::closed_line(inner, Stroke::new(1.0, SOOT)));
}

pub(crate) fn diamond(painter: &Painter, centre: Pos2, radius: f32, fill: Color32) {
    let mut batch = Batch::new(painter);
    batch.diamond(centre, radius, fill);
    painter.add(batch);
}

/// A line that fades toward both ends, with a diamond in the middle.
pub(crate) fn rule(painter: &Painter, centre: Pos2, half_width: f32, colour: Color32) {
    for side in [-half_width, half_width] {
        let blade =
            [centre + vec2(0.0, -0.9), centre + vec2(side, -0.4), centre + vec2(side, 0.4), centre + vec2(0.0, 0.9)];
        shaded(painter, &blade, |point| if point.x == centre.x { colour } else { Color32::TRANSPARENT });
    }
    diamond(painter, centre, 3.5, colour);
}

pub(crate) fn health_bar(painter: &Painter, rect: Rect, share: f32) {
    let mut batch = Batch::new(painter);
    batch.health_bar(rect, share);
    painter.add(batch);
}

/// The size at which a line fills no more room than `letters` do at `size`.
pub(crate) fn fitted(text: &str, size: f32, letters: usize) -> f32 {
    size * (letters as f32 / text.chars().count() as f32).min(1.0)
}

/// Lines centred under `top`, broken to `width`. Returns their height.
pub(crate) fn paragraph(painter: &Painter, top: Pos2, width: f32, text: &str, size: f32, colour: Color32) -> f32 {
    let mut job = LayoutJob::simple(text.to_owned(), FontId::proportional(size), Color32::PLACEHOLDER, width);
    job.halign = egui::Align::Center;
    let galley = painter.layout_job(job);
    painter.galley(top + vec2(0.8, 1.2), Arc::clone(&galley), Color32::from_black_alpha(colour.a()));
    let height = galley.size().y;
    painter.galley(top, galley, colour);
    height
}

pub(crate) fn width_of(painter: &Painter, text: &str, size: f32) -> f32 {
    laid_out(painter, text, size).size().x
}

/// A dark band that fades toward both ends, for words to stand on.
pub(crate) fn ribbon(painter: &Painter, rect: Rect, opacity: f32) {
    let (dark, fade) = (Color32::from_black_alpha((170.0 * opacity) as u8), vec2(70.0, 0.0));
    painter.rect_filled(rect, 0.0, dark);
    for (edge, out) in [([rect.left_top(), rect.left_bottom()], -fade), ([rect.right_top(), rect.right_bottom()], fade)]
    {
        shaded(painter, &[edge[0], edge[0] + out, edge[1] + out, edge[1]], |at| {
            if at.x == edge[0].x { dark } else { Color32::TRANSPARENT }
        });
    }
}

pub(crate) fn rarity_colour(rarity: rules::Rarity) -> Color32 {
    let [red, green, blue] =
        [[206, 202, 194], [128, 170, 255], [250, 226, 90], [255, 148, 52]][(rarity as usize).min(3)];
    Color32::from_rgb(red, green, blue)
}

/// No diamond for a common item, and one more for each rarity above.
pub(crate) fn rarity_marks(painter: &Painter, centre: Pos2, step: egui::Vec2, rarity: rules::Rarity) {
    for mark in 0..rarity as u8 {
        diamond(
            painter,
            centre + step * (f32::from(mark) - (f32::from(rarity as u8) - 1.0) * 0.5),
            3.8,
            rarity_colour(rarity),
        );
    }
}
