//! `kalaha tables`, and reading its files back.

use std::io;
use std::path::Path;

use game_console::{
    Console, Exit, FileError, all_cores, check_writable, counted, open_file, write_file,
};
use kalaha_solver::{Budget, Tables};

use crate::args::TablesArgs;
use crate::stop::StopSignal;
use crate::watch::watch;

pub fn write_tables(args: &TablesArgs, console: &mut Console) -> Result<(), Exit> {
    let size = Tables::file_size(args.houses, args.up_to).map_err(Exit::bad_arguments)?;
    check_writable(&args.file)?;
    console.say(format_args!(
        "The tables for {} and up to {} will take {}.",
        counted(args.houses, "house"),
        counted(args.up_to, "seed"),
        file_size(size),
    ))?;

    // The size was asked for, so the machine's memory is the only limit.
    let threads = args.threads.unwrap_or_else(all_cores);
    let budget = Budget::default().with_memory_mib(usize::MAX).with_threads(threads);
    // Caught, Ctrl-C leaves no half-written file behind.
    let stop = StopSignal::after(None)?.or_ctrl_c()?;
    watch(console, &stop, |control| {
        write_file(&args.file, |file| {
            let built = Tables::build_into(
                file,
                args.houses,
                args.rules.rules(),
                args.up_to,
                budget,
                control,
            );
            built.map(drop).map_err(io::Error::other)
        })
    })?;
    console.say("Done. Give the file to kalaha solve --tables, with the same houses and rules.")
}

pub fn read_tables(path: &Path, budget: Budget) -> Result<Tables, FileError> {
    Tables::read_from(open_file(path)?, budget).map_err(|cause| FileError::reading(path, cause))
}

fn file_size(bytes: u64) -> String {
    let units = [("TiB", 1u64 << 40), ("GiB", 1 << 30), ("MiB", 1 << 20), ("KiB", 1 << 10)];
    match units.into_iter().find(|&(_, unit)| bytes >= unit) {
        Some((name, unit)) => format!("{:.1} {name} ({bytes} bytes)", bytes as f64 / unit as f64),
        None => counted(bytes, "byte"),
    }
}
