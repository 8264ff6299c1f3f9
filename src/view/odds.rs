//! The wording of `/odds`.

use crate::chart::Chart;
use crate::reply::File;

/// `chart` as an attachment with alt text, called `name.png`.
pub fn picture(chart: &Chart, name: &str) -> File {
    File { name: format!("{name}.png"), alt: Some(chart.alt()), bytes: chart.png() }
}
