//! An analysis that is left and taken up again.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use mastermind_solver::{Checkpoint, CheckpointError, Progress, Strategy};

use super::*;

/// The result of an analysis, and its last checkpoint as a file.
fn analyze_keeping(
    solver: &Solver,
    constraints: &Constraints,
    control: Control,
) -> (Result<Analysis, SolveError>, Vec<u8>) {
    let file = Mutex::new(Vec::new());
    let keep = |checkpoint: Checkpoint| {
        let mut file = file.lock().unwrap();
        file.clear();
        checkpoint.write_to(&mut *file).unwrap();
    };
    let result = solver.analyze(Strategy::Optimal, constraints, control.with_checkpoints(&keep));
    (result, file.into_inner().unwrap())
}

fn finished(rules: Rules) -> Vec<u8> {
    analyze_keeping(&solver(rules), &Constraints::default(), Control::default()).1
}

#[test]
fn a_stopped_analysis_goes_on_to_the_same_tree_with_less_work() {
    let (solver, none) = (solver(rules(4, 7)), Constraints::default());
    let stop = AtomicBool::new(false);
    let halfway = |at: Progress| _ = stop.fetch_or(2 * at.done() > at.total(), Ordering::Relaxed);
    let control = Control::default().with_stop(&stop).with_progress(&halfway);
    let (stopped, file) = analyze_keeping(&solver, &none, control);
    assert_eq!(stopped.unwrap_err(), SolveError::Stopped);

    let checkpoint = Checkpoint::read_from(file.as_slice()).unwrap();
    let [whole, resumed] = [Control::default(), Control::default().resuming(&checkpoint)]
        .map(|control| solver.analyze(Strategy::Optimal, &none, control).unwrap());
    assert_eq!((resumed.total(), resumed.tree()), (11228, whole.tree()));
    assert!(4 * resumed.nodes() < 3 * whole.nodes(), "{} of {}", resumed.nodes(), whole.nodes());
}

#[test]
fn one_checkpoint_serves_every_width_cap_and_opening_and_changes_no_total() {
    let none = Constraints::default();
    let opened = none.with_opening("RRWW".parse().unwrap());
    let narrow = Budget::default().with_width(NonZeroUsize::MIN);
    let runs = [(narrow, none), (Budget::default(), none.with_guesses(5))];
    let runs = runs.into_iter().chain([none, opened].map(|it| (Budget::default(), it)));
    let mut file = finished(rules(4, 6));
    for (budget, constraints) in runs.clone().chain(runs) {
        let (solver, earlier) = (Solver::new(rules(4, 6), budget), Checkpoint::read_from(&*file));
        let afresh = solver.analyze(Strategy::Optimal, &constraints, Control::default());
        let resumed;
        (resumed, file) =
            analyze_keeping(&solver, &constraints, Control::default().resuming(&earlier.unwrap()));
        assert_eq!(resumed.unwrap().total(), afresh.unwrap().total());
    }
}

#[test]
fn a_run_with_no_memory_of_its_own_loses_nothing_of_a_checkpoint() {
    let file = finished(rules(4, 6));
    let checkpoint = Checkpoint::read_from(file.as_slice()).unwrap();
    let cramped = Solver::new(rules(4, 6), Budget::default().with_memory_mib(0));
    let control = Control::default().resuming(&checkpoint);
    assert_eq!(analyze_keeping(&cramped, &Constraints::default(), control).1, file);
}

#[test]
fn a_checkpoint_of_other_rules_is_refused_and_none_is_handed_over() {
    let checkpoint = Checkpoint::read_from(finished(rules(3, 4)).as_slice()).unwrap();
    let limited = [rules(3, 4).with_distinct_secret(), rules(3, 4).with_never_first(Peg::Red)];
    let others = [rules(3, 5), rules(4, 4), no_repeats(3, 4), rules(3, 4).consistent_only()];
    for rules in others.into_iter().chain(limited.map(Result::unwrap)) {
        let control = Control::default().resuming(&checkpoint);
        let (result, file) = analyze_keeping(&solver(rules), &Constraints::default(), control);
        assert_eq!((result.unwrap_err(), file.len()), (SolveError::OtherCheckpoint, 0));
    }
}

#[test]
fn a_file_that_is_changed_cut_or_lengthened_is_refused() {
    let file = finished(rules(3, 4));
    let read = |bytes: &[u8]| Checkpoint::read_from(bytes).map(drop);
    assert!(read(&file).is_ok());
    for place in 0..file.len() {
        let mut changed = file.clone();
        changed[place] ^= 4;
        assert!(read(&changed).is_err(), "byte {place}");
        assert!(matches!(read(&file[..place]), Err(CheckpointError::Truncated)), "{place} bytes");
    }
    assert!(matches!(read(&[&file[..], &[0]].concat()), Err(CheckpointError::Damaged)));
    assert!(matches!(read(b"KALAHACP\x01\x00"), Err(CheckpointError::NotCheckpoint)));
    assert!(matches!(read(b"MASTERCP\x03\x00"), Err(CheckpointError::Version(3))));
}

