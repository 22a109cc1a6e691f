//! The `serde` feature.
#![cfg(feature = "serde")]

use mastermind_core::{Board, Genie, History, Palette, Row, Rules};
use serde_json::{Value, from_value, json, to_value};

fn stored_game() -> Value {
    json!({
        "board": {
            "rules": { "pegs": 4, "colors": 6, "repeats": true, "consistent": true },
            "solution": "RBKR",
            "num_rows": 12,
            "guesses": ["RRWK"],
        },
        "given_up": true,
    })
}

#[test]
fn a_game_is_stored_as_plain_data_and_read_back() {
    let genie = Genie::new(Rules::default().consistent_only(), "RBKR".parse().unwrap()).unwrap();
    let mut history = History::new(Board::new(genie));
    history.play("RRWK".parse().unwrap()).unwrap();
    history.give_up();
    assert_eq!(to_value(&history).unwrap(), stored_game());
    assert_eq!(from_value::<History>(stored_game()).unwrap(), history);
    assert_eq!(from_value::<Genie>(to_value(genie).unwrap()).unwrap(), genie);

    let row = json!({ "guess": "RRWK", "response": { "black": 1, "white": 2 } });
    assert_eq!(from_value::<Row>(row).unwrap(), history.board().rows()[0]);
    assert_eq!(to_value("0123".parse::<Palette>().unwrap()).unwrap(), "0123");
}

#[test]
fn nothing_illegal_can_be_read() {
    let cases = [
        ("/board/rules/pegs", json!(11), "1 to 10 pegs"),
        ("/board/rules/repeats", json!(false), "red is repeated"),
        ("/board/num_rows", json!(0), "1 to 99 guesses"),
        ("/board/guesses", json!(["RRWK", "GGGG"]), "row 1 rules this code out"),
        ("/board/guesses", json!(["RBKR"]), "cannot be given up"),
    ];
    for (place, value, cause) in cases {
        let mut stored = stored_game();
        *stored.pointer_mut(place).unwrap() = value;
        let error = from_value::<History>(stored).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
