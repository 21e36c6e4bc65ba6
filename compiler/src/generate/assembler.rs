//! Instructions, labels and the stack of registers.
//!
//! Jumps, labels and the ends of scopes are held back until the next instruction that does work.
//! By then it is known where control really goes, so the code has no jump to a jump, no jump to
//! the next instruction, no branch over a jump, and no two `Forget`s in a row.

use demi_bytecode::{Body, Handler, Instruction, Line, Pc, PcRange, Register, Type};

/// A place that can be jumped to before it is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Mark(u32);

impl Mark {
    /// What an instruction holds in place of its target until [`Assembler::finish`].
    pub fn placeholder(self) -> Pc {
        Pc(self.0)
    }
}

#[derive(Clone, Copy)]
enum Position {
    Unknown,
    /// Before the next instruction to be emitted.
    Here,
    At(Pc),
    SameAs(Mark),
}

struct MarkState {
    position: Position,
    /// The most registers that any jump brings along; none while nothing jumps here.
    arriving: Option<u16>,
}

#[derive(Default)]
pub struct Assembler<'a> {
    body: Body<'a>,
    marks: Vec<MarkState>,
    /// The source line of the instructions to come.
    pub line: u32,
    /// The first free register. Those from here on are dead, or about to be forgotten.
    top: u16,
    /// Whether the last instruction, or the held jump, ends its path.
    path_ended: bool,
    held_jump: Option<Mark>,
    held_marks: Vec<Mark>,
    held_forget: Option<u16>,
}

impl<'a> Assembler<'a> {
    pub fn top(&self) -> Register {
        Register(self.top)
    }

    pub fn reserve(&mut self) -> Register {
        let register = self.top();
        self.set_top(Register(self.top.saturating_add(1)));
        register
    }

    /// Frees registers whose values have been taken, or claims one that has just been written.
    pub fn set_top(&mut self, top: Register) {
        self.top = top.0;
        self.body.registers = self.body.registers.max(self.top);
    }

    /// Frees registers that may still hold values.
    pub fn forget_from(&mut self, first: Register) {
        if first.0 < self.top {
            self.hold_forget(first.0);
        }
        self.set_top(first);
    }

    pub fn new_mark(&mut self) -> Mark {
        self.marks.push(MarkState { position: Position::Unknown, arriving: None });
        Mark(self.marks.len() as u32 - 1)
    }

    /// Puts `mark` before the next instruction.
    pub fn place(&mut self, mark: Mark) {
        self.state(mark).position = Position::Here;
        self.held_marks.push(mark);
        if Some(self.top) < self.state(mark).arriving {
            self.hold_forget(self.top);
        }
    }

    /// Says that control reaches `mark` with the present registers by a way yet to be emitted.
    pub fn expect_arrival(&mut self, mark: Mark) {
        self.arrive(mark, self.top);
    }

    pub fn jump(&mut self, target: Mark) {
        if !self.is_reachable() {
            return;
        }
        if self.is_here(target) {
            // An empty endless loop needs one real jump.
            return self.emit(Instruction::Jump { to: target.placeholder() });
        }
        let unforgotten = self.held_forget.take().is_some();
        self.arrive(target, if unforgotten { u16::MAX } else { self.top });
        while let Some(mark) = self.held_marks.pop() {
            self.state(mark).position = Position::SameAs(target);
        }
        if !std::mem::replace(&mut self.path_ended, true) {
            self.held_jump = Some(target);
        }
    }

    /// Adds an instruction, unless it cannot be reached.
    pub fn emit(&mut self, instruction: Instruction<'a>) {
        if self.is_reachable() {
            self.release_held();
            instruction.for_each_target(|to| self.expect_arrival(Mark(to.0)));
            self.path_ended = !instruction.falls_through();
            self.push(instruction);
        }
    }

    /// The position of the next instruction, give or take a jump or a `Forget`.
    pub fn pc(&self) -> Pc {
        Pc(self.body.code.len() as u32)
    }

    pub fn range_from(&self, start: Pc) -> PcRange {
        PcRange { start, end: self.pc() }
    }

    /// Sends exceptions to `target`, in the topmost register.
    pub fn add_handler(&mut self, covers: PcRange, catches: Option<Type<'a>>, target: Mark) {
        if covers.start < covers.end {
            let exception = Register(self.top - 1);
            let handler = Handler { covers, catches, exception, target: target.placeholder() };
            self.body.handlers.push(handler);
            self.expect_arrival(target);
        }
    }

