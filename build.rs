//! Lists the languages, so that a new one is one new file.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // `migrate!` embeds the migrations, but cannot tell Cargo to notice a new one.
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=assets/locales");
    let mut files = fs::read_dir("assets/locales")?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    files.sort();
    let mut list = String::from("&[");
    for file in files.iter().filter(|file| file.extension().is_some_and(|found| found == "ftl")) {
        let id = file.file_stem().and_then(|stem| stem.to_str()).ok_or("a file needs a plain name")?;
        write!(
            list,
            r#"("{id}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales/{id}.ftl"))),"#
        )?;
    }
    list.push(']');
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("locales.rs"), list)?)
}
