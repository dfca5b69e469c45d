//! A cache of rasterised shapes, as the runs of pixels that they cover.
//!
//! Boards are made of the same letters, arrows and dots in the same places, again and again, and
//! working out their coverage costs more than all the rest of drawing one.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, Hasher, RandomState};
use std::sync::{Arc, LazyLock};

use parking_lot::{Mutex, MutexGuard};
use tiny_skia::Transform;

use super::Shape;
use super::coverage::Coverage;

/// The size limit of each of the cache's two generations.
const MOST_BYTES: usize = 1 << 20;
/// About how many bytes an entry takes in addition to its runs.
const BYTES_OF_AN_ENTRY: usize = 64;

static CACHE: LazyLock<Mutex<Generations>> = LazyLock::new(Mutex::default);
/// The hash has a random key, so that nobody can choose a name whose letters collide with another shape.
static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);

/// Pixels side by side in a row, with the same coverage in 255ths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PixelRun {
    pub x: u16,
    pub y: u16,
    pub length: u16,
    pub amount: u8,
}

/// When the young generation is full it becomes the old one, so what goes unused is dropped.
#[derive(Default)]
struct Generations {
    young: HashMap<u64, Arc<[PixelRun]>>,
    old: HashMap<u64, Arc<[PixelRun]>>,
    young_bytes: usize,
}

/// The runs of `shape` on a raster of this scale and size.
pub(super) fn runs(shape: &Shape, scale: f32, size: (u32, u32)) -> Arc<[PixelRun]> {
    let key = fingerprint(shape, scale, size);
    if let Some(runs) = cache().find(key) {
        return runs;
    }
    let mut runs = Vec::new();
    if let Some(coverage) = Coverage::of(shape, Transform::from_scale(scale, scale), size) {
        coverage.for_each_run(|y, columns, amount| {
            runs.push(PixelRun {
                x: columns.start as u16,
                y: y as u16,
                length: columns.len() as u16,
                amount,
            });
        });
    }
    let runs = Arc::from(runs);
    cache().keep(key, Arc::clone(&runs));
    runs
}

fn fingerprint(shape: &Shape, scale: f32, size: (u32, u32)) -> u64 {
    let mut hasher = HASHER.build_hasher();
    (scale.to_bits(), size).hash(&mut hasher);
    if let Some(path) = &shape.0 {
        path.verbs().iter().map(|&verb| verb as u8).collect::<Vec<_>>().hash(&mut hasher);
        let coordinates = path
            .points()
            .iter()
            .map(|point| u64::from(point.x.to_bits()) << 32 | u64::from(point.y.to_bits()));
        coordinates.collect::<Vec<_>>().hash(&mut hasher);
    }
    hasher.finish()
}

fn cache() -> MutexGuard<'static, Generations> {
    CACHE.lock()
}

impl Generations {
    fn find(&mut self, key: u64) -> Option<Arc<[PixelRun]>> {
        if let Some(runs) = self.young.get(&key) {
            return Some(Arc::clone(runs));
        }
        let runs = self.old.remove(&key)?;
        self.keep(key, Arc::clone(&runs));
        Some(runs)
    }

    fn keep(&mut self, key: u64, runs: Arc<[PixelRun]>) {
        if self.young_bytes >= MOST_BYTES {
            (self.old, self.young_bytes) = (std::mem::take(&mut self.young), 0);
        }
        self.young_bytes += size_of_val(&*runs) + BYTES_OF_AN_ENTRY;
        self.young.insert(key, runs);
    }
}

#[cfg(test)]
mod tests {
    use super::super::colour::GOLD;
    use super::super::{Canvas, Surface, at};
    use super::*;

    #[test]
    fn a_remembered_shape_is_painted_exactly_as_a_new_one_at_every_scale_and_size() {
        for (side, scale) in [(64.0, 1.0), (64.0, 0.5), (40.0, 1.0), (64.0, 1.0)] {
            let blank = Canvas::new(side, side, scale);
            let [afresh, remembering] = [blank.clone(), blank.with_shape_cache()].map(|mut canvas| {
                for x in [30.0, 30.25, -90.0] {
                    canvas.fill(&Shape::star(at(x, 31.7), 5, 25.0, 9.0), GOLD.body);
                }
                canvas
            });
            assert!(afresh.indices() == remembering.indices(), "{side} at {scale}");
        }
    }

    #[test]
    fn what_is_in_use_stays_and_the_rest_is_bounded() {
        let runs: Arc<[PixelRun]> = Arc::new([PixelRun { x: 0, y: 0, length: 1, amount: 1 }; 1000]);
        let mut generations = Generations::default();
        for key in 0..10_000 {
            generations.keep(key, Arc::clone(&runs));
            assert!(generations.find(0).is_some());
        }
        assert!((generations.young.len() + generations.old.len()) * size_of_val(&*runs) < 3 * MOST_BYTES);
    }
}