    pub fn name_register(&mut self, register: Register, name: &'a str, start: Pc) {
        let scope = self.range_from(start);
        self.body.locals.push(demi_bytecode::Local { name, register, scope });
    }

    pub fn add_synchronized(&mut self, start: Pc) {
        self.body.synchronized.push(self.range_from(start));
    }

    /// Names the limit that the code has passed, if any.
    pub fn excess(&self) -> Option<String> {
        if self.body.registers > Body::MAX_REGISTERS {
            Some(format!("{} locals and temporaries at once", Body::MAX_REGISTERS))
        } else if self.body.code.len() > Body::MAX_INSTRUCTIONS {
            Some(format!("{} instructions", Body::MAX_INSTRUCTIONS))
        } else {
            None
        }
    }

    pub fn finish(mut self) -> Body<'a> {
        self.release_jump();
        let mut body = std::mem::take(&mut self.body);
        let mut resolve = |to: &mut Pc| {
            let mark = self.resolve(Mark(to.0));
            let Position::At(pc) = self.state(mark).position else {
                unreachable!("flow analysis lets no path run off the end of a method")
            };
            *to = pc;
        };
        for instruction in &mut body.code {
            match instruction {
                Instruction::Jump { to } | Instruction::Branch { to, .. } => resolve(to),
                Instruction::Switch { cases, default, .. } => {
                    cases.iter_mut().for_each(|case| resolve(&mut case.to));
                    resolve(default);
                }
                _ => {}
            }
        }
        body.handlers.iter_mut().for_each(|handler| resolve(&mut handler.target));
        return_instead_of_jumping(&mut body.code);
        body
    }

    pub fn is_reachable(&self) -> bool {
        let is_target = |mark: &Mark| self.marks[mark.0 as usize].arriving.is_some();
        !self.path_ended || self.held_marks.iter().any(is_target)
    }

    fn release_held(&mut self) {
        self.release_jump();
        while let Some(mark) = self.held_marks.pop() {
            self.state(mark).position = Position::At(self.pc());
        }
        if let Some(keep) = self.held_forget.take() {
            self.push(Instruction::Forget { keep });
        }
    }

    fn release_jump(&mut self) {
        let Some(target) = self.held_jump.take().filter(|&target| !self.is_here(target)) else {
            return;
        };
        if let Some(&Instruction::Branch { to, .. }) = self.body.code.last()
            && self.is_here(Mark(to.0))
            && let Some(Instruction::Branch { when, to, .. }) = self.body.code.last_mut()
        {
            (*when, *to) = (!*when, target.placeholder());
        } else {
            self.body.code.push(Instruction::Jump { to: target.placeholder() });
        }
    }

    fn push(&mut self, instruction: Instruction<'a>) {
        if self.body.lines.last().is_none_or(|last| last.number != self.line) {
            self.body.lines.push(Line { start: self.pc(), number: self.line });
        }
        self.body.code.push(instruction);
    }

    fn hold_forget(&mut self, keep: u16) {
        if self.is_reachable() {
            self.held_forget = Some(self.held_forget.map_or(keep, |held| held.min(keep)));
        }
    }

    fn arrive(&mut self, mark: Mark, registers: u16) {
        let mark = self.resolve(mark);
        let arriving = &mut self.state(mark).arriving;
        *arriving = Some(registers).max(*arriving);
    }

    fn is_here(&mut self, mark: Mark) -> bool {
        let mark = self.resolve(mark);
        matches!(self.state(mark).position, Position::Here)
    }

    /// The end of a chain of marks that only lead on to others.
    fn resolve(&self, mut mark: Mark) -> Mark {
        while let Position::SameAs(next) = self.marks[mark.0 as usize].position {
            mark = next;
        }
        mark
    }

    fn state(&mut self, mark: Mark) -> &mut MarkState {
        &mut self.marks[mark.0 as usize]
    }
}

fn return_instead_of_jumping(code: &mut [Instruction]) {
    for index in 0..code.len() {
        if let Instruction::Jump { to } = code[index]
            && let [Instruction::Return { value }, ..]
            | [Instruction::Forget { .. }, Instruction::Return { value }, ..] =
                code[to.index()..]
        {
            code[index] = Instruction::Return { value };
        }
    }
}
