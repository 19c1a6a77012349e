//! Which source file imports from which. An import through a re-export counts for the file that defines the item.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use regex_lite::Regex;
use syn::visit::{self, Visit};
use syn::{Attribute, ItemMod, ItemUse, UseTree, Visibility};
use walkdir::WalkDir;

use crate::support::project;

/// The names from the crate's root to a module or an item.
type Path = Vec<String>;

/// What one file says, apart from its tests.
#[derive(Default)]
struct Source {
    /// Each name that a `use` brings in, with the path that it stands for.
    names: BTreeMap<String, Path>,
    /// The paths in its code and in its private `use` lines. A bare re-export is no import.
    mentions: BTreeSet<Path>,
    /// The modules that it declares only for tests.
    test_modules: Vec<String>,
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().filter_map(|it| it.meta.require_list().ok()).any(|list| list.tokens.to_string() == "test")
}

impl Source {
    fn add_use(&mut self, tree: &UseTree, prefix: &[String], is_private: bool) {
        let to = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (name, path) = match tree {
            UseTree::Path(step) => return self.add_use(&step.tree, &to(&step.ident), is_private),
            UseTree::Group(group) => return group.items.iter().for_each(|it| self.add_use(it, prefix, is_private)),
            UseTree::Name(leaf) if leaf.ident == "self" => (prefix.last().unwrap().clone(), prefix.to_vec()),
            UseTree::Name(leaf) => (leaf.ident.to_string(), to(&leaf.ident)),
            UseTree::Rename(leaf) => (leaf.rename.to_string(), to(&leaf.ident)),
            UseTree::Glob(_) => ("*".into(), [prefix, &["*".into()]].concat()),
        };
        self.mentions.extend(is_private.then(|| path.clone()));
        self.names.insert(name, path);
    }
}

impl Visit<'_> for Source {
    fn visit_item_use(&mut self, item: &ItemUse) {
        if !is_for_tests(&item.attrs) {
            self.add_use(&item.tree, &[], matches!(item.vis, Visibility::Inherited));
        }
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        match is_for_tests(&item.attrs) {
            true => self.test_modules.push(item.ident.to_string()),
            false => visit::visit_item_mod(self, item),
        }
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.insert(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// A macro's arguments are not parsed, so their paths are found in the text, after any strings.
    fn visit_macro(&mut self, call: &syn::Macro) {
        thread_local!(static PATHS: Regex = Regex::new(r#""(?:[^"\\]|\\.)*"|(\w+(?: ?:: ?\w+)*)"#).unwrap());
        let text = call.tokens.to_string();
        PATHS.with(|paths| {
            let found = paths.captures_iter(&text).filter_map(|found| found.get(1));
            self.mentions.extend(found.map(|path| path.as_str().split("::").map(|it| it.trim().into()).collect()));
        });
        visit::visit_macro(self, call);
    }
}

struct Crate(BTreeMap<Path, Source>);

impl Crate {
    fn read() -> Self {
        let mut modules = BTreeMap::new();
        for entry in WalkDir::new(project("src")).into_iter().map(Result::unwrap) {
            if entry.path().extension().is_some_and(|extension| extension == "rs") {
                let relative = entry.path().strip_prefix(project("src")).unwrap().with_extension("");
                let mut module = Path::from_iter(relative.iter().map(|name| name.to_str().unwrap().into()));
                module.pop_if(|last| last == "mod" || last == "lib");
                let mut source = Source::default();
                source.visit_file(&syn::parse_file(&fs::read_to_string(entry.path()).unwrap()).unwrap());
                modules.insert(module, source);
            }
        }
        let tests = modules.iter().flat_map(|(parent, source): (&Path, &Source)| {
            source.test_modules.iter().map(move |name| [parent.clone(), vec![name.clone()]].concat())
        });
        let tests = Vec::from_iter(tests);
        modules.retain(|module, _| !tests.iter().any(|test| module.starts_with(test)));
        Self(modules)
    }

    /// The module that defines an item, as `from` names it. `None` for a module, or for what the crate does not define.
    fn definer(&self, from: &Path, path: &[String]) -> Option<Path> {
        let (first, rest) = path.split_first()?;
        let child = [from.clone(), vec![first.clone()]].concat();
        let imported = self.0.get(from)?.names.get(first).filter(|target| target[..] != path[..1]);
        match (first.as_str(), imported) {
            ("crate", _) => self.definer(&Path::new(), rest),
            ("self", _) => self.definer(from, rest),
            ("super", _) => self.definer(&from[..from.len() - 1].to_vec(), rest),
            // A function may have the name of its module, and then only the module has more path after it.
            _ if self.0.contains_key(&child) && (!rest.is_empty() || imported.is_none()) => self.definer(&child, rest),
            (_, Some(target)) if target[0] != *first || self.0.contains_key(&child) => {
                self.definer(from, &[target, rest].concat())
            }
            _ => Some(from.clone()),
        }
    }
}

/// For each module, as in `print/frame/text`, the others that it imports from.
pub fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let all = Crate::read();
    let each = |(module, source): (&Path, &Source)| {
        let definers = source.mentions.iter().filter_map(|path| all.definer(module, path));
        (module.join("/"), definers.filter(|definer| definer != module).map(|definer| definer.join("/")).collect())
    };
    all.0.iter().map(each).collect()
}
