//! What the colors of real pegs look like.

type Rgb = [u8; 3];

const SHADES: [(&[&str], Rgb); 24] = [
    (&["red"], [215, 0, 0]),
    (&["white"], [228, 228, 228]),
    (&["green"], [0, 135, 0]),
    (&["blue"], [0, 95, 215]),
    (&["yellow"], [255, 255, 0]),
    (&["black"], [48, 48, 48]),
    (&["orange"], [255, 135, 0]),
    (&["purple"], [135, 0, 175]),
    (&["cyan", "aqua"], [0, 255, 255]),
    (&["magenta", "fuchsia"], [255, 95, 255]),
    (&["pink", "rose"], [255, 175, 215]),
    (&["brown"], [135, 75, 20]),
    (&["gray", "grey"], [128, 128, 128]),
    (&["silver"], [188, 188, 188]),
    (&["gold"], [215, 175, 0]),
    (&["violet"], [175, 95, 255]),
    (&["lilac", "lavender"], [215, 175, 255]),
    (&["indigo"], [75, 0, 130]),
    (&["navy"], [0, 0, 135]),
    (&["teal"], [0, 135, 135]),
    (&["turquoise"], [64, 224, 208]),
    (&["lime"], [135, 255, 0]),
    (&["maroon"], [135, 0, 0]),
    (&["beige", "tan"], [215, 190, 145]),
];

/// The color of a common name, also with `light` or `dark` before it.
pub fn shade(name: &str) -> Option<Rgb> {
    let halfway =
        |name: &str, towards: u8| shade(name.trim()).map(|rgb| rgb.map(|it| it.midpoint(towards)));
    match (name.strip_prefix("light"), name.strip_prefix("dark")) {
        (Some(base), _) => halfway(base, u8::MAX),
        (_, Some(base)) => halfway(base, 0),
        _ => SHADES.iter().find(|(names, _)| names.contains(&name)).map(|&(_, rgb)| rgb),
    }
}
