//! Plain series become a PNG or text bars.
