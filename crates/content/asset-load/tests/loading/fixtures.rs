//! The room that fixtures take up in a navmesh.

use std::fs;

use crate::Folder;

const FLOORS: &str = "floors = [{ outline = [[-6, -4], [6, -4], [6, 4], [-6, 4]] }]";

/// Loads the yard with a fixture in place of its well, and returns whether the fixture's place can be walked on.
fn is_walkable(folder: &Folder, kind: &str, ground: &str) -> bool {
    let fixture = format!("fixtures = [{{ name = 'it', kind = '{kind}', at = [0, 0] }}]");
    let level = crate::LEVEL.replace(r#"props = [{ model = "village/well", at = [0, 0] }]"#, &fixture);
    fs::write(folder.0.path().join("levels/yard.toml"), level.replace(FLOORS, ground)).unwrap();
    let level = folder.open().unwrap().level("yard").unwrap();
    level.check_reach().unwrap();
    level.roadmap().mesh().under([0.0, 0.0].into()).is_some()
}

#[test]
fn chests_shrines_and_braziers_block_on_floors_and_on_an_imported_navmesh() {
    let folder = Folder::new();
    let flat = "v -6 0 -4\nv 6 0 -4\nv 6 0 4\nv -6 0 4\nf 1 4 3 2\n";
    fs::write(folder.0.path().join("levels/flat.obj"), flat).unwrap();
    for ground in [FLOORS, "navmesh = 'flat.obj'"] {
        for kind in ["chest", "great-chest", "shrine", "brazier", "plate", "key"] {
            assert_eq!(is_walkable(&folder, kind, ground), ["plate", "key"].contains(&kind), "{kind} on {ground}");
        }
    }
}

#[test]
fn a_level_whose_only_way_a_chest_would_shut_can_still_be_won() {
    let corridor = "floors = [{ outline = [[-6, -4], [-2, -4], [-2, -0.8], [2, -0.8], [2, -4], [6, -4], [6, 4], [2, 4], \
        [2, 0.8], [-2, 0.8], [-2, 4], [-6, 4]] }]";
    assert!(is_walkable(&Folder::new(), "great-chest", corridor));
}
