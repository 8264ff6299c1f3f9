//! Interactions in, replies out.

mod commands;
