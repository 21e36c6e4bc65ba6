package java.lang;

import java.io.InputStream;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Members;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * The face that a class shows on the heap. Its metadata is in the metaspace, behind {@code handle}.
 *
 * <p>The VM makes these objects, except for the primitive types, which have no metadata.
 */
public final class Class<T> implements Serializable {
    private static final String PRIMITIVE_DESCRIPTORS = "ZBCSIJFDV";
    private static final int JAVA_MODIFIERS = 0xffff;

    // The VM reads and writes these six.
    private long handle;
    /** Null for the classes of the two built-in loaders. */
    ClassLoader loader;
    private Object[] statics;
    private long[] primitiveStatics;
    /** The next class of the same loader, which keeps them all alive through this list. */
    private Class<?> next;
    /** What ended the static initialiser, if it failed. */
    private String failure;

    private String name;
    private T[] enumConstants;

    Class(String primitiveName) {
        name = primitiveName;
    }

    public static Class<?> forName(String name) throws ClassNotFoundException {
        Class<?> caller = LibraryAccess.callerClass();
        return forName(name, true, caller == null ? ClassLoader.getSystemClassLoader() : caller.getClassLoader());
    }

    public static Class<?> forName(String name, boolean initialize, ClassLoader loader) throws ClassNotFoundException {
        if (name.startsWith("[")) return forDescriptor(name, loader);
        Class<?> type = ClassLoader.loadThrough(loader, name);
        if (initialize) LibraryAccess.initialize(type);
        return type;
    }

    // Names.

    public String getName() {
        if (name == null) name = binaryName().intern();
        return name;
    }

