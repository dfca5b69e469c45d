//! The rules of `docs/architecture.md` that the compiler cannot enforce, checked against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each folder of `src`, with the others that it may name. `cli` and `fuzzing` may name any.
const LAYERS: [(&str, &str); 9] = [
    ("rules", ""),
    ("engine", "rules"),
    ("game", "rules engine"),
    ("render", "rules"),
    ("base", "rules engine game render"),
    ("features", "rules engine game render base app"),
    ("app", "rules engine game render base features"),
    ("discord", "game base app"),
    ("playground", "rules engine game render base features app"),
];

/// Each part of a feature may use those before it.
const PARTS: [&str; 5] = ["policy", "sql", "messages", "actions", "events"];

type Module = Vec<String>;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// Every file's module, with its source less its comments.
fn sources(folder: &Path, parent: &[String]) -> Vec<(Module, String)> {
    let read = |path: PathBuf| {
        let stem = path.file_stem().unwrap().to_string_lossy().into_owned();
        let module = if stem == "mod" { parent.to_vec() } else { [parent, &[stem]].concat() };
        if path.is_dir() {
            return sources(&path, &module);
        }
        let source = fs::read_to_string(&path).unwrap();
        vec![(
            module,
            source.lines().filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n"),
        )]
    };
    entries(folder).flat_map(read).collect()
}

/// Every path in `source` that begins with `crate` or `super`, wherever it stands, from the crate's root.
fn paths_in(source: &str, module: &[String]) -> Vec<Module> {
    let mut paths = Vec::new();
    for (at, _) in source.match_indices("crate::").chain(source.match_indices("super::")) {
        if !source[..at].ends_with("::") {
            read_path(&source[at..], module.to_vec(), &mut paths);
        }
    }
    paths
}

/// Reads one path, or a group of them in braces, that goes on from `path`. Returns the text after it.
fn read_path<'a>(text: &'a str, mut path: Module, paths: &mut Vec<Module>) -> &'a str {
    if let Some(mut rest) = text.strip_prefix('{') {
        loop {
            rest = rest.trim_start_matches([',', ' ', '\n']);
            if let Some(after) = rest.strip_prefix('}') {
                return after;
            }
            rest = read_path(rest, path.clone(), paths).trim_start_matches(|c| c != ',' && c != '}');
        }
    }
    let (word, rest) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
    match word {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" | "" => {}
        word => path.push(word.into()),
    }
    let Some(rest) = rest.strip_prefix("::") else {
        paths.push(path);
        return rest;
    };
    read_path(rest, path, paths)
}

fn uses() -> Vec<(Module, Module)> {
    let of_file = |(module, source): (Module, String)| {
        paths_in(&source, &module).into_iter().map(move |path| (module.clone(), path))
    };
    sources(&root().join("src"), &[]).into_iter().flat_map(of_file).collect()
}

fn listed_features() -> Vec<String> {
    let source = fs::read_to_string(root().join("src/app/feature_list.rs")).unwrap();
    let list = source.split_once("\nfeatures! {").unwrap().1.split_once('}').unwrap().0;
    list.split(',').map(|name| name.trim().to_owned()).filter(|name| !name.is_empty()).collect()
}

#[test]
fn paths_are_found_in_groups_in_expressions_and_in_tests() {
    let source = "pub use crate::a::{self, b::{C as D, e}};\nfn f() { super::super::g::h(); }\n#[cfg(test)]\nuse crate::i;";
    let paths: Vec<_> =
        paths_in(source, &["x", "y", "z"].map(String::from)).iter().map(|path| path.join("::")).collect();
    assert_eq!(paths, ["a", "a::b::C", "a::b::e", "i", "x::g::h"]);
}

#[test]
fn no_layer_reaches_further_than_it_should() {
    let uses = uses();
    for (layer, allowed) in LAYERS {
        let own: Vec<_> = uses.iter().filter(|(module, _)| module[0] == layer).collect();
        assert!(!own.is_empty(), "nothing was read in {layer}");
        for (module, path) in own {
            let target = path.first().map_or("the crate's root", String::as_str);
            // `fuzzing` exists only in tests, and has their mutator.
            let is_allowed = [layer, "fuzzing"].into_iter().chain(allowed.split(' ')).any(|it| it == target);
            assert!(is_allowed, "{module:?} uses {path:?}");
        }
    }
}

#[test]
fn every_feature_is_in_the_list() {
    let features = root().join("src/features");
    let folders = entries(&features).filter(|path| path.is_dir());
    let folders: BTreeSet<_> =
        folders.map(|path| path.file_name().unwrap().to_string_lossy().into_owned()).collect();
    assert_eq!(folders, listed_features().into_iter().collect());
}

#[test]
fn a_feature_uses_only_earlier_features_and_a_part_only_earlier_parts() {
    let features = listed_features();
    let rank = |path: &Module| {
        let part = path.get(2).and_then(|part| PARTS.iter().position(|known| known == part));
        // A feature's `mod.rs` passes on names from all its parts, and so comes after them.
        (
            features.iter().position(|known| Some(known) == path.get(1)).unwrap_or(usize::MAX),
            part.unwrap_or(PARTS.len()),
        )
    };
    let uses = uses();
    for (module, path) in
        uses.iter().filter(|(module, path)| module[0] == "features" && path[0] == "features")
    {
        let is_own_tests = path.len() == 2 && module.starts_with(path);
        assert!(is_own_tests || rank(path) <= rank(module), "{module:?} uses {path:?}");
    }
}

#[test]
fn each_table_is_named_by_one_owner_and_only_in_its_sql() {
    let schema: String =
        entries(&root().join("migrations")).map(|path| fs::read_to_string(path).unwrap()).collect();
    let tables: BTreeSet<_> =
        schema.split("CREATE TABLE ").skip(1).filter_map(|rest| rest.split(' ').next()).collect();
    let mut owners: BTreeMap<&str, BTreeSet<Module>> = BTreeMap::new();
    for (module, source) in sources(&root().join("src"), &[]) {
        let words: Vec<_> = source
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .filter(|word| !word.is_empty())
            .collect();
        for pair in words.windows(2).filter(|pair| ["FROM", "JOIN", "INTO", "UPDATE"].contains(&pair[0])) {
            if let Some(table) = tables.get(pair[1]) {
                assert!(
                    module[0] == "base" || module.get(2).is_some_and(|part| part == "sql"),
                    "{module:?} names {table}"
                );
                owners.entry(table).or_default().insert(module[..2].to_vec());
            }
        }
    }
    for table in tables {
        assert_eq!(
            owners.get(table).map(BTreeSet::len),
            Some(1),
            "{table} is named by {:?}",
            owners.get(table)
        );
    }
}