const REVISION: Range<usize> = 16..18;
const HEADER: usize = 22;

type Record = [u8; 16];

/// The `file` with other records, and the count and the checksum that go with them.
fn forged(file: &[u8], change: impl FnOnce(&mut Vec<Record>)) -> Checkpoint {
    let mut records = file[HEADER..].as_chunks().0.to_vec();
    change(&mut records);
    let count = (records.len() as u32).to_le_bytes();
    let mut bytes = [&file[..REVISION.end], &count, records.as_flattened()].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Checkpoint::read_from(bytes.as_slice()).unwrap()
}

fn claiming(mut record: Record, cost: u32, is_exact: bool) -> Record {
    record[12..].copy_from_slice(&(2 * cost + u32::from(is_exact)).to_le_bytes());
    record
}

fn resume(rules: Rules, checkpoint: &Checkpoint) -> (Result<Analysis, SolveError>, Vec<u8>) {
    let control = Control::default().resuming(checkpoint);
    analyze_keeping(&solver(rules), &Constraints::default(), control)
}

fn assert_refuted(rules: Rules, checkpoint: &Checkpoint) {
    let (result, file) = resume(rules, checkpoint);
    assert_eq!((result.map(|it| it.total()), file.len()), (Err(SolveError::FalseCheckpoint), 0));
}

#[test]
fn two_records_of_one_set_must_agree() {
    let file = finished(rules(3, 5));
    // No search comes to this set.
    let twice = |[(one, is_exact), other]: [(u32, bool); 2]| {
        let claims = [claiming([7; 16], one, is_exact), claiming([7; 16], other.0, other.1)];
        forged(&file, |records| records.extend(claims))
    };
    for claims in [[(9, true), (10, true)], [(9, true), (10, false)], [(10, false), (9, true)]] {
        assert_refuted(rules(3, 5), &twice(claims));
    }
    for claims in [[(9, true), (9, false)], [(9, false), (10, true)], [(10, false), (9, false)]] {
        assert_eq!(resume(rules(3, 5), &twice(claims)).0.unwrap().total(), 451);
    }
}

#[test]
fn a_false_total_is_found_out_and_nothing_is_handed_over() {
    let file = finished(rules(3, 5));
    let too_high = (452..470).chain([1 << 24]).flat_map(|cost| [(cost, true), (cost, false)]);
    for (cost, is_exact) in too_high.chain([(0, true), (450, true)]) {
        // The whole game is the costliest set, and so the first.
        let forge = |records: &mut Vec<_>| records[0] = claiming(records[0], cost, is_exact);
        assert_refuted(rules(3, 5), &forged(&file, forge));
    }
}

#[test]
fn a_false_bound_on_any_one_part_gives_an_error_or_the_true_total() {
    let (file, mut refuted) = (finished(rules(3, 5)), 0);
    for place in 0..(file.len() - HEADER) / size_of::<Record>() {
        for (cost, is_exact) in [(0, true), (20, true), (300, true), (1 << 24, false)] {
            let forge = |it: &mut Vec<_>| it[place] = claiming(it[place], cost, is_exact);
            match resume(rules(3, 5), &forged(&file, forge)).0.map(|it| it.total()) {
                Err(SolveError::FalseCheckpoint) => refuted += 1,
                result => assert_eq!(result, Ok(451)),
            }
        }
    }
    assert!(refuted > 0);
}

#[test]
fn a_result_and_the_next_checkpoint_name_the_oldest_revision_that_they_rest_on() {
    let (afresh, mut file) =
        analyze_keeping(&solver(rules(3, 4)), &Constraints::default(), Control::default());
    assert_eq!(afresh.unwrap().checkpoint_revision(), None);
    assert_eq!(file[REVISION], Checkpoint::REVISION.to_le_bytes());
    for (earlier, next) in [(1_u16, 1), (999, Checkpoint::REVISION)] {
        file[REVISION].copy_from_slice(&earlier.to_le_bytes());
        let (resumed, written) = resume(rules(3, 4), &forged(&file, |_| ()));
        assert_eq!(resumed.unwrap().checkpoint_revision(), Some(earlier));
        assert_eq!(Checkpoint::read_from(written.as_slice()).unwrap().revision(), next);
    }
}
