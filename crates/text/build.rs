//! Compiles the Fluent files. Each message becomes a method of `Words` or `Phrases`, so that a wrong
//! name or a missing argument is a compile error. The build also fails if a translation differs
//! from English in either.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;

type Fallible<T> = Result<T, Box<dyn Error>>;
type Messages = BTreeMap<String, Message>;

/// In the order of `Language::ALL`.
const LANGUAGES: [&str; 2] = ["en", "zh"];

/// Each with whether it is written out. One that only picks a form may be of no use to a translation.
type Variables = BTreeMap<String, bool>;

struct Message {
    /// Rust for its pieces.
    pieces: String,
    variables: Variables,
    /// The variables named in the comment above it, which fixes the order of the arguments.
    declared: Vec<String>,
}

fn main() -> Fallible<()> {
    println!("cargo::rerun-if-changed=locales");
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    let (game, techniques, logic) = (
        read_topic(&[""])?,
        read_topic(&["techniques."])?,
        read_topic(&["logic.", "ideas.", "clues."])?,
    );
    let words = table("GAME", &game)?
        + &table("TECHNIQUES", &techniques)?
        + &table("RULES", &read_topic(&["rules."])?)?;
    fs::write(folder.join("messages.rs"), words + &methods("Words", "pub", &game[0])?)?;
    let phrases = table("LOGIC", &logic)? + &methods("Phrases", "pub(crate)", &logic[0])?;
    Ok(fs::write(folder.join("phrases.rs"), phrases)?)
}

/// The messages of each language in some files, once they are known to match those of English.
fn read_topic(prefixes: &[&str]) -> Fallible<Vec<Messages>> {
    let mut languages: Vec<Messages> = Vec::new();
    for language in LANGUAGES {
        let mut translation = Messages::new();
        for path in prefixes.iter().map(|prefix| format!("locales/{prefix}{language}.ftl")) {
            read_messages(&path, &mut translation).map_err(|error| format!("{path}: {error}"))?;
        }
        let english = languages.first().unwrap_or(&translation);
        for id in english.keys().chain(translation.keys()) {
            let [ours, theirs] =
                [english, &translation].map(|all| all.get(id).map(|it| &it.variables));
            if !ours.zip(theirs).is_some_and(|(ours, theirs)| agree(ours, theirs)) {
                return Err(
                    format!("{language}: {id} has {theirs:?}, but English has {ours:?}").into()
                );
            }
        }
        languages.push(translation);
    }
    Ok(languages)
}

fn agree(english: &Variables, translation: &Variables) -> bool {
    translation.keys().all(|name| english.contains_key(name))
        && english.iter().all(|(name, is_written)| !is_written || translation.contains_key(name))
}

fn read_messages(path: &str, messages: &mut Messages) -> Fallible<()> {
    let source = fs::read_to_string(path)?;
    let resource = parser::parse(source.as_str()).map_err(|(_, errors)| format!("{errors:?}"))?;
    for entry in resource.body {
        let Entry::Message(entry) = entry else { continue };
        let mut variables = Variables::new();
        let pieces = pieces(entry.value.as_ref().ok_or("a message is empty")?, &mut variables)?;
        let comment = entry.comment.iter().flat_map(|comment| &comment.content);
        let words = comment.flat_map(|line| line.split([' ', ',']));
        let declared = words.filter_map(|word| word.strip_prefix('$')).map(str::to_owned).collect();
        if messages
            .insert(entry.id.name.to_owned(), Message { pieces, variables, declared })
            .is_some()
        {
            return Err(format!("{} appears twice", entry.id.name).into());
        }
    }
    Ok(())
}

fn pieces(pattern: &Pattern<&str>, variables: &mut Variables) -> Fallible<String> {
    let (mut code, mut text) = (String::new(), String::new());
    for element in &pattern.elements {
        let expression = match element {
            PatternElement::TextElement { value } => {
                text += value;
                continue;
            }
            PatternElement::Placeable { expression } => expression,
        };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        let InlineExpression::VariableReference { id } = inline else {
            return Err("only a variable may stand in braces".into());
        };
        *variables.entry(id.name.to_owned()).or_default() |=
            matches!(expression, Expression::Inline(_));
        write!(code, "Text({:?}), ", std::mem::take(&mut text))?;
        let Expression::Select { variants, .. } = expression else {
            write!(code, "Variable({:?}), ", id.name)?;
            continue;
        };
        write!(code, "Select({:?}, &[", id.name)?;
        let (default, others): (Vec<_>, Vec<_>) =
            variants.iter().partition(|variant| variant.default);
        for variant in others.into_iter().chain(default) {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            write!(code, "({key:?}, {}), ", pieces(&variant.value, variables)?)?;
        }
        code += "]), ";
    }
    Ok(format!("&[{code}Text({text:?})]"))
}

fn table(name: &str, languages: &[Messages]) -> Fallible<String> {
    let mut code = format!(
        "#[allow(unused_imports)]\nstatic {name}: crate::bundle::Table = {{ use crate::bundle::Piece::*; ["
    );
    for messages in languages {
        code += "&[";
        for (id, message) in messages {
            writeln!(code, "({id:?}, {}),", message.pieces)?;
        }
        code += "],";
    }
    Ok(code + "] };\n")
}

fn methods(owner: &str, visibility: &str, messages: &Messages) -> Fallible<String> {
    let mut code = format!("impl {owner} {{\n");
    for (index, (id, Message { variables, declared, .. })) in messages.iter().enumerate() {
        write!(
            code,
            "/// The message `{id}`.\n#[inline]\n{visibility} fn {}",
            id.replace('-', "_")
        )?;
        if variables.is_empty() {
            writeln!(code, "(&self) -> &str {{ self.bundle.fixed({index}) }}")?;
            continue;
        }
        if variables.len() > 1 && !variables.keys().eq(BTreeSet::from_iter(declared)) {
            return Err(format!(
                "the comment above {id} must list {variables:?} in argument order"
            )
            .into());
        }
        let order = if variables.len() > 1 {
            Vec::from_iter(declared)
        } else {
            Vec::from_iter(variables.keys())
        };
        let parameters: String =
            order.iter().map(|it| format!("r#{it}: impl std::fmt::Display, ")).collect();
        let arguments: String = order.iter().map(|it| format!("({it:?}, &r#{it}), ")).collect();
        writeln!(
            code,
            "(&self, {parameters}) -> String {{ self.bundle.format({index}, &[{arguments}]) }}"
        )?;
    }
    Ok(code + "}\n")
}
