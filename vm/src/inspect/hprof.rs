//! Writes the heap in HPROF 1.0.2, the format that Java's heap analysers read.
//!
//! A file is a header and then records, each a tag, a time, a length and a body, all big-endian.
//! Names and the stack come first. Roots, classes and objects follow as entries in *segment* records.

use std::fs::File;
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::time::{SystemTime, UNIX_EPOCH};

use demi_bytecode::Storage;
use demi_heap::Ref;
use hashbrown::{HashMap, HashSet};

use super::reach::{Reach, Root};
use crate::Vm;
use crate::class::{ClassRef, Field};

/// Names a string, a frame, a class or an object. Zero is null.
type Id = u64;

/// An object's id is its address; these lie above every address.
const THREAD_ID: Id = 1 << 36;
const FIRST_CLASS_ID: Id = 1 << 37;
/// The serial number of the one thread, and of its stack trace.
const THREAD: u32 = 1;
/// The serial number of an empty trace, which stands for where each object was allocated.
const NO_TRACE: u32 = 2;
const NATIVE_LINE: i32 = -3;

/// A segment's length has 32 bits, so longer arrays are cut short, as on HotSpot.
const LONGEST_ENTRY: usize = u32::MAX as usize - SEGMENT_SIZE;
/// A segment ends with the entry that makes it longer than this.
const SEGMENT_SIZE: usize = 1 << 20;
/// More than the bytes that come before an array's elements.
const ARRAY_HEADER: usize = 32;

#[derive(Clone, Copy)]
enum Record {
    String = 0x01,
    LoadClass = 0x02,
    Frame = 0x04,
    Trace = 0x05,
    Segment = 0x1C,
    End = 0x2C,
}

#[derive(Clone, Copy)]
enum Entry {
    FrameRoot = 0x03,
    ClassRoot = 0x05,
    ThreadRoot = 0x08,
    Class = 0x20,
    Instance = 0x21,
    ObjectArray = 0x22,
    PrimitiveArray = 0x23,
    OtherRoot = 0xFF,
}

/// Writes numbers, big-endian, each as wide as its type.
macro_rules! put {
    ($out:expr, $($number:expr),+) => {{ $($out.write_all(&$number.to_be_bytes())?;)+ }};
}

/// Gives the size of the file. Analysers list locals under a thread, so one of `thread` is made up.
pub fn write(vm: &Vm, reach: &Reach, thread: Option<ClassRef>, file: File) -> io::Result<u64> {
    let live: HashSet<Id> =
        reach.objects().filter_map(|it| vm.mirrored_class(it)).map(class_id).collect();
    let is_live = |&class: &ClassRef| !class.is_mortal() || live.contains(&class_id(class));
    let classes: Vec<ClassRef> = vm.all_classes().filter(is_live).collect();
    let statics = classes.iter().flat_map(|class| [&class.statics, &class.primitive_statics]);
    let mut dump = Dump {
        vm,
        out: Output { file: BufWriter::new(file), position: 0, segment: None },
        names: HashMap::new(),
        statics: statics.filter_map(|anchor| anchor.get()).collect(),
    };

    dump.header()?;
    dump.class_names(&classes)?;
    dump.stack(&classes)?;
    classes.iter().try_for_each(|class| dump.class(class))?;
    dump.roots(reach, &classes, thread)?;
    reach.objects().try_for_each(|object| dump.object(object))?;
    dump.out.begin(Record::End, 0)?;
    dump.out.flush()?;
    Ok(dump.out.position)
}

struct Dump<'vm> {
    vm: &'vm Vm,
    out: Output,
    names: HashMap<String, Id>,
    /// The arrays that hold statics, which appear as their classes' fields instead.
    statics: HashSet<Ref>,
}

/// A static as the format sees it, read from an offset in an object.
struct Static {
    name: String,
    storage: Storage,
    holder: Option<Ref>,
    offset: usize,
}

