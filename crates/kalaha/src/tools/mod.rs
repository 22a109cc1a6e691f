//! The commands that put the solver to work.

mod review;
mod solve;
mod tables;

use game_console::ProgressBar;
use kalaha_solver::Progress;

pub use review::review;
pub use solve::solve;
pub use tables::write_tables;

fn show_progress(bar: &ProgressBar, progress: Progress) {
    match progress {
        Progress::Tables { done, total, .. } => {
            bar.show_part("Building endgame tables", done, total)
        }
        Progress::Search { nodes, lower, upper, .. } => bar.show(format!(
            "Searched {} million positions; the margin is between {lower:+} and {upper:+}",
            nodes / 1_000_000
        )),
        _ => {}
    }
}
