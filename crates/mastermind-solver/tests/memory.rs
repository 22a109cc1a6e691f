//! The memory that an analysis takes. The peak is that of the process, so this test has its own.

#![cfg(target_os = "linux")]

use mastermind_core::Rules;
use mastermind_solver::{Budget, Constraints, Control, Solver, Strategy};

fn peak_kib() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim_end_matches("kB").trim().parse().unwrap()
}

#[test]
fn an_analysis_keeps_to_the_least_memory_that_it_accepts() {
    let rules = Rules::new(5, 9).unwrap();
    let budget = Budget::default().with_width(1.try_into().unwrap());
    let accepted = |mib| Some((mib, budget.within_mib(mib, rules).ok()?));
    let (allowed_mib, budget) = (1..100).find_map(accepted).unwrap();
    let before = peak_kib();
    for strategy in [Strategy::Knuth, Strategy::Optimal] {
        let solver = Solver::new(rules, budget);
        solver.analyze(strategy, &Constraints::default(), Control::default()).unwrap();
        let taken = peak_kib() - before;
        assert!(taken <= allowed_mib << 10, "{strategy} took {taken} KiB of {allowed_mib} MiB");
    }
}
