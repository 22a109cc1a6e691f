//! Answers for scripts.

use game_console::Exit;
use serde::Serialize;

/// One line of JSON, in ASCII: the console would spell other characters in a way that JSON lacks.
pub fn json(report: &impl Serialize) -> Result<String, Exit> {
    let text = serde_json::to_string(report).map_err(Exit::failure)?;
    let spell = |unit| match u8::try_from(unit) {
        Ok(plain @ b' '..=b'~') => char::from(plain).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    Ok(text.encode_utf16().map(spell).collect())
}
