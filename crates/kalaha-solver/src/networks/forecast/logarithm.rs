//! Rough powers and logarithms to base 2, read straight from the bits of a float.
//!
//! Those of the standard library may differ between platforms, and a search must not.

const ONE: f32 = 1f32.to_bits() as f32;
const DOUBLING: f32 = (2f32.to_bits() - 1f32.to_bits()) as f32;

/// Exact at whole numbers, and a straight line between them.
#[inline]
pub(crate) fn exp2(exponent: f32) -> f32 {
    f32::from_bits((ONE + exponent * DOUBLING) as u32)
}

/// The inverse of [`exp2`].
#[inline]
pub(crate) fn log2(number: f32) -> f32 {
    (number.to_bits() as f32 - ONE) / DOUBLING
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_are_near_the_true_ones_and_undo_each_other() {
        for exponent in (-200..400).map(|tenths| tenths as f32 / 10.0) {
            assert!((exp2(exponent).log2() - exponent).abs() < 0.09, "{exponent}");
            assert!((log2(exp2(exponent)) - exponent).abs() < 0.001, "{exponent}");
        }
    }
}
