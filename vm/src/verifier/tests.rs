use demi_bytecode::Instruction::*;
use demi_bytecode::{
    BinaryOp, Comparison, Constant, Dispatch, FieldRef, Instruction, Kind, MethodRef, Operand,
    PcRange, Storage,
};

use super::*;

const R0: Register = Register(0);
const R1: Register = Register(1);
const R2: Register = Register(2);
const ZERO: Operand = Operand::Constant(Constant::Int(0));
const RETURN: Instruction = Return { value: None };

fn ty(descriptor: &str) -> Type<'_> {
    Type::new(descriptor).unwrap()
}

fn check<'a>(
    descriptor: &'a str,
    code: &[Instruction<'a>],
    handlers: &[Handler<'a>],
) -> Result<Verified<'a>, VerifyError> {
    let body =
        Body { registers: 3, code: code.to_vec(), handlers: handlers.to_vec(), ..Body::default() };
    verify(
        Signature { receiver: None, ty: MethodType::new(descriptor).unwrap(), strings: 0 },
        &body,
    )
}

fn refusal(descriptor: &str, code: &[Instruction]) -> String {
    check(descriptor, code, &[]).err().expect("the method is unsafe").to_string()
}

fn branch_on(register: Register, to: u32) -> Instruction<'static> {
    Branch {
        test: Comparison::Equal,
        kind: Kind::Int,
        lhs: Operand::Copy(register),
        rhs: ZERO,
        when: true,
        to: Pc(to),
    }
}

#[test]
fn a_root_ends_when_it_is_taken_or_forgotten() {
    let code = [
        New { dst: R1, class: Type::OBJECT },
        Move { dst: R2, src: Operand::Take(R1) },
        Forget { keep: 1 },
        RETURN,
    ];
    let verified = check("([I)V", &code, &[]).unwrap();
    let roots = [0, 1, 2, 3].map(|pc| verified.roots(Pc(pc)).unwrap());
    assert_eq!(roots, [&[R0][..], &[R0, R1], &[R0, R2], &[R0]]);
}

#[test]
fn a_register_set_on_one_path_only_is_dead() {
    let code = [
        branch_on(R0, 2),
        New { dst: R1, class: Type::OBJECT },
        CheckNull { src: Operand::Copy(R1) },
        RETURN,
    ];
    assert_eq!(refusal("(I)V", &code), "r1 holds no value at @2");
}

#[test]
fn every_class_that_reaches_a_use_must_suit_it() {
    let field = FieldRef { owner: ty("LShape;"), name: "area", ty: ty("D") };
    let code = [
        New { dst: R1, class: ty("LCircle;") },
        branch_on(R0, 3),
        New { dst: R1, class: ty("LSquare;") },
        GetField { dst: R2, object: Operand::Copy(R1), field },
        RETURN,
    ];
    let obligations = check("(I)V", &code, &[]).unwrap().obligations;
    let expected =
        ["LCircle;", "LSquare;"].map(|from| Obligation { from: ty(from), to: field.owner });
    assert_eq!(obligations, expected.into());
}

#[test]
fn a_handler_sees_only_what_every_throwing_instruction_leaves() {
    let code = [
        New { dst: R0, class: Type::OBJECT },
        New { dst: R1, class: Type::OBJECT },
        RETURN,
        RETURN,
    ];
    let covers = PcRange { start: Pc(0), end: Pc(2) };
    let verified =
        check("()V", &code, &[Handler { covers, catches: None, exception: R2, target: Pc(3) }])
            .unwrap();
    assert_eq!(verified.roots(Pc(3)), Some(&[R2][..]));
}

#[test]
fn a_tail_call_must_give_what_its_method_returns() {
    let tail_call = |descriptor| {
        let ty = MethodType::new(descriptor).unwrap();
        let method = MethodRef { owner: Type::OBJECT, name: "f", ty };
        [TailCall { dispatch: Dispatch::Static, method, arguments: vec![Operand::Copy(R0)] }]
    };
    assert!(check("(I)J", &tail_call("(I)J"), &[]).is_ok());
    assert!(refusal("(I)J", &tail_call("(I)V")).contains("wrong kind of return"));
    assert!(check("(I)[I", &tail_call("(I)J"), &[]).is_err());
    assert!(refusal("(I)J", &tail_call("(II)J")).contains("wrong number of arguments"));
}

#[test]
fn unsafe_code_is_refused() {
    let first = Operand::Copy(R0);
    let cases = [
        ("(I)V", CheckNull { src: first }, "not of kind Reference"),
        (
            "([I)V",
            Binary { dst: R1, op: BinaryOp::Add, kind: Kind::Int, lhs: first, rhs: ZERO },
            "not of kind Int",
        ),
        (
            "([I)V",
            GetElement { dst: R1, element: Storage::Long, array: first, index: ZERO },
            "right kind of array",
        ),
        (
            "([I)V",
            PutStatic {
                field: FieldRef { owner: Type::OBJECT, name: "x", ty: ty("[J") },
                value: first,
            },
            "int[] is not a long[]",
        ),
        ("(I)V", Move { dst: Register(3), src: first }, "does not exist"),
        ("(I)V", Jump { to: Pc(2) }, "does not exist"),
        ("(I)V", Return { value: Some(first) }, "wrong kind of return"),
        ("(IIII)V", RETURN, "do not fit"),
    ];
    for (descriptor, instruction, problem) in cases {
        let message = refusal(descriptor, &[instruction, RETURN]);
        assert!(message.contains(problem), "{message}");
    }
    assert!(refusal("()V", &[Forget { keep: 0 }]).contains("runs off the end"));
    assert!(refusal("()V", &[]).contains("runs off the end"));
}
