//! Which triangles of a mesh hang together.

/// Returns the vertex that stands for all that are joined to `vertex`, and shortens the way to it.
fn find_root(parents: &mut [u32], mut vertex: u32) -> u32 {
    while parents[vertex as usize] != vertex {
        parents[vertex as usize] = parents[parents[vertex as usize] as usize];
        vertex = parents[vertex as usize];
    }
    vertex
}

/// Returns the number of each triangle's connected piece. Pieces are numbered from zero in the order in which they start.
/// `joined_to` holds, for each vertex, itself or an earlier vertex that counts as the same.
pub fn connected_pieces(triangles: &[[u32; 3]], joined_to: Vec<u32>) -> Vec<u32> {
    let mut parents = joined_to;
    for triangle in triangles {
        let roots = triangle.map(|vertex| find_root(&mut parents, vertex));
        let lowest = roots[0].min(roots[1]).min(roots[2]);
        for root in roots {
            parents[root as usize] = lowest;
        }
    }
    let mut piece_of_root = vec![None; parents.len()];
    let mut count = 0;
    let mut pieces = Vec::with_capacity(triangles.len());
    for triangle in triangles {
        let piece = *piece_of_root[find_root(&mut parents, triangle[0]) as usize].get_or_insert(count);
        count = count.max(piece + 1);
        pieces.push(piece);
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn triangles_hang_together_by_a_shared_or_a_joined_vertex() {
        let triangles = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [8, 9, 2]];
        assert_eq!(connected_pieces(&triangles, (0..10).collect()), [0, 1, 0, 0]);
        assert_eq!(connected_pieces(&triangles, vec![0, 1, 2, 3, 4, 5, 6, 4, 8, 9]), [0; 4]);
    }
}
