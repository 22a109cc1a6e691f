//! A long sequence as a strip of columns, cut to fit the screen.

/// Few enough to keep one's place in, and to fit 80 columns with numbers of four digits.
const COLUMNS: usize = 10;

/// Each column has a cell for each of the `headings`, which stand at the left of every piece.
pub fn strip<const ROWS: usize>(headings: [&str; ROWS], columns: &[[String; ROWS]]) -> String {
    let heading_width = headings.map(str::len).into_iter().max().unwrap_or(0);
    let width = 2 + columns.iter().flatten().map(String::len).max().unwrap_or(0);
    let piece = |columns: &[[String; ROWS]]| {
        let line = |(row, heading): (usize, &&str)| {
            let start = format!("{heading:<heading_width$}");
            let line = columns.iter().fold(start, |line, it| format!("{line}{:>width$}", it[row]));
            line.trim_end().to_owned()
        };
        headings.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
    };
    columns.chunks(COLUMNS).map(piece).collect::<Vec<_>>().join("\n\n")
}
