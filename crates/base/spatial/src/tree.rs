use geometry::{Aabb, plan};
use glam::Vec2;

const LEAF_ITEMS: usize = 4;
/// Median splits halve the items, so no tree over `u32` indices is deeper.
const MAX_DEPTH: usize = 34;

/// A bounding-volume tree over boxes that do not move.
#[derive(Clone, Debug, Default)]
pub struct BoxTree {
    /// Depth first: a branch's first child follows it.
    nodes: Vec<Node>,
    items: Vec<(Aabb, u32)>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    bounds: Aabb,
    /// A leaf's first item, or a branch's second child.
    link: u32,
    /// Zero for a branch.
    item_count: u32,
}

impl BoxTree {
    pub fn new(boxes: impl IntoIterator<Item = Aabb>) -> Self {
        let mut items: Vec<(Aabb, u32)> = boxes.into_iter().zip(0..).filter(|(bounds, _)| !bounds.is_empty()).collect();
        let mut nodes = Vec::new();
        if !items.is_empty() {
            split(&mut nodes, &mut items, 0);
        }
        Self { nodes, items }
    }

    /// Calls `visit` for each item whose box passes `test`. A box that holds a passing box must pass too.
    pub fn visit(&self, test: impl Fn(Aabb) -> bool, mut visit: impl FnMut(usize)) {
        let mut stack = [0; MAX_DEPTH];
        let mut depth = usize::from(!self.nodes.is_empty());
        while depth > 0 {
            depth -= 1;
            let index = stack[depth];
            let node = self.nodes[index as usize];
            if !test(node.bounds) {
                continue;
            }
            if node.item_count == 0 {
                stack[depth..depth + 2].copy_from_slice(&[node.link, index + 1]);
                depth += 2;
            } else {
                self.leaf(node).iter().filter(|(bounds, _)| test(*bounds)).for_each(|&(_, item)| visit(item as usize));
            }
        }
    }

    /// Over outlines in the plan.
    pub fn of_outlines<'a>(outlines: impl IntoIterator<Item = &'a [Vec2]>) -> Self {
        let bounds = |outline: &[Vec2]| Aabb::of_points(outline.iter().map(|&point| plan::lift(point, 0.0)));
        Self::new(outlines.into_iter().map(bounds))
    }

    /// In order, the items whose box, seen from above, comes within `margin` of the one that holds `points`.
    pub fn near(&self, points: impl IntoIterator<Item = Vec2>, margin: f32) -> Vec<usize> {
        let around = Aabb::of_points(points.into_iter().map(|point| plan::lift(point, 0.0))).grown(margin);
        let ([low, high], mut found) = ([around.min, around.max].map(plan::of), Vec::new());
        let overlaps = |bounds: Aabb| plan::of(bounds.min).cmple(high).all() && plan::of(bounds.max).cmpge(low).all();
        self.visit(overlaps, |item| found.push(item));
        found.sort_unstable();
        found
    }

    /// The item of least `cost`, if any costs at most `limit`; of equals, the lowest index.
    /// `bound` must never exceed the cost of an item inside the box it is given.
    pub fn least(
        &self,
        mut limit: f32,
        bound: impl Fn(Aabb) -> Option<f32>,
        mut cost: impl FnMut(usize) -> Option<f32>,
    ) -> Option<(usize, f32)> {
        let entry = |index: u32| (index, bound(self.nodes[index as usize].bounds).unwrap_or(f32::NAN));
        let mut best: Option<(usize, f32)> = None;
        let mut stack = [(0, 0.0_f32); MAX_DEPTH];
        let mut depth = usize::from(!self.nodes.is_empty());
        while depth > 0 {
            depth -= 1;
            let (index, at_least) = stack[depth];
            let node = self.nodes[index as usize];
            if at_least.is_nan() || at_least > limit {
                continue;
            }
            if node.item_count == 0 {
                let (a, b) = (entry(index + 1), entry(node.link));
                stack[depth..depth + 2].copy_from_slice(&if a.1 < b.1 { [b, a] } else { [a, b] });
                depth += 2;
                continue;
            }
            for item in self.leaf(node).iter().map(|&(_, item)| item as usize) {
                if let Some(cost) = cost(item)
                    && (cost < limit || cost == limit && best.is_none_or(|(other, _)| item < other))
                {
                    (best, limit) = (Some((item, cost)), cost);
                }
            }
        }
        best
    }

    fn leaf(&self, node: Node) -> &[(Aabb, u32)] {
        &self.items[node.link as usize..][..node.item_count as usize]
    }
}

fn split(nodes: &mut Vec<Node>, items: &mut [(Aabb, u32)], first: u32) {
    let bounds = items.iter().fold(Aabb::EMPTY, |all, (bounds, _)| all.union(*bounds));
    let index = nodes.len();
    nodes.push(Node { bounds, link: first, item_count: items.len() as u32 });
    if items.len() <= LEAF_ITEMS {
        return items.sort_unstable_by_key(|&(_, item)| item);
    }
    let axis = Aabb::of_points(items.iter().map(|(bounds, _)| bounds.centre())).size().max_position();
    let half = items.len() / 2;
    items.select_nth_unstable_by(half, |a, b| a.0.centre()[axis].total_cmp(&b.0.centre()[axis]).then(a.1.cmp(&b.1)));
    let (low, high) = items.split_at_mut(half);
    split(nodes, low, first);
    nodes[index] = Node { bounds, link: nodes.len() as u32, item_count: 0 };
    split(nodes, high, first + half as u32);
}

#[cfg(test)]
mod tests {
    use determinism::Rng;
    use geometry::Ray;
    use glam::Vec3;

    use super::*;

    #[test]
    fn answers_as_a_full_scan_does() {
        let mut rng = Rng::new(1, "tree");
        let mut point = |size: f32| Vec3::new(rng.unit(), rng.unit(), rng.unit()) * size;
        for count in [0, 1, 5, 700] {
            let boxes: Vec<Aabb> = (0..count).map(|_| Aabb::around(point(30.0), point(2.0))).collect();
            let tree = BoxTree::new(boxes.iter().copied());
            for _ in 0..200 {
                let ray = Ray::new(point(30.0), point(2.0) - 1.0);
                let hits = || (0..count).filter_map(|index| Some((index, ray.hit_box(boxes[index])?)));
                let nearest =
                    tree.least(f32::INFINITY, |bounds| ray.hit_box(bounds), |index| ray.hit_box(boxes[index]));
                assert_eq!(nearest, hits().min_by(|a, b| a.1.total_cmp(&b.1)));

                let mut found = Vec::new();
                tree.visit(|bounds| ray.hit_box(bounds).is_some(), |index| found.push(index));
                found.sort_unstable();
                assert_eq!(found, hits().map(|(index, _)| index).collect::<Vec<_>>());
            }
        }
    }
}
