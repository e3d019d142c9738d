//! The words for techniques and steps, in both languages.

mod catalogue;
mod examples;
mod rules;
mod support;
mod suppositions;
