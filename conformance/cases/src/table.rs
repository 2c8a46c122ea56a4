//! Tables of cases, with one row for each.

/// Calls a function for each row. A row is the case's purpose as a doc comment, its name, its rules
/// in brackets if the function takes them, and the function's other arguments:
///
/// ```text
/// table! { cases.add =>
///     /// A timer ends on the tick `until`.
///     "ends" ["WORLD-14"]: new().timed("down", 1).at(60, "state=wander");
/// }
/// ```
///
/// Before `=>` stands a closure or a method. After `cases:`, each row starts with its own method.
macro_rules! table {
    ($add:ident => $(
        $(#[doc = $line:literal])+ $name:literal $([$rules:expr])?: $($cell:expr),+;
    )+) => {
        $($add($name, $($rules,)? concat!($($line),+).trim_start(), $($cell),+);)+
    };
    ($cases:ident.$add:ident => $(
        $(#[doc = $line:literal])+ $name:literal [$rules:expr]: $($cell:expr),+;
    )+) => {
        $($cases.$add($name, $rules, concat!($($line),+).trim_start(), $($cell),+);)+
    };
    ($cases:ident: $(
        $(#[doc = $line:literal])+ $add:ident $name:literal [$rules:expr]: $($cell:expr),+;
    )+) => {
        $($cases.$add($name, $rules, concat!($($line),+).trim_start(), $($cell),+);)+
    };
}

/// An array of tuples, written as rows that each end in `;`.
///
/// A doc comment over each row is a purpose, and follows the name: `(name, purpose, cells…)`.
macro_rules! rows {
    ($($(#[doc = $line:literal])+ $name:literal: $($cell:expr),+;)+) => {
        [$(($name, concat!($($line),+).trim_start(), $($cell),+)),+]
    };
    ($($($cell:expr),+;)+) => {
        [$(($($cell),+)),+]
    };
}
