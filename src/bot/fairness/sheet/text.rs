//! Tells numbers from words, in a list or a table.

/// The value of a cell such as `17`, `17.0`, `17,00`, `'17` or `="17"`.
pub fn number(cell: &str) -> Option<f64> {
    let bare = cell.trim_start_matches(['\'', '=']).trim_matches(['"', '\'']);
    // Rust would also read "inf" and "nan".
    let has_digit = bare.bytes().any(|byte| byte.is_ascii_digit());
    has_digit.then(|| bare.replace(',', ".").parse().ok()).flatten()
}

/// Whether `text` is words, rather than a face with a slip in it such as `1O` or `l7`.
pub fn is_wording(text: &str) -> bool {
    let names_a_die = text.split_once(['d', 'D']).is_some_and(|(_, sides)| number(sides).is_some());
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let digits = text.chars().filter(char::is_ascii_digit).count();
    digits == 0 || letters >= 2 || names_a_die || text.starts_with('#')
}

/// The lines that hold anything, each with its number.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines()).filter(|(_, line)| line.chars().any(char::is_alphanumeric))
}
