//! `--verify-heap`'s check of metadata: nothing that lives may point into an arena that was freed.
//!
//! The heap's own verifier checks the class in each object's header. This checks the pointers from
//! frames, loaders, classes and profiles. It follows none before it has checked it.

use demi_heap::CollectionKind;

use crate::Vm;
use crate::class::{ClassRef, MethodRef};

impl Vm {
    /// Only a full collection frees metadata, so after a young one the frames are all that is checked.
    #[cold]
    pub(crate) fn verify_metadata(&mut self) {
        let mut outcome = self.verify_frames();
        let full_collections = self.heap.totals(CollectionKind::Full).count;
        if std::mem::replace(&mut self.verified_full_collections, full_collections)
            != full_collections
        {
            outcome = outcome.and_then(|()| self.verify_loaders());
        }
        if let Err(what) = outcome {
            let id = self.heap.collection_count().saturating_sub(1);
            panic!("the metaspace is corrupt after GC({id}): {what} is in no live arena");
        }
    }

    fn verify_frames(&self) -> Result<(), String> {
        for frame in self.stack.frames() {
            let mut next = frame.site();
            while let Some(site) = next {
                self.check(site, || "the code of a frame".into())?;
                self.check_method(site.method, || "the method of a frame".into())?;
                next = site.caller;
            }
        }
        Ok(())
    }

    fn verify_loaders(&self) -> Result<(), String> {
        for (_, loader) in self.loaders.iter() {
            let mut known =
                loader.defined.iter().copied().chain(loader.resolved()).chain(loader.object_class);
            known
                .try_for_each(|class| self.check(class, || "a class that a loader knows".into()))?;
        }
        self.all_classes().try_for_each(|class| self.verify_class(class))
    }

    fn verify_class(&self, class: ClassRef) -> Result<(), String> {
        let part = |what: &'static str| move || format!("{what} of {}", class.name());
        let supertypes = class.superclass.iter().chain(class.interfaces);
        supertypes.copied().try_for_each(|it| self.check(it, part("a supertype")))?;
        class.element.map_or(Ok(()), |it| self.check(it, part("the element class")))?;
        class.array_class.get().map_or(Ok(()), |it| self.check(it, part("the array class")))?;
        class.table().iter().try_for_each(|it| self.check_method(it, part("a virtual method")))?;
        for method in class.methods {
            self.check_method(method, part("a method"))?;
            for profile in method.profiles.get() {
                self.check(profile, part("a profile"))?;
                for (receiver, _) in profile.receivers() {
                    self.check(receiver, part("a profiled receiver"))?;
                }
            }
        }
        Ok(())
    }

    fn check_method(&self, method: MethodRef, what: impl Fn() -> String) -> Result<(), String> {
        self.check(method, &what).and_then(|()| self.check(method.class(), what))
    }

    fn check<T>(&self, metadata: &T, what: impl Fn() -> String) -> Result<(), String> {
        if self.metaspace.contains(std::ptr::from_ref(metadata).cast()) {
            Ok(())
        } else {
            Err(what())
        }
    }
}

#[cfg(test)]
mod tests {
    use demi_heap::{Cause, CollectionKind};

    use crate::{ClassPath, Console, Options, Vm};

    #[test]
    #[should_panic(expected = "GC(1): the array class of java.lang.String is in no live arena")]
    fn a_pointer_out_of_the_live_arenas_is_found() {
        let [mut vm, stranger] = [(); 2].map(|()| {
            let options = Options::parse(["-Xmx8m", "--verify-heap"]).unwrap();
            Vm::new(options, ClassPath::default(), Console::captured(""), Vec::new()).unwrap()
        });
        vm.collect(CollectionKind::Full, Cause::Requested);
        vm.known.string.array_class.set(Some(stranger.known.object_array));
        vm.collect(CollectionKind::Full, Cause::Requested);
    }
}
