//! Accessors to numbers. The library's own readers panic on lengths and types that are wrong.

use gltf::Accessor;
use gltf::accessor::DataType;
use gltf::accessor::sparse::IndexType;

use super::source::Source;
use crate::{LARGEST, MOST_ITEMS};

fn number(bytes: &[u8], kind: DataType, is_normalised: bool) -> Option<f32> {
    let (value, full) = match kind {
        DataType::I8 => (f32::from(*bytes.first()? as i8), 127.0),
        DataType::U8 => (f32::from(*bytes.first()?), 255.0),
        DataType::I16 => (f32::from(i16::from_le_bytes(*bytes.first_chunk()?)), 32767.0),
        DataType::U16 => (f32::from(u16::from_le_bytes(*bytes.first_chunk()?)), 65535.0),
        DataType::U32 => (u32::from_le_bytes(*bytes.first_chunk()?) as f32, 1.0),
        DataType::F32 => (f32::from_le_bytes(*bytes.first_chunk()?), 1.0),
    };
    Some(if is_normalised { value / full } else { value })
}

impl Source {
    /// The first `N` numbers of each item.
    pub(super) fn items<const N: usize>(&self, accessor: &Accessor<'_>) -> Result<Vec<[f32; N]>, String> {
        let fault = |cause: &str| format!("accessor {} {cause}", accessor.index());
        let (kind, short) = (accessor.data_type(), || fault("runs past its data"));
        if accessor.dimensions().multiplicity() < N {
            return Err(fault("has the wrong type"));
        } else if accessor.count() > MOST_ITEMS {
            return Err(fault("has too many items"));
        }
        self.spend(accessor.count())?;
        let item = |bytes: &[u8], offset: usize, stride: usize, at: usize| {
            let (bytes, mut item) = (bytes.get(offset..)?.get(at.checked_mul(stride)?..)?, [0.0; N]);
            for (part, value) in item.iter_mut().enumerate() {
                *value = number(bytes.get(part * kind.size()..)?, kind, accessor.normalized())?;
            }
            Some(item)
        };
        let mut items = match accessor.view() {
            Some(view) => {
                let (bytes, stride) = (self.view(&view)?, view.stride().unwrap_or(accessor.size()));
                let items = (0..accessor.count()).map(|at| item(bytes, accessor.offset(), stride, at));
                items.collect::<Option<Vec<_>>>().ok_or_else(short)?
            }
            None => vec![[0.0; N]; accessor.count()],
        };
        if let Some(sparse) = accessor.sparse() {
            self.spend(sparse.count())?;
            let (indices, values) = (sparse.indices(), sparse.values());
            let (places, changes) = (self.view(&indices.view())?, self.view(&values.view())?);
            let index_kind = match indices.index_type() {
                IndexType::U8 => DataType::U8,
                IndexType::U16 => DataType::U16,
                IndexType::U32 => DataType::U32,
            };
            let change = |at: usize| {
                let place = number(places.get(indices.offset()..)?.get(at * index_kind.size()..)?, index_kind, false)?;
                *items.get_mut(place as usize)? = item(changes, values.offset(), accessor.size(), at)?;
                Some(())
            };
            (0..sparse.count()).try_for_each(change).ok_or_else(short)?;
        }
        let is_tame = items.as_flattened().iter().all(|value| value.abs() <= LARGEST);
        if is_tame { Ok(items) } else { Err(fault("holds a number that is out of range")) }
    }
}
