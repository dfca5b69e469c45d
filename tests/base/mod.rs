//! What every feature stands on: languages, the database file, and the databases of released versions.

mod languages;
mod released;
mod screen_reader;
mod storage;
