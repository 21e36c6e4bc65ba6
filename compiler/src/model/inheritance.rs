//! What a class gets from its supertypes, and how their members look from a subtype.

use hashbrown::HashSet;

use super::{Class, ClassType, Context, Flags, Method, Signature, Type};

/// Whether a member of `owner`, which is `class` or one of its supertypes, is a member of `class`.
pub fn is_inherited<'a>(flags: Flags, owner: &Class<'a>, class: &Class<'a>) -> bool {
    owner == class
        || flags.intersects(Flags::PUBLIC | Flags::PROTECTED)
        || !flags.contains(Flags::PRIVATE) && owner.package == class.package
}

impl<'a> Method<'a> {
    /// Whether a rule for interfaces keeps this method of a supertype from `heir`: they pass on no
    /// static or private methods, and get only the public ones of `Object`.
    pub fn is_left_behind_by(&self, heir: &Class<'a>) -> bool {
        match self.owner.is_interface() {
            true => self.owner != heir && (self.is_static() || self.is_private()),
            false => heir.is_interface() && !self.flags.contains(Flags::PUBLIC),
        }
    }
}

impl<'a> Context<'a> {
    /// `class` itself, its superclasses from the nearest up, and then its interfaces, each once
    /// and in terms of the type parameters of `class`. Every header on the way must be final.
    pub fn ancestors(&self, class: &'a Class<'a>) -> &'a [ClassType<'a>] {
        if let Some(ancestors) = class.ancestors.get() {
            return ancestors;
        }
        let mut ancestors = vec![class.this_type()];
        let mut seen = HashSet::new();
        for supertype in self.header(class).supertypes() {
            let unseen =
                self.ancestors(supertype.class).iter().filter(|each| seen.insert(each.class));
            ancestors.extend(unseen.map(|&ancestor| self.seen_from(supertype, ancestor)));
        }
        let ancestors = self.slice(ancestors);
        class.ancestors.set(Some(ancestors));
        ancestors
    }

    /// An ancestor of the class of `site`, with the arguments that `site` gives it.
    fn seen_from(&self, site: ClassType<'a>, ancestor: ClassType<'a>) -> ClassType<'a> {
        if site.is_raw() || ancestor.arguments.is_empty() {
            return ancestor.class.raw_type();
        }
        let seen = self.substitute(ancestor.into(), site.class.type_parameters, site.arguments);
        seen.as_class().unwrap_or(ancestor)
    }

    /// Whether `class` is `ancestor`, or extends or implements it.
    pub fn is_subclass(&self, class: &'a Class<'a>, ancestor: &'a Class<'a>) -> bool {
        class == ancestor || self.ancestors(class).iter().any(|each| each.class == ancestor)
    }

    /// Whether `class` may inherit more than it seems to, because a supertype had an error.
    pub fn is_broken(&self, class: &'a Class<'a>) -> bool {
        self.ancestors(class).iter().any(|each| self.header(each.class).is_broken)
    }

    /// The supertype of `ty` whose class is `class`: `List<String>` for `ArrayList<String>`.
    pub fn as_super(&self, ty: Type<'a>, class: &'a Class<'a>) -> Option<ClassType<'a>> {
        match self.upper_bound(ty) {
            Type::Class(site) if site.class == class => Some(site),
            Type::Class(site) => {
                let ancestor =
                    self.ancestors(site.class).iter().find(|each| each.class == class)?;
                Some(self.seen_from(site, *ancestor))
            }
            Type::Intersection(parts) => parts.iter().find_map(|&part| self.as_super(part, class)),
            array @ Type::Array(_) => {
                Some(class.raw_type()).filter(|&ty| self.is_subtype(array, ty.into()))
            }
            _ => None,
        }
    }

    /// The classes whose members a value of the type `ty` has.
    pub fn class_bounds(&self, ty: Type<'a>) -> Vec<ClassType<'a>> {
        match self.upper_bound(ty) {
            Type::Class(ty) => vec![ty],
            Type::Intersection(parts) => {
                parts.iter().flat_map(|&part| self.class_bounds(part)).collect()
            }
            Type::Array(_) => self.class_bounds(self.object()),
            _ => Vec::new(),
        }
    }

    /// A type written in an instance member of `owner`, as it looks through a `site`.
    pub fn member_type(&self, site: Type<'a>, owner: &'a Class<'a>, ty: Type<'a>) -> Type<'a> {
        if owner.type_parameters.is_empty() {
            return ty;
        }
        match self.as_super(site, owner) {
            Some(seen) if seen.is_raw() => self.erasure(ty),
            Some(seen) => self.substitute(ty, owner.type_parameters, seen.arguments),
            None => ty,
        }
    }

    /// The signature of `method` as it looks through a `site`. The bounds of its own type
    /// parameters stay as they were declared.
    pub fn signature_in(&self, site: Type<'a>, method: &'a Method<'a>) -> Signature<'a> {
        let (signature, generics) = (method.signature, method.owner.type_parameters);
        if generics.is_empty() || method.is_static() {
            return signature;
        }
        match self.as_super(site, method.owner) {
            Some(seen) if seen.is_raw() => self.erased_signature(signature),
            Some(seen) => {
                self.map_signature(signature, |ty| self.substitute(ty, generics, seen.arguments))
            }
            None => signature,
        }
    }

    /// The erased result of `method` as it looks through a `site`.
    pub fn erased_result(&self, site: Type<'a>, method: &'a Method<'a>) -> Type<'a> {
        self.erasure(self.signature_in(site, method).result)
    }

    pub fn erased_signature(&self, signature: Signature<'a>) -> Signature<'a> {
        Signature { type_parameters: &[], ..self.map_signature(signature, |ty| self.erasure(ty)) }
    }

    pub fn map_signature(
        &self,
        signature: Signature<'a>,
        map: impl Fn(Type<'a>) -> Type<'a>,
    ) -> Signature<'a> {
        Signature {
            type_parameters: signature.type_parameters,
            parameters: self.slice(signature.parameters.iter().map(|&ty| map(ty))),
            result: map(signature.result),
            thrown: self.slice(signature.thrown.iter().map(|&ty| map(ty))),
        }
    }

    /// Whether a method with the parameters of `one` can override one with those of `other`.
    pub fn is_subsignature(&self, one: Signature<'a>, other: Signature<'a>) -> bool {
        let matches = |adapt: &dyn Fn(Type<'a>) -> Type<'a>| {
            let mut pairs = one.parameters.iter().zip(other.parameters);
            pairs.all(|(&mine, &theirs)| self.is_same_type(mine, adapt(theirs)))
        };
        let (mine, theirs) = (one.type_parameters, other.type_parameters);
        // A bound that is a variable may be one of the class's, which the two see differently.
        let are_bounded_alike = |(&mine, &theirs)| {
            let is_variable = |ty| matches!(self.declared_bound(ty), Some(Type::Variable(_)));
            is_variable(mine) || is_variable(theirs) || self.erasure(mine) == self.erasure(theirs)
        };
        one.parameters.len() == other.parameters.len()
            && (mine.len() == theirs.len()
                && mine.iter().zip(theirs).all(are_bounded_alike)
                && matches(&|ty| self.substitute(ty, theirs, mine))
                || mine.is_empty() && matches(&|ty| self.erasure(ty)))
    }

    /// Whether `method` overrides, implements or hides `other`, as members of `class`. Only their
    /// names, their parameters and the access of `other` count, and not where each is declared.
    pub fn overrides(
        &self,
        method: &'a Method<'a>,
        other: &'a Method<'a>,
        class: &'a Class<'a>,
    ) -> bool {
        let site = class.this_type().into();
        let is_visible = other.flags.intersects(Flags::PUBLIC | Flags::PROTECTED)
            || !other.is_private() && other.owner.package == method.owner.package;
        method.name == other.name
            && method.signature.parameters.len() == other.signature.parameters.len()
            && is_visible
            && !method.is_constructor()
            && self.is_subsignature(self.signature_in(site, method), self.signature_in(site, other))
    }

    /// The abstract methods of `class`, if it is a functional interface. There are several when
    /// they differ only in erasure; a lambda implements them all, and the first is the narrowest.
    pub fn functional_methods(&self, class: &'a Class<'a>) -> Option<&'a [&'a Method<'a>]> {
        if let Some(&known) = self.functional_methods.borrow().get(class) {
            return known;
        }
        let methods = self.find_functional_methods(class).map(|methods| self.slice(methods));
        self.functional_methods.borrow_mut().insert(class, methods);
        methods
    }

    fn find_functional_methods(&self, class: &'a Class<'a>) -> Option<Vec<&'a Method<'a>>> {
        if !class.is_interface() {
            return None;
        }
        let ancestors = self.ancestors(class);
        let is_implemented = |method: &'a Method<'a>| {
            ancestors.iter().any(|ancestor| {
                let is_object = !ancestor.class.is_interface();
                self.members(ancestor.class).methods_named(method.name).iter().any(|other| {
                    !other.is_abstract()
                        && other.flags.contains(Flags::PUBLIC)
                        && (is_object || self.is_subclass(other.owner, method.owner))
                        && self.overrides(other, method, class)
                })
            })
        };
        let declared = ancestors.iter().flat_map(|ancestor| self.members(ancestor.class).methods);
        let mut open: Vec<_> = declared
            .copied()
            .filter(|method| method.is_abstract() && !is_implemented(method))
            .collect();
        let result = |method| self.erased_result(class.this_type().into(), method);
        let narrowest = open.iter().position(|&method| {
            open.iter().all(|&other| {
                other == method
                    || self.overrides(method, other, class)
                        && self.is_subtype(result(method), result(other))
            })
        })?;
        open.swap(0, narrowest);
        Some(open)
    }
}
