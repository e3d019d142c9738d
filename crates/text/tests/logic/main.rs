//! The words for techniques and steps, in both languages.

mod catalogue;
mod rules;
mod simple;
mod support;
mod suppositions;
