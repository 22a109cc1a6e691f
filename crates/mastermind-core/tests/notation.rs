//! Palettes, and the codes and rows of one game as people type them.

use mastermind_core::{Notation, Palette, PaletteError, Remedy, RowError, Rules, RulesError};

fn classic(pegs: usize, colors: usize) -> Notation {
    Notation::new(Rules::new(pegs, colors).unwrap())
}

fn own(palette: &str) -> Notation {
    let palette: Palette = palette.parse().unwrap();
    Notation::with_palette(Rules::new(4, palette.colors()).unwrap(), palette).unwrap()
}

fn code(notation: &Notation, text: &str) -> String {
    notation.write(notation.read_code(text).unwrap())
}

/// The row as `RRWW 1 2`. The implied guess is the lowest code.
fn row(notation: &Notation, line: &str) -> Result<String, RowError> {
    let row = notation.read_row(line, notation.rules().codes().next())?.row();
    let response = row.response();
    Ok(format!("{} {} {}", notation.write(row.guess()), response.black(), response.white()))
}

#[test]
fn a_name_takes_its_first_free_letter_after_the_classic_and_the_given_ones() {
    let cases = [
        ("pink,purple,peach", "pink=I,purple=P,peach=E"),
        ("brown, Blue, red,", "brown=O,blue=B,red=R"),
        ("tan,teal=t,Light-Blue", "tan=A,teal=T,light blue=L"),
        ("black=B white", "black=B,white=W"),
        ("rbgy", "red=R,blue=B,green=G,yellow=Y"),
        ("a, b, c", "ABC"),
        ("grün,_", "grün=G,_"),
    ];
    for (text, expected) in cases {
        assert_eq!(text.parse::<Palette>().unwrap().to_string(), expected);
    }
}

#[test]
fn a_bad_palette_is_refused_with_its_cause() {
    let cases = [
        ("A", RulesError::Colors(1).into()),
        ("ABCDEFGHIJK", RulesError::Colors(11).into()),
        ("red,green,RED", PaletteError::NameTwice("red".into())),
        ("pink,pink", PaletteError::NameTwice("pink".into())),
        ("ABa", PaletteError::SymbolTwice('A')),
        ("blue,black=B", PaletteError::SymbolTwice('B')),
        ("red,,blue", PaletteError::NotAName("".into())),
        ("red,pink=PK", PaletteError::NotASymbol("PK".into())),
        ("AB#", PaletteError::NotASymbol("#".into())),
        ("red,orange,or", PaletteError::NoFreeLetter("or".into())),
    ];
    for (text, error) in cases {
        assert_eq!(text.parse::<Palette>(), Err(error), "{text:?}");
    }
    let mismatch = Notation::with_palette(Rules::default(), "ABC".parse().unwrap());
    assert_eq!(mismatch, Err(PaletteError::Mismatch { palette: 3, game: 6 }));
}

#[test]
fn a_code_is_read_in_every_form() {
    let forms = ["R-R-W-K", "1R 2R 3W 4K", "4k,3white,1r,2r", "[1, 1, 2, 6]", "('R','R','W','K')"];
    for text in forms {
        assert_eq!(code(&classic(4, 6), text), "RRWK", "{text:?}");
    }
    assert_eq!(code(&own("blue,light blue,red"), "Light Blue blue light-blue r"), "LBLR");
    assert_eq!(code(&own("012345"), "0-0-5-1"), "0051");
    assert_eq!(code(&own("012345").in_digits(), "0051"), "0051");
    assert_eq!(code(&own("tan,pink,red").in_digits(), "red t 21"), "3121");
}

#[test]
fn a_name_that_spells_a_code_is_told_apart_by_its_length() {
    let notation = own("red,green,yellow,grey");
    assert_eq!(code(&notation, "grey"), "GREY");
    assert_eq!(code(&notation, "grey grey red y"), "EERY");
}

