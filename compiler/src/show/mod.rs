//! A program as text, after each stage of the compiler.

mod outline;
pub mod spelling;

use demi_syntax::ast::{self, Member};
use demi_syntax::{Lexeme, SourceFile};

use crate::model::tree::ClassDef;
use crate::model::walk::Node;
use crate::model::{CONSTRUCTOR, Context};
use crate::resolve::{decode, parse};
use crate::{Source, Stage, driver, lower};
use outline::outline;

/// None if there were errors.
pub fn stage<'a>(
    cx: &Context<'a>,
    stage: Stage,
    method: Option<&str>,
    source: &Source,
) -> Option<String> {
    let parts = match stage {
        Stage::Text => vec![decode(cx, source)?.text.to_owned()],
        Stage::Tokens => tokens(cx, decode(cx, source)?, method)?,
        Stage::Ast => {
            let unit = parse(cx, decode(cx, source)?)?;
            match method {
                Some(name) => methods_named(name, unit.members).iter().map(outline).collect(),
                None => vec![outline(&unit)],
            }
        }
        Stage::Typed => check(cx, source)?.into_iter().flat_map(|it| typed(it, method)).collect(),
        Stage::Lowered => {
            check(cx, source)?.into_iter().flat_map(|it| lowered(cx, it, method)).collect()
        }
    };
    Some(parts.join("\n"))
}

/// Whether the compiled method `name` holds code of the method `wanted`, as its lambdas do.
pub fn is_part_of(name: &str, wanted: &str) -> bool {
    let host = name.strip_prefix("lambda$").and_then(|rest| rest.rsplit_once('$'));
    name == wanted || host.is_some_and(|(host, _)| host == wanted)
}

/// The top-level classes of `source` itself.
fn check<'a>(cx: &Context<'a>, source: &Source) -> Option<Vec<&'a ClassDef<'a>>> {
    let mut analysis = driver::analyze(cx, std::slice::from_ref(source))?;
    analysis.classes.retain(|definition| analysis.first_file.contains(&definition.class));
    Some(analysis.classes)
}

fn tokens<'a>(
    cx: &Context<'a>,
    file: &'a SourceFile<'a>,
    method: Option<&str>,
) -> Option<Vec<String>> {
    let lexemes = demi_syntax::tokenize(file).map_err(|error| cx.report(error)).ok()?;
    let row = |&Lexeme { token, span }: &Lexeme| {
        format!("{:>4}  {:<20} {}\n", file.line(span), format!("{token:?}"), file.slice(span))
    };
    let Some(name) = method else { return Some(vec![lexemes.iter().map(row).collect()]) };
    let rows_of = |method: &ast::Method| {
        let range = method.span.start..method.span.end;
        lexemes.iter().filter(|lexeme| range.contains(&lexeme.span.start)).map(row).collect()
    };
    Some(methods_named(name, parse(cx, file)?.members).into_iter().map(rows_of).collect())
}

fn methods_named<'a>(name: &str, members: &[Member<'a>]) -> Vec<&'a ast::Method<'a>> {
    let compiled_name =
        |method: &ast::Method<'a>| method.result.map_or(CONSTRUCTOR, |_| method.name.text);
    let in_member = |member: &Member<'a>| match *member {
        Member::Method(method) if compiled_name(method) == name => vec![method],
        Member::Class(class) => methods_named(name, class.body.members),
        _ => Vec::new(),
    };
    members.iter().flat_map(in_member).collect()
}

fn typed<'a>(class: &'a ClassDef<'a>, method: Option<&str>) -> Vec<String> {
    let Some(name) = method else { return vec![outline(class)] };
    let mut found = Vec::new();
    Node::Class(class).for_each_descendant(&mut |node| {
        if let Node::Class(class) = node {
            found.extend(class.methods.iter().filter(|it| it.method.name == name).map(outline));
        }
    });
    found
}

fn lowered<'a>(cx: &Context<'a>, class: &ClassDef<'a>, method: Option<&str>) -> Vec<String> {
    let classes = lower::lower_class(cx, class).into_iter().map(|(_, class)| class);
    let Some(name) = method else { return classes.map(|class| class.to_string()).collect() };
    let methods = classes.flat_map(|class| class.methods);
    methods.filter(|it| is_part_of(it.name, name)).map(|method| method.to_string()).collect()
}
