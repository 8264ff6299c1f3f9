//! Results and errors become replies. All wording lives here.
