//! Interactions in, replies out.
