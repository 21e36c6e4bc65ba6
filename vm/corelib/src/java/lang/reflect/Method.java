package java.lang.reflect;

/** A method that can be called with arguments known only at run time. */
public final class Method extends Executable {
    Method(Class<?> owner, int index) {
        super(owner, index);
    }

    public String getName() {
        return Members.name(owner, index);
    }

    public Class<?> getReturnType() {
        return types()[getParameterCount()];
    }

    /** Calls the method, virtually unless it is static or private, and boxes a primitive result. */
    public Object invoke(Object receiver, Object... arguments)
            throws IllegalAccessException, InvocationTargetException {
        checkAccess();
        if (Modifier.isStatic(getModifiers())) {
            LibraryAccess.initialize(owner);
        } else if (!owner.isAssignableFrom(receiver.getClass())) {
            throw new IllegalArgumentException(
                    "object of type " + receiver.getClass().getName() + " is not an instance of " + owner.getName());
        }
        Class<?> resultType = getReturnType();
        long[] bits = new long[Math.max(1, getParameterCount())];
        Object result = call(receiver, arguments, bits);
        return resultType.isPrimitive() ? Boxes.fromBits(bits[0], resultType) : result;
    }

    public String toString() {
        return describe(getReturnType().getTypeName() + " " + owner.getTypeName() + "." + getName());
    }
}
