//! Drawing by delegation: the board draws its rows, a row its move and response, a move its pegs.

use mastermind_core::{Board, Chit, Move, Notation, Peg, Response, Row};

use super::shades::{shade, swatch};

pub trait Draw {
    fn draw(&self, notation: &Notation) -> String;
}

/// The solution stays hidden.
impl Draw for Board {
    fn draw(&self, notation: &Notation) -> String {
        self.rows().draw(notation)
    }
}

/// The rows in their frame, also those of a puzzle or of a board elsewhere.
impl Draw for [Row] {
    fn draw(&self, notation: &Notation) -> String {
        let pegs = notation.rules().pegs();
        let edge = format!("    +{}+{}+\n", "-".repeat(3 * pegs + 2), "-".repeat(2 * pegs + 1));
        let line = |(number, row): (usize, &Row)| format!("{number:>3} {}\n", row.draw(notation));
        let rows: String = (1..).zip(self).map(line).collect();
        format!("\n{edge}{rows}{edge}")
    }
}

impl Draw for Row {
    fn draw(&self, notation: &Notation) -> String {
        format!("| {} | {}|", self.guess().draw(notation), self.response().draw(notation))
    }
}

impl Draw for Move {
    fn draw(&self, notation: &Notation) -> String {
        self.pegs().iter().map(|peg| peg.draw(notation)).collect()
    }
}

/// A peg sets both its background and its ink, so it reads the same on any terminal theme.
impl Draw for Peg {
    fn draw(&self, notation: &Notation) -> String {
        let name = notation.name(*self).filter(|_| !notation.is_digits());
        let style = name.and_then(shade).map(swatch).unwrap_or_default();
        format!("{style} {} {style:#}", notation.symbol(*self))
    }
}

impl Draw for Response {
    fn draw(&self, notation: &Notation) -> String {
        let holes = notation.rules().pegs().saturating_sub(self.chits().count());
        self.chits().map(|chit| chit.draw(notation)).collect::<String>() + &". ".repeat(holes)
    }
}

impl Draw for Chit {
    fn draw(&self, _: &Notation) -> String {
        match self {
            Self::Black => "X ".into(),
            Self::White => "o ".into(),
        }
    }
}
