//! Progress on standard error. It shows only on a terminal, and clears itself when dropped.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// For work of unknown length.
pub fn spinner(template: &str) -> ProgressBar {
    styled(ProgressBar::new_spinner(), template)
}

/// For an unknown number of things called `noun`.
pub fn counter(noun: &str) -> ProgressBar {
    spinner(&format!("{{spinner}} {{human_pos}} {noun}"))
}

/// For `length` things called `noun`.
pub fn bar(length: u64, noun: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{human_pos}} of {{human_len}} {noun}, {{eta}} left");
    styled(ProgressBar::new(length), &template)
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template);
    bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
