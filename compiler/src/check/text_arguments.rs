//! Refuses constant patterns and formats that need what the core library leaves out.
//!
//! The library refuses the same ones when they are only known at run time.

use demi_syntax::Diagnostic;

use crate::model::tree::Expr;
use crate::model::{Constant, Context, Method};

pub(super) fn check<'a>(cx: &Context<'a>, method: &Method<'a>, arguments: &[Expr<'a>]) {
    let find_left_out = match (method.owner.binary_name, method.name) {
        ("java.lang.String", "split" | "replaceAll" | "replaceFirst") => in_pattern,
        ("java.util.Scanner", "useDelimiter") => in_delimiter,
        (_, "format" | "printf") if method.owner.package.starts_with("java.") => in_format,
        _ => return,
    };
    // A format may follow a locale.
    let Some(argument) = arguments.iter().find(|argument| argument.ty.is_string()) else { return };
    if let Some(Constant::String(text)) = argument.constant()
        && let Some((what, help)) = find_left_out(&String::from_utf16_lossy(text))
    {
        cx.report(Diagnostic::left_out(argument.span, what).with_help(help));
    }
}

/// What is left out, and what to do instead.
type LeftOut = (String, &'static str);

fn in_delimiter(pattern: &str) -> Option<LeftOut> {
    in_pattern(pattern).filter(|_| pattern != r"\A")
}

/// Finds the first piece that the library's `SimplePattern` cannot read.
fn in_pattern(pattern: &str) -> Option<LeftOut> {
    let (mut is_in_set, mut may_repeat) = (false, false);
    let mut rest = pattern.chars().peekable();
    let piece = loop {
        match rest.next().filter(|_| pattern != r"\R")? {
            '\\' => match rest.next()? {
                letter if letter.is_alphanumeric() && !"sSdDwWtnrf".contains(letter) => {
                    break format!(r"\{letter}");
                }
                _ => may_repeat = true,
            },
            '[' if is_in_set => break "[[".into(),
            '&' if is_in_set && rest.peek() == Some(&'&') => break "&&".into(),
            '[' => {
                is_in_set = true;
                rest.next_if_eq(&'^');
                rest.next_if_eq(&']');
            }
            ']' => (is_in_set, may_repeat) = (false, true),
            _ if is_in_set => {}
            '*' | '+' | '?' if may_repeat => may_repeat = false,
            sign @ ('(' | ')' | '{' | '^' | '$' | '*' | '+' | '?') => break sign.into(),
            other => may_repeat = other != '|',
        }
    };
    let help = r"a pattern can have literals, `.`, `\s`, `\d`, `\w`, `[..]`, `?`, `*`, `+` and `|`";
    Some((format!("a regular expression with this `{piece}`"), help))
}

fn in_format(format: &str) -> Option<LeftOut> {
    let mut rest = format.chars();
    loop {
        rest.find(|&next| next == '%')?;
        let letter = rest.find(|&next| next == '%' || next.is_ascii_alphabetic())?;
        let help = match letter {
            'a' | 'A' => "it prints floating point in hexadecimal; `%e` does so in decimal",
            't' | 'T' => "it prints dates and times; format their parts with `%02d`",
            _ => continue,
        };
        return Some((format!("the format conversion `%{letter}`"), help));
    }
}
