//! Damages the class files of random programs, and runs them.
//!
//! Most damage to code is kept only if the verifier accepts it, since only that reaches the linker
//! and the interpreter. The programs catch every error, so one bad method does not end a run.

use demi_bytecode::{Body, ClassFile, Flags, Instruction, Method, Part, Pc, Register, Type};
use demi_harness::generated;
use demi_vm::verifier::{Signature, VerifyError, verify};
use fastrand::Rng;

use crate::{damage, fuzz};

#[test]
fn damaged_class_files() {
    fuzz(30, "finished", |round| {
        let source = generated::source("Main", round.random.u64(..));
        for (name, mut bytes) in round.compile(&source)? {
            let random = &mut round.random;
            match random.u8(..120) {
                0 => damage(&mut bytes, random),
                1..6 => bytes = damage_tables(&bytes, random),
                _ => bytes = damage_code(&bytes, random),
            }
            round.write(&name, bytes);
        }
        let outcome = round.run_classes()?;
        Ok(match outcome.status.code() {
            Some(0) => "finished",
            Some(_) => "threw",
            None => "looped",
        })
    });
}

/// Checks every method of a class file and of its lambdas.
pub fn verifies(bytes: &[u8]) -> Result<(), String> {
    let file = ClassFile::decode(bytes).map_err(|error| error.to_string())?;
    for method in file.methods.iter().filter(|method| !method.body.is_empty()) {
        let body = Body::decode(method.body).map_err(|error| error.to_string())?;
        check(&file, method, &body)
            .map_err(|error| format!("{}.{}: {error}", file.ty, method.name))?;
    }
    file.companions.into_iter().try_for_each(verifies)
}

fn check<'a>(
    file: &ClassFile<'a>,
    method: &Method<'a>,
    body: &Body<'a>,
) -> Result<(), VerifyError> {
    let receiver = (!method.flags.contains(Flags::STATIC)).then_some(file.ty);
    verify(Signature { receiver, ty: method.ty, strings: file.strings.len() }, body).map(drop)
}

fn damage_tables(bytes: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut file = ClassFile::decode(bytes).unwrap();
    let named = file.fields.iter().map(|field| field.ty).chain(file.interfaces.clone());
    let library =
        ["Ljava.lang.ref.WeakReference;", "Ljava.lang.ClassLoader;", "LMain$Shape;", "LMain$Node;"];
    let types =
        named.chain(library.map(|it| Type::new(it).unwrap())).chain([file.ty, Type::THROWABLE]);
    let ty = random.choice(Vec::from_iter(types)).unwrap();
    let flag = random.choice(Vec::from_iter(Flags::all())).unwrap();
    let donor = random.choice(&file.methods).copied();
    match (
        random.u8(..11),
        random.choice(&mut file.fields),
        random.choice(&mut file.methods).zip(donor),
    ) {
        (0, Some(field), _) => field.ty = ty,
        (1, Some(field), _) => field.flags ^= flag,
        (2, Some(&mut field), _) => file.fields.push(demi_bytecode::Field { ty, ..field }),
        (3 | 4, _, Some((method, _))) => method.flags ^= flag,
        (5, _, Some((method, donor))) => method.body = donor.body,
        (6, _, Some((method, donor))) => {
            method.name = random.choice([donor.name, "<init>", "<clinit>", "finalize"]).unwrap();
        }
        (7, ..) => file.superclass = Some(ty),
        (8, ..) => file.interfaces = vec![ty; random.usize(..3)],
        (9, ..) => random.shuffle(&mut file.companions),
        _ => file.flags ^= flag,
    }
    file.encode()
}

fn damage_code(bytes: &[u8], random: &mut Rng) -> Vec<u8> {
    let file = ClassFile::decode(bytes).unwrap();
    let bodies = file.methods.iter().map(|method| {
        // These drive the rest.
        let is_spared =
            method.body.is_empty() || matches!(method.name, "main" | "<clinit>" | "<init>" | "mix");
        let mut body = method.body.to_vec();
        for _ in 0..if is_spared || random.bool() { 0 } else { random.u8(..24) } {
            let changed = change(&body, random);
            let Ok(decoded) = Body::decode(&changed) else { continue };
            if check(&file, method, &decoded).is_ok() && !jumps_back_more(&decoded, method, random)
            {
                body = changed;
            }
        }
        body
    });
    let bodies = Vec::from_iter(bodies);
    let methods = file.methods.iter().zip(&bodies).map(|(&method, body)| Method { body, ..method });
    ClassFile { methods: methods.collect(), ..file.clone() }.encode()
}

/// Turns down most changes that make a new loop, which would seldom end.
fn jumps_back_more(body: &Body, original: &Method, random: &mut Rng) -> bool {
    let loops = |body: &Body| {
        let mut count = body.handlers.iter().filter(|it| it.target < it.covers.end).count();
        for (pc, instruction) in (0..).map(Pc).zip(&body.code) {
            instruction.for_each_target(|to| count += usize::from(to <= pc));
        }
        count
    };
    loops(body) > loops(&Body::decode(original.body).unwrap()) && random.u8(..20) > 0
}

/// An encoded body, with one change.
fn change(bytes: &[u8], random: &mut Rng) -> Vec<u8> {
    let encoded;
    let mut body = Body::decode(bytes).unwrap();
    let [one, other] = [(); 2].map(|()| random.usize(..body.code.len()));
    match (random.u8(..12), random.choice(&mut body.handlers)) {
        (0, _) => body.code.swap(one, other),
        (1, _) => body.code[one] = body.code[other].clone(),
        (2, _) => body.code[one] = Instruction::Forget { keep: random.u16(..=body.registers) },
        (3, _) => body.code[one] = Instruction::Jump { to: Pc(other as u32) },
        (4, Some(handler)) => handler.target = Pc(one as u32),
        (5, Some(handler)) => {
            (handler.covers.start, handler.covers.end) = (Pc(one as u32), Pc(other as u32))
        }
        (6, Some(handler)) => handler.exception = Register(random.u16(..=body.registers)),
        (7, _) => {
            body.registers = random.choice([body.registers + 1, Body::MAX_REGISTERS]).unwrap()
        }
        _ => {
            encoded = change_part(&body.code[one], random);
            if let Some(changed) = Body::decode(&encoded).ok().and_then(|mut it| it.code.pop()) {
                body.code[one] = changed;
            }
        }
    }
    body.encode()
}

/// A body of `instruction` alone, with damage to a register, a constant, a kind or the like.
fn change_part(instruction: &Instruction, random: &mut Rng) -> Vec<u8> {
    let mut bytes = Body { code: vec![instruction.clone()], ..Body::default() }.encode();
    // Names are letters, and a damaged one would only fail to resolve.
    let mut has_names = false;
    instruction.for_each_part(|part| {
        has_names |= matches!(part, Part::Type(_) | Part::Field(_) | Part::Method(_))
    });
    // Two counts come before the instruction, and four after it.
    let places = (2..bytes.len() - 4).filter(|&place| !has_names || bytes[place] < b' ');
    if let Some(place) = random.choice(Vec::from_iter(places)) {
        bytes[place] = bytes[place].wrapping_add_signed(random.i8(-3..=3));
    }
    bytes
}
