//! Stores a list of records byte by byte: every record's first byte, then every second one, each as its difference
//! from the one before. Neighbouring vertices are alike, so this compresses far better than the records do.

use bytemuck::Pod;
use rayon::prelude::*;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

/// Records are regrouped this many at a time, which stay in the processor's cache.
const BLOCK: usize = 4096;

fn split(records: &[u8], stride: usize) -> Vec<u8> {
    let mut planes = vec![0; records.len()];
    records.par_chunks(BLOCK * stride).zip(planes.par_chunks_mut(BLOCK * stride)).for_each(|(records, planes)| {
        for (at, plane) in planes.chunks_mut(records.len() / stride).enumerate() {
            let mut last = 0;
            for (stored, record) in plane.iter_mut().zip(records.chunks_exact(stride)) {
                *stored = record[at].wrapping_sub(std::mem::replace(&mut last, record[at]));
            }
        }
    });
    planes
}

fn join(planes: &[u8], stride: usize, records: &mut [u8]) {
    for (records, planes) in records.chunks_mut(BLOCK * stride).zip(planes.chunks(BLOCK * stride)) {
        for (at, plane) in planes.chunks(planes.len() / stride).enumerate() {
            let mut last = 0_u8;
            for (stored, record) in plane.iter().zip(records.chunks_exact_mut(stride)) {
                last = last.wrapping_add(*stored);
                record[at] = last;
            }
        }
    }
}

pub(crate) fn serialize<T: Pod, S: Serializer>(records: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(&split(bytemuck::cast_slice(records), size_of::<T>()))
}

pub(crate) fn deserialize<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    let planes = <&[u8]>::deserialize(deserializer)?;
    if !planes.len().is_multiple_of(size_of::<T>()) {
        return Err(D::Error::custom("the last record is cut short"));
    }
    let mut records = bytemuck::zeroed_vec(planes.len() / size_of::<T>());
    join(planes, size_of::<T>(), bytemuck::cast_slice_mut(&mut records));
    Ok(records)
}

#[cfg(test)]
mod tests {
    use determinism::Rng;

    use super::*;

    #[test]
    fn records_come_back_at_every_count_round_a_block() {
        let mut rng = Rng::new(1, "planes");
        for count in [0, 1, BLOCK - 1, BLOCK, BLOCK + 1, BLOCK * 2 + 7] {
            let records: Vec<u8> = (0..count * 12).map(|_| rng.below(256) as u8).collect();
            let mut again = vec![0; records.len()];
            join(&split(&records, 12), 12, &mut again);
            assert_eq!(again, records);
        }
    }
}
