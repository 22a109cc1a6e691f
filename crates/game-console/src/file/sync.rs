//! Waiting until the disk has a file.

use std::fs::File;
use std::io;

/// Some disks cannot be asked for that, such as a network share on macOS. A file is written there
/// all the same.
pub(super) fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(cause) if is_unsupported(&cause) => Ok(()),
        synced => synced,
    }
}

fn is_unsupported(cause: &io::Error) -> bool {
    // The standard library has no kind of error for these.
    #[cfg(unix)]
    const CODES: [i32; 3] = [nix::libc::ENOTSUP, nix::libc::ENOTTY, nix::libc::EINVAL];
    // `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
    #[cfg(not(unix))]
    const CODES: [i32; 2] = [1, 50];

    cause.kind() == io::ErrorKind::Unsupported
        || cause.raw_os_error().is_some_and(|code| CODES.contains(&code))
}

#[cfg(all(test, unix))]
mod tests {
    use nix::libc::{EDQUOT, EIO, ENOSPC, ENOTSUP};

    use super::*;

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_that_cannot_be_synced_is_no_failure() {
        let file = File::open("/dev/null").unwrap();
        assert!(file.sync_all().is_err() && sync(&file).is_ok());
    }

    #[test]
    fn a_full_or_broken_disk_is_a_failure() {
        let codes = [ENOTSUP, ENOSPC, EDQUOT, EIO];
        let verdicts = codes.map(|code| is_unsupported(&io::Error::from_raw_os_error(code)));
        assert_eq!(verdicts, [true, false, false, false]);
    }
}
