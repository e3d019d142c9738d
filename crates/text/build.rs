//! Writes one method of `Words` or `Phrases` for each message, so that a wrong name or a missing
//! argument is a compile error. The build also fails if a translation differs from English in
//! either.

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
    for file in fs::read_dir("locales")? {
        let path = file?.path();
        check_translation(&read_messages(&english_of(&path)?)?, &path)?;
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    for (source, owner, visibility, target) in [
        ("locales/en.ftl", "Words", "pub", "messages.rs"),
        ("locales/logic.en.ftl", "Phrases", "pub(crate)", "phrases.rs"),
    ] {
        let messages = read_messages(Path::new(source))?;
        fs::write(folder.join(target), methods(owner, visibility, &messages)?)?;
    }
    Ok(())
}

/// The original of a file: `en.ftl` for `zh.ftl`, and `logic.en.ftl` for `logic.zh.ftl`.
fn english_of(path: &Path) -> Fallible<PathBuf> {
    let stem = path.file_stem().and_then(|stem| stem.to_str()).ok_or("a locale has no name")?;
    Ok(path.with_file_name(match stem.rsplit_once('.') {
        Some((topic, _language)) => format!("{topic}.en.ftl"),
        None => "en.ftl".to_owned(),
    }))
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

fn methods(
    owner: &str,
    visibility: &str,
    messages: &BTreeMap<String, Message>,
) -> Fallible<String> {
    let mut fixed: Vec<&str> = Vec::new();
    let mut code = format!("impl {owner} {{\n");
    for (id, Message { variables, declared }) in messages {
        let name = id.replace('-', "_");
        writeln!(code, "/// The message `{id}`.")?;
        if variables.is_empty() {
            writeln!(
                code,
                "{visibility} fn {name}(&self) -> &str {{ &self.fixed[{}] }}",
                fixed.len()
            )?;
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
            "{visibility} fn {name}<'a>(&self, {parameters}) -> String {{ self.bundle.format({id:?}, [{arguments}]) }}"
        )?;
    }
    writeln!(code, "}}\nconst FIXED_MESSAGES: &[&str] = &{fixed:?};")?;
    Ok(code)
}
