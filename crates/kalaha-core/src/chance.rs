//! Fair choices that stay the same in every release.

use rand::Rng;

/// One of `options`, each equally likely; `None` if there is none, or more than `u32::MAX`.
///
/// `rand`'s own sampling may change between its versions. This depends only on the
/// generator's raw output, so a seed keeps its game for good.
///
/// ```
/// use kalaha_core::{choose, rand::SeedableRng};
///
/// let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(42);
/// assert_eq!(choose(&mut rng, &["heads", "tails"]), Some(&"tails"));
/// ```
pub fn choose<'a, T>(rng: &mut (impl Rng + ?Sized), options: &'a [T]) -> Option<&'a T> {
    options.get(index_below(rng, options.len())?)
}

/// A fair draw from `0..count`.
pub(crate) fn index_below(rng: &mut (impl Rng + ?Sized), count: usize) -> Option<usize> {
    let count = u32::try_from(count).ok()?;
    // Draws past the last whole multiple of `count` would favor the first options.
    let fair_draws = u32::MAX.checked_div(count)? * count;
    loop {
        let draw = rng.next_u32();
        if draw < fair_draws {
            return Some((draw % count) as usize);
        }
    }
}
