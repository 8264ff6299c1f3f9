//! The running process: starting, stopping, faults, and the HTTP API.

mod starting;