    public String getSimpleName() {
        if (isArray()) return getComponentType().getSimpleName() + "[]";
        String nested = isPrimitive() ? null : nestedName();
        return nested != null ? nested : getName().substring(getName().lastIndexOf('.') + 1);
    }

    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName() + "[]" : getName();
    }

    /** The name that an import would use, or null if there is none. */
    public String getCanonicalName() {
        if (isLocalClass() || isAnonymousClass()) return null;
        if (!isArray() && !isMemberClass()) return getName();
        String start = (isArray() ? getComponentType() : getDeclaringClass()).getCanonicalName();
        return start == null ? null : isArray() ? start + "[]" : start + "." + getSimpleName();
    }

    public Package getPackage() {
        return isArray() || isPrimitive() ? null : Package.of(getClassLoader(), getPackageName());
    }

    public String getPackageName() {
        if (isArray()) return getComponentType().getPackageName();
        return isPrimitive() ? "java.lang" : getName().substring(0, Math.max(0, getName().lastIndexOf('.')));
    }

    public String toString() {
        return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName();
    }

    // Kinds.

    public int getModifiers() {
        if (!isPrimitive() && !isArray()) return flags() & JAVA_MODIFIERS;
        int access = Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE;
        return (isArray() ? getComponentType().getModifiers() & access : Modifier.PUBLIC)
                | Modifier.ABSTRACT | Modifier.FINAL;
    }

    public boolean isPrimitive() {
        return handle == 0;
    }

    public native boolean isArray();

    public boolean isInterface() {
        return Modifier.isInterface(getModifiers());
    }

    public boolean isEnum() {
        return getSuperclass() == Enum.class;
    }

    public boolean isRecord() {
        return getSuperclass() == Record.class;
    }

    public boolean isSynthetic() {
        return (getModifiers() & Members.SYNTHETIC) != 0;
    }

    public boolean isAnonymousClass() {
        return !isPrimitive() && "".equals(nestedName());
    }

    public boolean isMemberClass() {
        return getDeclaringClass() != null;
    }

    public boolean isLocalClass() {
        return !isPrimitive() && nestedName() != null && !isAnonymousClass() && !isMemberClass();
    }

    // Relatives.

    public Class<? super T> getSuperclass() {
        return isPrimitive() || isInterface() ? null : (Class<? super T>) superclass();
    }

    public Class<?>[] getInterfaces() {
        if (isArray()) return new Class<?>[] {Cloneable.class, Serializable.class};
        Class<?>[] interfaces = new Class<?>[isPrimitive() ? 0 : interfaceCount()];
        for (int i = 0; i < interfaces.length; i++) interfaces[i] = interfaceAt(i);
        return interfaces;
    }

    public native Class<?> getDeclaringClass();

    public Class<?> getEnclosingClass() {
        if (!isLocalClass() && !isAnonymousClass()) return getDeclaringClass();
        // Such a class is named Outer$1 or Outer$1Name.
        int mark = getName().lastIndexOf('$', getName().length() - getSimpleName().length() - 1);
        return mark < 0 ? null : ClassLoader.loadForVm(getClassLoader(), getName().substring(0, mark));
    }

    public native Class<?> getComponentType();

    public Class<?> componentType() {
        return getComponentType();
    }

    public Class<?> arrayType() {
        if (!isPrimitive()) return arrayClass();
        if (this == void.class) throw new UnsupportedOperationException("void has no array type");
        return primitiveArrayClass(descriptor().charAt(0));
    }

    public ClassLoader getClassLoader() {
        if (isArray()) return getComponentType().getClassLoader();
        if (loader != null || isPrimitive()) return loader;
        return isApplicationClass() ? ClassLoader.getSystemClassLoader() : null;
    }

    // Casts.

    public boolean isInstance(Object object) {
        return object != null && !isPrimitive() && isSupertypeOf(object.getClass());
    }

    public boolean isAssignableFrom(Class<?> other) {
        return other.isPrimitive() || isPrimitive() ? this == other : isSupertypeOf(other);
    }

    public T cast(Object object) {
        if (object == null || isInstance(object)) return (T) object;
        throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
    }

    public <U> Class<? extends U> asSubclass(Class<U> parent) {
        if (!parent.isAssignableFrom(this)) throw new ClassCastException(toString());
        return (Class<? extends U>) this;
    }

    // Members.

    public Constructor<T> getConstructor(Class<?>... parameterTypes) throws NoSuchMethodException {
        return Members.constructor(this, parameterTypes, true);
    }

    public Constructor<T> getDeclaredConstructor(Class<?>... parameterTypes) throws NoSuchMethodException {
        return Members.constructor(this, parameterTypes, false);
    }

    public Constructor<?>[] getConstructors() {
        return Members.constructors(this, true);
    }

    public Constructor<?>[] getDeclaredConstructors() {
        return Members.constructors(this, false);
    }

    public Method getMethod(String name, Class<?>... parameterTypes) throws NoSuchMethodException {
        return Members.method(this, name, parameterTypes, true);
    }

    public Method getDeclaredMethod(String name, Class<?>... parameterTypes) throws NoSuchMethodException {
        return Members.method(this, name, parameterTypes, false);
    }

    public Method[] getMethods() {
        return Members.publicMethods(this);
    }

    public Method[] getDeclaredMethods() {
        return Members.declaredMethods(this);
    }

    /** Unlike {@link Constructor#newInstance}, lets the constructor's exception through as it is. */
    public T newInstance() throws InstantiationException, IllegalAccessException {
        try {
            return getDeclaredConstructor().newInstance();
        } catch (NoSuchMethodException missing) {
            throw (InstantiationException) new InstantiationException(getName()).initCause(missing);
        } catch (InvocationTargetException thrown) {
            throw Class.<RuntimeException>unchecked(thrown.getCause());
        }
    }

    public T[] getEnumConstants() {
        return isEnum() ? sharedEnumConstants().clone() : null;
    }

    /** Finds a resource beside this class, or from the root if the name starts with a slash. */
    public InputStream getResourceAsStream(String resource) {
        return resourceLoader().getResourceAsStream(resourcePath(resource));
    }

    public java.net.URL getResource(String resource) {
        return resourceLoader().getResource(resourcePath(resource));
    }

    private ClassLoader resourceLoader() {
        ClassLoader owner = getClassLoader();
        return owner == null ? ClassLoader.getSystemClassLoader() : owner;
    }

    private String resourcePath(String resource) {
        String folder = getPackageName().isEmpty() ? "" : getPackageName().replace('.', '/') + "/";
        return resource.startsWith("/") ? resource.substring(1) : folder + resource;
    }

    public native boolean desiredAssertionStatus();

    T[] sharedEnumConstants() {
        if (enumConstants == null && isEnum()) enumConstants = (T[]) Members.enumValues(this);
        return enumConstants;
    }

    String descriptor() {
        if (!isPrimitive()) return isArray() ? getName() : "L" + getName() + ";";
        int index = 0;
        while (primitive(PRIMITIVE_DESCRIPTORS.charAt(index)) != this) index++;
        return PRIMITIVE_DESCRIPTORS.substring(index, index + 1);
    }

    private static Class<?> forDescriptor(String descriptor, ClassLoader loader) throws ClassNotFoundException {
        int dimensions = 0;
        while (descriptor.startsWith("[", dimensions)) dimensions++;
        String element = descriptor.substring(dimensions);
        Class<?> type = element.length() == 1 ? primitive(element.charAt(0)) : null;
        if (element.startsWith("L") && element.endsWith(";")) {
            type = ClassLoader.loadThrough(loader, element.substring(1, element.length() - 1));
        }
        if (type == null || type == void.class && dimensions > 0) throw new ClassNotFoundException(descriptor);
        for (; dimensions > 0; dimensions--) type = type.arrayType();
        return type;
    }

    /** The VM calls this too. */
    private static Class<?> primitive(char descriptor) {
        return switch (descriptor) {
            case 'Z' -> boolean.class;
            case 'B' -> byte.class;
            case 'C' -> char.class;
            case 'S' -> short.class;
            case 'I' -> int.class;
            case 'J' -> long.class;
            case 'F' -> float.class;
            case 'D' -> double.class;
            case 'V' -> void.class;
            default -> null;
        };
    }

    private static Class<?> primitiveArrayClass(char descriptor) {
        return switch (descriptor) {
            case 'Z' -> boolean[].class;
            case 'B' -> byte[].class;
            case 'C' -> char[].class;
            case 'S' -> short[].class;
            case 'I' -> int[].class;
            case 'J' -> long[].class;
            case 'F' -> float[].class;
            default -> double[].class;
        };
    }

    /** Throws a checked exception without declaring it: the cast is erased. */
    private static <E extends Throwable> E unchecked(Throwable exception) throws E {
        throw (E) exception;
    }

    private native String binaryName();

    /** The name in the source of a nested class, empty if anonymous; null for a top-level class. */
    private native String nestedName();

    private native int flags();

    private native Class<?> superclass();

    private native int interfaceCount();

    private native Class<?> interfaceAt(int index);

    private native Class<?> arrayClass();

    private native boolean isSupertypeOf(Class<?> other);

    private native boolean isApplicationClass();
}
