//! Transposes matrices of bytes, 16 by 16 at a time in vector registers.

use fearless_simd::{Level, Simd, SimdBase, dispatch, u8x16};

use crate::system::prefetch;

/// How far ahead a line is fetched. The processor itself cannot follow so many lines at once.
const AHEAD: usize = 96;

/// The side of the squares that are turned in one step.
pub(super) const TILE: usize = 16;

/// The number of positions that are worked on together: one cache line of them.
pub(super) const LANES: usize = 64;

/// One byte for each of the positions that are worked on together.
pub(super) type Lanes = [u8; LANES];

/// Reads [`TILE`] columns, from `first` on, out of up to [`LANES`] lines.
///
/// Lanes for which a line is missing or too short get bytes of no meaning.
#[inline(never)]
pub(super) fn read_columns(lines: &[&[u8]], first: usize, columns: &mut [Lanes; TILE]) {
    dispatch!(Level::baseline(), simd => {
        for (group, lines) in lines.chunks(TILE).enumerate() {
            let mut tile = [u8x16::splat(simd, 0); TILE];
            for (vector, line) in tile.iter_mut().zip(lines) {
                prefetch(line, first + AHEAD);
                match line.get(first..first + TILE) {
                    Some(bytes) => *vector = u8x16::from_slice(simd, bytes),
                    None => copy_short(vector.as_mut_slice(), &line[first..]),
                }
            }
            // Each perfect shuffle rotates the eight bits of a byte's address by one, so four of
            // them exchange its line with its column.
            let tile = shuffle(shuffle(shuffle(shuffle(tile))));
            for (column, vector) in columns.iter_mut().zip(tile) {
                column.as_chunks_mut().0[group] = vector.to_array();
            }
        }
    });
}

/// Calls `write(column, first_line, bytes)` with every piece of every column of a matrix.
///
/// `line` returns the matrix from the start of a line on. It may run past the end of that line, and
/// is faster if it does, since whole tiles can then be read.
pub(super) fn for_each_column<'a>(
    (height, width): (usize, usize),
    line: impl Fn(usize) -> &'a [u8],
    mut write: impl FnMut(usize, usize, &[u8]),
) {
    let mut columns = [[0; LANES]; TILE];
    let mut lines = Vec::with_capacity(LANES);
    for first_line in (0..height).step_by(LANES) {
        lines.clear();
        lines.extend((first_line..height).take(LANES).map(&line));
        for first in (0..width).step_by(TILE) {
            read_columns(&lines, first, &mut columns);
            for (column, bytes) in (first..width).zip(&columns) {
                write(column, first_line, &bytes[..lines.len()]);
            }
        }
    }
}

/// Starts to fetch the [`LANES`] bytes from `at` on, which may straddle two lines of the cache.
#[inline(always)]
pub(super) fn prefetch_lanes(bytes: &[u8], at: usize) {
    prefetch(bytes, at);
    prefetch(bytes, at + LANES - 1);
}

/// Copies `bytes` to the start of `target`, without a call when they are a whole [`Lanes`].
#[inline(always)]
pub(super) fn copy_lanes(target: &mut [u8], bytes: &[u8]) {
    match (target.first_chunk_mut::<LANES>(), bytes.first_chunk()) {
        (Some(target), Some(lanes)) => *target = *lanes,
        _ => copy_short(target, bytes),
    }
}

#[cold]
#[inline(never)]
fn copy_short(target: &mut [u8], bytes: &[u8]) {
    target[..bytes.len()].copy_from_slice(bytes);
}

#[inline(always)]
fn shuffle<S: Simd>(tile: [u8x16<S>; TILE]) -> [u8x16<S>; TILE] {
    let mut shuffled = tile;
    for i in 0..TILE / 2 {
        shuffled[2 * i] = tile[i].zip_low(tile[i + TILE / 2]);
        shuffled[2 * i + 1] = tile[i].zip_high(tile[i + TILE / 2]);
    }
    shuffled
}
