//! One file a command: a caller and a request become a result.
