//! Packs rectangles into pages, tallest first, in rows.

use glam::{UVec2, UVec3};

#[derive(Debug)]
pub(crate) struct Packing {
    /// This holds the top left corner and the page of each rectangle, in the order in which they were given.
    pub corners: Vec<UVec3>,
    /// This is the size that every page needs, and then their number.
    pub size: UVec3,
}

/// No rectangle may be larger than `page_side`.
pub(crate) fn pack(sizes: &[UVec2], page_side: u32) -> Packing {
    let mut order: Vec<usize> = (0..sizes.len()).collect();
    order.sort_by_key(|&index| std::cmp::Reverse(sizes[index].y));
    let mut packing = Packing { corners: vec![UVec3::ZERO; sizes.len()], size: UVec3::ZERO };
    let mut next = UVec3::ZERO;
    let mut shelf_bottom = 0;
    for index in order {
        let size = sizes[index];
        if next.x + size.x > page_side {
            next = UVec3::new(0, shelf_bottom, next.z);
        }
        if next.y + size.y > page_side {
            next = UVec3::new(0, 0, next.z + 1);
            shelf_bottom = 0;
        }
        packing.corners[index] = next;
        packing.size = packing.size.max(next + size.extend(1));
        shelf_bottom = shelf_bottom.max(next.y + size.y);
        next.x += size.x;
    }
    packing
}

#[cfg(test)]
mod tests {
    use determinism::Rng;

    use super::*;

    #[test]
    fn rectangles_lie_within_their_pages_and_never_overlap() {
        let mut rng = Rng::new(1, "shelves");
        for count in [1, 7, 300] {
            let mut side = || 1 + (rng.unit().powi(3) * 99.0) as u32;
            let sizes: Vec<UVec2> = (0..count).map(|_| UVec2::new(side(), side())).collect();
            let packing = pack(&sizes, 100);
            let boxes =
                Vec::from_iter(packing.corners.iter().zip(&sizes).map(|(&low, size)| (low, low + size.extend(1))));
            assert!(packing.size.truncate().max_element() <= 100);
            for (index, &(low, high)) in boxes.iter().enumerate() {
                assert!(high.cmple(packing.size).all());
                assert!(
                    boxes[..index]
                        .iter()
                        .all(|&(other_low, other_high)| !(low.cmplt(other_high) & other_low.cmplt(high)).all())
                );
            }
        }
    }
}
