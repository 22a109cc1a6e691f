//! The one `unsafe` line of the crate.
//!
//! A search spends more time waiting for memory than computing. So it asks for the table entries of
//! all moves before it reads any of them. Those waits then overlap, and another worker can compute
//! meanwhile.
#![allow(unsafe_code)]

/// Starts to fetch `items[index]` into the processor's cache, without waiting for it.
///
/// An index beyond the end does no harm.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: the instruction belongs to SSE, which every x86-64 processor has. It is only a hint:
    // whatever the address, it changes no memory and cannot fault.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
