//! The script of a page that must work from the disk, where a browser loads no module.

use regex_lite::Regex;

/// Joins JavaScript modules into one script. They then share one scope, so each must come after those that it imports,
/// and no two may declare the same name.
pub fn joined(modules: &[&str]) -> String {
    let joints = Regex::new(r"(?m)^import [^;]*;\n|^export ").expect("the pattern is sound");
    format!("\"use strict\";\n{{\n{}}}\n", joints.replace_all(&modules.join("\n"), ""))
}
