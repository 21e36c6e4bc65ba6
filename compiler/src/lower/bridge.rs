//! Bridge methods.
//!
//! The VM matches methods by name and erased type. Where an override's erasure differs from that of
//! the method it overrides, through generics or a covariant result, a bridge with the overridden
//! erasure casts the arguments and passes the call on.

use demi_bytecode::{Dispatch, Flags, MethodRef};

use super::Lowerer;
use crate::model::{Class, Method};

impl<'a> Lowerer<'a, '_> {
    pub fn add_bridges(&mut self, class: &'a Class<'a>) {
        let cx = self.cx;
        let superclass = cx.header(class).superclass.map(|superclass| superclass.class);
        for ancestor in cx.ancestors(class)[1..].iter().map(|ancestor| ancestor.class) {
            // An inherited method may implement an interface that its own class never knew.
            let is_new = superclass.is_some_and(|superclass| !cx.is_subclass(superclass, ancestor));
            let providers =
                cx.ancestors(class).iter().map(|provider| provider.class).filter(|&it| {
                    it == class || is_new && !class.is_interface() && !it.is_interface()
                });
            for &overridden in cx.members(ancestor).methods.iter().filter(|it| !it.is_static()) {
                let target = providers
                    .clone()
                    .flat_map(|provider| cx.members(provider).methods_named(overridden.name))
                    .find(|candidate| cx.overrides(candidate, overridden, class));
                if let Some(target) = target.filter(|target| !target.is_abstract()) {
                    self.add_bridge(overridden, target);
                }
            }
        }
    }

    fn add_bridge(&mut self, overridden: &Method<'a>, target: &'a Method<'a>) {
        let (name, bridge_type) = (target.name, self.erase_method(overridden));
        let (ty, this) = (self.erase_method(target), self.current().this);
        let methods = &self.current().lowered.methods;
        if ty == bridge_type || methods.iter().any(|it| it.name == name && it.ty == bridge_type) {
            return;
        }
        let (build, parameters) = (self.build, self.parameters_of(overridden));
        let mut arguments = vec![build.get(this)];
        for (parameter, needed) in parameters.iter().zip(ty.parameters()) {
            arguments.push(self.coerce(build.get(parameter), needed));
        }
        let method = MethodRef { owner: this.ty, name, ty };
        let call = build.call(Dispatch::Virtual, method, &arguments);
        let call = bridge_type.result().map_or(call, |result| self.coerce(call, result));
        let access = target.flags & (Flags::PUBLIC | Flags::PROTECTED);
        let flags = access | Flags::BRIDGE | Flags::SYNTHETIC;
        self.add_method(name, flags, &parameters, bridge_type.result(), build.finish_with(call));
    }
}
