//! Judging positions.
