//! Puts a module's functions in the order that gzips best.
//!
//! gzip looks back only 32 kB for a repeat, and the copies of one generic function lie far apart.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasm_reader::{
    CodeSectionReader, CustomSectionReader, FunctionBody, FunctionSectionReader, KnownCustom, Name,
    Naming, Parser, Payload, TypeRef,
};

/// The same program without its names. Functions of one name lie side by side, and among those, the
/// ones that end alike.
pub(super) fn reorder(module: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies, mut names) = (0, Vec::new(), HashMap::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body),
            Payload::CustomSection(section) => names.extend(function_names(&section)?),
            _ => {}
        }
    }
    let shapes: Vec<_> = bodies.iter().map(opcodes).collect::<Result<_>>()?;
    let mut order = Vec::from_iter(0..bodies.len());
    order.sort_by_key(|&old| (names.get(&(imported + old)), &shapes[old]));
    let mut numbers = Vec::from_iter(0..(imported + bodies.len()) as u32);
    for (new, &old) in order.iter().enumerate() {
        numbers[imported + old] = (imported + new) as u32;
    }
    let mut reordered = Module::new();
    Reordering { order, numbers }.parse_core_module(&mut reordered, Parser::new(0), module)?;
    Ok(reordered.finish())
}

/// Each function's number and name, without the hash that tells its copies apart.
fn function_names<'a>(section: &CustomSectionReader<'a>) -> Result<Vec<(usize, &'a str)>> {
    let mut names = Vec::new();
    if let KnownCustom::Name(parts) = section.as_known() {
        for part in parts {
            let Name::Function(functions) = part? else { continue };
            for function in functions {
                let Naming { index, name } = function?;
                names.push((index as usize, name.rsplit_once("::h").map_or(name, |it| it.0)));
            }
        }
    }
    Ok(names)
}

/// A function's instructions from the last, without their operands.
fn opcodes(body: &FunctionBody) -> Result<Vec<u8>> {
    let operators = body.get_operators_reader()?.into_iter_with_offsets();
    let mut opcodes: Vec<u8> = operators
        .map(|it| Ok(body.as_bytes()[it?.1 - body.range().start]))
        .collect::<Result<_>>()?;
    opcodes.reverse();
    Ok(opcodes)
}

struct Reordering {
    /// The old rank of each function that has a body.
    order: Vec<usize>,
    /// The new number of each function, by its old one.
    numbers: Vec<u32>,
}

type Reencoded<T> = Result<T, reencode::Error>;

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Reencoded<u32> {
        Ok(self.numbers[old as usize])
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Reencoded<()> {
        Ok(())
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Reencoded<()> {
        let types: Vec<u32> = section.into_iter().collect::<Result<_, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Reencoded<()> {
        let bodies: Vec<FunctionBody> = section.into_iter().collect::<Result<_, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|old| self.parse_function_body(code, bodies[old].clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copies_are_brought_together_and_keep_their_callers() {
        let module = |functions: &str| {
            let types = "(type (func)) (type (func (result i32)))";
            wat::parse_str(format!(r#"(module {types} (import "page" "log" (func)) {functions})"#))
                .unwrap()
        };
        let scattered = r#"(export "start" (func 3))
            (func $map::h1 call 2 drop) (func $seven (type 1) i32.const 7) (func $map::h2 call 1 call 0)"#;
        let gathered = r#"(export "start" (func 1))
            (func call 2 call 0) (func call 3 drop) (func (type 1) i32.const 7)"#;
        assert_eq!(reorder(&module(scattered)).unwrap(), module(gathered));
    }
}
