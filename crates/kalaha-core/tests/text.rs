//! Positions and names as people write them.

use kalaha_core::{BoardError, Capture, End, ParseError, Player, Position, Rules, Sowing};

fn parse(text: &str) -> Result<String, ParseError> {
    text.parse::<Position>().map(|position| position.to_string())
}

#[test]
fn brackets_spaces_and_the_player_are_optional() {
    for text in ["<1,2,3,4,5>", "1,2,3,4,5", " < 1 , 2,3 ,4, 5 >SOUTH\r\n", "1 2 3 4 5 south"] {
        assert_eq!(parse(text).unwrap(), "<1,2,3,4,5> south", "{text:?}");
    }
    for text in ["<1,2,3,4,5>, north", "1,2,3,4,5,North", "1,2,3,4,5north"] {
        assert_eq!(parse(text).unwrap(), "<1,2,3,4,5> north", "{text:?}");
    }
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let cases = [
        ("", ParseError::MissingNumber),
        ("<1,0,,1,1>", ParseError::MissingNumber),
        ("<1,0,0,1,1", ParseError::Brackets),
        ("1,0,0,1,1>", ParseError::Brackets),
        ("<1,0,0,-1,1>", ParseError::NotANumber("-1".into())),
        ("<1,0,0,70000,1>", ParseError::NotANumber("70000".into())),
        ("<6,0,0,4,4>", ParseError::Length { houses: 6, expected: 15, found: 5 }),
        ("<1,0,0,1,1,1>", ParseError::Length { houses: 1, expected: 5, found: 6 }),
        ("<0,0,0>", BoardError::Houses(0).into()),
        ("<1,0,0,9999,1>", BoardError::TooManySeeds.into()),
    ];
    for (text, error) in cases {
        assert_eq!(parse(text), Err(error), "{text:?}");
    }
}

#[test]
fn an_unknown_name_lists_the_choices() {
    let error = parse("<1,0,0,1,1> east").unwrap_err();
    assert_eq!(error.to_string(), r#""east" is not one of: south, north"#);
}

#[test]
fn every_name_round_trips_in_any_letter_case() {
    for rules in Rules::all() {
        let shout = |name: String| name.to_uppercase();
        assert_eq!(shout(rules.capture().to_string()).parse::<Capture>(), Ok(rules.capture()));
        assert_eq!(shout(rules.end().to_string()).parse::<End>(), Ok(rules.end()));
        assert_eq!(shout(rules.sowing().to_string()).parse::<Sowing>(), Ok(rules.sowing()));
    }
    for player in Player::ALL {
        assert_eq!(player.to_string().parse(), Ok(player));
    }
}
