//! Lists the folders of `locales`, so that adding a language needs no change to the code.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=locales");
    let (mut messages, mut words) = (String::new(), String::new());
    for folder in entries(Path::new("locales"))?.iter().filter(|path| path.is_dir()) {
        let (code, files) = (folder.file_name().unwrap_or_default(), entries(folder)?);
        let ending_in = |extension: &str| -> String {
            let chosen = files.iter().filter(|it| it.extension().is_some_and(|it| it == extension));
            let root = r#"env!("CARGO_MANIFEST_DIR")"#;
            chosen.map(|file| format!("include_str!(concat!({root}, '/', {file:?})),")).collect()
        };
        writeln!(messages, "({code:?}, &[{}]),", ending_in("ftl"))?;
        writeln!(words, "{}", ending_in("toml"))?;
    }
    let output = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(output.join("messages.rs"), format!("&[{messages}]"))?;
    fs::write(output.join("rule_words.rs"), format!("&[{words}]"))?;
    Ok(())
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
