//! A book's number, and the price that its barcode may carry.

use schemars::{Schema, json_schema};

use crate::common::{Problem, Word};

const LENGTH_HINT: &str = "an ISBN has 13 digits, or 10 if it is old";

/// An ISBN whose check digit is right, with the spaces and hyphens that the user typed.
#[derive(Debug, Clone)]
pub struct Isbn(pub String);

impl Isbn {
    /// The digits of its EAN-13. An old ISBN takes the prefix 978 and a new check digit.
    pub fn article_number(&self) -> String {
        let marks = self.0.replace(|c: char| !c.is_ascii_alphanumeric(), "");
        let start = if marks.len() == 10 { format!("978{}", &marks[..9]) } else { marks[..12].to_owned() };
        format!("{start}{}", check_digit(start.chars().filter_map(|digit| digit.to_digit(10))))
    }
}

/// The last digit of an EAN-13, which follows from the first twelve.
fn check_digit(digits: impl Iterator<Item = u32>) -> u32 {
    (10 - digits.zip([1, 3].repeat(6)).map(|(digit, weight)| digit * weight).sum::<u32>() % 10) % 10
}

impl Word for Isbn {
    fn read(text: &str) -> Result<Self, Problem> {
        let text = text.to_uppercase();
        let text = ["ISBN-13", "ISBN-10", "ISBN"].iter().find_map(|label| text.strip_prefix(label)).unwrap_or(&text);
        let text = text.trim_start_matches([':', ' ']);
        let marks = text.chars().filter(|c| !" -‐‑–".contains(*c));
        let digits: Option<Vec<u32>> = marks.map(|c| c.to_digit(10).or((c == 'X').then_some(10))).collect();
        let right = match digits.as_deref() {
            Some(digits) if digits.len() == 13 && !digits.contains(&10) => {
                check_digit(digits.iter().copied()) == digits[12]
            }
            Some(digits) if digits.len() == 10 && !digits[..9].contains(&10) => {
                digits.iter().rev().zip(1..).map(|(digit, weight)| digit * weight).sum::<u32>() % 11 == 0
            }
            _ => return Err(Problem::new(format!("`{text}` is not an ISBN")).hint(LENGTH_HINT)),
        };
        if !right {
            return Err(Problem::new(format!("the check digit of the ISBN {text} is wrong"))
                .hint("compare it with the one that was issued"));
        }
        Ok(Self(text.to_owned()))
    }

    fn schema() -> Schema {
        json_schema!({ "type": "string" })
    }
}

/// The five digits of a barcode's add-on.
#[derive(Debug, Clone)]
pub struct Price(pub String);

impl Word for Price {
    fn read(text: &str) -> Result<Self, Problem> {
        if text.len() != 5 || !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Problem::new(format!("`{text}` is not the five digits of a barcode's price")).hint(
                r#"write the currency's digit and then the price: "51299" is US$12.99, and "90000" is no price"#,
            ));
        }
        Ok(Self(text.to_owned()))
    }

    fn schema() -> Schema {
        json_schema!({ "type": ["string", "integer"], "pattern": "^ *[0-9]{5} *$", "minimum": 10000, "maximum": 99999 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_isbn_needs_its_check_digit() {
        let read = |text: &str| Isbn::read(text).map(|isbn| isbn.0);
        assert_eq!(read("ISBN 978-0-306-40615-7").unwrap(), "978-0-306-40615-7");
        assert!(read("0-8044-2957-x").is_ok());
        assert_eq!(read("ISBN-10: 0-306-40615-2").unwrap(), "0-306-40615-2");
        assert!(read("978-0-306-40615-8").unwrap_err().message.contains("check digit"));
        assert!(read("978-0-306").unwrap_err().hints[0].contains("13 digits"));
    }
}
