//! Class files that pass the verifier, but that no compiler would write, meet the VM's own guards.

use std::fs;

use demi_bytecode::Instruction::{Invoke, Return};
use demi_bytecode::{
    Body, ClassFile, Constant, Dispatch, FieldRef, Flags, Instruction, MethodRef, MethodType,
    Operand, Register, Type,
};

use crate::Folder;

const PROGRAM: &str = r#"
    public class Main {
        static void attempt() {}
        public static void main(String[] args) {
            try { attempt(); new Object().equals(Class.forName("Other").getConstructor().newInstance()); }
            catch (Throwable thrown) { System.out.print(thrown); }
        }
    }
    class Other { public Other() {} }"#;
const NULL: Operand = Operand::Constant(Constant::Null);

/// What `source` prints once `change` has made a new file for the class `name`.
fn output_after(source: &str, name: &str, change: impl FnOnce(ClassFile) -> Vec<u8>) -> String {
    let folder = Folder::with(&[("Main.java", source)]);
    folder.output("compile -d . Main.java");
    let path = folder.0.path().join(name).with_extension("class");
    fs::write(&path, change(ClassFile::decode(&fs::read(&path).unwrap()).unwrap())).unwrap();
    folder.output("-Xmx16m --verify-heap Main")
}

fn thrown_by(code: Vec<Instruction>) -> String {
    output_with(PROGRAM, code)
}

/// What `source` prints with `code` as the body of `Main.attempt`.
fn output_with(source: &str, mut code: Vec<Instruction>) -> String {
    code.push(Return { value: None });
    let body = Body { registers: Body::MAX_REGISTERS, code, ..Body::default() }.encode();
    output_after(source, "Main", |file| {
        let mut file: ClassFile = file;
        file.methods.iter_mut().find(|method| method.name == "attempt").unwrap().body = &body;
        file.encode()
    })
}

fn field(owner: &'static str, name: &'static str, ty: Type<'static>) -> FieldRef<'static> {
    FieldRef { owner: Type::new(owner).unwrap(), name, ty }
}

#[test]
fn the_private_members_of_the_library_are_closed() {
    let method = MethodRef {
        owner: Type::new("Ljava.lang.reflect.Members;").unwrap(),
        name: "allocate",
        ty: MethodType::new("(Ljava.lang.Class;)Ljava.lang.Object;").unwrap(),
    };
    let handle = field("Ljava.lang.Class;", "handle", Type::new("J").unwrap());
    for instruction in [
        Invoke { dst: None, dispatch: Dispatch::Static, method, arguments: vec![NULL] },
        Instruction::GetField { dst: Register(0), object: NULL, field: handle },
    ] {
        assert!(thrown_by(vec![instruction]).starts_with("java.lang.IllegalAccessError"));
    }
}

#[test]
fn the_constants_of_the_library_cannot_be_written() {
    let field = field("Ljava.lang.Integer;", "TYPE", Type::CLASS);
    assert_eq!(
        thrown_by(vec![Instruction::PutStatic { field, value: NULL }]),
        "java.lang.IllegalAccessError: class Main tried to write the final field java.lang.Integer.TYPE"
    );
}

#[test]
fn a_method_whose_stack_maps_could_fill_memory_is_refused() {
    let last = Register(Body::MAX_REGISTERS - 1);
    let thrown = thrown_by(vec![Instruction::Move { dst: last, src: NULL }; 10_000]);
    assert!(thrown.contains("the method is too complex"), "{thrown}");
}

#[test]
fn reflection_makes_no_instance_of_an_interface_that_has_a_constructor() {
    let as_interface = |file: ClassFile| ClassFile { flags: Flags::INTERFACE, ..file }.encode();
    assert_eq!(output_after(PROGRAM, "Other", as_interface), "java.lang.InstantiationError: Other");
}

#[test]
fn reflection_does_not_open_the_library() {
    let source = r#"void main() throws Exception {
        var method = Class.forName("java.lang.reflect.Members").getDeclaredMethod("allocate", Class.class);
        try { method.setAccessible(true); } catch (RuntimeException e) { IO.println(e.getClass().getSimpleName()); }
        try { method.invoke(null, Class.class); } catch (IllegalAccessException e) { IO.println("closed"); }
    }"#;
    let output = Folder::with(&[("Main.java", source)]).output("Main.java");
    assert_eq!(output, "InaccessibleObjectException\nclosed\n");
}

#[test]
fn a_string_may_be_constructed_again_while_a_native_waits_for_memory() {
    let source = r#"public class Main {
        static String text = "a".repeat(1_500_000), longer = "b".repeat(1_600_000);
        static void attempt(String receiver, String original) {}
        byte[] ballast = new byte[8_000_000];
        protected void finalize() { attempt(text, longer); }
        public static void main(String[] args) {
            new Main();
            System.out.print(text.concat("!").length() + " " + text.length());
        }
    }"#;
    let ty = MethodType::new("(Ljava.lang.String;)V").unwrap();
    let method = MethodRef { owner: Type::STRING, name: "<init>", ty };
    let arguments = [0, 1].map(|index| Operand::Copy(Register(index))).into();
    let construct = Invoke { dst: None, dispatch: Dispatch::Direct, method, arguments };
    assert_eq!(output_with(source, vec![construct]), "1500001 1600000");
}
