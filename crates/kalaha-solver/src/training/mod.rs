//! Makes the files in `weights/`, for `cargo xtask train`. It is no part of the library's
//! interface.

mod descent;
mod draws;
mod forecast;
mod model;
mod move_order;
mod networks;
mod self_play;

pub use forecast::forecast;
pub use move_order::move_order;
pub use networks::networks;
