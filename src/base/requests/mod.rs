//! What a user has asked for, whether there is room for it, and the ways to answer.

mod admission;
mod call;
pub mod confirm;
mod request;

pub use admission::*;
pub use call::*;
pub use request::*;
