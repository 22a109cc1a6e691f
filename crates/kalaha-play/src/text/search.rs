//! Running a search while showing its progress.

use game_dialogue::Watch;
use kalaha_solver::{Control, Progress};

/// Gives `search` a control that obeys the `watch`, and tells it the progress.
pub fn watched<T>(watch: &Watch, search: impl FnOnce(Control) -> T) -> T {
    let on_progress = |progress| show_progress(watch, progress);
    search(Control::default().with_stop(watch.stop()).with_progress(&on_progress))
}

pub fn show_progress(watch: &Watch, progress: Progress) {
    match progress {
        Progress::Tables { done, total, .. } => {
            watch.show_part("Building endgame tables", done, total)
        }
        Progress::Search { nodes, lower, upper, .. } => {
            let open = (lower < upper).then(|| format!("; the lead is {lower:+} to {upper:+}"));
            let (millions, open) = (nodes as f64 / 1e6, open.unwrap_or_default());
            watch.show(format!("Searched {millions:.1} million positions{open}. Ctrl-C stops."));
        }
        Progress::Games { done, total, .. } => {
            watch.show_part("Reviewing games. Ctrl-C stops.", done as u64, total as u64)
        }
        _ => {}
    }
}
