//! The values in the tables and the format of their files, as the README gives it.

use std::io::{self, Read};
use std::num::NonZeroUsize;

use kalaha_core::{Board, Capture, Game, Player, Position, Rules, Sowing};
use kalaha_solver::{Budget, Control, Solver, Tables, TablesError};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::reference::{Minimax, cases, played, start, tables};

const HEADER: usize = 24;

fn file(tables: &Tables) -> Vec<u8> {
    let mut bytes = Vec::new();
    tables.write_to(&mut bytes).unwrap();
    bytes
}

fn read(bytes: impl Read) -> Result<Tables, TablesError> {
    Tables::read_from(bytes, Budget::default())
}

/// Makes both checksums right again after a change.
fn reseal(bytes: &mut [u8]) {
    let values = crc32fast::hash(&bytes[HEADER..]);
    bytes[16..20].copy_from_slice(&values.to_le_bytes());
    let header = crc32fast::hash(&bytes[..20]);
    bytes[20..HEADER].copy_from_slice(&header.to_le_bytes());
}

/// The rows with so many seeds: the most seeds in the last house first, and so on backwards.
fn rows(houses: usize, seeds: u16) -> Vec<Vec<u16>> {
    if houses == 1 {
        return vec![vec![seeds]];
    }
    let ending_in = |last| {
        rows(houses - 1, seeds - last).into_iter().map(move |row| [row, vec![last]].concat())
    };
    (0..=seeds).rev().flat_map(ending_in).collect()
}

fn values_by_minimax(houses: usize, rules: Rules, up_to: u16) -> Vec<u8> {
    let (mut minimax, mut values) = (Minimax::default(), Vec::new());
    for (seeds, own) in (0..=up_to).flat_map(|seeds| (0..=seeds).map(move |own| (seeds, own))) {
        let others = rows(houses, seeds - own);
        for mover in rows(houses, own) {
            for other in &others {
                let board = Board::from_pits([0, 0], &mover, other).unwrap();
                let margin =
                    minimax.value(&Game::from_position(Position::new(board, Player::South), rules));
                values.push(((i32::from(seeds) + margin) / 2) as u8);
            }
        }
    }
    values
}

#[test]
fn every_value_agrees_with_minimax() {
    for rules in Rules::all() {
        for (houses, up_to) in [(1, 255), (2, 22), (3, 13), (4, 9), (6, 6), (8, 4), (9, 4), (16, 3)]
        {
            let bytes = file(&tables(houses, rules, up_to));
            assert_eq!(bytes.len() as u64, Tables::file_size(houses, up_to).unwrap());
            assert!(
                bytes[HEADER..] == values_by_minimax(houses, rules, up_to),
                "{houses} houses, {rules:?}"
            );
        }
    }
}

#[test]
fn threads_build_the_same_tables() {
    let budget = Budget::default().with_threads(NonZeroUsize::new(3).unwrap());
    let shared = Tables::build(6, Rules::default(), 12, budget, Control::default()).unwrap();
    assert!(file(&shared) == file(&tables(6, Rules::default(), 12)));
}

#[test]
fn writing_while_building_gives_the_same_file_or_the_writers_error() {
    let expected = file(&tables(4, Rules::default(), 9));
    for threads in [1, 2] {
        let budget = Budget::default().with_threads(NonZeroUsize::new(threads).unwrap());
        let build = |room: &mut [u8]| {
            Tables::build_into(
                io::Cursor::new(room),
                4,
                Rules::default(),
                9,
                budget,
                Control::default(),
            )
        };
        let mut room = vec![0; expected.len()];
        build(&mut room).unwrap();
        assert!(room == expected);
        assert!(matches!(build(&mut room[..999]), Err(TablesError::Io(_))));
        assert!(matches!(read(&room[..]), Err(TablesError::NotTables)));
    }
}

#[test]
fn the_header_is_as_described() {
    let rules = Rules::default().with_capture(Capture::Never).with_sowing(Sowing::Relay);
    let bytes = file(&tables(3, rules, 5));
    assert_eq!(bytes[..16], *b"KALAHATB\x01\x00\x03\x02\x00\x01\x05\x00");
    assert_eq!(Tables::SIGNATURE, b"KALAHATB");
    let mut resealed = bytes.clone();
    reseal(&mut resealed);
    assert_eq!(resealed, bytes);
}

#[test]
fn tables_come_back_as_they_were_written() {
    for rules in Rules::all() {
        let bytes = file(&tables(3, rules, 5));
        let again = read(&bytes[..]).unwrap();
        assert_eq!((again.houses(), again.rules(), again.up_to()), (3, rules, 5));
        assert_eq!(file(&again), bytes);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_fault() {
    let good = file(&tables(6, Rules::default(), 4));
    let changed = |at: usize, byte| {
        let mut bytes = good.clone();
        bytes[at] = byte;
        reseal(&mut bytes);
        read(&bytes[..])
    };
    assert!(matches!(read(io::empty()), Err(TablesError::NotTables)));
    assert!(matches!(read(io::repeat(0)), Err(TablesError::NotTables)));
    assert!(matches!(read(good.chain(io::repeat(0))), Err(TablesError::Overlong)));
    assert!(matches!(changed(8, 2), Err(TablesError::Version(2))));
    assert!(matches!(changed(10, 17), Err(TablesError::Damaged)));
    assert!(matches!(changed(11, 3), Err(TablesError::Damaged)));
    assert!(matches!(changed(14, 22), Err(TablesError::Truncated)));
    assert!(matches!(changed(14, 40), Err(TablesError::Memory(_))));
    assert!(matches!(changed(HEADER + 1, 2), Err(TablesError::Damaged)));
}

#[test]
fn sizes_out_of_range_are_refused() {
    assert!(matches!(Tables::file_size(0, 1), Err(TablesError::Houses(0))));
    assert!(matches!(Tables::file_size(17, 1), Err(TablesError::Houses(17))));
    assert!(matches!(Tables::file_size(1, 256), Err(TablesError::TooManySeeds { most: 255, .. })));
    assert!(matches!(Tables::file_size(16, u16::MAX), Err(TablesError::TooManySeeds { .. })));
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn fuzz_any_cut_or_changed_byte_is_noticed(at: Index, in_header: bool, flip in 1..=u8::MAX) {
        let mut bytes = file(&tables(2, Rules::default(), 6));
        let at = at.index(if in_header { HEADER } else { bytes.len() });
        let cut = read(&bytes[..at]);
        prop_assert!(matches!(cut, Err(TablesError::Truncated | TablesError::NotTables)));
        bytes[at] ^= flip;
        prop_assert!(read(&bytes[..]).is_err());
    }

    #[test]
    fn fuzz_forged_values_end_in_an_answer_or_an_error(places: [Index; 30]) {
        let mut bytes = file(&tables(2, Rules::default(), 6));
        for place in places {
            *place.get_mut(&mut bytes[HEADER..]) /= 2;
        }
        reseal(&mut bytes);
        let mut solver = Solver::new(Budget::default()).with_tables(read(&bytes[..]).unwrap());
        match solver.solve_all(&start(2, 2), Control::default()) {
            Ok(solution) => {
                prop_assert!(solution.is_exact());
                prop_assert!(played(&start(2, 2), solution.line()).is_over());
            }
            Err(error) => prop_assert_eq!(error, kalaha_solver::SolveError::FalseTables),
        }
    }
}
