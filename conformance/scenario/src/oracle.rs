//! The right verdict on any bytes, so that a fuzzer finds wrong verdicts as well as crashes.
//!
//! ```
//! use negg_scenario::oracle::{self, Verdict};
//!
//! let ruling = oracle::save(br#"{"schemaVersion": 2}"#);
//! assert_eq!(ruling.verdict, Verdict::Refuse);
//! assert_eq!(ruling.refusal.unwrap().code(), "save.migrate.newer");
//! assert_eq!(oracle::save(br#"{"schemaVersion": 1.0}"#).verdict, Verdict::Either);
//! ```

use std::collections::BTreeSet;

pub use negg::egg::Layout;
use negg::egg::limits::{DESCRIPTION_BYTES, FILE_BYTES};
use negg::{Code, Egg, Error, Screen};
pub use negg_vectors::Verdict;
use serde::de::IgnoredAny;

use crate::egg::{disputed, split};

/// What a parser must make of some bytes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ruling {
    /// `Either` where the specification allows both (DESC-6, DESC-33, LIMIT-3).
    pub verdict: Verdict,
    /// The reference's refusal. Bytes with several defects may be refused with the code of any of them.
    pub refusal: Option<Error>,
}

impl Ruling {
    fn new(refusal: Option<Error>, json: &[u8]) -> Self {
        let own = refusal
            .as_ref()
            .map_or(Verdict::Accept, |_| Verdict::Refuse);
        let verdict = if is_disputed(json, own) {
            Verdict::Either
        } else {
            own
        };
        Self { verdict, refusal }
    }

    /// Compares a parser's `result` with the verdict.
    ///
    /// # Panics
    /// When it is wrong.
    #[track_caller]
    pub fn check<T, E>(&self, result: &Result<T, E>) {
        match (self.verdict, &self.refusal, result) {
            (Verdict::Accept, _, Err(_)) => panic!("the parser refuses what is valid"),
            (Verdict::Refuse, Some(why), Ok(_)) => {
                panic!("the parser accepts {}: {why}", why.code())
            }
            _ => {}
        }
    }
}

/// The verdict on an egg, for a parser that reads `layouts`. A valid egg in another may get either.
pub fn egg(bytes: &[u8], layouts: &[Layout]) -> Ruling {
    let layout = Egg::parse(bytes).map(|egg| egg.layout());
    let is_unread = layout.as_ref().is_ok_and(|it| !layouts.contains(it));
    // Past these limits no text matters.
    let parts =
        split(bytes).filter(|it| bytes.len() <= FILE_BYTES && it.0.len() <= DESCRIPTION_BYTES);
    let Some((description, _)) = parts else {
        return Ruling::new(layout.err(), &[]);
    };
    let mut ruling = Ruling::new(layout.err(), description);
    let is_optional = match serde_json::from_slice(description) {
        Ok(tree) => disputed::is_disputed(&tree),
        // JSON that is too deep for a tree.
        Err(_) => ruling.refusal.as_ref().map(Error::code) == Some(Code::Limit),
    };
    if is_unread || is_optional || description.starts_with(BYTE_ORDER_MARK) {
        ruling.verdict = Verdict::Either;
    }
    ruling
}

/// The verdict on a save, after the three stages of loading that need no egg.
pub fn save(bytes: &[u8]) -> Ruling {
    of_save(negg::save::read(bytes).err(), bytes)
}

/// The verdict on a save, after all four stages of loading it onto `egg` and `screen`.
pub fn restore(egg: &Egg<'_>, screen: Screen, bytes: &[u8]) -> Ruling {
    of_save(negg::save::restore(egg, screen, bytes).err(), bytes)
}

fn of_save(refusal: Option<Error>, bytes: &[u8]) -> Ruling {
    let json = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
    let is_past_limit = refusal.as_ref().map(Error::code) == Some(Code::SaveParseLimit);
    let mut ruling = Ruling::new(refusal, if is_past_limit { &[] } else { json });
    if json.starts_with(BYTE_ORDER_MARK) {
        ruling.verdict = Verdict::Either;
    }
    ruling
}

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// Whether `json`, which need not be well formed, has a text of DESC-6. `own` is the reference's verdict.
fn is_disputed(mut json: &[u8], own: Verdict) -> bool {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
    let (mut objects, mut string) = (Vec::new(), None);
    while let Some(first) = json.first() {
        let length = match first {
            b'"' => string_length(json),
            _ => json.iter().take_while(|it| is_in_word(it)).count().max(1),
        };
        let token;
        (token, json) = json.split_at(length);
        let is_disputed = match first {
            b'"' => {
                string = serde_json::from_slice::<String>(token).ok();
                (string.as_ref()).map_or_else(|| is_disputed_string(token), |it| it.contains('\0'))
            }
            b':' => (objects.last_mut().zip(string.take()))
                .is_some_and(|(keys, key): (&mut BTreeSet<_>, _)| !keys.insert(key)),
            b'{' => {
                objects.push(BTreeSet::new());
                false
            }
            b'}' => {
                objects.pop();
                false
            }
            b'\t' | b'\n' | b'\r' => false,
            ..b' ' => true,
            _ => str::from_utf8(token).is_ok_and(|word| is_disputed_number(word, own)),
        };
        if is_disputed {
            return true;
        }
    }
    false
}

/// The length of the string that starts `json`, with its quotes; all of `json` if it has no end.
fn string_length(json: &[u8]) -> usize {
    let mut at = 1;
    while let Some(&byte) = json.get(at).filter(|&&byte| byte != b'"') {
        at += 1 + usize::from(byte == b'\\');
    }
    json.len().min(at + 1)
}

/// Whether a string that is not JSON is spoiled by more than a wrong escape or a missing end.
fn is_disputed_string(token: &[u8]) -> bool {
    let text = str::from_utf8(token).ok();
    text.is_none_or(|text| text.contains("\\u") || text.contains(|c| c < ' '))
}

/// What the reference accepts has no fraction in a known field, and no long number but in an unknown one.
fn is_disputed_number(word: &str, own: Verdict) -> bool {
    // No library takes `+1`, `.5` or `0x10`.
    let may_be_number = word.starts_with(|c: char| c == '-' || c.is_ascii_digit());
    let Some(number) = word.parse::<f64>().ok().filter(|_| may_be_number) else {
        return ["NaN", "Infinity"].contains(&word);
    };
    let is_json = serde_json::from_str::<IgnoredAny>(word).is_ok();
    let is_whole = number.fract() == 0.0 || number.is_infinite();
    !is_json
        || word == "-0"
        || match own {
            Verdict::Accept => word.len() > 60 || number.is_infinite(),
            _ => is_whole && word.contains(['.', 'e', 'E']),
        }
}
