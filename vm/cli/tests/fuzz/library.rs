//! Calls the library in ways that the verifier accepts and no compiler would: on objects that no
//! constructor has run on, or that one runs on again; past overrides; with nulls and corner values;
//! and with objects of any class where an interface is wanted.

use demi_bytecode::Instruction::{Cast, Invoke, LoadClass, Move, New, Return};
use demi_bytecode::{
    Body, ClassFile, Constant, Dispatch, Flags, Instruction, Kind, Method, MethodRef, MethodType,
    Operand, Register, Type,
};
use fastrand::Rng;

use crate::{Round, fuzz};

const CALLS: usize = 150;
/// These end the run, or wait.
const SKIPPED: [&str; 6] = ["exit", "halt", "sleep", "wait", "join", "<clinit>"];
const NUMBERS: [i64; 12] =
    [0, 0, 1, 1, 2, 3, 10, -1, 0xD800, i32::MAX as i64, i32::MIN as i64, i64::MIN];

#[test]
fn misused_library() {
    let files = demi_corelib::class_names().map(|name| demi_corelib::class_file(name).unwrap());
    let library = Vec::from_iter(files.map(|bytes| ClassFile::decode(bytes).unwrap()));
    let [steps, calls] =
        ["static void step#() {}", "try { step#(); } catch (Throwable e) { keep(e); }"].map(
            |text| String::from_iter((0..CALLS).map(|index| text.replace('#', &index.to_string()))),
        );
    let source =
        include_str!("Misuse.java").replace("/* steps */", &steps).replace("/* calls */", &calls);
    let classes = Round::new(0).compile(&source).unwrap();

    fuzz(20, "finished", |round| {
        for (name, bytes) in &classes {
            let mut file = ClassFile::decode(bytes).unwrap();
            let bodies = Vec::from_iter(steps_for(&file, &library, &mut round.random));
            for (index, body) in &bodies {
                file.methods[*index].body = body;
            }
            round.write(name, file.encode());
        }
        let outcome = round.run_classes()?;
        Ok(match outcome.status.code() {
            Some(0) if outcome.stdout.ends_with("every step verified\n") => "finished",
            Some(_) => "stopped",
            None => "looped",
        })
    });
}

/// A body for each step of `main`. They dwell on a few classes, to meet each other's objects.
fn steps_for(main: &ClassFile, library: &[ClassFile], random: &mut Rng) -> Vec<(usize, Vec<u8>)> {
    let is_open = |method: &Method| method.flags.intersects(Flags::PUBLIC | Flags::PROTECTED);
    let is_near_the_vm = |file: &ClassFile| {
        file.methods.iter().any(|method| method.flags.contains(Flags::NATIVE))
            || file.ty.name().contains(".ref")
    };
    let chosen =
        library.iter().filter(|file| random.u8(..if is_near_the_vm(file) { 6 } else { 60 }) == 0);
    let mut targets =
        Vec::from_iter(chosen.flat_map(|file| file.methods.iter().map(|method| (file.ty, method))));
    targets.retain(|(_, method)| is_open(method) && !SKIPPED.contains(&method.name));
    targets.retain(|(owner, method)| {
        !(method.name == "remove" && owner.name().ends_with("ReferenceQueue"))
    });

    let steps =
        main.methods.iter().enumerate().filter(|(_, method)| method.name.starts_with("step"));
    steps
        .filter_map(|(index, _)| {
            let &(owner, method) = random.choice(&targets)?;
            Some((index, call(owner, method, library, random).encode()))
        })
        .collect()
}

fn call<'a>(
    owner: Type<'a>,
    method: &Method<'a>,
    library: &[ClassFile],
    random: &mut Rng,
) -> Body<'a> {
    let dispatch = match method.flags.contains(Flags::STATIC) {
        true => Dispatch::Static,
        false => random.choice([Dispatch::Virtual, Dispatch::Direct]).unwrap(),
    };
    let types =
        (dispatch != Dispatch::Static).then_some(owner).into_iter().chain(method.ty.parameters());
    let mut code = Vec::new();
    let mut arguments = Vec::new();
    for (register, ty) in (0..).map(Register).zip(types) {
        code.extend(argument(register, ty, library, random));
        arguments.push(Operand::Copy(register));
    }
    let result = Register(arguments.len() as u16);
    let dst = method.ty.result().filter(|ty| ty.kind() == Kind::Reference).map(|_| result);
    code.push(Invoke {
        dst,
        dispatch,
        method: MethodRef { owner, name: method.name, ty: method.ty },
        arguments,
    });
    for kept in dst.into_iter().chain((dispatch != Dispatch::Static).then_some(Register(0))) {
        code.push(helper("keep", "(Ljava.lang.Object;)V", kept, None));
    }
    code.push(Return { value: None });
    Body { registers: result.0 + 1, code, ..Body::default() }
}

/// Puts in `dst` something that the verifier takes for a `ty`.
fn argument<'a>(
    dst: Register,
    ty: Type<'a>,
    library: &[ClassFile],
    random: &mut Rng,
) -> Vec<Instruction<'a>> {
    let constant = |value| vec![Move { dst, src: Operand::Constant(value) }];
    let kept = |ty| {
        let pick = helper("pick", "(Ljava.lang.Class;)Ljava.lang.Object;", dst, Some(dst));
        vec![LoadClass { dst, ty }, pick, Cast { dst, ty, src: Operand::Copy(dst) }]
    };
    let flags =
        |ty| library.iter().find(|file| file.ty == ty).map_or(Flags::ABSTRACT, |file| file.flags);
    let number = random.choice(NUMBERS).unwrap();
    match (ty.kind(), random.u8(..12)) {
        (Kind::Int, _) => constant(Constant::Int(number as i32)),
        (Kind::Long, _) => constant(Constant::Long(number)),
        (Kind::Float, _) => constant(Constant::Float(f32::from_bits(number as u32))),
        (Kind::Double, _) => constant(Constant::Double(f64::from_bits(number as u64))),
        (_, 0) => constant(Constant::Null),
        (_, 1..4) if flags(ty).contains(Flags::INTERFACE) => kept(Type::OBJECT),
        (_, 1..4) if !flags(ty).contains(Flags::ABSTRACT) => vec![New { dst, class: ty }],
        (_, 1..4) if ty.element().is_some_and(|it| flags(it).contains(Flags::INTERFACE)) => {
            kept(Type::new("[Ljava.lang.Object;").unwrap())
        }
        _ => kept(ty),
    }
}

fn helper(
    name: &'static str,
    ty: &'static str,
    argument: Register,
    dst: Option<Register>,
) -> Instruction<'static> {
    let method =
        MethodRef { owner: Type::new("LMain;").unwrap(), name, ty: MethodType::new(ty).unwrap() };
    Invoke { dst, dispatch: Dispatch::Static, method, arguments: vec![Operand::Copy(argument)] }
}
