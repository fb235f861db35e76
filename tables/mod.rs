//! The table generator. `README.md` here explains the design.
//!
//! Dependents run this unoptimised, so the passes over all patterns are plain loops that treat the ten
//! targets at once, in the lanes of one integer.

mod classes;
mod layout;
mod patterns;
mod rows;
mod shapes;

use classes::Classes;
use layout::{HALVES, INDICES, PATTERNS, SPARSE, TARGETS};
use patterns::Family;

/// The bytes that all tables together may add to a program.
const BUDGET: usize = 16_000_000;

/// Every table as a file name and its little-endian bytes.
pub fn generate() -> Vec<(&'static str, Vec<u8>)> {
    let (mut halves, mut slots) = (vec![0_u64; HALVES], Vec::new());
    let mut classes = Classes::default();
    let (mut class_table, mut row_table) = (Vec::new(), Vec::new());
    let (mut shape_table, mut shape_starts) = (Vec::new(), Vec::new());
    let (mut plane_blocks, mut plane_starts) = (Vec::new(), vec![0]);
    let mut sparse_table = vec![0; SPARSE];
    let mut first_shapes = vec![u16::MAX; PATTERNS];

    for family in [Family::SUIT, Family::HONOURS] {
        let base = class_table.len();
        let patterns = family.enumerate(base, &mut halves);
        slots.extend(family.slots(&halves));
        let mut complete = Vec::new();
        for target in 0..TARGETS {
            shape_starts.push(position(&shape_table));
            let shapes = shapes::of_target(&family, target);
            plane_blocks.extend(shapes::planes(&shapes));
            plane_starts.push(u8::try_from(plane_blocks.len()).expect("fewer than 256 blocks"));
            for shape in shapes {
                let index = patterns.index(shape.key);
                first_shapes[base + index] = first_shapes[base + index].min(position(&shape_table));
                shape_table.push(shape.word);
                complete.push((index, target));
            }
        }
        for (pattern, missing) in patterns.all.iter().zip(rows::solve(&patterns, &complete, &mut row_table)) {
            let class = classes.intern(missing);
            class_table.push(class);
            sparse_table[family.sparse_index(pattern)] = class;
        }
    }
    assert_eq!(class_table.len(), PATTERNS);
    class_table.resize(INDICES, 0);
    shape_starts.push(position(&shape_table));
    shape_table.push(u64::MAX);
    classes.close();

    let tables = vec![
        ("halves.bin", bytes(halves, u64::to_le_bytes)),
        ("slots.bin", bytes(slots, u64::to_le_bytes)),
        ("classes.bin", class_table),
        ("sparse.bin", sparse_table),
        ("profiles.bin", classes.profiles()),
        ("merges.bin", classes.merges()),
        ("verdicts.bin", bytes(classes.verdicts(), u16::to_le_bytes)),
        ("rows.bin", row_table),
        ("shapes.bin", bytes(shape_table, u64::to_le_bytes)),
        ("shape_starts.bin", bytes(shape_starts, u16::to_le_bytes)),
        (
            "planes.bin",
            bytes(plane_blocks.into_flattened().into_flattened().into_flattened(), u64::to_le_bytes),
        ),
        ("plane_starts.bin", plane_starts),
        ("first_shapes.bin", bytes(first_shapes, u16::to_le_bytes)),
    ];
    assert!(tables.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() < BUDGET, "the tables are too large");
    tables
}

fn position(shapes: &[u64]) -> u16 {
    u16::try_from(shapes.len()).expect("fewer than 65,535 shapes")
}

fn bytes<T, const N: usize>(values: Vec<T>, encode: fn(T) -> [u8; N]) -> Vec<u8> {
    values.into_iter().map(encode).collect::<Vec<_>>().into_flattened()
}
