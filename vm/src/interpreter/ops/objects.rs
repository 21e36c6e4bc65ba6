//! Fields, statics, arrays, allocation and type tests.

use demi_heap::{Element, LENGTH_OFFSET, Ref};

use super::{Source, ops};
use crate::class::Anchor;
use crate::interpreter::machine::{Machine, Op, Scalar, Step};
use crate::interpreter::trap::Trap;
use crate::value::Value;

ops! {
    /// `result = object.field`
    GetField<T: Stored, O: Source> |m| {
        let object = O::object(m, 0)?;
        m.set(m.load::<T>(object, m.word().offset as usize).widen())
    }

    /// `object.field = value`
    PutField<T: Stored, O: Source, V: Source> |m| {
        let object = O::object(m, 0)?;
        T::store(m, object, m.word().offset as usize, V::read(m, 1));
        Ok(())
    }

    /// `result` = a static field or a string literal
    GetStatic<T: Stored> |m| {
        let statics = anchored(m)?;
        m.set(m.load::<T>(statics, m.word().offset as usize).widen())
    }

    /// `Owner.field = value`
    PutStatic<T: Stored, V: Source> |m| {
        let statics = anchored(m)?;
        T::store(m, statics, m.word().offset as usize, V::read(m, 0));
        Ok(())
    }

    /// `result` = a `Class` object
    GetMirror |m| { anchored(m).and_then(|mirror| m.set(as_scalar(mirror))) }

    /// `result = object.getClass()`
    GetClass<O: Source> |m| {
        let object = O::object(m, 0)?;
        let mirror = m.class_of(object).mirror.get();
        m.require(mirror, Trap::GetClass).and_then(|mirror| m.set(as_scalar(mirror)))
    }

    /// `result = array.length`
    ArrayLength<A: Source> |m| {
        let array = A::object(m, 0)?;
        m.set(m.load::<i32>(array, LENGTH_OFFSET))
    }

    /// `result = array[index]`
    GetElement<T: Stored, A: Source, I: Source> |m| {
        let array = A::object(m, 0)?;
        let offset = element_offset::<T>(m, array, I::read(m, 1))?;
        m.set(m.load::<T>(array, offset).widen())
    }

    /// `array[index] = value`
    PutElement<T: Stored, A: Source, I: Source, V: Source> |m| {
        let (array, value) = (A::object(m, 0)?, V::read(m, 2));
        let offset = element_offset::<T>(m, array, I::read(m, 1))?;
        T::check_store(m, array, value)?;
        T::store(m, array, offset, value);
        Ok(())
    }

    /// `result = new Class`
    New |m| {
        let (shape, size) = (m.word().immediate.shape(), m.word().offset as usize);
        // SAFETY: the linker took the size from this shape, which is an instance's.
        let object = unsafe { m.heap().try_allocate_instance(shape, size) };
        let object = m.require(object, Trap::New)?;
        m.set(as_scalar(object))
    }

    /// `result = new T[length]`
    NewArray<T: Stored, L: Source> |m| {
        let (shape, length) = (m.word().immediate.shape(), L::read::<i32>(m, 0) as u32);
        // SAFETY: the linker chose `T` for the elements of this shape.
        let array = unsafe { m.heap().try_allocate_array(shape, T::ELEMENT, length) };
        let array = m.require(array, Trap::NewArray)?;
        m.set(as_scalar(array))
    }

    /// `result = (Class) operand`
    Cast<S: Source> |m| {
        if S::reference(m, 0).is_some_and(|object| !inherits(m, object)) {
            return m.trap(Trap::Cast);
        }
        m.set(S::read::<i32>(m, 0))
    }

    /// `result = operand instanceof Class`, for any type but an array of references.
    InstanceOf<S: Source> |m| {
        let is_instance = S::reference(m, 0).is_some_and(|object| inherits(m, object));
        m.set(i32::from(is_instance))
    }

    /// Throws if the operand is null.
    CheckNull<S: Source> |m| { S::object(m, 0).map(drop) }
}

/// How a value is kept in the heap.
pub trait Stored: Copy + 'static {
    type Wide: Scalar;
    const ELEMENT: Element;

    fn widen(self) -> Self::Wide;
    fn store(machine: &mut Machine, object: Ref, offset: usize, value: Self::Wide);

    #[inline(always)]
    fn check_store(_: &mut Machine, _array: Ref, _value: Self::Wide) -> Step {
        Ok(())
    }
}

macro_rules! stored_numbers {
    ($($narrow:ty => $wide:ty: $element:ident),*) => {$(
        impl Stored for $narrow {
            type Wide = $wide;
            const ELEMENT: Element = Element::$element;

            #[inline(always)]
            fn widen(self) -> $wide {
                self.into()
            }

            #[inline(always)]
            fn store(machine: &mut Machine, object: Ref, offset: usize, value: $wide) {
                machine.store(object, offset, value as Self);
            }
        }
    )*};
}

stored_numbers! {
    i8 => i32: Bits8, u16 => i32: Bits16, i16 => i32: Bits16, i32 => i32: Bits32,
    i64 => i64: Bits64, f32 => f32: Bits32, f64 => f64: Bits64
}

impl Stored for Option<Ref> {
    type Wide = i32;
    const ELEMENT: Element = Element::Reference;

    #[inline(always)]
    fn widen(self) -> i32 {
        Value::from(self).get()
    }

    #[inline(always)]
    fn store(machine: &mut Machine, object: Ref, offset: usize, value: i32) {
        machine.store_reference(object, offset, Value::from(value).get());
    }

    #[inline(always)]
    fn check_store(machine: &mut Machine, array: Ref, value: i32) -> Step {
        let Some(value) = Value::from(value).get() else { return Ok(()) };
        let Some(element) = machine.class_of(array).store_check else { return Ok(()) };
        if machine.shape_of(value) == element || machine.class_of(value).supertypes.has(element) {
            return Ok(());
        }
        machine.trap(Trap::StoreElement)
    }
}

#[inline(always)]
fn as_scalar(object: Ref) -> i32 {
    Some(object).widen()
}

/// The object that the word reaches through class metadata, which the linker saw in place.
#[inline(always)]
fn anchored(machine: &mut Machine) -> Step<Ref> {
    machine.require(machine.metadata::<Anchor>().get(), Trap::NullPointer)
}

#[inline(always)]
fn element_offset<T: Stored>(machine: &mut Machine, array: Ref, index: i32) -> Step<usize> {
    // As an unsigned number, a negative index is too large.
    if index as u32 >= machine.load(array, LENGTH_OFFSET) {
        return machine.trap(Trap::OutOfBounds);
    }
    Ok(T::ELEMENT.first_offset() + index as u32 as usize * size_of::<T>())
}

/// Whether `object` is of the word's class, or of one that lists it as a supertype.
#[inline(always)]
fn inherits(machine: &mut Machine, object: Ref) -> bool {
    let wanted = machine.word().immediate.shape();
    machine.shape_of(object) == wanted || machine.class_of(object).supertypes.has(wanted)
}
