//! Checking an object against a table, in one function for all tables, so that its reader only picks values.

use super::{Field, HasOthers, Names, Node};
use crate::error::{Code, Result};

/// The fields of one kind of object.
pub(crate) struct Shape {
    pub keys: Names,
    /// One for each key.
    pub checks: &'static [Check],
}

#[derive(Clone, Copy)]
pub(crate) struct Check {
    pub form: Form,
    pub is_required: bool,
    /// Also the number of a field that is missing.
    pub least: i16,
    pub most: i16,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    /// Its reader checks it.
    Any,
    /// Its number is 0 or 1.
    Boolean,
    Text,
    Whole,
    /// `least` or `most`.
    Either,
    /// A number whose fraction is cut off.
    Truncated,
    /// Exactly two such numbers.
    Two,
    /// Exactly four.
    Four,
}

impl<'a> Node<'a> {
    /// Fills `fields` with this object's, checked for presence, type and range. Others are ignored.
    #[inline(never)]
    pub fn check(self, shape: &Shape, fields: &mut [Field<'a>]) -> Result<HasOthers> {
        let has_others = self.gather_known(shape.keys, fields)?;
        for (field, check) in fields.iter_mut().zip(shape.checks) {
            field.number = check.least;
            if !field.is_present {
                if check.is_required {
                    field.required()?;
                }
            } else if check.form != Form::Any {
                field.number = check.number(field.node())? as i16;
            }
        }
        Ok(has_others)
    }
}

impl Check {
    /// Checks an array of `count` numbers that may have fractions.
    #[inline(never)]
    pub fn each_truncated(&self, node: Node<'_>, count: usize) -> Result<()> {
        for item in node.items_exactly(count)? {
            (item.whole_part()).integer(self.least.into()..=self.most.into())?;
        }
        Ok(())
    }

    /// Checks `node`, and gives its number if it has one.
    #[inline(always)]
    fn number(&self, mut node: Node<'_>) -> Result<i32> {
        let (least, most) = (self.least.into(), self.most.into());
        match self.form {
            Form::Any => return Ok(0),
            Form::Boolean => return node.boolean().map(i32::from),
            Form::Text => return node.text().map(|_| 0),
            Form::Two | Form::Four => {
                let count = if self.form == Form::Two { 2 } else { 4 };
                return self.each_truncated(node, count).map(|()| 0);
            }
            Form::Truncated => node = node.whole_part(),
            Form::Whole | Form::Either => {}
        }
        let code = match node.integer(least..=most) {
            Ok(number) if self.form == Form::Either && number != least && number != most => {
                Code::Range
            }
            Err(error) if self.form == Form::Either && error.is(Code::Type) => Code::Type,
            Err(_) if self.form == Form::Either => Code::Range,
            result => return result,
        };
        Err(node.refuse(code, format_args!("the number {least} or {most}")))
    }
}
