//! A book's number, and the price that its barcode may carry.

use toml::Value;

use super::values::{Reading, readable, text_of};
use crate::common::diagnostic::Problem;

/// An ISBN as the user spaced it, whose check digit is right.
#[derive(Debug, Clone)]
pub struct Isbn(pub String);

readable!(Isbn, { "type": "string" });

impl Isbn {
    /// The digits of its EAN-13. An old ISBN takes the prefix 978 and a new check digit.
    pub fn article_number(&self) -> String {
        let marks = self.0.replace(|c: char| !c.is_ascii_alphanumeric(), "");
        let start = if marks.len() == 10 { format!("978{}", &marks[..9]) } else { marks[..12].to_owned() };
        format!("{start}{}", check_digit(start.chars().filter_map(|digit| digit.to_digit(10))))
    }
}

/// What follows the first twelve digits of an EAN-13.
fn check_digit(digits: impl Iterator<Item = u32>) -> u32 {
    (10 - digits.zip([1, 3].repeat(6)).map(|(digit, weight)| digit * weight).sum::<u32>() % 10) % 10
}

impl Reading for Isbn {
    fn read(value: &Value) -> Result<Self, Problem> {
        let text = text_of(value).to_uppercase();
        let text = text.trim_start_matches("ISBN-13").trim_start_matches("ISBN").trim_start_matches([':', ' ']);
        let marks = text.chars().filter(|c| !" -‐‑–".contains(*c));
        let digits: Option<Vec<u32>> = marks.map(|c| c.to_digit(10).or((c == 'X').then_some(10))).collect();
        let right = match digits.as_deref() {
            Some(digits) if digits.len() == 13 && !digits.contains(&10) => {
                check_digit(digits.iter().copied()) == digits[12]
            }
            Some(digits) if digits.len() == 10 && !digits[..9].contains(&10) => {
                digits.iter().rev().zip(1..).map(|(digit, weight)| digit * weight).sum::<u32>() % 11 == 0
            }
            _ => {
                return Err(
                    Problem::new(format!("`{text}` is not an ISBN")).hint("an ISBN has 13 digits, or 10 if it is old")
                );
            }
        };
        if !right {
            return Err(Problem::new(format!("the check digit of the ISBN {text} is wrong"))
                .hint("compare it with the one that was issued"));
        }
        Ok(Self(text.to_owned()))
    }
}

/// The five digits of a barcode's add-on.
#[derive(Debug, Clone)]
pub struct Price(pub String);

readable!(Price, { "type": ["string", "integer"], "pattern": "^ *[0-9]{5} *$", "minimum": 10000, "maximum": 99999 });

impl Reading for Price {
    fn read(value: &Value) -> Result<Self, Problem> {
        let text = text_of(value);
        if text.len() != 5 || !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Problem::new(format!("`{text}` is not the five digits of a barcode's price")).hint(
                r#"write the currency's digit and then the price: "51299" is US$12.99, and "90000" is no price"#,
            ));
        }
        Ok(Self(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_isbn_needs_its_check_digit() {
        let read = |text: &str| Isbn::read(&text.into()).map(|isbn| isbn.0);
        assert_eq!(read("ISBN 978-0-306-40615-7").unwrap(), "978-0-306-40615-7");
        assert!(read("0-8044-2957-x").is_ok());
        assert!(read("978-0-306-40615-8").unwrap_err().message.contains("check digit"));
        assert!(read("978-0-306").unwrap_err().hints[0].contains("13 digits"));
    }
}
