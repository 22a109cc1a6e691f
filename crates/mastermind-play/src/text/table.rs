//! Cells in columns.

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// A line for each row, with every column as wide as its widest cell.
pub fn table(rows: &[Vec<String>], columns: &[Align]) -> Vec<String> {
    let width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(String::len).max();
    let cell = |(column, text): (usize, &String)| {
        let width = width(column).unwrap_or(0);
        match columns[column] {
            Align::Left => format!("{text:<width$}  "),
            Align::Right => format!("{text:>width$}  "),
        }
    };
    let line = |row: &Vec<String>| row.iter().enumerate().map(cell).collect::<String>();
    rows.iter().map(|row| line(row).trim_end().into()).collect()
}
