//! Large blocks of memory, which are refused with an error rather than an abort.

use memmap2::MmapMut;
use sysinfo::System;

use crate::MemoryError;

/// Below this size, asking the system what it has left would cost more than it could save.
const SMALL_BYTES: u64 = 32 << 20;

/// Zeroed memory that the system provides page by page, as it is first touched.
pub(crate) fn zeroed(bytes: u64) -> Result<MmapMut, MemoryError> {
    let pages = usize::try_from(bytes)
        .ok()
        .and_then(|length| MmapMut::map_anon(length).ok())
        .ok_or(unavailable(bytes))?;
    // Look-ups land all over these blocks, and with small pages each would also miss the TLB.
    // The advice is only a wish: everything works without it.
    #[cfg(target_os = "linux")]
    let _ = pages.advise(memmap2::Advice::HugePage);
    Ok(pages)
}

/// Checks that the machine could give so many bytes now.
///
/// Systems promise more than they have, and kill the process that takes them at their word.
pub(crate) fn check_available(bytes: u64) -> Result<(), MemoryError> {
    if bytes > SMALL_BYTES && free_bytes().is_some_and(|free| bytes > free) {
        return Err(unavailable(bytes));
    }
    // A limit on the address space shows only by trying.
    zeroed(bytes).map(drop)
}

/// The memory that is free for this process, if the system tells.
fn free_bytes() -> Option<u64> {
    let mut system = System::new();
    system.refresh_memory();
    let in_machine = system.available_memory().saturating_add(system.free_swap());
    let in_container = system
        .cgroup_limits()
        .map_or(u64::MAX, |limits| limits.total_memory.saturating_sub(limits.rss));
    (in_machine > 0).then(|| in_machine.min(in_container))
}

fn unavailable(bytes: u64) -> MemoryError {
    MemoryError::Unavailable { mib: bytes.div_ceil(1 << 20) }
}