#[test]
fn a_bad_code_is_refused_in_what_was_typed_with_what_would_allow_it() {
    let no_repeats = Notation::new(Rules::default().without_repeats().unwrap());
    let cases = [
        (classic(4, 6), "0123", "0 is not in this game", Some(Remedy::DigitsFromZero)),
        (classic(4, 6), "1790", "7 is not in this game", Some(Remedy::Colors(10))),
        (classic(4, 6), "rrop", "O (orange) is not in this game", Some(Remedy::Colors(8))),
        (classic(4, 6), "rrr cyan", "cyan is not in this game", Some(Remedy::Colors(9))),
        (classic(4, 6), "1R 2R 3W", "that is 3 pegs", Some(Remedy::Pegs(3))),
        (classic(4, 6), "2R 1W 1K 4K", "\"2R\" mixes letters and digits", None),
        (classic(4, 6).in_digits(), "1", "that is 1 digit", Some(Remedy::Pegs(1))),
        (classic(4, 6), "RRRRRRRRRRR", "that is 11 pegs", None),
        (no_repeats, "1231", "1 is repeated", Some(Remedy::Repeats)),
        (own("ABCD"), "1234", "\"1234\" is not a code", Some(Remedy::Palette)),
    ];
    for (notation, text, cause, remedy) in cases {
        let error = notation.read_code(text).unwrap_err();
        assert_eq!((error.to_string().as_str(), error.remedy()), (cause, remedy));
    }
}

#[test]
fn a_row_is_cut_where_its_guess_is_complete() {
    let cases = [
        ("1-2", "RRRR 1 2"),
        ("- -", "RRRR 0 2"),
        ("o o o o", "RRRR 0 4"),
        ("RGBY - -", "RGBY 0 2"),
        ("RGBY -> 1 2", "RGBY 1 2"),
        ("RGBY - 1 2", "RGBY 1 2"),
        ("R G O O o o", "RGOO 0 2"),
        ("|  R  G  B  O  | X o . . |", "RGBO 1 1"),
        ("1-1-2-6: (1, 2)", "RRWK 1 2"),
        ("4 3 2 1 2 cows", "BGWR 0 2"),
        ("1234 2w", "RWGB 0 2"),
        ("1R 2R 3W 4B 1R 2W", "RRWB 1 2"),
        ("red red white black 1 red 2 white", "RRWK 1 2"),
    ];
    for (line, expected) in cases {
        assert_eq!(row(&classic(4, 8), line).as_deref(), Ok(expected), "{line:?}");
    }
}

#[test]
fn a_row_in_doubt_is_refused() {
    let notation = classic(4, 8);
    assert_eq!(row(&notation, "OOOO"), Err(RowError::Ambiguous));
    assert_eq!(row(&own("0123"), "0001 1 cow"), Err(RowError::Ambiguous));
    assert_eq!(row(&notation, "1 1 2 1"), Err(RowError::NoResponse));
    assert_eq!(row(&notation, "RGBY 12"), Err(RowError::Unreadable));
    assert_eq!(notation.read_row("1 2", None), Err(RowError::NoGuess));
    assert_eq!(row(&notation, "RGB 1 2w").unwrap_err().to_string(), "that is 3 pegs");
    assert!(matches!(row(&notation, "RGBY - - - - -"), Err(RowError::Impossible(_))));
}

#[test]
fn a_game_of_digits_speaks_of_bulls_and_doubts_a_lone_b() {
    let digits = own("012345");
    assert!(row(&digits, "3 2").unwrap_err().to_string().contains("bulls and cows add up"));
    let doubts = |notation: &Notation, line| notation.read_row(line, None).unwrap().is_doubtful();
    assert!(doubts(&digits, "1234 2B"));
    assert!(!doubts(&digits, "1234 0A2B") && !doubts(&digits, "1234 2 bulls"));
    assert!(!doubts(&classic(4, 6), "1234 2b"));
}
