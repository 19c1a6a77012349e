//! PDF/X-1a:2001: what a document says in order to conform, and a check of the finished document against the rules.

use jiff::civil::Date;
use lopdf::{Dictionary, Document, Object, dictionary};

pub const NAME: &str = "PDF/X-1a:2001";
const VERSION: &str = "1.3";
/// Keys that bring transparency, actions, layers or annotations.
const FORBIDDEN_KEYS: [&str; 8] = ["SMask", "Group", "Annots", "A", "AA", "OpenAction", "OCProperties", "ArtBox"];
/// Operators that set any colour but grey and CMYK, or a graphics state, which may be transparent.
const FORBIDDEN_OPERATORS: [&str; 10] = ["rg", "RG", "cs", "CS", "sc", "SC", "scn", "SCN", "sh", "gs"];

/// A rule that is broken.
pub type Breach = String;

/// Makes the document claim the standard. `info` has its title already, and `condition` is a registered one.
pub fn declare(document: &mut Document, info: &mut Dictionary, date: Date, condition: &str) -> lopdf::Result<()> {
    // PDF 1.3 has no form that ends in a bare Z.
    let date = date.strftime("D:%Y%m%d000000+00'00'").to_string();
    let texts = [
        ("CreationDate", &*date),
        ("ModDate", &date),
        ("GTS_PDFXVersion", "PDF/X-1:2001"),
        ("GTS_PDFXConformance", NAME),
    ];
    texts.into_iter().for_each(|(key, text)| info.set(key, Object::string_literal(text)));
    info.set("Trapped", "False");
    // A registered printing condition needs no profile, which would be larger than most assets.
    let intent = dictionary! {
        "Type" => "OutputIntent",
        "S" => "GTS_PDFX",
        "OutputConditionIdentifier" => Object::string_literal(condition),
        "RegistryName" => Object::string_literal("http://www.color.org"),
        "Info" => Object::string_literal(condition),
    };
    document.version = VERSION.into();
    document.catalog_mut()?.set("OutputIntents", vec![intent.into()]);
    Ok(())
}

/// Checks a page's operators, which stand one to a line. Returns the most ink that they put in one place, in percent.
pub fn check_content(content: &[u8]) -> Result<f32, Breach> {
    let mut most = 0f32;
    for line in String::from_utf8_lossy(content).lines() {
        let (operands, operator) = line.rsplit_once(' ').unwrap_or(("", line));
        let sum = || operands.split(' ').filter_map(|number| number.parse::<f32>().ok()).sum::<f32>();
        match operator {
            "k" | "K" => most = most.max(100.0 * sum()),
            "g" | "G" => most = most.max(100.0 * (1.0 - sum())),
            _ if FORBIDDEN_OPERATORS.contains(&operator) => {
                return Err(format!("a page uses the operator `{operator}`"));
            }
            _ => {}
        }
    }
    Ok(most)
}

/// Checks all but the pages' operators, before pictures are compressed. Returns the most ink in a picture, in percent.
pub fn check_document(document: &Document) -> Result<f32, Breach> {
    let info = document.trailer.get_deref(b"Info", document).and_then(Object::as_dict).ok();
    let has_text = |key: &str| {
        info.is_some_and(|info| info.get(key.as_bytes()).and_then(Object::as_str).is_ok_and(|text| !text.is_empty()))
    };
    let has_boxes = |id| {
        let corners = |key: &[u8]| {
            let numbers = document.get_dictionary(id).ok()?.get(key).ok()?.as_array().ok()?;
            <[f32; 4]>::try_from(Vec::from_iter(numbers.iter().filter_map(|number| number.as_float().ok()))).ok()
        };
        let boxes = [corners(b"MediaBox"), corners(b"BleedBox"), corners(b"TrimBox")];
        boxes.windows(2).all(
            |pair| matches!(pair, [Some(a), Some(b)] if a[0] <= b[0] && a[1] <= b[1] && a[2] >= b[2] && a[3] >= b[3]),
        )
    };
    let texts = ["Title", "CreationDate", "ModDate", "GTS_PDFXVersion", "GTS_PDFXConformance"];
    let rules = [
        (document.version == VERSION, "it is not PDF 1.3"),
        (texts.into_iter().all(has_text), "it lacks a title, a date or the standard's name"),
        (info.is_some_and(|info| name(info, "Trapped") == b"False"), "it does not say that it is untrapped"),
        (document.trailer.has(b"ID"), "it has no ID"),
        (document.catalog().is_ok_and(|catalog| catalog.has(b"OutputIntents")), "it has no output intent"),
        (document.page_iter().all(has_boxes), "a page has no trim box within its bleed box"),
    ];
    if let Some((_, breach)) = rules.into_iter().find(|(is_kept, _)| !is_kept) {
        return Err(breach.into());
    }
    document.objects.values().try_fold(0f32, |most, object| Ok(most.max(check_object(object)?)))
}

fn name<'a>(keys: &'a Dictionary, key: &str) -> &'a [u8] {
    keys.get(key.as_bytes()).and_then(Object::as_name).unwrap_or_default()
}

