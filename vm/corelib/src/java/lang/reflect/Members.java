package java.lang.reflect;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;

/** Not in Java: finds methods and constructors for {@link Class}. A member is its class and its index there. */
public final class Members {
    /** The modifier of what the compiler made with no declaration in the source. */
    public static final int SYNTHETIC = 0x1000;

    private static final String CONSTRUCTOR = "<init>";

    private Members() {}

    public static <T> Constructor<T> constructor(Class<T> type, Class<?>[] parameters, boolean onlyPublic)
            throws NoSuchMethodException {
        int index = type.isPrimitive() ? -1 : find(type, CONSTRUCTOR, descriptors(parameters));
        if (index < 0 || onlyPublic && !Modifier.isPublic(modifiers(type, index))) {
            throw missing(type, CONSTRUCTOR, parameters);
        }
        return new Constructor<>(type, index);
    }

    /** Finds a public method of the class or its supertypes, or else any method of the class itself. */
    public static Method method(Class<?> type, String name, Class<?>[] parameters, boolean onlyPublic)
            throws NoSuchMethodException {
        if (type.isPrimitive() || name.startsWith("<")) throw missing(type, name, parameters);
        String wanted = descriptors(parameters);
        Method found = onlyPublic ? publicMethod(type, name, wanted) : declaredMethod(type, name, wanted);
        if (found == null) throw missing(type, name, parameters);
        return found;
    }

    public static Constructor<?>[] constructors(Class<?> type, boolean onlyPublic) {
        ArrayList<Constructor<?>> found = new ArrayList<>();
        for (int i = 0; !type.isPrimitive() && i < count(type); i++) {
            if (!name(type, i).equals(CONSTRUCTOR)) continue;
            if (!onlyPublic || Modifier.isPublic(modifiers(type, i))) found.add(new Constructor<>(type, i));
        }
        return found.toArray(new Constructor<?>[0]);
    }

    public static Method[] declaredMethods(Class<?> type) {
        ArrayList<Method> found = new ArrayList<>();
        for (int i = 0; !type.isPrimitive() && i < count(type); i++) {
            if (!name(type, i).startsWith("<")) found.add(new Method(type, i));
        }
        return found.toArray(new Method[0]);
    }

    /** The public methods that the class declares or inherits. */
    public static Method[] publicMethods(Class<?> type) {
        LinkedHashSet<Class<?>> owners = new LinkedHashSet<>();
        addWithSupertypes(type, owners);
        LinkedHashMap<String, ArrayList<Method>> bySignature = new LinkedHashMap<>();
        for (Class<?> owner : owners) {
            boolean givesStatics = owner == type || !owner.isInterface();
            for (Method method : declaredMethods(owner)) {
                int modifiers = method.getModifiers();
                if (!Modifier.isPublic(modifiers) || Modifier.isStatic(modifiers) && !givesStatics) continue;
                String signature = method.getName() + " " + descriptors(method.types());
                addUnlessOverridden(method, bySignature.computeIfAbsent(signature, absent -> new ArrayList<>()));
            }
        }
        ArrayList<Method> found = new ArrayList<>();
        for (ArrayList<Method> methods : bySignature.values()) found.addAll(methods);
        return found.toArray(new Method[0]);
    }

    /** Calls the {@code values()} that the compiler gives every enum. */
    public static Object[] enumValues(Class<?> type) {
        Method values = type.isEnum() ? declaredMethod(type, "values", "") : null;
        if (values == null || !Modifier.isStatic(values.getModifiers())) return new Object[0];
        LibraryAccess.initialize(type);
        return (Object[]) call(type, values.index, null, null, null);
    }

    private static void addWithSupertypes(Class<?> type, LinkedHashSet<Class<?>> types) {
        if (type == null || !types.add(type)) return;
        addWithSupertypes(type.getSuperclass(), types);
        for (Class<?> implemented : type.getInterfaces()) addWithSupertypes(implemented, types);
    }

    private static void addUnlessOverridden(Method method, ArrayList<Method> sameSignature) {
        for (Method other : sameSignature) {
            if (overrides(other.owner, method.owner)) return;
        }
        sameSignature.removeIf(other -> overrides(method.owner, other.owner));
        sameSignature.add(method);
    }

    /** A class's method wins over an interface's, and otherwise a subtype's over its supertype's. */
    private static boolean overrides(Class<?> owner, Class<?> other) {
        return owner.isInterface() == other.isInterface() ? other.isAssignableFrom(owner) : other.isInterface();
    }

    private static Method publicMethod(Class<?> type, String name, String parameters) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            Method found = declaredMethod(owner, name, parameters);
            if (found != null && Modifier.isPublic(found.getModifiers())) return found;
        }
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Class<?> implemented : owner.getInterfaces()) {
                Method found = publicMethod(implemented, name, parameters);
                if (found != null && !Modifier.isStatic(found.getModifiers())) return found;
            }
        }
        return null;
    }

    private static Method declaredMethod(Class<?> type, String name, String parameters) {
        int index = find(type, name, parameters);
        return index < 0 ? null : new Method(type, index);
    }

    private static String descriptors(Class<?>[] types) {
        String joined = "";
        for (int i = 0; types != null && i < types.length; i++) {
            joined = joined.concat(types[i] == null ? "?" : LibraryAccess.descriptorOf(types[i]));
        }
        return joined;
    }

    private static NoSuchMethodException missing(Class<?> type, String name, Class<?>[] parameters) {
        StringBuilder text = new StringBuilder(type.getName() + "." + name + "(");
        for (int i = 0; parameters != null && i < parameters.length; i++) {
            text.append(i == 0 ? "" : ",").append(parameters[i] == null ? "null" : parameters[i].getName());
        }
        return new NoSuchMethodException(text + ")");
    }

    /** The index of the declared member, a bridge only if there is no other; or -1. */
    private static native int find(Class<?> type, String name, String parameterDescriptors);

    private static native int count(Class<?> type);

    static native String name(Class<?> type, int index);

    static native int modifiers(Class<?> type, int index);

    /** The type of a parameter or, after the last of those, of the result. */
    static native Class<?> typeAt(Class<?> type, int index, int position);

    static native int parameterCount(Class<?> type, int index);

    /** An instance on which no constructor has run. */
    static native Object allocate(Class<?> type);

    /**
     * Calls a member with arguments that the caller has checked. Argument {@code i} is in
     * {@code references[i]} or {@code bits[i]}, by its type; a primitive result replaces {@code bits[0]}.
     */
    static native Object call(Class<?> type, int index, Object receiver, Object[] references, long[] bits);
}
