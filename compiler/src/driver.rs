//! Runs the stages of the compiler in order, and reports their errors.

use std::collections::HashSet;

use bumpalo::Bump;
use demi_syntax::{Diagnostic, Span};

use crate::model::tree::ClassDef;
use crate::model::{
    Class, Context, MAX_ERRORS, Method, Type, has_room_for_deep_stack, with_deep_stack,
};
use crate::{ClassPath, CompiledClass, Errors, Options, Program, Source};
use crate::{check, flow, generate, lower, resolve};

/// The checked classes of a compilation.
pub struct Analysis<'a> {
    /// Every top-level class from source.
    pub classes: Vec<&'a ClassDef<'a>>,
    /// Those of the first source.
    pub first_file: Vec<&'a Class<'a>>,
}

/// Runs `stages` as one compilation. They give `None` only after reporting an error.
pub fn run<T>(
    class_path: &dyn ClassPath,
    options: Options,
    stages: impl for<'a> FnOnce(&Context<'a>) -> Option<T>,
) -> Result<T, Errors> {
    if !has_room_for_deep_stack() {
        let text = "error: the system has no room for the compiler's stack".into();
        return Err(Errors { text, by_source: Vec::new() });
    }
    with_deep_stack(|| {
        let arena = Bump::new();
        let state = resolve::State::new(class_path, options);
        let cx = Context::new(&arena, state, options.enable_preview);
        stages(&cx).filter(|_| !has_errors(&cx)).ok_or_else(|| render_errors(&cx, options.styled))
    })
}

/// Parses, resolves and checks `sources` and every source that they need.
pub fn analyze<'a>(cx: &Context<'a>, sources: &[Source]) -> Option<Analysis<'a>> {
    let first_file = resolve::enter_sources(cx, sources);
    let (mut classes, mut flow_errors) = (Vec::new(), 0);
    while !cx.has_given_up()
        && let Some(class) = resolve::next_class(cx)
    {
        let (definition, unreachable) = check::check_class(cx, class);
        let definition = cx.alloc(definition);
        resolve::check_bounds(cx);
        // As in javac, flow is judged only as long as all names and types have been right.
        if cx.error_count() == flow_errors && !cx.has_given_up() {
            unreachable.into_iter().for_each(|error| cx.report(error));
            flow::check_flow(cx, definition);
            flow_errors = cx.error_count();
        }
        classes.push(definition);
    }
    (!has_errors(cx)).then_some(Analysis { classes, first_file })
}

/// Lowers checked classes and generates their class files.
pub fn translate<'a>(cx: &Context<'a>, analysis: &Analysis<'a>) -> Program {
    let mut classes = Vec::new();
    for definition in &analysis.classes {
        for (symbol, lowered) in lower::lower_class(cx, definition) {
            match generate::generate(&lowered, &resolve::declarations(cx, symbol)) {
                Ok(bytes) => classes.push(CompiledClass { name: symbol.binary_name.into(), bytes }),
                Err(error) => cx.report(error),
            }
        }
    }
    Program { classes, main_class: main_class(cx, &analysis.first_file) }
}

/// `java` launches the first class of the file, or else the one that is named after the file.
fn main_class<'a>(cx: &Context<'a>, classes: &[&'a Class<'a>]) -> Result<String, String> {
    let first = classes.first().ok_or("no class is declared in the source file")?;
    let file_name = cx.sources.file(first.name_span()).name();
    let namesake = classes.iter().find(|class| file_name.strip_suffix(".java") == Some(class.name));
    let has_main = |class: &&&'a Class<'a>| {
        let mut ancestors = cx.ancestors(class).iter().map(|ancestor| cx.members(ancestor.class));
        ancestors.any(|members| members.methods_named("main").iter().any(|it| is_launchable(it)))
    };
    match [first].into_iter().chain(namesake).find(has_main) {
        Some(class) => Ok(class.binary_name.into()),
        None => Err(format!(
            "can't find main(String[]) method in class: {}",
            namesake.unwrap_or(first).binary_name
        )),
    }
}

fn is_launchable(main: &Method) -> bool {
    let takes_arguments = match main.signature.parameters {
        [] => true,
        [only] => only.element().is_some_and(Type::is_string),
        _ => false,
    };
    takes_arguments && main.signature.result == Type::Void && !main.is_private()
}

fn has_errors(cx: &Context) -> bool {
    cx.error_count() > 0 || cx.has_given_up()
}

fn render_errors(cx: &Context, styled: bool) -> Errors {
    let mut errors = cx.fatal_errors.take();
    if errors.is_empty() {
        errors = cx.diagnostics.take();
    }
    let is_cut_short = errors.len() >= MAX_ERRORS;
    errors.truncate(MAX_ERRORS);
    errors.sort_by_key(|error| error.span.start);
    // A message counts once on a line, and once in all if it names something that is left out.
    let mut seen = HashSet::new();
    errors.retain(|error: &Diagnostic| {
        let file = cx.sources.file(error.span);
        let place = (!error.is_left_out()).then(|| (file.start, file.line(error.span)));
        seen.insert((place, error.message.clone()))
    });
    let shown = errors.iter().map(|error| error.render(&cx.sources, styled));
    let total = match errors.len() {
        _ if is_cut_short => Some("too many errors; the rest are not shown".into()),
        1 => None,
        count => Some(format!("{count} errors")),
    };
    let text = Vec::from_iter(shown.chain(total)).join("\n\n");
    let within_source = |error: Diagnostic| {
        let file = cx.sources.file(error.span);
        let span = Span::new(error.span.start - file.start, error.span.end - file.start);
        (file.path.to_owned(), Diagnostic { span, ..error })
    };
    Errors { text, by_source: errors.into_iter().map(within_source).collect() }
}
