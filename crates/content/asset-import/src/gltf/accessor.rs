//! Accessors to numbers. The library's own readers panic on lengths and types that are wrong.

use std::ops::Range;

use gltf::Accessor;
use gltf::accessor::DataType;
use gltf::accessor::sparse::{IndexType, Sparse};

use super::source::Source;
use crate::{LARGEST, MOST_ITEMS};

/// Reads `count` items of `N` numbers, which lie `stride` bytes apart. Returns `None` if the bytes run out.
fn read_items<const N: usize>(bytes: &[u8], kind: DataType, count: usize, stride: usize) -> Option<Vec<[f32; N]>> {
    fn read<const N: usize, const SIZE: usize>(
        bytes: &[u8],
        count: usize,
        stride: usize,
        number: impl Fn([u8; SIZE]) -> f32,
    ) -> Option<Vec<[f32; N]>> {
        let end = count.checked_sub(1).map_or(Some(0), |last| last.checked_mul(stride)?.checked_add(N * SIZE))?;
        let bytes = bytes.get(..end)?;
        let item = |index: usize| {
            let numbers = bytes[index * stride..][..N * SIZE].as_chunks().0;
            std::array::from_fn(|part| number(numbers[part]))
        };
        Some((0..count).map(item).collect())
    }
    match kind {
        DataType::I8 => read(bytes, count, stride, |bytes| f32::from(i8::from_le_bytes(bytes))),
        DataType::U8 => read(bytes, count, stride, |bytes| f32::from(u8::from_le_bytes(bytes))),
        DataType::I16 => read(bytes, count, stride, |bytes| f32::from(i16::from_le_bytes(bytes))),
        DataType::U16 => read(bytes, count, stride, |bytes| f32::from(u16::from_le_bytes(bytes))),
        DataType::U32 => read(bytes, count, stride, |bytes| u32::from_le_bytes(bytes) as f32),
        DataType::F32 => read(bytes, count, stride, f32::from_le_bytes),
    }
}

/// Scales whole numbers to the range from -1 to 1, if the accessor says that they are normalised.
pub(super) fn normalise<const N: usize>(items: &mut [[f32; N]], accessor: &Accessor<'_>) {
    let full = match accessor.data_type() {
        DataType::I8 => 127.0,
        DataType::U8 => 255.0,
        DataType::I16 => 32767.0,
        DataType::U16 => 65535.0,
        DataType::U32 | DataType::F32 => return,
    };
    if accessor.normalized() {
        items.as_flattened_mut().iter_mut().for_each(|value| *value = (*value / full).max(-1.0));
    }
}

/// Tells whether a value is a number, and small enough to keep sums and products finite.
pub(super) fn is_tame(value: f32) -> bool {
    value.abs() <= LARGEST
}

impl Source {
    /// Returns the first `N` numbers of each item, and refuses any that is out of range.
    pub(super) fn items<const N: usize>(&self, accessor: &Accessor<'_>) -> Result<Vec<[f32; N]>, String> {
        let items = self.unchecked_items(accessor, 0..accessor.count())?;
        if !items.as_flattened().iter().copied().all(is_tame) {
            return Err(format!("accessor {} holds a number that is out of range", accessor.index()));
        }
        Ok(items)
    }

    /// Returns the first `N` numbers of some items, whatever they are. An accessor without a view holds zeros.
    pub(super) fn unchecked_items<const N: usize>(
        &self,
        accessor: &Accessor<'_>,
        range: Range<usize>,
    ) -> Result<Vec<[f32; N]>, String> {
        let fault = |cause: &str| format!("accessor {} {cause}", accessor.index());
        if accessor.dimensions().multiplicity() < N {
            return Err(fault("has the wrong type"));
        } else if accessor.count() > MOST_ITEMS {
            return Err(fault("has too many items"));
        }
        self.spend(range.len())?;
        let mut items = match accessor.view() {
            Some(view) => {
                let stride = view.stride().unwrap_or(accessor.size());
                let bytes = self.view(view.index())?.get(accessor.offset()..);
                // The whole accessor must be there, although only a part of it may be wanted.
                let last_item = accessor.count().saturating_sub(1).saturating_mul(stride);
                let bytes =
                    bytes.filter(|bytes| last_item <= bytes.len()).and_then(|bytes| bytes.get(range.start * stride..));
                let items = bytes.and_then(|bytes| read_items(bytes, accessor.data_type(), range.len(), stride));
                items.ok_or_else(|| fault("runs past its data"))?
            }
            None => vec![[0.0; N]; range.len()],
        };
        if let Some(sparse) = accessor.sparse() {
            self.spend(sparse.count())?;
            let changes = self.sparse_changes(accessor, &sparse).ok_or_else(|| fault("runs past its data"))?;
            for (place, value) in changes.into_iter().filter(|(place, _)| range.contains(place)) {
                items[place - range.start] = value;
            }
        }
        normalise(&mut items, accessor);
        Ok(items)
    }

    /// Returns each item that a sparse accessor replaces, with its index.
    fn sparse_changes<const N: usize>(
        &self,
        accessor: &Accessor<'_>,
        sparse: &Sparse<'_>,
    ) -> Option<Vec<(usize, [f32; N])>> {
        let indices = sparse.indices();
        let index_kind = match indices.index_type() {
            IndexType::U8 => DataType::U8,
            IndexType::U16 => DataType::U16,
            IndexType::U32 => DataType::U32,
        };
        let index_bytes = self.view(indices.view().index()).ok()?.get(indices.offset()..)?;
        let places = read_items::<1>(index_bytes, index_kind, sparse.count(), index_kind.size())?;
        let value_bytes = self.view(sparse.values().view().index()).ok()?.get(sparse.values().offset()..)?;
        let values = read_items(value_bytes, accessor.data_type(), sparse.count(), accessor.size())?;
        let change = |([place], value): ([f32; 1], _)| {
            Some((place as usize, value)).filter(|&(place, _)| place < accessor.count())
        };
        places.into_iter().zip(values).map(change).collect()
    }
}
