//! Writes one method of `Words` for each message, so that a wrong name or a missing argument is a
//! compile error. The build also fails if a translation differs from English in either.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser;

type Fallible<T> = Result<T, Box<dyn Error>>;

#[derive(Default)]
struct Message {
    variables: BTreeSet<String>,
    /// The variables named in the comment above it, which fixes the order of the arguments.
    declared: Vec<String>,
}

fn main() -> Fallible<()> {
    println!("cargo::rerun-if-changed=locales");
    let english = read_messages(Path::new("locales/en.ftl"))?;
    for file in fs::read_dir("locales")? {
        check_translation(&english, &file?.path())?;
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    Ok(fs::write(folder.join("messages.rs"), methods(&english)?)?)
}

fn read_messages(path: &Path) -> Fallible<BTreeMap<String, Message>> {
    let source = fs::read_to_string(path)?;
    let resource = parser::parse(source.as_str())
        .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(entry) = entry else { continue };
        let mut message = Message::default();
        entry.value.iter().for_each(|pattern| collect_variables(pattern, &mut message.variables));
        let comment = entry.comment.iter().flat_map(|comment| &comment.content);
        let words = comment.flat_map(|line| line.split([' ', ',']));
        message.declared =
            words.filter_map(|word| word.strip_prefix('$')).map(str::to_owned).collect();
        if messages.insert(entry.id.name.to_owned(), message).is_some() {
            return Err(format!("{}: {} stands twice", path.display(), entry.id.name).into());
        }
    }
    Ok(messages)
}

fn collect_variables(pattern: &Pattern<&str>, variables: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            variables.insert(id.name.to_owned());
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| collect_variables(&variant.value, variables));
        }
    }
}

fn check_translation(english: &BTreeMap<String, Message>, path: &Path) -> Fallible<()> {
    let translation = read_messages(path)?;
    for id in english.keys().chain(translation.keys()) {
        let [ours, theirs] =
            [english, &translation].map(|all| all.get(id).map(|message| &message.variables));
        if ours != theirs {
            return Err(format!(
                "{}: {id} has {theirs:?}, but English has {ours:?}",
                path.display()
            )
            .into());
        }
    }
    Ok(())
}

fn methods(messages: &BTreeMap<String, Message>) -> Fallible<String> {
    let mut fixed: Vec<&str> = Vec::new();
    let mut code = String::from("impl Words {\n");
    for (id, Message { variables, declared }) in messages {
        let name = id.replace('-', "_");
        writeln!(code, "/// The message `{id}`.")?;
        if variables.is_empty() {
            writeln!(code, "pub fn {name}(&self) -> &str {{ &self.fixed[{}] }}", fixed.len())?;
            fixed.push(id);
            continue;
        }
        if variables.len() > 1 && *variables != declared.iter().cloned().collect() {
            return Err(format!(
                "the comment above {id} must list {variables:?} in argument order"
            )
            .into());
        }
        let order: Vec<&String> = if variables.len() > 1 {
            declared.iter().collect()
        } else {
            variables.iter().collect()
        };
        let parameters: Vec<String> =
            order.iter().map(|name| format!("{name}: impl Into<FluentValue<'a>>")).collect();
        let arguments: Vec<String> =
            order.iter().map(|name| format!("({name:?}, {name}.into())")).collect();
        let (parameters, arguments) = (parameters.join(", "), arguments.join(", "));
        writeln!(
            code,
            "pub fn {name}<'a>(&self, {parameters}) -> String {{ self.format({id:?}, [{arguments}]) }}"
        )?;
    }
    writeln!(code, "}}\nconst FIXED_MESSAGES: &[&str] = &{fixed:?};")?;
    Ok(code)
}
