//! Running a search while showing its progress.

use game_console::{Console, ProgressBar, StopSignal};
use kalaha_solver::{Control, Progress};

/// Gives `search` a control that obeys `stop` and feeds a progress bar, which is gone afterwards.
pub fn watch<T>(console: &Console, stop: &StopSignal, search: impl FnOnce(Control) -> T) -> T {
    let bar = console.progress_bar();
    let on_progress = |progress| show_progress(&bar, progress);
    search(Control::default().with_stop(stop.flag()).with_progress(&on_progress))
}

pub fn show_progress(bar: &ProgressBar, progress: Progress) {
    match progress {
        Progress::Tables { done, total, .. } => {
            bar.show_part("Building endgame tables", done, total)
        }
        Progress::Search { nodes, lower, upper, .. } => {
            let open = (lower < upper).then(|| format!("; the lead is {lower:+} to {upper:+}"));
            let (millions, open) = (nodes as f64 / 1e6, open.unwrap_or_default());
            bar.show(format!("Searched {millions:.1} million positions{open}. Ctrl-C stops."));
        }
        Progress::Games { done, total, .. } => {
            bar.show_part("Reviewing games. Ctrl-C stops.", done as u64, total as u64)
        }
        _ => {}
    }
}
