//! Laws that hold at every size.

use mastermind_core::{Genie, Move, Peg, Response, Rules};
use proptest::prelude::*;
use proptest::{collection::vec, sample::select, test_runner::RngSeed};

fn pairs() -> impl Strategy<Value = (Rules, Move, Move)> {
    (1..=10usize, 2..=10usize).prop_flat_map(|(pegs, colors)| {
        let rules = Rules::new(pegs, colors).unwrap();
        let code = || vec(select(rules.palette()), pegs).prop_map(|pegs| Move::new(&pegs).unwrap());
        (Just(rules), code(), code())
    })
}

fn respond(rules: Rules, solution: Move, guess: Move) -> Response {
    Genie::new(rules, solution).unwrap().evaluate(guess).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

    #[test]
    fn a_response_is_symmetric((rules, one, other) in pairs()) {
        prop_assert_eq!(respond(rules, one, other), respond(rules, other, one));
    }

    #[test]
    fn a_response_agrees_with_counting_colors((rules, one, other) in pairs()) {
        let count = |code: Move, color| code.pegs().iter().filter(|&&peg| peg == color).count();
        let shared: usize = Peg::ALL.map(|c| count(one, c).min(count(other, c))).iter().sum();
        let in_place = one.pegs().iter().zip(other.pegs()).filter(|(a, b)| a == b).count();
        let response = respond(rules, one, other);
        prop_assert_eq!((response.black(), response.white()), (in_place, shared - in_place));
        prop_assert_eq!(rules.check_response(response), Ok(()));
    }

    #[test]
    fn text_round_trips((rules, one, other) in pairs()) {
        let response = respond(rules, one, other);
        prop_assert_eq!(one.to_string().parse(), Ok(one));
        prop_assert_eq!(response.to_string().parse(), Ok(response));
    }

    #[test]
    fn fuzz_whatever_parses_round_trips(text in "([0-9rwbé ,-]|black|white){0,7}") {
        if let Ok(code) = text.parse::<Move>() {
            prop_assert_eq!(code.to_string().parse(), Ok(code));
        }
        if let Ok(response) = text.parse::<Response>() {
            prop_assert_eq!(response.to_string().parse(), Ok(response));
        }
    }
}
