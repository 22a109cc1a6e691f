//! What no transcript can hold, since it depends on estimates or on being stopped.

use std::sync::atomic::{AtomicBool, Ordering};

use clap::Parser;
use game_console::Console;
use kalaha_core::{Game, Rules};
use kalaha_solver::{Budget, Control, Progress, Solver};

use super::{SolveArgs, solve};
use crate::look::Look;
use crate::view;

#[derive(Parser)]
struct Solve {
    #[command(flatten)]
    args: SolveArgs,
}

fn solved(flags: &str) -> String {
    let (Solve { args }, mut output) = (Solve::parse_from(flags.split(' ')), Vec::new());
    solve(&args, &mut Console::scripted(&b""[..], &mut output)).unwrap();
    String::from_utf8(output).unwrap()
}

#[test]
fn a_limit_of_work_gives_an_estimate_within_its_bounds() {
    let report: serde_json::Value =
        serde_json::from_str(&solved("solve 6 6 --nodes 1000 --all --json")).unwrap();
    let [lower, value, upper] = [&report["bounds"][0], &report["value"], &report["bounds"][1]]
        .map(|number| number.as_i64().unwrap());
    assert!(lower <= value && value <= upper && lower < upper);
    assert_eq!((&report["exact"], &report["proved"][0]), (&false.into(), &false.into()));
    assert!(solved("solve 6 6 --nodes 1000").contains("is an estimate.\nProved so far: at least"));
}

#[test]
fn a_stopped_review_says_what_it_leaves_out_and_what_it_estimates() {
    let stop = AtomicBool::new(false);
    let watch = |progress| {
        if matches!(progress, Progress::Review { number: 2, .. }) {
            stop.store(true, Ordering::Relaxed);
        }
    };
    let control = Control::default().with_stop(&stop).with_progress(&watch);
    let start = Game::new(6, 6, Rules::default()).unwrap();
    let mut solver = Solver::new(Budget::default().with_nodes(1000));
    let reviews = solver.review(&start, &[1, 2, 3], control).unwrap();

    let text = view::review(&reviews, 6, Look::default());
    let rows: Vec<_> = text.lines().skip(1).take_while(|line| !line.is_empty()).collect();
    assert!(matches!(rows[..], [row] if row.starts_with("   3  North") && row.contains('~')));
    assert!(text.contains("stopped, and leaves out the first 2 moves.\nEvery row is an estimate"));
}
