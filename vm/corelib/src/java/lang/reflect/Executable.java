package java.lang.reflect;

/** What methods and constructors share: a signature, an access check and a checked call. */
public abstract class Executable {
    private static final int VARARGS = 0x80;

    final Class<?> owner;
    final int index;
    /** The parameter types and, last, the result type, once they have been needed. */
    private Class<?>[] types;
    private boolean skipsAccessCheck;

    Executable(Class<?> owner, int index) {
        this.owner = owner;
        this.index = index;
    }

    public abstract String getName();

    public Class<?> getDeclaringClass() {
        return owner;
    }

    public int getModifiers() {
        return Members.modifiers(owner, index);
    }

    public boolean isSynthetic() {
        return (getModifiers() & Members.SYNTHETIC) != 0;
    }

    public boolean isVarArgs() {
        return (getModifiers() & VARARGS) != 0;
    }

    public int getParameterCount() {
        return Members.parameterCount(owner, index);
    }

    public Class<?>[] getParameterTypes() {
        return java.util.Arrays.copyOf(types(), getParameterCount());
    }

    /** The core library stays closed, because the VM trusts its private methods. */
    public void setAccessible(boolean accessible) {
        if (accessible && owner.getClassLoader() == null && !isPublic()) {
            throw new InaccessibleObjectException("Unable to make " + this
                    + " accessible: module java.base does not \"opens " + owner.getPackageName()
                    + "\" to unnamed module");
        }
        skipsAccessCheck = accessible;
    }

    public boolean equals(Object other) {
        return other instanceof Executable that && owner == that.owner && index == that.index;
    }

    public int hashCode() {
        return owner.getName().hashCode() ^ getName().hashCode();
    }

    String describe(String name) {
        String modifiers = Modifier.toString(getModifiers());
        StringBuilder text = new StringBuilder(modifiers.isEmpty() ? "" : modifiers + " ").append(name).append('(');
        for (int i = 0; i < getParameterCount(); i++) text.append(i == 0 ? "" : ",").append(types()[i].getTypeName());
        return text.append(')').toString();
    }

    Class<?>[] types() {
        if (types != null) return types;
        Class<?>[] resolved = new Class<?>[getParameterCount() + 1];
        for (int i = 0; i < resolved.length; i++) resolved[i] = Members.typeAt(owner, index, i);
        return types = resolved;
    }

    void checkAccess() throws IllegalAccessException {
        if (skipsAccessCheck || isPublic()) return;
        Class<?> caller = LibraryAccess.callerClass();
        if (caller != null && isAccessibleFrom(caller)) return;
        String modifiers = Modifier.toString(getModifiers());
        throw new IllegalAccessException(caller + " cannot access a member of " + owner
                + (owner.getClassLoader() == null ? " (in module java.base)" : "")
                + (modifiers.isEmpty() ? " with package access" : " with modifiers \"" + modifiers + "\""));
    }

    /** Checks and unboxes the arguments, and calls the member. See {@link Members#call} for {@code bits}. */
    Object call(Object receiver, Object[] arguments, long[] bits) throws InvocationTargetException {
        int count = getParameterCount();
        int given = arguments == null ? 0 : arguments.length;
        if (given != count) {
            throw new IllegalArgumentException("wrong number of arguments: " + given + " expected: " + count);
        }
        Object[] references = count == 0 ? null : new Object[count];
        for (int i = 0; i < count; i++) {
            Class<?> type = types()[i];
            Object argument = arguments[i];
            if (type.isPrimitive()) bits[i] = Boxes.toBits(argument, type);
            else if (argument == null || type.isInstance(argument)) references[i] = argument;
            else throw Boxes.mismatch();
        }
        try {
            return Members.call(owner, index, receiver, references, bits);
        } catch (Throwable thrown) {
            throw new InvocationTargetException(thrown);
        }
    }

    private boolean isPublic() {
        return Modifier.isPublic(getModifiers()) && isOwnerVisible();
    }

    private boolean isOwnerVisible() {
        return (owner.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
    }

    private boolean isAccessibleFrom(Class<?> caller) {
        boolean sharesPackage = caller.getClassLoader() == owner.getClassLoader()
                && caller.getPackageName().equals(owner.getPackageName());
        if (Modifier.isPrivate(getModifiers())) {
            return sharesPackage && outermostName(caller).equals(outermostName(owner));
        }
        return sharesPackage
                || Modifier.isProtected(getModifiers()) && isOwnerVisible() && owner.isAssignableFrom(caller);
    }

    private static String outermostName(Class<?> type) {
        int mark = type.getName().indexOf('$');
        return mark < 0 ? type.getName() : type.getName().substring(0, mark);
    }
}
