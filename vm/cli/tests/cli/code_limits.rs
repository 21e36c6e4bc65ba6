//! Code that is huge or deeply nested compiles in proportion to its size, or is refused by name.

use crate::Folder;

fn main_with(body: &str) -> Folder {
    let source = format!("int z;\nvoid main() {{ {body} }}");
    Folder::with(&[("Main.java", &source)])
}

fn assert_refused(body: &str, reason: &str) {
    let outcome = main_with(body).run("check Main.java");
    assert!(outcome.status.code() == Some(1) && outcome.stderr.contains(reason), "{outcome:?}");
}

#[test]
fn nested_finally_blocks_are_not_copied() {
    let body = "try { z++; } finally { ".repeat(200) + "IO.println(z);" + &"}".repeat(200);
    assert_eq!(main_with(&body).output("Main.java"), "200\n");
}

#[test]
fn nested_loop_conditions_stop_at_the_limit_on_instructions() {
    let wrap =
        |inner, _| format!("switch (z) {{ default -> {{ while ({inner}) {{}} yield z > 1; }} }}");
    let condition = (0..40).fold("z > 0".to_owned(), wrap);
    assert_refused(&format!("while ({condition}) {{}}"), "more than 1000000 instructions");
}

#[test]
fn captures_count_towards_the_limit_on_parameters() {
    let locals = String::from_iter((0..256).map(|index| format!("int v{index} = z; ")));
    let uses = String::from_iter((0..256).map(|index| format!("IO.println(v{index}); ")));
    assert_refused(&format!("{locals} Runnable r = () -> {{ {uses} }};"), "too many parameters");
}