impl Dump<'_> {
    fn header(&mut self) -> io::Result<()> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        self.out.write_all(b"JAVA PROFILE 1.0.2\0")?;
        put!(self.out, size_of::<Id>() as u32, now.as_millis() as u64);
        self.out.begin(Record::Trace, 12)?;
        put!(self.out, NO_TRACE, 0u32, 0u32);
        Ok(())
    }

    fn name(&mut self, text: &str) -> io::Result<Id> {
        if let Some(&id) = self.names.get(text) {
            return Ok(id);
        }
        let id = self.names.len() as Id + 1;
        self.names.insert(text.into(), id);
        self.out.begin(Record::String, size_of::<Id>() + text.len())?;
        put!(self.out, id);
        self.out.write_all(text.as_bytes()).map(|()| id)
    }

    fn class_names(&mut self, classes: &[ClassRef]) -> io::Result<()> {
        for (serial, &class) in (1u32..).zip(classes) {
            let name = self.name(&class.name().replace('.', "/"))?;
            self.out.begin(Record::LoadClass, 24)?;
            put!(self.out, serial, class_id(class), NO_TRACE, name);
            instance_fields(class).try_for_each(|field| self.name(field.name).map(drop))?;
            self.statics_of(class).iter().try_for_each(|it| self.name(&it.name).map(drop))?;
        }
        Ok(())
    }

    fn stack(&mut self, classes: &[ClassRef]) -> io::Result<()> {
        let serials: HashMap<Id, u32> = classes.iter().map(|it| class_id(it)).zip(1..).collect();
        let mut frames: Id = 0;
        for (method, site) in self.vm.stack.frames().flat_map(|frame| frame.methods()) {
            let class = method.class();
            let name = self.name(method.name)?;
            let signature = self.name(&method.ty.descriptor().replace('.', "/"))?;
            let file = self.name(class.details.source_file)?;
            let line = site.map_or(NATIVE_LINE, |site| site.line as i32);
            frames += 1;
            self.out.begin(Record::Frame, 40)?;
            put!(self.out, frames, name, signature, file, serials[&class_id(class)], line);
        }
        self.out.begin(Record::Trace, 12 + frames as usize * size_of::<Id>())?;
        put!(self.out, THREAD, THREAD, frames as u32);
        (1..=frames).try_for_each(|frame| self.out.write_all(&frame.to_be_bytes()))
    }

    fn class(&mut self, class: ClassRef) -> io::Result<()> {
        let superclass = class.superclass.map_or(0, class_id);
        let loader = self.id_of(self.vm.loaders[class.loader].object);
        self.out.begin_entry(Entry::Class)?;
        // The signers, the protection domain, two reserved ids and the constant pool are empty.
        put!(self.out, class_id(class), NO_TRACE, superclass, loader, 0u128, 0u128);
        put!(self.out, field_bytes(class), 0u16);

        let statics = self.statics_of(class);
        put!(self.out, statics.len() as u16);
        for Static { name, storage, holder, offset } in statics {
            put!(self.out, self.names[&name], type_code(storage));
            self.value(storage, holder, offset)?;
        }
        put!(self.out, instance_fields(class).count() as u16);
        for field in instance_fields(class) {
            put!(self.out, self.names[field.name], type_code(field.ty.storage()));
        }
        Ok(())
    }

    /// The static fields, and under made-up names whatever else the class holds: its literals, and
    /// the fields of its `Class` object.
    fn statics_of(&self, class: ClassRef) -> Vec<Static> {
        let declared = class.fields.iter().filter(|field| field.is_static()).map(|field| {
            let (storage, offset) = (field.ty.storage(), field.offset as usize);
            Static {
                name: field.name.into(),
                storage,
                holder: class.statics_for(storage).get(),
                offset,
            }
        });
        let mut statics: Vec<Static> = declared.collect();
        let named: HashSet<_> = statics.iter().map(|it| (it.holder, it.offset)).collect();
        for holder in [class.mirror.get(), class.statics.get()].into_iter().flatten() {
            self.vm.heap.for_each_reference(holder, |offset, target| {
                if !named.contains(&(Some(holder), offset)) && !self.statics.contains(&target) {
                    let mut fields = instance_fields(self.vm.class_of(holder));
                    let name = match fields.find(|field| field.offset as usize == offset) {
                        Some(field) => format!("<{}>", field.name),
                        None => format!("<literal {}>", statics.len()),
                    };
                    let (storage, holder) = (Storage::Reference, Some(holder));
                    statics.push(Static { name, storage, holder, offset });
                }
            });
        }
        statics.truncate(u16::MAX.into());
        statics
    }

    fn roots(
        &mut self,
        reach: &Reach,
        classes: &[ClassRef],
        thread: Option<ClassRef>,
    ) -> io::Result<()> {
        let thread = thread.unwrap_or(self.vm.known.string.superclass.expect("it extends Object"));
        self.instance(THREAD_ID, thread, None)?;
        self.out.begin_entry(Entry::ThreadRoot)?;
        put!(self.out, THREAD_ID, THREAD, THREAD);

        for &class in classes.iter().filter(|class| !class.is_mortal()) {
            self.out.begin_entry(Entry::ClassRoot)?;
            put!(self.out, class_id(class));
        }
        for &(root, object) in &reach.roots {
            let id = self.id_of(Some(object));
            match root {
                Root::Static { .. } | Root::BuiltInClass => {}
                Root::Slot { depth, .. } | Root::Running { depth, .. } => {
                    self.out.begin_entry(Entry::FrameRoot)?;
                    put!(self.out, id, THREAD, depth);
                }
                Root::KeptLoader | Root::Runtime => {
                    self.out.begin_entry(Entry::OtherRoot)?;
                    put!(self.out, id);
                }
            }
        }
        Ok(())
    }

    fn object(&mut self, object: Ref) -> io::Result<()> {
        let (class, id) = (self.vm.class_of(object), object.address() as Id);
        match class.ty.element() {
            _ if self.vm.mirrored_class(object).is_some() || self.statics.contains(&object) => {
                Ok(())
            }
            Some(element) => self.array(object, element.storage()),
            None => self.instance(id, class, Some(object)),
        }
    }

    /// A class's own fields come first, and then its superclass's.
    fn instance(&mut self, id: Id, class: ClassRef, object: Option<Ref>) -> io::Result<()> {
        self.out.begin_entry(Entry::Instance)?;
        put!(self.out, id, NO_TRACE, class_id(class), field_bytes(class));
        let mut fields = class.ancestry().flat_map(instance_fields);
        fields.try_for_each(|field| self.value(field.ty.storage(), object, field.offset as usize))
    }

    fn array(&mut self, array: Ref, storage: Storage) -> io::Result<()> {
        let heap = &self.vm.heap;
        let length =
            heap.length(array).min((LONGEST_ENTRY - ARRAY_HEADER) / size_of_value(storage));
        let is_primitive = storage != Storage::Reference;
        self.out.begin_entry(if is_primitive {
            Entry::PrimitiveArray
        } else {
            Entry::ObjectArray
        })?;
        put!(self.out, array.address() as Id, NO_TRACE, length as u32);
        match is_primitive {
            true => put!(self.out, type_code(storage)),
            false => put!(self.out, class_id(self.vm.class_of(array))),
        }
        if storage.bytes() == 1 {
            return self.out.write_all(&heap.elements(array)[..length]);
        }
        (0..length)
            .try_for_each(|index| self.put_bits(storage, self.element(array, storage, index)))
    }

    /// A field of an instance, or a static in its array. Without a holder it is zero.
    fn value(&mut self, storage: Storage, holder: Option<Ref>, offset: usize) -> io::Result<()> {
        let heap = &self.vm.heap;
        let read = |holder| match (heap.shape_of(holder).element(), storage.bytes()) {
            (Some(element), _) => {
                let index = (offset - element.first_offset()) / element.size();
                let whole = if storage == Storage::Reference { storage } else { Storage::Long };
                self.element(holder, whole, index)
            }
            _ if storage == Storage::Reference => self.id_of(heap.reference_field(holder, offset)),
            (None, 1) => heap.field::<u8>(holder, offset).into(),
            (None, 2) => heap.field::<u16>(holder, offset).into(),
            (None, 4) => heap.field::<u32>(holder, offset).into(),
            (None, _) => heap.field::<u64>(holder, offset),
        };
        self.put_bits(storage, holder.map_or(0, read))
    }

    /// An element of at least two bytes.
    fn element(&self, array: Ref, storage: Storage, index: usize) -> u64 {
        let heap = &self.vm.heap;
        match storage.bytes() {
            _ if storage == Storage::Reference => self.id_of(heap.references(array)[index]),
            2 => heap.elements::<u16>(array)[index].into(),
            4 => heap.elements::<u32>(array)[index].into(),
            _ => heap.elements::<u64>(array)[index],
        }
    }

    fn put_bits(&mut self, storage: Storage, bits: u64) -> io::Result<()> {
        self.out.write_all(&bits.to_be_bytes()[size_of::<u64>() - size_of_value(storage)..])
    }

    /// The format has no `Class` objects apart from the classes themselves.
    fn id_of(&self, object: Option<Ref>) -> Id {
        object.map_or(0, |it| self.vm.mirrored_class(it).map_or(it.address() as Id, class_id))
    }
}

