//! Checking that a text is JSON. hifijson reads the tokens; the nesting is kept here, off the stack.

use core::fmt;

use hifijson::num::Lex as _;
use hifijson::str::Lex as _;
use hifijson::token::Lex as _;
use hifijson::{Expect, Read, SliceLexer};

use crate::error::{Code, Error, Result};

/// LIMIT-3: the objects and arrays that may be open at once, the outermost included.
pub(crate) const MAX_DEPTH: usize = 32;

enum Fault {
    TooDeep,
    Syntax(hifijson::Error),
}

impl<E: Into<hifijson::Error>> From<E> for Fault {
    fn from(error: E) -> Self {
        Self::Syntax(error.into())
    }
}

/// DESC-1: one value, with nothing but white space around it.
///
/// DESC-6: of the texts on which libraries disagree, it takes just those that RFC 8259 allows.
pub(super) fn check(text: &str) -> Result<()> {
    let mut lexer = SliceLexer::new(text.as_bytes());
    document(&mut lexer).map_err(|fault| {
        let read = &text.as_bytes()[..text.len() - lexer.as_slice().len()];
        match fault {
            Fault::TooDeep => {
                let expected = format_args!("objects and arrays at most {MAX_DEPTH} deep");
                Error::at(
                    Code::Limit,
                    lexer.as_slice(),
                    expected,
                    format_args!("one deeper"),
                )
            }
            Fault::Syntax(error) => {
                let found = format_args!("a syntax error: {error} at {}", LineAndColumn(read));
                Error::at(Code::Json, lexer.as_slice(), format_args!("JSON"), found)
            }
        }
    })
}

fn document(lexer: &mut SliceLexer<'_>) -> core::result::Result<(), Fault> {
    let (mut closers, mut depth) = ([0; MAX_DEPTH], 0);
    loop {
        match lexer.ws_peek().ok_or(Expect::Value)? {
            opener @ (b'[' | b'{') => {
                let closer = if opener == b'[' { b']' } else { b'}' };
                *closers.get_mut(depth).ok_or(Fault::TooDeep)? = closer;
                depth += 1;
                if lexer.discarded().ws_peek() != Some(closer) {
                    key_if_in_object(lexer, closer)?;
                    continue;
                }
            }
            b'"' => lexer.discarded().str_ignore()?,
            b'-' | b'0'..=b'9' => _ = lexer.num_ignore().validate()?,
            b'n' | b't' | b'f' => _ = lexer.null_or_bool().ok_or(Expect::Value)?,
            _ => return Err(Expect::Value.into()),
        }
        // After a value: the containers that end here, and then a comma.
        loop {
            match (closers[..depth].last(), lexer.ws_peek()) {
                (None, None) => return Ok(()),
                (None, Some(_)) => return Err(Expect::Eof.into()),
                (Some(&closer), Some(b',')) => break key_if_in_object(lexer.discarded(), closer)?,
                (Some(&closer), Some(next)) if next == closer => depth -= 1,
                _ => return Err(Expect::CommaOrEnd.into()),
            }
            lexer.take_next();
        }
    }
}

fn key_if_in_object(lexer: &mut SliceLexer<'_>, closer: u8) -> core::result::Result<(), Fault> {
    if closer == b'}' {
        (lexer.expect(SliceLexer::ws_peek, b'"')).ok_or(Expect::String)?;
        lexer.str_ignore()?;
        (lexer.expect(SliceLexer::ws_peek, b':')).ok_or(Expect::Colon)?;
    }
    Ok(())
}

/// The place that follows these bytes, as an editor shows it.
struct LineAndColumn<'a>(&'a [u8]);

impl fmt::Display for LineAndColumn<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = || self.0.rsplit(|&byte| byte == b'\n');
        let column = lines().next().map_or(0, <[u8]>::len) + 1;
        write!(f, "line {} column {column}", lines().count())
    }
}
