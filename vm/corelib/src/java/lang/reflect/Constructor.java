package java.lang.reflect;

/** A constructor that can be called with arguments known only at run time. */
public final class Constructor<T> extends Executable {
    Constructor(Class<T> owner, int index) {
        super(owner, index);
    }

    public String getName() {
        return owner.getName();
    }

    public Class<T> getDeclaringClass() {
        return (Class<T>) owner;
    }

    public T newInstance(Object... arguments)
            throws InstantiationException, IllegalAccessException, InvocationTargetException {
        checkAccess();
        if (Enum.class.isAssignableFrom(owner)) {
            throw new IllegalArgumentException("Cannot reflectively create enum objects");
        }
        if (Modifier.isAbstract(owner.getModifiers())) throw new InstantiationException();
        Object instance = Members.allocate(owner);
        call(instance, arguments, arguments == null || arguments.length == 0 ? null : new long[arguments.length]);
        return (T) instance;
    }

    public String toString() {
        return describe(owner.getTypeName());
    }
}
