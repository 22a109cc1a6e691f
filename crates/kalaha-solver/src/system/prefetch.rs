//! The only `unsafe` code of the crate.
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
    #[cfg(target_arch = "aarch64")]
    // SAFETY: every aarch64 processor has the instruction, and it is only a hint too. Its
    // intrinsic is not stable yet.
    unsafe {
        std::arch::asm!(
            "prfm pldl1keep, [{address}]",
            address = in(reg) address,
            options(nostack, readonly, preserves_flags),
        );
    }
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let _ = address;
}
