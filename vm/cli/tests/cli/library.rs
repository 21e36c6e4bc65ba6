//! The core library that is built into `demi`.

use demi_bytecode::{Body, ClassFile, Flags};
use demi_vm::verifier::{Signature, verify};

/// The VM verifies a method at its first call, so one that no test calls could hide a fault.
#[test]
fn every_method_passes_the_verifier() {
    let mut files =
        Vec::from_iter(demi_corelib::class_names().filter_map(demi_corelib::class_file));
    assert!(!files.is_empty());
    while let Some(file) = files.pop() {
        let class = ClassFile::decode(file).unwrap();
        files.extend(&class.companions);
        for method in class.methods.iter().filter(|method| !method.body.is_empty()) {
            let receiver = (!method.flags.contains(Flags::STATIC)).then_some(class.ty);
            let signature = Signature { receiver, ty: method.ty, strings: class.strings.len() };
            let error = verify(signature, &Body::decode(method.body).unwrap()).err();
            assert_eq!(error, None, "{}.{}{}", class.ty, method.name, method.ty);
        }
    }
}
