//! SudokuPad's shortened JSON, as in `{ce:[[,{v:3}],[,]],t:'Title'}`. Keys are short and bare, texts have single
//! quotes, `t` and `f` are true and false, and an empty object in a list is left out.

use serde_json::{Map, Value};

const SHORT_KEYS: &str = "a=arrows c=color c1=borderColor c2=backgroundColor ca=cages ce=cells cs=cellSize ct=center \
    d=duration d2=d fs=fontSize h=height hl=headLength l=lines o=overlays r=rounded re=regions t=title te=text \
    th=thickness u=underlays v=value vd=videos w=width wp=wayPoints";

const DEEPEST: usize = 16;

pub fn parse(mut text: &str) -> Option<Value> {
    value(&mut text, 0).filter(|_| text.is_empty())
}

fn take(rest: &mut &str, mark: char) -> bool {
    let Some(after) = rest.strip_prefix(mark) else { return false };
    *rest = after;
    true
}

fn value(rest: &mut &str, depth: usize) -> Option<Value> {
    if depth > DEEPEST {
        None
    } else if take(rest, '[') {
        let item = |rest: &mut &str| {
            if rest.starts_with([',', ']']) { Some(Map::new().into()) } else { value(rest, depth + 1) }
        };
        items(rest, ']', item).map(Value::Array)
    } else if take(rest, '{') {
        let entry = |rest: &mut &str| Some((key(rest)?, value(rest, depth + 1)?));
        items(rest, '}', entry).map(|entries| Map::from_iter(entries).into())
    } else if take(rest, '\'') {
        quoted(rest).map(Value::String)
    } else {
        Some(match bare(rest)? {
            "t" => true.into(),
            "f" => false.into(),
            // What is no number or `null` is a colour.
            word => serde_json::from_str(word).unwrap_or_else(|_| word.into()),
        })
    }
}

fn items<T>(rest: &mut &str, close: char, item: impl Fn(&mut &str) -> Option<T>) -> Option<Vec<T>> {
    let mut items = Vec::new();
    while !take(rest, close) {
        if !items.is_empty() && !take(rest, ',') {
            return None;
        }
        items.push(item(rest)?);
    }
    Some(items)
}

fn key(rest: &mut &str) -> Option<String> {
    let key = if take(rest, '\'') { quoted(rest)? } else { bare(rest)?.to_owned() };
    let long = SHORT_KEYS.split(' ').find_map(|pair| pair.strip_prefix(&key)?.strip_prefix('='));
    take(rest, ':').then(|| long.map_or(key, str::to_owned))
}

fn bare<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let word;
    (word, *rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric() && !"#.+-".contains(c))?);
    Some(word).filter(|word| !word.is_empty())
}

/// `rest` starts after the opening quote.
fn quoted(rest: &mut &str) -> Option<String> {
    let mut is_escaped = false;
    let (text, after) = rest.split_once(|c| {
        let ends = c == '\'' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        ends
    })?;
    *rest = after;
    serde_json::from_str(&format!("\"{}\"", text.replace("\\'", "'"))).ok()
}