fn check_object(object: &Object) -> Result<f32, Breach> {
    let (keys, pixels) = match object {
        Object::Array(items) => return items.iter().try_fold(0f32, |most, item| Ok(most.max(check_object(item)?))),
        Object::Dictionary(keys) => (keys, &[][..]),
        Object::Stream(stream) => (&stream.dict, &stream.content[..]),
        _ => return Ok(0.0),
    };
    if let Some(key) = FORBIDDEN_KEYS.into_iter().find(|key| keys.has(key.as_bytes())) {
        return Err(format!("it has the key /{key}"));
    }
    keys.iter().try_for_each(|(_, value)| check_object(value).map(drop))?;
    let most = match (name(keys, "Type"), name(keys, "Subtype"), name(keys, "ColorSpace")) {
        (b"FontDescriptor", ..) if !keys.has(b"FontFile2") && !keys.has(b"FontFile3") => {
            return Err("a font is not embedded".into());
        }
        (_, b"OpenType", _) => return Err("a font is embedded in a form that PDF 1.3 lacks".into()),
        (_, b"Image", b"DeviceGray") => pixels.iter().map(|&grey| u16::from(!grey)).max(),
        (_, b"Image", b"DeviceCMYK") => pixels.chunks(4).map(|inks| inks.iter().copied().map(u16::from).sum()).max(),
        (_, b"Image", _) if !keys.has(b"ImageMask") => {
            return Err("a picture is neither grey nor CMYK".into());
        }
        _ => None,
    };
    Ok(f32::from(most.unwrap_or(0)) / 2.55)
}

#[cfg(test)]
mod tests {
    use lopdf::Stream;

    use super::*;

    fn conforming() -> Document {
        let (mut document, corners) =
            (Document::with_version("1.6"), |at: i64| [at, at, 90 - at, 90 - at].map(Object::from).to_vec());
        let page = document.add_object(dictionary! {
            "Type" => "Page", "MediaBox" => corners(0), "BleedBox" => corners(0), "TrimBox" => corners(9)
        });
        let pages = document.add_object(dictionary! { "Type" => "Pages", "Kids" => vec![page.into()], "Count" => 1 });
        let catalog = document.add_object(dictionary! { "Type" => "Catalog", "Pages" => pages });
        document.trailer = dictionary! { "Root" => catalog, "ID" => Vec::<Object>::new() };
        let mut info = dictionary! { "Title" => Object::string_literal("T") };
        declare(&mut document, &mut info, Date::constant(2027, 3, 1), "IFRA26").unwrap();
        document.trailer.set("Info", info);
        document
    }

    fn image(space: &str, pixels: &[u8]) -> Stream {
        Stream::new(dictionary! { "Subtype" => "Image", "ColorSpace" => space }, pixels.into())
    }

    #[test]
    fn each_broken_rule_is_found() {
        type Change = fn(&mut Document);
        let changes: [(Change, &str); 10] = [
            (|it| it.version = "1.4".into(), "PDF 1.3"),
            (|it| drop(it.trailer.remove(b"ID")), "no ID"),
            (
                |it| {
                    it.trailer.get_mut(b"Info").unwrap().as_dict_mut().unwrap().set("Title", Object::string_literal(""))
                },
                "a title",
            ),
            (|it| it.trailer.get_mut(b"Info").unwrap().as_dict_mut().unwrap().set("Trapped", false), "untrapped"),
            (|it| drop(it.catalog_mut().unwrap().remove(b"OutputIntents")), "output intent"),
            (
                |it| it.get_dictionary_mut((1, 0)).unwrap().set("TrimBox", [0, 0, 91, 9].map(Object::from).to_vec()),
                "trim box",
            ),
            (|it| it.get_dictionary_mut((1, 0)).unwrap().set("Annots", Vec::<Object>::new()), "/Annots"),
            (|it| _ = it.add_object(image("DeviceRGB", &[0; 3])), "neither grey nor CMYK"),
            (|it| _ = it.add_object(vec![dictionary! { "Type" => "FontDescriptor" }.into()]), "not embedded"),
            (|it| _ = it.add_object(dictionary! { "Subtype" => "OpenType" }), "PDF 1.3 lacks"),
        ];
        assert_eq!(check_document(&conforming()), Ok(0.0));
        for (change, breach) in changes {
            let mut document = conforming();
            change(&mut document);
            assert!(check_document(&document).unwrap_err().contains(breach), "{breach}");
        }
        assert!(check_content(b"0 g\n1 0 0 rg\n").unwrap_err().contains("`rg`"));
    }

    #[test]
    fn ink_is_measured_in_operators_and_pictures() {
        assert_eq!(check_content(b"0.25 g\n9 9 m\n"), Ok(75.0));
        assert_eq!(check_content(b"0 G\n1 0.5 0.25 1 K\n0 0 0 1 k"), Ok(275.0));
        let mut document = conforming();
        document.add_object(image("DeviceCMYK", &[9, 9, 9, 9, 255, 255, 0, 255]));
        assert_eq!(check_document(&document), Ok(300.0));
    }
}
