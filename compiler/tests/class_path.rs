//! Code compiles against class files as it does against their source.

use std::borrow::Cow;

use demi_compiler::{ClassPath, CompiledClass, Options, Program, Source, compile};

const LIBRARY: &str = r#"
    package shelf;
    public class Box<T extends Comparable<T> & CharSequence> {
        public static final String LABEL = "a" + 1;
        public static final char MARK = 'x';
        public class Lid<U> { public T under; public U over; }
        protected static class Part {}
        public enum Size { SMALL, LARGE }
        public record Pair<A>(A first, int... rest) {}
        public <E extends Exception> T open(java.util.List<? super T> into, E failure) throws E {
            throw failure;
        }
    }"#;

const USER: &str = r#"
    import shelf.Box;
    import static shelf.Box.*;
    class User extends Box<String> {
        Part part;
        int use(Lid<Integer> lid, Size size) throws java.io.IOException {
            switch (lid.under) { case LABEL -> open(null, new java.io.IOException()).length(); default -> {} }
            byte narrowed = MARK;
            return switch (size) { case SMALL -> lid.over; case LARGE -> new Pair<>(1, 2, 3).first(); };
        }
    }"#;

struct Earlier(Vec<CompiledClass>);

impl ClassPath for Earlier {
    fn class_file(&self, name: &str) -> Option<Cow<'_, [u8]>> {
        let own = self.0.iter().find(|class| class.name == name);
        own.map(|class| class.bytes.clone().into())
            .or(demi_corelib::class_file(name).map(Cow::from))
    }
}

fn compile_after(earlier: &[CompiledClass], texts: &[&str]) -> Result<Program, String> {
    let sources = Vec::from_iter(texts.iter().map(|&text| Source::new("Main.java", text)));
    compile(&sources, &Earlier(earlier.to_vec()), Options::default()).map_err(|it| it.to_string())
}

#[test]
fn separate_compilation_gives_the_same_bytes() {
    let library = compile_after(&[], &[LIBRARY]).unwrap().classes;
    let separately = compile_after(&library, &[USER]).unwrap().classes;
    let together = compile_after(&[], &[LIBRARY, USER]).unwrap().classes;
    assert_eq!([library, separately].concat(), together);
}

#[test]
fn bounds_and_exceptions_survive() {
    let library = compile_after(&[], &[LIBRARY]).unwrap().classes;
    let errors = |text: String| compile_after(&library, &[&text]).unwrap_err();
    assert!(errors("class A { shelf.Box<Integer> box; }".into()).contains("bounds"));
    assert!(errors(USER.replace("throws java.io.IOException", "")).contains("IOException"));
}

#[test]
fn a_redefined_class_cannot_close_a_cycle() {
    let earlier = compile_after(&[], &["class A {} class B extends A {}"]).unwrap().classes;
    let errors = compile_after(&earlier, &["class A extends B {}"]).unwrap_err();
    assert!(errors.contains("cyclic inheritance"), "{errors}");
}

#[test]
fn the_main_class_is_the_first_or_else_the_one_named_after_the_file() {
    let main_class = |text| compile_after(&[], &[text]).unwrap().main_class;
    assert_eq!(
        main_class("class A { void main() {} } class Main { void main() {} }").unwrap(),
        "A"
    );
    assert_eq!(
        main_class("package p; class A {} class Main { void main() {} }").unwrap(),
        "p.Main"
    );
    assert_eq!(
        main_class("class A extends B {} class B { void main(String... a) {} }").unwrap(),
        "A"
    );
    assert!(main_class("class A { private void main() {} } class B { void main() {} }").is_err());
}
