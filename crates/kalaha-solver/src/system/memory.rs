//! Large blocks of memory, which are refused with an error rather than an abort.

pub(crate) use source::Pages;

use crate::MemoryError;

/// A large block must leave this much free, because a small allocation that fails aborts the
/// process.
const SPARE_BYTES: u64 = 4 << 20;

/// A block of zeros.
pub(crate) fn zeroed(bytes: u64) -> Result<Pages, MemoryError> {
    usize::try_from(bytes).ok().and_then(source::zeroed).ok_or(unavailable(bytes))
}

/// Checks that the system would grant so many bytes now, with some to spare.
///
/// This is no guarantee. A system may grant more memory than it has and end the process later, and
/// then only the budget keeps a search within what is really there.
pub(crate) fn check_available(bytes: u64) -> Result<(), MemoryError> {
    zeroed(bytes.saturating_add(SPARE_BYTES)).map(drop).or(Err(unavailable(bytes)))
}

fn unavailable(bytes: u64) -> MemoryError {
    MemoryError::Unavailable { mib: bytes.div_ceil(1 << 20) }
}

/// From the operating system, which provides each page when it is first touched.
#[cfg(all(feature = "mmap", any(unix, windows)))]
mod source {
    pub(crate) type Pages = memmap2::MmapMut;

    pub(super) fn zeroed(bytes: usize) -> Option<Pages> {
        let pages = Pages::map_anon(bytes).ok()?;
        // Look-ups land all over these blocks, and with small pages each would also miss the TLB.
        // The advice is only a wish: everything works without it.
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        Some(pages)
    }
}

/// From the allocator.
#[cfg(not(all(feature = "mmap", any(unix, windows))))]
mod source {
    use std::ops::{Deref, DerefMut};

    use zerocopy::{FromZeros, IntoBytes};

    /// Bytes that are aligned as words, for the entries of a transposition table.
    #[derive(Debug)]
    pub(crate) struct Pages {
        words: Vec<u64>,
        bytes: usize,
    }

    pub(super) fn zeroed(bytes: usize) -> Option<Pages> {
        Some(Pages { words: u64::new_vec_zeroed(bytes.div_ceil(size_of::<u64>())).ok()?, bytes })
    }

    impl Deref for Pages {
        type Target = [u8];

        fn deref(&self) -> &[u8] {
            &self.words.as_bytes()[..self.bytes]
        }
    }

    impl DerefMut for Pages {
        fn deref_mut(&mut self) -> &mut [u8] {
            &mut self.words.as_mut_bytes()[..self.bytes]
        }
    }
}