fn class_id(class: ClassRef) -> Id {
    FIRST_CLASS_ID + Id::from(class.id.raw())
}

fn instance_fields(class: ClassRef) -> impl Iterator<Item = &'static Field> {
    class.fields.iter().filter(|field| !field.is_static())
}

/// The size of an instance's fields in the dump, where references are wider than in the heap.
fn field_bytes(class: ClassRef) -> u32 {
    let fields = class.ancestry().flat_map(instance_fields);
    fields.map(|field| size_of_value(field.ty.storage()) as u32).sum()
}

fn size_of_value(storage: Storage) -> usize {
    if storage == Storage::Reference { size_of::<Id>() } else { storage.bytes() as usize }
}

fn type_code(storage: Storage) -> u8 {
    match storage {
        Storage::Reference => 2,
        Storage::Boolean => 4,
        Storage::Char => 5,
        Storage::Float => 6,
        Storage::Double => 7,
        Storage::Byte => 8,
        Storage::Short => 9,
        Storage::Int => 10,
        Storage::Long => 11,
    }
}

/// The file, as records. A segment's length is filled in when it ends, so that none is held in memory.
struct Output {
    file: BufWriter<File>,
    position: u64,
    /// Where the body of the open segment starts.
    segment: Option<u64>,
}

impl Output {
    fn begin(&mut self, record: Record, length: usize) -> io::Result<()> {
        if let Some(start) = self.segment.take() {
            self.file.seek(SeekFrom::Start(start - size_of::<u32>() as u64))?;
            put!(self.file, (self.position - start) as u32);
            self.file.seek(SeekFrom::End(0))?;
        }
        put!(self, record as u8, 0u32, length as u32);
        Ok(())
    }

    fn begin_entry(&mut self, entry: Entry) -> io::Result<()> {
        if self.segment.is_none_or(|start| self.position - start > SEGMENT_SIZE as u64) {
            self.begin(Record::Segment, 0)?;
            self.segment = Some(self.position);
        }
        self.write_all(&[entry as u8])
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).inspect(|&count| self.position += count as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
